#include "editor/commands/menu_builder.h"
#include "editor/editor.h"

#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace fuseyard {
namespace {

/// Keeps the text of a command's button up to date with its shortcut.
void labelWithShortcut(QAction& action, const QString& label) {
    const auto update = [&action, label] {
        const QString keys = action.shortcut().toString(QKeySequence::NativeText);
        action.setIconText(keys.isEmpty() ? label : phrase("%1 (%2)", label, keys));
    };
    update();
    QObject::connect(&action, &QAction::changed, &action, update);
}

/// Shows some buttons beside the menus without their labels where the window is too narrow for all menus otherwise.
class LabelsIfRoom final : public QObject {
public:
    LabelsIfRoom(QMenuBar& menus, QToolBar& bar, QList<QAction*> actions)
        : QObject(&bar), m_bar(bar), m_actions(std::move(actions)) {
        menus.installEventFilter(this);
    }

    bool eventFilter(QObject* menus, QEvent* event) override {
        constexpr int leastWidth = 1270;
        if (event->type() != QEvent::Resize)
            return false;
        const bool hasRoom = static_cast<QWidget*>(menus)->width() >= leastWidth;
        for (QAction* action : std::as_const(m_actions))
            if (auto* button = qobject_cast<QToolButton*>(m_bar.widgetForAction(action)))
                button->setToolButtonStyle(hasRoom ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        return false;
    }

private:
    QToolBar& m_bar;
    QList<QAction*> m_actions;
};

} // namespace

void addPlayCommands(MenuBuilder& menus) {
    Editor& editor = menus.editor;
    menus.beginMenu(phrase("&Play"));
    const auto playtest = [&editor](Playtest::Start start) {
        return [&editor, start](MapView& view) { emit editor.playtestRequested({&view, start}); };
    };
    QAction* play = menus.addCommand("play", phrase("&Playtest"), "F5", playtest(Playtest::Start::Anew));
    menus.context.canvas << menus.addCommand(nullptr, phrase("Playtest from the &Cursor"), "Shift+F5",
                                             playtest(Playtest::Start::AtCursor));
    const auto withBots = [&editor](Strength strength) {
        return [&editor, strength](MapView& view) {
            emit editor.playtestRequested({&view, Playtest::Start::Anew, strength});
        };
    };
    menus.addCommand("bot", phrase("Playtest with &Bots"), "Ctrl+F5", withBots(Strength::Normal));
    menus.addCommand(nullptr, phrase("Playtest with &Easy Bots"), {}, withBots(Strength::Easy));
    menus.addCommand(nullptr, phrase("Playtest with H&ard Bots"), {}, withBots(Strength::Hard));
    QAction* resume =
        menus.addCommand("resume", phrase("&Resume the Playtest"), "F8", playtest(Playtest::Start::Resumed));
    menus.addCommand(nullptr, phrase("Clear the &Trail"), {}, [](MapView& view) { view.setTrail({}); });
    menus.addSeparator();
    QAction* host =
        menus.addCommand("host", phrase("&Host This Map"), "Ctrl+H", [&editor](MapView& view) { editor.host(view); });
    menus.addCommand("join", phrase("&Submit to a Server..."), {},
                     [&editor](MapView& view) { emit editor.submissionRequested(&view); });
    menus.addCommand("graph", phrase("See How &It Is Played..."), {},
                     [&editor](MapView& view) { emit editor.playStatisticsRequested(&view); });
    labelWithShortcut(*play, phrase("Playtest"));
    labelWithShortcut(*resume, phrase("Resume"));
    menus.disableWhen(resume, [&editor](const Document&) {
        return editor.canResume() ? QString()
                                  : phrase("Leave a playtest with Esc first. This then continues it with your edits.");
    });

    // These buttons stand beside the menus, where a narrow window does not hide them.
    auto* corner = new QToolBar(editor.menuBar());
    corner->setIconSize({16, 16});
    corner->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    corner->addActions({host, resume, play});
    corner->widgetForAction(play)->setProperty("role", "primary");
    editor.menuBar()->setCornerWidget(corner);
    new LabelsIfRoom(*editor.menuBar(), *corner, {host, resume});
}

} // namespace fuseyard
