#include "editor/generation/parts_button.h"

#include "editor/widgets/availability.h"
#include "gamecore/base/indexing.h"

#include <QCheckBox>
#include <QMenu>
#include <QWidgetAction>

namespace fuseyard {

PartsButton::PartsButton(QWidget* parent) : QPushButton(parent) {
    setAccessibleName(tr("Parts"));
    setAutoDefault(false);
    setProperty("role", "picker");
    setMenu(new QMenu(this));
    showCount();
}

void PartsButton::setParts(const std::vector<generation::Part>& parts, const std::optional<QStringList>& allowed) {
    m_boxes.clear();
    menu()->clear();
    for (const generation::Part& part : parts) {
        // With boxes in place of checkable entries, the menu stays open for the next tick.
        auto* box = new QCheckBox(translated(part.label));
        box->setStyleSheet("QCheckBox { padding: 4px 10px; }");
        box->setChecked(!allowed || allowed->contains(part.name));
        connect(box, &QCheckBox::toggled, this, [this] {
            showCount();
            emit edited();
        });
        auto* entry = new QWidgetAction(menu());
        entry->setDefaultWidget(box);
        menu()->addAction(entry);
        m_boxes.emplace_back(part.name, box);
    }
    setWhyDisabled(*this, parts.empty() ? tr("This mode has no parts to choose from.") : QString());
    showCount();
}

std::optional<QStringList> PartsButton::allowed() const {
    QStringList names;
    for (const auto& [name, box] : m_boxes)
        if (box->isChecked())
            names << name;
    return countOf(names) == countOf(m_boxes) ? std::nullopt : std::optional(names);
}

void PartsButton::showCount() {
    const std::optional<QStringList> names = allowed();
    setText(names ? tr("%1 of %2 parts").arg(names->size()).arg(m_boxes.size()) : tr("All parts"));
}

} // namespace fuseyard
