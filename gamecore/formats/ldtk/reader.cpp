#include "gamecore/formats/ldtk/reader.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/cell_limit.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/import_choices.h"
#include "gamecore/formats/ldtk/level_reader.h"

#include <QFileInfo>
#include <QRegularExpression>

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

bool looksLikeProject(const QString& opening) {
    static const QRegularExpression key(R"re("(jsonVersion|defaultGridSize|layerInstances)"\s*:|"app"\s*:\s*"LDtk")re");
    return opening.contains(key);
}

void read(const QByteArray& bytes, OpenedMap& opened, const Progress& progress) {
    constexpr std::int64_t mostBytesOfLevels = 4 * limits::fileBytes;
    const JsonFile file(bytes);
    const std::vector<Json> levels = levelsOf(file.root());
    Map& map = opened.map = {mapNameOf(opened.place.path), "platformer"};
    const QString folder = opened.place.path.isEmpty() ? QString() : QFileInfo(opened.place.path).absolutePath();
    Attachments attachments(folder, {}, opened.warnings);
    Definitions definitions(file.root(), map, attachments);
    const auto readOne = [&](const Json& level, Warnings& warnings) {
        return readLevel(level, map.tilePixels.width, definitions, attachments, warnings);
    };

    std::int64_t bytesOfLevels = 0;
    for (const Json& level : levels) {
        progress.report(countOf(map.levels), countOf(levels));
        const QString named = level["externalRelPath"].text();
        if (named.isEmpty() || !level["layerInstances"].isNull()) {
            map.levels.push_back(readOne(level, opened.warnings));
        } else {
            const QString path = folder.isEmpty() ? QString() : resolvePath(folder, named);
            const QByteArray text = valueOrRefuse(readPlainFile(path));
            bytesOfLevels += text.size();
            if (bytesOfLevels > mostBytesOfLevels)
                level.refuse(
                    phrase("the levels' files are together larger than the limit of %1 MiB", mostBytesOfLevels >> 20));
            Warnings own;
            map.levels.push_back(valueOrRefuse(reading(path, [&] { return readOne(JsonFile(text).root(), own); })));
            for (const Diagnostic& warning : own)
                opened.warnings.push_back(warning.inFile(path));
        }
        checkCellCount(map.cellCount(), 0);
    }

    const std::vector<Prefab> prefabs = valueOrRefuse(builtin::prefabs(map.game));
    ImportChoices guesses;
    for (const Level& level : map.levels)
        guesses.prefabs.merge(guessPrefabs(level, prefabs));
    applyChoices(map, guesses, prefabs);
    opened.guessed = true;
}

} // namespace fuseyard::ldtk
