#include "hostpanel/net/datagrams/datagram_codec.h"

#include "gamecore/base/bytes.h"

#include <QtEndian>

namespace fuseyard {
namespace {

constexpr qsizetype idBytes = sizeof(LinkId);
/// Two bytes of the packet number, and one of each frame number.
constexpr qsizetype numberBytes = 4;

/// The bits of a payload's first byte.
enum PayloadFlag : std::uint8_t { KindBits = 3, HasGap = 4, SeesLoss = 8, HasOneFrame = 16 };

QByteArrayView secretOf(LinkEnd sender, QByteArrayView keyingMaterial) {
    Q_ASSERT(keyingMaterial.size() == DatagramCodec::keyingBytes);
    const qsizetype offset = idBytes + (sender == LinkEnd::Client ? 0 : DatagramCipher::secretBytes);
    return keyingMaterial.sliced(offset, DatagramCipher::secretBytes);
}

/// Returns the least number from `lowest` on whose last bits are `truncated`.
template <class Truncated>
std::int64_t expand(Truncated truncated, std::int64_t lowest) {
    return lowest + static_cast<Truncated>(truncated - lowest);
}

/// The tag covers the whole frame numbers, so a datagram whose numbers were expanded wrongly is refused.
std::array<char, 16> associatedData(FrameNumber first, FrameNumber acknowledged) {
    std::array<char, 16> bytes{};
    qToBigEndian(first, bytes.data());
    qToBigEndian(acknowledged, bytes.data() + sizeof first);
    return bytes;
}

QByteArray payloadOf(const Datagram& datagram) {
    ByteWriter out;
    const bool hasOneFrame = datagram.frames.size() == 1;
    const int flags =
        (datagram.hasGap ? HasGap : 0) | (datagram.seesLoss ? SeesLoss : 0) | (hasOneFrame ? HasOneFrame : 0);
    out.number(static_cast<std::uint64_t>(static_cast<int>(datagram.kind) | flags));
    out.raw(datagram.token);
    for (const QByteArray& fields : datagram.frames) {
        if (hasOneFrame)
            out.raw(fields);
        else
            out.block(fields);
    }
    return out.bytes();
}

} // namespace

DatagramCodec::DatagramCodec(LinkEnd end, QByteArrayView keyingMaterial)
    : m_end(end), m_id(qFromBigEndian<LinkId>(keyingMaterial.data())), m_outgoing(secretOf(end, keyingMaterial)),
      m_incoming(secretOf(end == LinkEnd::Client ? LinkEnd::Server : LinkEnd::Client, keyingMaterial)) {}

std::optional<LinkId> DatagramCodec::idOf(QByteArrayView bytes) {
    if (bytes.size() < idBytes)
        return std::nullopt;
    return qFromBigEndian<LinkId>(bytes.data());
}

QByteArray DatagramCodec::encode(const Datagram& datagram) {
    const std::int64_t packet = m_nextOutgoingPacket++;
    std::array<char, idBytes + numberBytes> header{};
    qToBigEndian(m_id, header.data());
    qToBigEndian(static_cast<quint16>(packet), header.data() + idBytes);
    header[idBytes + 2] = static_cast<char>(datagram.first);
    header[idBytes + 3] = static_cast<char>(datagram.acknowledged);

    const QByteArray payload = payloadOf(datagram);
    QByteArray bytes;
    bytes.reserve(std::ssize(header) + payload.size() + DatagramCipher::tagBytes);
    bytes.append(QByteArrayView(header).sliced(m_end == LinkEnd::Client ? 0 : idBytes));
    m_outgoing.seal(packet, associatedData(datagram.first, datagram.acknowledged), payload, bytes);
    Q_ASSERT(bytes.size() <= largestDatagram);
    return bytes;
}

std::optional<Datagram> DatagramCodec::decode(QByteArrayView bytes, const Expected& expected) {
    const qsizetype start = m_end == LinkEnd::Server ? idBytes : 0;
    if (bytes.size() < start + numberBytes || bytes.size() > largestDatagram)
        return std::nullopt;
    if (m_end == LinkEnd::Server && idOf(bytes) != m_id)
        return std::nullopt;
    // An old packet number expands to one that is far ahead, whose nonce does not fit the tag.
    const std::int64_t packet = expand(qFromBigEndian<quint16>(bytes.data() + start), m_nextIncomingPacket);
    const FrameNumber first = expand(static_cast<std::uint8_t>(bytes[start + 2]), expected.nextReceived - 128);
    const FrameNumber acknowledged = expand(static_cast<std::uint8_t>(bytes[start + 3]), expected.nextSent - 255);

    const auto payload =
        m_incoming.open(packet, associatedData(first, acknowledged), bytes.sliced(start + numberBytes));
    std::optional<Datagram> datagram = payload ? parsePayload(*payload) : std::nullopt;
    if (!datagram)
        return std::nullopt;
    m_nextIncomingPacket = packet + 1;
    datagram->first = first;
    datagram->acknowledged = acknowledged;
    return datagram;
}

std::optional<Datagram> DatagramCodec::parsePayload(QByteArrayView payload) {
    ByteReader in(payload);
    const std::uint8_t flags = in.byte();
    Datagram datagram{.kind = static_cast<Datagram::Kind>(flags & KindBits),
                      .hasGap = (flags & HasGap) != 0,
                      .seesLoss = (flags & SeesLoss) != 0};
    if (datagram.kind != Datagram::Kind::Frames) {
        if (in.remaining() != Datagram::tokenBytes)
            return std::nullopt;
        datagram.token = payload.last(Datagram::tokenBytes).toByteArray();
        return datagram;
    }
    if ((flags & HasOneFrame) != 0) {
        datagram.frames.push_back(payload.sliced(1).toByteArray());
        return datagram;
    }
    while (!in.atEnd() && !in.failed())
        datagram.frames.push_back(in.block().toByteArray());
    if (in.failed())
        return std::nullopt;
    return datagram;
}

} // namespace fuseyard
