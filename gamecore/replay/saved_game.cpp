#include "gamecore/replay/saved_game.h"

#include "gamecore/replay/archive.h"

namespace fuseyard {
namespace {

constexpr ArchiveKind kind{"Fuseyard saved game\n", 1, QT_TRANSLATE_NOOP("Fuseyard", "saved game")};

} // namespace

QByteArray writeSavedGame(const Content& content, const World& world) {
    ByteWriter out;
    writeContent(content, out);
    writeWholeWorld(content, world, out);
    return sealArchive(kind, out.bytes());
}

Result<SavedGame> readSavedGame(const QByteArray& bytes) {
    const auto payload = openArchive(kind, bytes);
    if (!payload)
        return failure(payload.error());
    ByteReader in(*payload);
    const auto content = readContent(kind, in);
    if (!content)
        return failure(content.error());
    auto world = readWholeWorld(**content, in);
    if (!world)
        return damaged(kind);
    return SavedGame{*content, *std::move(world)};
}

} // namespace fuseyard
