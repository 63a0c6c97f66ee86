#include "hostpanel/net/datagrams/send_window.h"

#include "gamecore/protocol/framing.h"

namespace fuseyard {

// A whole frame is longer than it will be in a datagram, so its size is a safe measure.

bool SendWindow::hasRoomFor(const QByteArray& frame) const {
    constexpr int mostUnacknowledged = 96;
    return frame.size() <= DatagramCodec::roomForFrames && unacknowledgedCount() < mostUnacknowledged;
}

void SendWindow::add(const QByteArray& frame) {
    Q_ASSERT(hasRoomFor(frame));
    m_frames.push_back(frame);
    ++m_next;
}

bool SendWindow::acknowledge(FrameNumber number) {
    const FrameNumber count = std::min(number, m_firstUnsent) - oldest();
    if (count <= 0)
        return false;
    m_frames.erase(m_frames.begin(), m_frames.begin() + count);
    return true;
}

void SendWindow::moveToStream(QByteArray& stream) {
    for (FrameNumber number = oldest(); number < m_next; ++number)
        appendToStream(number, frameAt(number), stream);
    m_frames.clear();
    m_firstUnsent = m_next;
}

void SendWindow::sendOnStream(const QByteArray& frame, QByteArray& stream) {
    moveToStream(stream);
    appendToStream(m_next, frame, stream);
    ++m_next;
    m_firstUnsent = m_next;
}

void SendWindow::appendToStream(FrameNumber number, const QByteArray& frame, QByteArray& stream) {
    if (number != m_nextOnStream)
        stream.append(QByteArrayView(protocol::encode(protocol::Sequence{static_cast<int>(number)})));
    stream.append(QByteArrayView(frame));
    m_nextOnStream = number + 1;
}

void SendWindow::packUnsent(Datagram& datagram, int repeats) {
    Q_ASSERT(hasUnsent());
    qsizetype size = 0;
    for (FrameNumber number = m_firstUnsent; number < m_next; ++number)
        size += frameAt(number).size();
    FrameNumber first = m_firstUnsent;
    while (first > std::max(oldest(), m_firstUnsent - repeats)) {
        size += frameAt(first - 1).size();
        if (size > DatagramCodec::roomForFrames)
            break;
        --first;
    }
    packFrom(first, datagram);
}

void SendWindow::packOldest(Datagram& datagram) {
    packFrom(oldest(), datagram);
}

const QByteArray& SendWindow::frameAt(FrameNumber number) const {
    Q_ASSERT(number >= oldest() && number < m_next);
    return m_frames[static_cast<std::size_t>(number - oldest())];
}

void SendWindow::packFrom(FrameNumber first, Datagram& datagram) {
    datagram.first = first;
    qsizetype size = 0;
    for (FrameNumber number = first; number < m_next; ++number) {
        size += frameAt(number).size();
        if (size > DatagramCodec::roomForFrames)
            break;
        datagram.frames.push_back(protocol::contentOf(frameAt(number)).fields.toByteArray());
        m_firstUnsent = std::max(m_firstUnsent, number + 1);
    }
}

} // namespace fuseyard
