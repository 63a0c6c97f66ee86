#include "gamecore/replay/saved_game.h"

#include "gamecore/replay/archive.h"

namespace fuseyard {
namespace {

constexpr ArchiveKind savedGameKind{"Fuseyard saved game\n", 1, QT_TRANSLATE_NOOP("Fuseyard", "saved game")};

} // namespace

QByteArray writeSavedGame(const Content& content, const World& world) {
    ByteWriter out;
    writeContent(content, out);
    writeWholeWorld(content, world, out);
    return sealArchive(savedGameKind, out.bytes());
}

Result<SavedGame> readSavedGame(const QByteArray& bytes) {
    const auto payload = openArchive(savedGameKind, bytes);
    if (!payload)
        return failure(payload.error());
    ByteReader in(*payload);
    const auto content = readContent(savedGameKind, in);
    if (!content)
        return failure(content.error());
    auto world = readWholeWorld(**content, in);
    if (!world)
        return damaged(savedGameKind);
    return SavedGame{*content, *std::move(world)};
}

} // namespace fuseyard
