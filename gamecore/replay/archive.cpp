#include "gamecore/replay/archive.h"

#include <QCryptographicHash>

// It makes the input of a stream a pointer to const.
#define ZLIB_CONST
#include <zlib.h>

namespace fuseyard {
namespace {

QByteArray digestOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

/// A map's packed files are long lines of Base64. These have no repeats, and searching them for some would make
/// saving a game with a few songs take several times as long.
bool looksLikeBase64(QByteArrayView piece) {
    return !piece.contains('\n') && !piece.contains('\0');
}

QByteArray deflatePayload(QByteArrayView bytes, int level) {
    constexpr qsizetype pieceSize = 64 << 10;
    // Each change of the strategy ends a block, which takes a few bytes more.
    const qsizetype room =
        static_cast<qsizetype>(compressBound(static_cast<uLong>(bytes.size()))) + bytes.size() / 1024;
    QByteArray packed(room, Qt::Uninitialized);
    z_stream stream{};
    if (deflateInit(&stream, level) != Z_OK)
        throw std::bad_alloc();
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    for (qsizetype start = 0; start < bytes.size(); start += pieceSize) {
        const QByteArrayView piece = bytes.sliced(start, std::min(pieceSize, bytes.size() - start));
        deflateParams(&stream, level,
                      piece.size() == pieceSize && looksLikeBase64(piece) ? Z_HUFFMAN_ONLY : Z_DEFAULT_STRATEGY);
        stream.next_in = reinterpret_cast<const Bytef*>(piece.data());
        stream.avail_in = static_cast<uInt>(piece.size());
        deflate(&stream, Z_NO_FLUSH);
    }
    [[maybe_unused]] const int status = deflate(&stream, Z_FINISH);
    Q_ASSERT(status == Z_STREAM_END);
    packed.truncate(static_cast<qsizetype>(stream.total_out));
    deflateEnd(&stream);
    return packed;
}

} // namespace

QByteArray packPayload(const QByteArray& payload, Compression compression) {
    const int level = compression == Compression::Fast ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION;
    ByteWriter out;
    out.block(digestOf(payload));
    out.number(static_cast<std::uint64_t>(payload.size()));
    out.block(deflatePayload(payload, level));
    return out.bytes();
}

std::optional<QByteArray> unpackPayload(ByteReader& in) {
    const QByteArrayView digest = in.block();
    QByteArray payload(in.upTo(largestPayload), Qt::Uninitialized);
    const QByteArrayView deflated = in.block();
    if (in.failed())
        return std::nullopt;
    // qUncompress would not do here: it lets the output grow past the stated size, and so past the limit.
    auto size = static_cast<uLongf>(payload.size());
    const int status = uncompress(reinterpret_cast<Bytef*>(payload.data()), &size,
                                  reinterpret_cast<const Bytef*>(deflated.data()), static_cast<uLong>(deflated.size()));
    if (status != Z_OK || size != static_cast<uLongf>(payload.size()) || digestOf(payload) != digest)
        return std::nullopt;
    return payload;
}

QByteArray writeArchive(const ArchiveKind& kind, const QByteArray& payload) {
    ByteWriter out;
    out.raw(kind.magic);
    out.number(static_cast<std::uint64_t>(kind.version));
    out.raw(packPayload(payload, Compression::Small));
    return out.bytes();
}

Result<Archive> readArchive(const ArchiveKind& kind, QIODevice& file) {
    constexpr qint64 longestPreamble = 128;
    const QByteArray opening = file.peek(longestPreamble);
    const QByteArrayView magic(kind.magic);
    if (!opening.startsWith(magic))
        return failure(phrase("this is not a Fuseyard %1", translated(kind.noun)));
    ByteReader preamble(QByteArrayView(opening).sliced(magic.size()));
    const int version = preamble.upTo(1 << 20);
    if (version > kind.version)
        return failure(phrase("this %1 has format %2, and this program reads up to format %3", translated(kind.noun),
                              version, kind.version),
                       phrase("Open it with a newer Fuseyard"));
    const qsizetype packedStart = opening.size() - preamble.remaining();
    // Skip the digest and the payload's size to find the size of the compressed bytes, with which the archive ends.
    preamble.block();
    preamble.number();
    const int deflatedSize = preamble.upTo(largestPackedPayload);
    const qint64 size = opening.size() - preamble.remaining() + deflatedSize;
    if (preamble.failed() || size > file.size())
        return damagedArchive(kind);
    const QByteArray bytes = file.read(size).mid(packedStart);
    ByteReader in(bytes);
    auto payload = unpackPayload(in);
    if (!payload)
        return damagedArchive(kind);
    return Archive{version, *std::move(payload), size};
}

tl::unexpected<Diagnostic> damagedArchive(const ArchiveKind& kind) {
    return failure(phrase("this %1 is damaged or cut short", translated(kind.noun)));
}

} // namespace fuseyard
