#pragma once

#include "gamecore/base/bytes.h"
#include "gamecore/rules/content.h"

/// What saved games and recordings have in common.
namespace fuseyard {

struct ArchiveKind {
    const char* magic; ///< The first bytes of the file.
    int version;
    const char* noun;
};

/// The magic, the version, a SHA-256 of the payload, then the payload, deflated.
QByteArray sealArchive(const ArchiveKind& kind, const QByteArray& payload);
/// Tells a file of another kind from a newer one and from a damaged one.
Result<QByteArray> openArchive(const ArchiveKind& kind, const QByteArray& bytes);
tl::unexpected<Diagnostic> damaged(const ArchiveKind& kind);

/// The map and the options, so the file needs nothing beside it.
void writeContent(const Content& content, ByteWriter& out);
Result<ContentPtr> readContent(const ArchiveKind& kind, ByteReader& in);

void writeWholeWorld(const Content& content, const World& world, ByteWriter& out);
/// Reads a world to go on playing with, moved onto this program's prefabs.
std::optional<World> readWholeWorld(const Content& content, ByteReader& in);

} // namespace fuseyard
