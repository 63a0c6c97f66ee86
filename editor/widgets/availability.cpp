#include "editor/widgets/availability.h"

#include <QAction>
#include <QHelpEvent>
#include <QMenu>
#include <QToolTip>

namespace fuseyard {
namespace {

constexpr auto commandNameProperty = "commandName";
constexpr auto whyDisabledProperty = "whyDisabled";

/// Shows tool tips only for a menu's disabled entries, as those of the others would repeat their texts.
class DisabledEntryTips final : public QObject {
public:
    explicit DisabledEntryTips(QMenu& menu) : QObject(&menu), m_menu(menu) { menu.installEventFilter(this); }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::ToolTip)
            return false;
        const auto& help = static_cast<const QHelpEvent&>(*event);
        const QAction* action = m_menu.actionAt(help.pos());
        QToolTip::showText(help.globalPos(), action ? whyDisabled(*action) : QString(), &m_menu);
        return true;
    }

private:
    QMenu& m_menu;
};

} // namespace

void setWhyDisabled(QAction& action, const QString& reason) {
    action.setEnabled(reason.isEmpty());
    if (whyDisabled(action) == reason)
        return;
    action.setProperty(whyDisabledProperty, reason);
    updateToolTip(action);
}

QString whyDisabled(const QAction& action) {
    return action.property(whyDisabledProperty).toString();
}

void setWhyDisabled(QWidget& widget, const QString& reason) {
    widget.setEnabled(reason.isEmpty());
    widget.setToolTip(reason);
}

void setCommandName(QAction& action, const QString& name) {
    action.setProperty(commandNameProperty, name);
    updateToolTip(action);
}

QString commandNameOf(const QAction& action) {
    const QVariant name = action.property(commandNameProperty);
    return name.isValid() ? name.toString() : action.iconText();
}

void updateToolTip(QAction& action) {
    QString tip = commandNameOf(action);
    if (!action.shortcut().isEmpty())
        tip += " (" + action.shortcut().toString(QKeySequence::NativeText) + u')';
    if (const QString reason = whyDisabled(action); !reason.isEmpty())
        tip += u'\n' + reason;
    action.setToolTip(tip);
}

void explainDisabledEntries(QMenu& menu) {
    new DisabledEntryTips(menu);
}

} // namespace fuseyard
