#include "hostpanel/net/datagrams/receive_window.h"

namespace fuseyard {

void ReceiveWindow::add(FrameNumber number, QByteArray fields) {
    constexpr FrameNumber mostHeld = 128;
    if (number < m_next || number - m_next + std::ssize(m_ready) >= mostHeld)
        return;
    if (number > m_next) {
        m_early.try_emplace(number, std::move(fields));
        return;
    }
    m_ready.push_back(std::move(fields));
    ++m_next;
    releaseEarlyFrames();
}

std::optional<QByteArray> ReceiveWindow::take() {
    if (m_ready.empty())
        return std::nullopt;
    QByteArray fields = std::move(m_ready.front());
    m_ready.pop_front();
    return fields;
}

ReceiveWindow::Verdict ReceiveWindow::addFromStream() {
    Q_ASSERT(m_ready.empty());
    const FrameNumber number = m_nextOnStream++;
    if (number != m_next)
        return number < m_next ? Verdict::Duplicate : Verdict::OutOfOrder;
    ++m_next;
    releaseEarlyFrames();
    return Verdict::Use;
}

void ReceiveWindow::releaseEarlyFrames() {
    while (auto frame = m_early.extract(m_next)) {
        m_ready.push_back(std::move(frame.mapped()));
        ++m_next;
    }
}

} // namespace fuseyard
