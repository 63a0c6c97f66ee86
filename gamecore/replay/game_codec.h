#pragma once

#include "gamecore/replay/archive.h"
#include "gamecore/rules/content.h"

/// How saved games and recordings store the content and the whole world of a game.
namespace fuseyard {

/// Writes the map and the options that it is played with, so that the file needs no other file.
void writeContent(const Content& content, ByteWriter& out);
/// `kind` names the file in the error.
Result<ContentPtr> readContent(const ArchiveKind& kind, ByteReader& in);

/// Writes all that is needed to go on playing, which is more than a snapshot holds.
void writeWholeWorld(const Content& content, const World& world, ByteWriter& out);
/// Returns nothing if the bytes are damaged. The file may number its prefabs differently from this program, so the
/// entities are renumbered by the names of their prefabs.
std::optional<World> readWholeWorld(const Content& content, ByteReader& in);

} // namespace fuseyard
