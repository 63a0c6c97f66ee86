#include "tests/support/generated_grids.h"

#include "gamecore/formats/map_file.h"
#include "gamecore/generation/symmetry.h"

#include <QCryptographicHash>

namespace fuseyard::test {

using namespace generation;

namespace {

QString fillComplaint(const Map& map, const CellSet& cells, const Steering& steering) {
    const Result<Version> version = fillCells(map, cells, steering);
    if (!version)
        return errorOf(version);
    const Level& before = at(map.levels, steering.level);
    QString complaint;
    for (const Layer& layer : at(version->map.levels, steering.level).layers) {
        const Layer* old = findNamed(before.layers, layer.name);
        layer.tiles.forEachDifference(old ? old->tiles : TileGrid(before.size), [&](Cell cell) {
            if (!cells.contains(cell) || steering.locked.contains(cell))
                complaint = "a cell changed that should have stayed";
        });
    }
    return complaint;
}

} // namespace

Recipe gridRecipe(const QString& mode, std::uint32_t seed, int difficulty) {
    const QString game = generatedModes("topdown").contains(mode) ? "topdown" : "bombeirb";
    return {.game = game, .mode = mode, .seed = seed, .difficulty = difficulty};
}

Map generatedMap(const Recipe& recipe) {
    return must(generateMap(recipe)).map;
}

QString digestOfFile(const Map& map) {
    const Folder folder;
    must(saveMap(map, folder.filePath("map.fuse.yaml")));
    return QCryptographicHash::hash(folder.read("map.fuse.yaml"), QCryptographicHash::Sha256).toHex().left(16);
}

QString firstComplaint(const QString& mode, std::uint32_t seeds, const std::function<QString(const Map&)>& judge) {
    const Choices choices = findGenerator(mode)->choices();
    const GridSize longer{choices.usualSize.width + 1, choices.usualSize.height + 1};
    std::uint32_t seed = 0;
    for (const GridSize size : {choices.usualSize, choices.smallestSize, choices.largestSize, longer}) {
        for (std::uint32_t count = 0; count < seeds * hardest; ++count) {
            Recipe recipe = gridRecipe(mode, ++seed, easiest + static_cast<int>(count % hardest));
            recipe.size = size;
            const Result<GeneratedMap> generated = generateMap(recipe);
            const QString complaint = generated ? judge(generated->map) : errorOf(generated);
            if (!complaint.isEmpty())
                return QString("seed %1, difficulty %2, width %3: %4")
                    .arg(seed)
                    .arg(recipe.difficulty)
                    .arg(size.width)
                    .arg(complaint);
        }
    }
    return {};
}

QStringList partsWithoutEffect(const QString& mode) {
    const Generator& generator = *findGenerator(mode);
    QStringList all;
    for (const Part& part : generator.choices().parts)
        all << part.name;
    QStringList idle = all;
    for (int difficulty = easiest; difficulty <= hardest; ++difficulty) {
        Recipe recipe = must(completed(gridRecipe(mode, static_cast<std::uint32_t>(difficulty), difficulty)));
        const auto proposeWith = [&](const QStringList& parts) {
            recipe.parts = parts;
            Dice dice(recipe.seed);
            return generator.propose(recipe, dice);
        };
        const std::optional<Map> whole = proposeWith(all);
        idle.removeIf([&](const QString& part) {
            QStringList others = all;
            others.removeAll(part);
            return proposeWith(others) != whole;
        });
    }
    return idle;
}

QString steeringComplaint(const Map& map, int level) {
    constexpr std::uint32_t seed = 2;
    const GridSize size = at(map.levels, level).size;
    const QRect block(size.width / 6, size.height / 6, size.width / 2, size.height / 2);
    CellSet rectangle(size);
    rectangle.add(block);
    CellSet diamond(size);
    forEachCell(size, [&](Cell cell) {
        if (manhattan(cell, middleOf(rectOf(size))) <= size.height / 2)
            diamond.add(squareAround(cell, 0));
    });
    CellSet corner(size);
    corner.add({0, 0, size.width / 4, size.height / 4});
    QStringList complaints;
    const auto note = [&](const char* what, const QString& complaint) {
        if (!complaint.isEmpty())
            complaints << QString("%1, level %2, %3: %4").arg(map.name, QString::number(level), what, complaint);
    };
    note("rectangle", fillComplaint(map, rectangle, {.level = level, .seed = seed}));
    note("diamond", fillComplaint(map, diamond, {.level = level, .seed = seed}));
    note("roll", fillComplaint(map, CellSet(size).inverted(), {.level = level, .seed = seed, .locked = corner}));
    note("variations", errorOf(varyLevel(map, Change::Variation, 2, {.level = level, .seed = seed})));
    return complaints.join('\n');
}

} // namespace fuseyard::test
