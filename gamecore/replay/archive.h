#pragma once

#include "gamecore/base/bytes.h"
#include "gamecore/base/diagnostic.h"

#include <QIODevice>

#include <optional>

/// The versioned, compressed and checksummed container that saved games and recordings share.
namespace fuseyard {

/// Identifies one kind of file that begins with an archive.
struct ArchiveKind {
    const char* magic; ///< The first bytes of the file.
    int version;       ///< The version that this program writes, which is the newest that it reads.
    const char* noun;  ///< What messages call such a file, before translation.
};

/// The limits on the size of a payload, in bytes, before and after it is packed.
inline constexpr int largestPayload = 256 << 20;
inline constexpr int largestPackedPayload = largestPayload + (1 << 20);

enum class Compression : std::uint8_t { Fast, Small };

/// Returns the SHA-256 of the payload, its size, and then the payload compressed with zlib.
QByteArray packPayload(const QByteArray& payload, Compression compression);
/// Reads what `packPayload` wrote. Returns nothing if it is damaged.
std::optional<QByteArray> unpackPayload(ByteReader& in);

/// An archive that was read from the start of a file.
struct Archive {
    int version = 0;
    QByteArray payload;
    qint64 size = 0; ///< The bytes that the archive takes in the file.
};

/// Returns the magic, the version, and then the packed payload.
QByteArray writeArchive(const ArchiveKind& kind, const QByteArray& payload);
/// Reads no further than the end of the archive. The error says whether the file is of another kind, has a newer
/// version, or is damaged.
Result<Archive> readArchive(const ArchiveKind& kind, QIODevice& file);
/// Returns the error for a damaged file of this kind.
tl::unexpected<Diagnostic> damagedArchive(const ArchiveKind& kind);

} // namespace fuseyard
