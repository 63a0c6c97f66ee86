#pragma once

#include "gamecore/protocol/messages.h"

namespace fuseyard::protocol {

inline constexpr int largestClientFrame = 1 << 10;
inline constexpr int largestConsoleFrame = 128 << 10;
inline constexpr int largestServerFrame = 8 << 20;
inline constexpr int mapPartSize = 96 << 10;
inline constexpr int longestChat = 200;
/// The ticks of one Input.
inline constexpr int ticksPerInput = 2;

/// A length (LEB128), the two header bytes, then the fields.
QByteArray encode(const Message& message);

MapHash hashOf(const QByteArray& mapFile);

/// Turns a stream, cut at any bytes, back into messages. Unknown messages are skipped.
class Decoder {
public:
    explicit Decoder(int largestFrame) : m_largestFrame(largestFrame) {}

    void setLargestFrame(int bytes) { m_largestFrame = bytes; }
    void feed(QByteArrayView bytes);
    /// Nothing until a whole frame has come. After a failure the stream is useless.
    Result<std::optional<Message>> next();

private:
    int m_largestFrame;
    QByteArray m_buffer;
    qsizetype m_used = 0;
};

} // namespace fuseyard::protocol
