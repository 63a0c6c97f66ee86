#include "editor/widgets/notice_stack.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace fuseyard {

NoticeStack::NoticeStack(QWidget* parent) : QWidget(parent) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Window);
    // Otherwise the canvas would take clicks on a notice for its own.
    setAttribute(Qt::WA_NoMousePropagation);
    hide();
}

void NoticeStack::add(const Notice& notice) {
    remove(notice.topic);
    if (notice.text.isEmpty() || isBrief(notice))
        return;
    auto* bar = new QFrame(this);
    bar->setProperty("role", "notice");
    auto* label = new QLabel(notice.text, bar);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 6, 6, 6);
    row->addWidget(label, 1);
    for (const Notice::Choice& choice : notice.choices) {
        auto* button = new QPushButton(choice.label, bar);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, topic = notice.topic, onChosen = choice.onChosen] {
            remove(topic);
            onChosen();
        });
        row->addWidget(button);
    }
    if (notice.choices.empty()) {
        QTimer::singleShot(millisecondsToRead(notice), bar, [this, bar, topic = notice.topic] {
            if (m_bars.contains(topic) && m_bars.at(topic) == bar)
                remove(topic);
        });
    }
    layout()->addWidget(bar);
    bar->show();
    m_bars[notice.topic] = bar;
    arrange();
}

void NoticeStack::remove(const QString& topic) {
    if (const auto entry = m_bars.extract(topic)) {
        entry.mapped()->hide();
        entry.mapped()->deleteLater();
        arrange();
    }
}

void NoticeStack::arrange() {
    setVisible(!m_bars.empty());
    layout()->invalidate();
    emit heightChanged();
}

} // namespace fuseyard
