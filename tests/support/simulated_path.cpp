#include "tests/support/simulated_path.h"

#include "tests/support/suite.h"

namespace fuseyard::test {
namespace {

constexpr std::array bothEnds{LinkEnd::Client, LinkEnd::Server};

LinkEnd oppositeOf(LinkEnd end) {
    return end == LinkEnd::Client ? LinkEnd::Server : LinkEnd::Client;
}

} // namespace

/// The transport of one end.
class SimulatedPath::StreamEnd final : public Transport {
public:
    StreamEnd(SimulatedPath& path, LinkEnd end) : m_path(path), m_end(end) {}

    qsizetype read(std::span<char> into) override {
        auto& incoming = m_path.m_ends.at(indexOf(m_end)).incoming;
        qsizetype total = 0;
        while (!incoming.empty() && incoming.front().first <= m_path.m_now && total < std::ssize(into)) {
            QByteArray& bytes = incoming.front().second;
            const qsizetype count = std::min(bytes.size(), std::ssize(into) - total);
            std::copy_n(bytes.constData(), count, into.data() + total);
            total += count;
            if (bytes.remove(0, count).isEmpty())
                incoming.pop_front();
        }
        return total;
    }

    qsizetype write(QByteArrayView bytes) override {
        End& other = m_path.m_ends.at(indexOf(oppositeOf(m_end)));
        other.incoming.emplace_back(m_path.m_now + m_path.streamDelay, bytes.toByteArray());
        return bytes.size();
    }

    void keepAlive() override {}

private:
    SimulatedPath& m_path;
    LinkEnd m_end;
};

SimulatedPath::SimulatedPath(std::uint32_t seed) : m_random{seed} {
    static const QByteArray pem = makeSelfSignedPem();
    for (const LinkEnd end : bothEnds) {
        const TlsContext tls =
            end == LinkEnd::Client ? TlsContext::forClients() : must(TlsContext::forServer(pem, pem));
        m_ends.at(indexOf(end)).channel =
            std::make_unique<Channel>(std::make_unique<StreamEnd>(*this, end), tls, protocol::largestServerFrame);
    }
    run(4);
    for (const LinkEnd end : bothEnds) {
        const auto send = [this, end](const QByteArray& bytes, const UdpEndpoint& to) {
            post({end, bytes, end == LinkEnd::Client ? clientAddress : to});
        };
        channel(end).setDatagramLink(channel(end).makeDatagramLink(end, send, m_now));
    }
}

SimulatedPath::~SimulatedPath() = default;

void SimulatedPath::post(const Packet& packet) {
    sent.push_back(packet);
    const int lossPercent = packet.sender == LinkEnd::Client ? lossPercentUp : lossPercentDown;
    if (m_random.below(100) < lossPercent || packet.client != clientAddress)
        return;
    for (int copies = m_random.below(100) < doubledPercent ? 2 : 1; copies > 0; --copies)
        m_underway.emplace(m_now + datagramDelay + m_random.below(jitter + 1), packet);
}

void SimulatedPath::deliverDatagrams() {
    while (!m_underway.empty() && m_underway.begin()->first <= m_now) {
        const Packet packet = m_underway.extract(m_underway.begin()).mapped();
        link(oppositeOf(packet.sender)).receive(packet.bytes, packet.client);
    }
}

void SimulatedPath::run(Tick ticks) {
    for (; ticks > 0; --ticks) {
        for (const End& end : m_ends)
            end.channel->flush();
        ++m_now;
        for (const End& end : m_ends)
            if (DatagramLink* datagrams = end.channel->datagramLink())
                datagrams->setTime(m_now);
        deliverDatagrams();
        for (End& end : m_ends) {
            end.channel->receive(1 << 20);
            while (const auto message = end.channel->next())
                end.received.push_back(*message);
        }
    }
}

} // namespace fuseyard::test
