#pragma once

#include "gamecore/base/bytes.h"
#include "gamecore/rules/content.h"

#include <QIODevice>

/// What saved games and recordings have in common.
namespace fuseyard {

struct ArchiveKind {
    const char* magic; ///< The first bytes of the file.
    int version;
    const char* noun;
};

/// The most bytes of a payload, and of one that is sealed.
inline constexpr int largestPayload = 256 << 20;
inline constexpr int largestSealed = largestPayload + (1 << 20);

enum class Deflation : std::uint8_t { Quick, Small };

/// A SHA-256 of the payload, its size, then the payload, deflated.
QByteArray seal(const QByteArray& payload, Deflation deflation);
/// Nothing when it is damaged.
std::optional<QByteArray> unseal(ByteReader& in);

/// What the start of a file holds.
struct Archive {
    int version = 0;
    QByteArray payload;
    qint64 size = 0; ///< In the file.
};

/// The magic, the version, then the sealed payload.
QByteArray sealArchive(const ArchiveKind& kind, const QByteArray& payload);
/// Tells a file of another kind from a newer one and from a damaged one. It reads no further than the archive goes.
Result<Archive> readArchive(const ArchiveKind& kind, QIODevice& file);
tl::unexpected<Diagnostic> damaged(const ArchiveKind& kind);

/// The map and the options, so the file needs nothing beside it.
void writeContent(const Content& content, ByteWriter& out);
Result<ContentPtr> readContent(const ArchiveKind& kind, ByteReader& in);

void writeWholeWorld(const Content& content, const World& world, ByteWriter& out);
/// Reads a world to go on playing with, moved onto this program's prefabs.
std::optional<World> readWholeWorld(const Content& content, ByteReader& in);

} // namespace fuseyard
