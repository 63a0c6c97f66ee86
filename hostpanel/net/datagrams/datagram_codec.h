#pragma once

#include "hostpanel/net/datagrams/datagram_cipher.h"

#include <QVarLengthArray>

namespace fuseyard {

/// One of the two ends of a connection.
enum class LinkEnd : std::uint8_t { Client, Server };

/// Tells a server which connection a datagram belongs to.
using LinkId = std::uint32_t;
/// Each end numbers its real-time frames from 0, whichever way they travel.
using FrameNumber = std::int64_t;

/// What a datagram says. docs/datagrams.md gives its bytes.
struct Datagram {
    enum class Kind : std::uint8_t {
        Frames,
        Probe,     ///< A client asks for a Challenge.
        Challenge, ///< A server asks whoever is at an address to send a token back.
        Response,
    };
    static constexpr qsizetype tokenBytes = 8;

    Kind kind = Kind::Frames;
    bool hasGap = false;                        ///< The sender holds frames that wait for an earlier one.
    bool seesLoss = false;                      ///< Datagrams to the sender were lost of late.
    FrameNumber first = 0;                      ///< The number of the first of `frames`.
    FrameNumber acknowledged = 0;               ///< The sender has all of the receiver's frames before this one.
    QVarLengthArray<QByteArray, 3> frames = {}; ///< The fields of each.
    QByteArray token = {};                      ///< Every kind but Frames has one.
};

/// Turns the datagrams of one end of a connection into encrypted bytes and back. It refuses whatever the other end did
/// not send, and any datagram that is not newer than all before it, so none can be replayed.
class DatagramCodec {
public:
    static constexpr QByteArrayView exporterLabel = "EXPORTER-fuseyard-datagrams";
    static constexpr qsizetype keyingBytes = sizeof(LinkId) + 2 * DatagramCipher::secretBytes;
    /// Every path on the internet carries this many bytes unfragmented.
    static constexpr qsizetype largestDatagram = 1200;
    /// The room in a datagram for its frames, where each takes up to two bytes more than its fields.
    static constexpr qsizetype roomForFrames = 1170;
    /// The size of an encoded Challenge: its numbers, its flags, the token and the tag.
    static constexpr qsizetype challengeBytes = 4 + 1 + Datagram::tokenBytes + DatagramCipher::tagBytes;

    /// The frame numbers that the receiver has reached. A datagram holds only the last bits of its own.
    struct Expected {
        FrameNumber nextReceived = 0;
        FrameNumber nextSent = 0;
    };

    /// `keyingMaterial` is `keyingBytes` from the connection's TLS exporter.
    DatagramCodec(LinkEnd end, QByteArrayView keyingMaterial);

    LinkId id() const { return m_id; }
    /// Reads the id from what a client has sent.
    static std::optional<LinkId> idOf(QByteArrayView bytes);

    QByteArray encode(const Datagram& datagram);
    std::optional<Datagram> decode(QByteArrayView bytes, const Expected& expected);
    /// Reads the decrypted part of a datagram. Returns nothing if it is malformed.
    static std::optional<Datagram> parsePayload(QByteArrayView payload);

    /// Returns how many datagrams the other end has sent, up to the newest that was decoded.
    std::int64_t peerSentCount() const { return m_nextIncomingPacket; }

private:
    LinkEnd m_end;
    LinkId m_id;
    DatagramCipher m_outgoing;
    DatagramCipher m_incoming;
    std::int64_t m_nextOutgoingPacket = 0;
    std::int64_t m_nextIncomingPacket = 0;
};

} // namespace fuseyard
