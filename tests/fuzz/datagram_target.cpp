#include "tests/fuzz/datagram_target.h"

#include "gamecore/base/bytes.h"
#include "gamecore/protocol/framing.h"
#include "hostpanel/net/datagrams/datagram_link.h"

namespace fuseyard::test {

void fuzzDatagrams(const QByteArray& bytes) {
    QByteArray keys(DatagramCodec::keyingBytes, 'k');
    keys.back() = 's';
    DatagramCodec client(LinkEnd::Client, keys);
    // Only the second address ever answers, so all that goes to the first must have been paid for.
    const std::array addresses{UdpEndpoint{.bytes = {1}, .size = 1}, UdpEndpoint{.bytes = {2}, .size = 1}};
    qsizetype credit = 0;
    QByteArray token;
    FrameNumber statesSent = 0;
    const auto overhear = [&](const QByteArray& answer, const UdpEndpoint& to) {
        if (to == addresses[0])
            credit -= answer.size();
        else if (const auto heard = client.decode(answer, {statesSent, 128}); heard && !heard->token.isEmpty())
            token = heard->token;
        if (credit < 0)
            throw std::runtime_error("an unverified address got more than it sent");
    };
    DatagramLink server(LinkEnd::Server, keys, overhear, 0);

    QByteArray stream;
    std::int64_t now = 0;
    for (ByteReader in(bytes); !in.atEnd() && !in.failed();) {
        const std::uint8_t choices = in.byte();
        const FrameNumber first = server.received().next() + static_cast<std::int8_t>(in.byte());
        const FrameNumber acknowledged = statesSent - in.byte();
        const QByteArrayView payload = in.block();
        const UdpEndpoint& from = addresses.at(choices & 1U);
        server.receive(payload, from);
        std::optional<Datagram> datagram = DatagramCodec::parsePayload(payload);
        if (datagram && payload.size() <= DatagramCodec::roomForFrames) {
            datagram->first = first;
            datagram->acknowledged = acknowledged;
            if (datagram->kind == Datagram::Kind::Response && from == addresses[1] && !token.isEmpty())
                datagram->token = token;
            const QByteArray sealed = client.encode(*datagram);
            credit += from == addresses[0] ? sealed.size() : 0;
            server.receive(sealed, from);
            const qint64 accepted = server.bytesReceived();
            server.receive(sealed, from);
            if (server.bytesReceived() != accepted)
                throw std::runtime_error("a replay was accepted");
        }
        while (const std::optional<QByteArray> fields = server.received().take())
            static_cast<void>(protocol::decode({protocol::Input::header, *fields}));
        now += choices >> 4U;
        server.setTime(now);
        if ((choices & 2U) != 0) {
            server.send(protocol::encode(protocol::State{0, payload.toByteArray()}), stream);
            ++statesSent;
        }
        if ((choices & 4U) != 0)
            server.send(protocol::encode(protocol::Finish{}), stream);
        if ((choices & 8U) != 0)
            static_cast<void>(server.received().addFromStream());
        server.flush(stream);
    }
}

} // namespace fuseyard::test
