#include "gamecore/collaboration/messages.h"

#include "gamecore/protocol/record_codec.h"

namespace fuseyard::collab {

QByteArray encode(const Message& message) {
    return std::visit(
        []<class T>(const T& specific) {
            ByteWriter out;
            out.byte(T::header);
            protocol::codec::writeFields(specific, out);
            return out.bytes();
        },
        message);
}

Result<std::optional<Message>> decode(QByteArrayView bytes) {
    ByteReader in(bytes);
    const int header = in.byte();
    std::optional<Message> message = protocol::codec::readMessage<Message>(header, in);
    if (in.failed())
        return failure(phrase("the editing message %1 is malformed", header));
    return message;
}

} // namespace fuseyard::collab
