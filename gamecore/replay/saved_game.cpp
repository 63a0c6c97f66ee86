#include "gamecore/replay/saved_game.h"

#include "gamecore/replay/archive.h"
#include "gamecore/replay/first_saves.h"
#include "gamecore/replay/game_codec.h"

#include <QBuffer>

namespace fuseyard {
namespace {

/// Version 2 is laid out like version 1, but its world may have components and fields that release 1.0 would drop.
constexpr ArchiveKind savedGameKind{"Fuseyard saved game\n", 2, QT_TRANSLATE_NOOP("Fuseyard", "saved game")};

} // namespace

QByteArray writeSavedGame(const Content& content, const World& world) {
    ByteWriter out;
    writeContent(content, out);
    writeWholeWorld(content, world, out);
    return writeArchive(savedGameKind, out.bytes());
}

Result<SavedGame> readSavedGame(const QByteArray& bytes) {
    QBuffer file;
    file.setData(bytes);
    file.open(QIODevice::ReadOnly);
    const auto archive = readArchive(savedGameKind, file);
    if (!archive)
        return failure(archive.error());
    ByteReader in(archive->payload);
    const auto content = readContent(savedGameKind, in);
    if (!content)
        return failure(content.error());
    auto world = readWholeWorld(**content, in);
    if (!world)
        return damagedArchive(savedGameKind);
    if (archive->version == 1)
        upgradeFirstSave(**content, *world);
    return SavedGame{*content, *std::move(world)};
}

} // namespace fuseyard
