#pragma once

#include "hostpanel/net/datagrams/datagram_codec.h"

#include <deque>
#include <map>

namespace fuseyard {

/// Puts the real-time frames that come by datagram and by the stream into one order, and passes each on once.
class ReceiveWindow {
public:
    /// What to do with a frame from the stream.
    enum class Verdict : std::uint8_t { Use, Duplicate, OutOfOrder };

    /// Takes a frame from a datagram. One that is known already, or is too far ahead, is dropped.
    void add(FrameNumber number, QByteArray fields);
    /// Returns the fields of the next frame, if it has come by datagram.
    std::optional<QByteArray> take();

    /// Numbers a frame from the stream. `take` must have returned all that it has.
    Verdict addFromStream();
    void setNextOnStream(FrameNumber number) { m_nextOnStream = number; }

    /// Returns the number of the first frame that has not come.
    FrameNumber next() const { return m_next; }
    bool hasGap() const { return !m_early.empty(); }

private:
    void releaseEarlyFrames();

    FrameNumber m_next = 0;
    FrameNumber m_nextOnStream = 0;
    std::deque<QByteArray> m_ready;
    std::map<FrameNumber, QByteArray> m_early;
};

} // namespace fuseyard
