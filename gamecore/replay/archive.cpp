#include "gamecore/replay/archive.h"

#include <QCryptographicHash>
#include <zlib.h>

namespace fuseyard {
namespace {

QByteArray digestOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

} // namespace

QByteArray packPayload(const QByteArray& payload, Compression compression) {
    const int level = compression == Compression::Fast ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION;
    uLongf size = compressBound(static_cast<uLong>(payload.size()));
    QByteArray deflated(static_cast<qsizetype>(size), Qt::Uninitialized);
    compress2(reinterpret_cast<Bytef*>(deflated.data()), &size, reinterpret_cast<const Bytef*>(payload.data()),
              static_cast<uLong>(payload.size()), level);
    ByteWriter out;
    out.block(digestOf(payload));
    out.number(static_cast<std::uint64_t>(payload.size()));
    out.block(deflated.first(static_cast<qsizetype>(size)));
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
