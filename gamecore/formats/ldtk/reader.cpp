#include "gamecore/formats/ldtk/reader.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/cell_limit.h"
#include "gamecore/formats/game_hooks.h"
#include "gamecore/formats/import/import_choices.h"
#include "gamecore/formats/ldtk/level_reader.h"
#include "gamecore/formats/own_properties.h"
#include "gamecore/formats/storage/files.h"

#include <QFileInfo>

namespace fuseyard::ldtk {
namespace {

std::vector<Json> levelsOf(const Json& project) {
    if (!project["layerInstances"].isNull())
        project.refuse(phrase("this is one level of an LDtk project"), phrase("Open its .ldtk file"));
    std::vector<Json> levels = project["levels"].items();
    for (const Json& world : project["worlds"].items())
        std::ranges::copy(world["levels"].items(), std::back_inserter(levels));
    if (levels.empty())
        project["levels"].refuse(phrase("the map has no level"));
    if (countOf(levels) > limits::levels)
        at(levels, limits::levels).refuse(phrase("there are more levels than the limit of %1", limits::levels));
    return levels;
}

} // namespace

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

    const std::vector<Prefab> prefabs = valueOrThrow(builtin::prefabs(map.game));
    ImportChoices guesses;
    for (const Level& level : map.levels)
        guesses.prefabs.merge(guessPrefabs(level, map.game, prefabs));
    applyChoices(map, guesses, prefabs);
    prefixOwnProperties(map);
    opened.guessed = true;
}

} // namespace fuseyard::ldtk
