#pragma once

#include "hostpanel/net/datagrams/datagram_codec.h"

#include <deque>

namespace fuseyard {

/// Numbers the real-time frames of one end, and keeps those for datagrams until they are acknowledged or were sent on
/// the stream instead.
class SendWindow {
public:
    /// Returns whether a whole frame can go by datagram now.
    bool hasRoomFor(const QByteArray& frame) const;
    void add(const QByteArray& frame);
    /// Forgets the frames before `number`. Returns false if there were none.
    bool acknowledge(FrameNumber number);

    /// Appends all frames that are kept to `stream`, and forgets them.
    void moveToStream(QByteArray& stream);
    /// Does the same, and appends one more.
    void sendOnStream(const QByteArray& frame, QByteArray& stream);

    bool hasUnsent() const { return m_firstUnsent < m_next; }
    /// Fills a datagram with unsent frames, after up to `repeats` of the sent ones if there is room for those.
    void packUnsent(Datagram& datagram, int repeats);
    /// Fills a datagram with the oldest frames.
    void packOldest(Datagram& datagram);

    /// Returns the number that the next frame will get.
    FrameNumber next() const { return m_next; }
    int unacknowledgedCount() const { return static_cast<int>(m_frames.size()); }

private:
    FrameNumber oldest() const { return m_next - unacknowledgedCount(); }
    const QByteArray& frameAt(FrameNumber number) const;
    void packFrom(FrameNumber first, Datagram& datagram);
    void appendToStream(FrameNumber number, const QByteArray& frame, QByteArray& stream);

    std::deque<QByteArray> m_frames;
    FrameNumber m_next = 0;
    FrameNumber m_firstUnsent = 0;
    FrameNumber m_nextOnStream = 0; ///< The number that the other end will give to the next frame on the stream.
};

} // namespace fuseyard
