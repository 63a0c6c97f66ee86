#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/protocol/messages.h"

namespace fuseyard::protocol {

/// The limits on the size of one frame, in bytes, by who sends it.
inline constexpr int largestClientFrame = 1 << 10;
inline constexpr int largestConsoleFrame = 128 << 10;
inline constexpr int largestServerFrame = 8 << 20;
/// The most bytes of a file that one message carries.
inline constexpr int mapPartSize = 96 << 10;
/// The most characters in a line of chat.
inline constexpr int longestChat = 200;
/// How many ticks a client gathers into one Input.
inline constexpr int ticksPerInput = 2;

/// Returns the frame of a message: its length as LEB128, the two header bytes, and then its fields.
QByteArray encode(const Message& message);

/// A frame without its length: the message's header, and the bytes of its fields.
struct FrameContent {
    int header = 0;
    QByteArrayView fields;
};

/// `frame` must be one whole frame, and outlive the result.
FrameContent contentOf(QByteArrayView frame);
QByteArray frameOf(const FrameContent& content);
/// Returns nothing for a header that is unknown.
Result<std::optional<Message>> decode(const FrameContent& content);

/// Returns the hash by which messages name a map.
MapHash hashOf(const QByteArray& mapFile);

/// Turns a stream of frames back into messages, wherever the stream is cut. Unknown messages are skipped.
class Decoder {
public:
    explicit Decoder(int largestFrame) : m_largestFrame(largestFrame) {}

    void setLargestFrame(int bytes) { m_largestFrame = bytes; }
    /// Appends bytes that have arrived.
    void feed(QByteArrayView bytes);
    /// Returns the next message, or nothing until a whole frame has arrived. After a failure, the rest of the stream
    /// cannot be decoded.
    Result<std::optional<Message>> next();

private:
    int m_largestFrame;
    QByteArray m_buffer;
    qsizetype m_consumed = 0; ///< The bytes at the start of the buffer that have been decoded.
};

} // namespace fuseyard::protocol
