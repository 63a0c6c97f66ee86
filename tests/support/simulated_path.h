#pragma once

#include "gamecore/base/random.h"
#include "hostpanel/net/channel.h"

#include <deque>

namespace fuseyard::test {

/// A client's and a server's `Channel` with real TLS and datagram links, and a network between them whose time is
/// counted in ticks. Its stream is only late. Its datagrams can also be lost, doubled, reordered and readdressed.
class SimulatedPath {
public:
    /// A datagram that one end has sent.
    struct Packet {
        LinkEnd sender = LinkEnd::Client;
        QByteArray bytes;
        UdpEndpoint client; ///< Where it comes from or goes to.
    };

    /// Completes the TLS handshake.
    explicit SimulatedPath(std::uint32_t seed = 1);
    Q_DISABLE_COPY_MOVE(SimulatedPath)
    ~SimulatedPath();

    Channel& channel(LinkEnd end) { return *m_ends.at(indexOf(end)).channel; }
    DatagramLink& link(LinkEnd end) { return *channel(end).datagramLink(); }
    /// Returns what an end has received so far.
    std::vector<protocol::Message>& received(LinkEnd end) { return m_ends.at(indexOf(end)).received; }
    std::int64_t now() const { return m_now; }
    /// Writes, lets time pass, and reads.
    void run(Tick ticks);
    static UdpEndpoint endpoint(char number) { return {.bytes = {number}, .size = 1}; }

    Tick streamDelay = 0;
    Tick datagramDelay = 0;
    Tick jitter = 0; ///< A datagram takes up to this many ticks more.
    int lossPercentUp = 0;
    int lossPercentDown = 0;
    int doubledPercent = 0;
    UdpEndpoint clientAddress = endpoint(1); ///< What the server sends to any other is lost.
    std::vector<Packet> sent;                ///< All so far, also those that were lost.

private:
    class StreamEnd;

    /// One end, and the bytes of the stream that are on their way to it, each with the tick of its arrival.
    struct End {
        std::deque<std::pair<std::int64_t, QByteArray>> incoming;
        std::unique_ptr<Channel> channel;
        std::vector<protocol::Message> received;
    };

    static std::size_t indexOf(LinkEnd end) { return static_cast<std::size_t>(end); }
    void post(const Packet& packet);
    void deliverDatagrams();

    std::int64_t m_now = 0;
    Random m_random;
    std::array<End, 2> m_ends;
    std::multimap<std::int64_t, Packet> m_underway;
};

} // namespace fuseyard::test
