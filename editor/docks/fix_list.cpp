#include "editor/docks/fix_list.h"

#include "editor/widgets/wrapping_button.h"
#include "gamecore/base/indexing.h"

#include <QBoxLayout>
#include <QLabel>

namespace fuseyard {

FixList::FixList(QWidget* parent) : QWidget(parent), m_status(new QLabel(this)) {
    m_status->setProperty("role", "hint");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_status);
    connect(&m_search, &FixSearch::finished, this, &FixList::showFound);
    connect(&m_search, &FixSearch::failed, this,
            [this](const QString& reason) { setStatus(phrase("The search for fixes failed: %1", reason)); });
    clear();
}

void FixList::offer(MapView& view, const Problem& problem) {
    clear();
    m_view = &view;
    m_level = problem.level;
    if (problem.fix.apply)
        addButton(problem.fix);
    if (problem.findFixes) {
        setStatus(tr("Looking for edits that are proven to work..."));
        m_search.start(problem.findFixes);
    }
    setVisible(problem.fix.apply || problem.findFixes);
}

void FixList::clear() {
    m_search.cancel();
    // Hiding a button passes its focus on to the next, so all are disconnected first.
    for (QWidget* button : m_buttons)
        button->disconnect(this);
    for (QWidget* button : std::exchange(m_buttons, {})) {
        button->hide();
        button->deleteLater();
    }
    m_fixes.clear();
    m_hovered = -1;
    m_focused = -1;
    updatePreview();
    m_view = nullptr;
    setStatus({});
    hide();
}

void FixList::addButton(const Problem::Fix& fix) {
    const int index = countOf(m_fixes);
    auto* button = new WrappingButton("wand", fix.label, this);
    m_fixes.push_back(fix);
    m_buttons.push_back(button);
    static_cast<QBoxLayout*>(layout())->insertWidget(index, button);
    button->show();
    connect(button, &WrappingButton::clicked, this, [this, index] { apply(index); });
    connect(button, &WrappingButton::hoverChanged, this, [this, index](bool isHovered) {
        m_hovered = isHovered ? index : -1;
        updatePreview();
    });
    connect(button, &WrappingButton::focusChanged, this, [this, index](bool hasFocus) {
        m_focused = hasFocus ? index : -1;
        updatePreview();
    });
}

void FixList::showFound(const std::vector<Problem::Fix>& fixes) {
    if (fixes.empty()) {
        setStatus(m_fixes.empty() ? tr("No small edit was found that fixes this.")
                                  : tr("No other small edit was found that fixes this."));
        return;
    }
    QWidget* ownFix = m_buttons.empty() ? nullptr : m_buttons.front();
    for (const Problem::Fix& fix : fixes)
        addButton(fix);
    // The problem's own fix, such as moving the goal, gives up the designer's idea, so it comes last. But it
    // must not move away from under a pointer that is about to click it.
    if (ownFix && !ownFix->underMouse()) {
        layout()->removeWidget(ownFix);
        static_cast<QBoxLayout*>(layout())->insertWidget(countOf(fixes), ownFix);
        ownFix->raise(); // The Tab key follows the order of the children.
    }
    setStatus(tr("Point at a fix to preview it."));
    emit buttonsAdded();
}

void FixList::setStatus(const QString& text) {
    m_status->setText(text);
    m_status->setVisible(!text.isEmpty());
}

void FixList::updatePreview() {
    if (!m_view)
        return;
    const int index = m_hovered >= 0 ? m_hovered : m_focused;
    if (index < 0 || !m_view->validator().isUpToDate()) {
        m_view->problemDisplay().setFixPreview(std::nullopt);
        return;
    }
    Document& document = m_view->document();
    FixPreview preview(document.map(), document.prefabs(), at(m_fixes, index), m_level);
    document.setLevelIndex(preview.mainLevel());
    m_view->bringIntoView(preview.boundsOn(preview.mainLevel()));
    m_view->problemDisplay().setFixPreview(std::move(preview));
}

void FixList::apply(int index) {
    if (!m_view || !m_view->validator().isUpToDate())
        return;
    // The edit clears the list.
    const Problem::Fix fix = at(m_fixes, index);
    m_view->setFocus();
    m_view->document().edit(fix.label, fix.apply);
}

} // namespace fuseyard
