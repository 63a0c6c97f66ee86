#include "editor/widgets/notice_stack.h"

#include <QBoxLayout>
#include <QEvent>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace fuseyard {

NoticeStack::NoticeStack(QWidget* parent) : QWidget(parent) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    parent->installEventFilter(this);
    hide();
}

void NoticeStack::add(const Notice& notice) {
    remove(notice.topic);
    if (notice.text.isEmpty())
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
        connect(button, &QPushButton::clicked, this, [this, topic = notice.topic, act = choice.act] {
            remove(topic);
            act();
        });
        row->addWidget(button);
    }
    if (notice.choices.empty()) {
        QTimer::singleShot(2500 + 50 * static_cast<int>(notice.text.size()), bar, [this, bar, topic = notice.topic] {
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
    const int width = std::min(720, parentWidget()->width() - 40);
    setGeometry((parentWidget()->width() - width) / 2, 8, width, layout()->totalHeightForWidth(width));
    // What only tells something must not get in the way of the next stroke.
    setAttribute(Qt::WA_TransparentForMouseEvents, std::ranges::none_of(m_bars, [](const auto& entry) {
                     return entry.second->template findChild<QPushButton*>() != nullptr;
                 }));
    setVisible(!m_bars.empty());
    raise();
}

bool NoticeStack::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        arrange();
    return false;
}

} // namespace fuseyard
