#include "gamecore/formats/ldtk/reader.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/cell_limit.h"
#include "gamecore/formats/import/guessing.h"
#include "gamecore/formats/import/import_target.h"
#include "gamecore/formats/ldtk/level_reader.h"
#include "gamecore/formats/ldtk/worlds.h"
#include "gamecore/formats/storage/files.h"

#include <QDir>

namespace fuseyard::ldtk {

void read(QByteArray bytes, OpenedMap& opened, const Progress& progress) {
    constexpr std::int64_t mostBytesOfLevels = 4 * limits::fileBytes;
    const JsonDocument file(std::move(bytes), JsonDocument::Mode::Large);
    const std::vector<Json> levels = levelsOf(file.root());
    opened.map = {.name = mapNameOf(opened.place.path), .game = importTarget().game()};
    Map& map = opened.map;
    const QString folder = opened.place.path.isEmpty() ? QString() : QFileInfo(opened.place.path).absolutePath();
    Attachments attachments(folder, {}, opened.warnings);
    Definitions definitions(file.root(), map, attachments);
    AutoLayers autoLayers(map, definitions);
    const auto readOne = [&](const Json& level, Warnings& warnings) {
        return readLevel(level, map.tilePixels.width, definitions, autoLayers, attachments, warnings);
    };

    std::int64_t bytesOfLevels = 0;
    for (const Json& level : levels) {
        progress.report(countOf(map.levels), countOf(levels));
        const QString named = level["externalRelPath"].text();
        if (named.isEmpty() || !level["layerInstances"].isNull()) {
            map.levels.push_back(readOne(level, opened.warnings));
        } else {
            const QString path = folder.isEmpty() ? QString() : resolvePath(folder, named);
            QByteArray text = valueOrThrow(readPlainFile(path));
            bytesOfLevels += text.size();
            if (bytesOfLevels > mostBytesOfLevels)
                level.refuse(
                    phrase("the levels' files are together larger than the limit of %1 MiB", mostBytesOfLevels >> 20));
            Warnings own;
            Result<Level> external = catchDiagnostic(path, [&] {
                const JsonDocument levelFile(std::move(text), JsonDocument::Mode::Large);
                return readOne(levelFile.root(), own);
            });
            map.levels.push_back(valueOrThrow(std::move(external)));
            for (const Diagnostic& warning : own)
                opened.warnings.push_back(warning.inFile(path));
        }
        checkCellCount(map.cellCount(), 0);
    }

    std::erase_if(map.ruleSets, [&](const auto& entry) { return !usesRuleSet(map, entry.first); });

    arrangeWorlds(file.root(), map);
    guessMeaning(map, {}, progress.step(1, 1));
    if (!folder.isEmpty())
        map.roundTrip = {roundTripFormat, QFileInfo(opened.place.path).fileName(), QDir::cleanPath(folder)};
    opened.guessed = true;
}

} // namespace fuseyard::ldtk
