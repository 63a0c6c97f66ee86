#include "gamecore/formats/ldtk/worlds.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/import/part_finder.h"
#include "gamecore/formats/ldtk/schema.h"
#include "gamecore/map/identity.h"

namespace fuseyard::ldtk {
namespace {

bool isLinearWorld(const Json& world) {
    return world["worldLayout"].text().startsWith("Linear");
}

/// Places the levels of one world, and returns those after them. The levels of a linear world lie end to end.
std::span<Level> placeLevels(const Json& world, int number, std::span<Level> levels, GridSize tilePixels) {
    const bool isColumn = world["worldLayout"].text() == u"LinearVertical";
    const bool isRow = isLinearWorld(world) && !isColumn;
    const std::vector<Json> nodes = world["levels"].items();
    QPoint place;
    for (int index = 0; index < countOf(nodes); ++index) {
        Level& level = at(levels, index);
        if ((isRow || isColumn) && nodes.size() > 1) {
            level.properties["world-x"] = QString::number(place.x());
            level.properties["world-y"] = QString::number(place.y());
            place += isRow ? QPoint(level.size.width * tilePixels.width, 0)
                           : QPoint(0, level.size.height * tilePixels.height);
        }
        if (const int depth = at(nodes, index)["worldDepth"].integerOr(-lastUid, lastUid, 0); depth != 0 || number != 0)
            level.properties["world-layer"] = QString("%1 %2").arg(number).arg(depth);
    }
    return levels.subspan(nodes.size());
}

} // namespace

void arrangeWorlds(const Json& project, Map& map) {
    std::vector<Json> worlds = project["worlds"].items();
    if (!project["levels"].items().empty())
        worlds.insert(worlds.begin(), project);
    std::span<Level> rest = map.levels;
    for (int number = 0; number < countOf(worlds); ++number)
        rest = placeLevels(at(worlds, number), number, rest, map.tilePixels);

    if (map.levels.size() == 1 || std::ranges::any_of(worlds, isLinearWorld))
        return;
    const auto hasSpawn = [](const std::vector<Part>& parts) {
        return std::ranges::count(parts, PartKind::Spawn, &Part::kind) > 0;
    };
    const std::vector<std::vector<Part>> parts = findParts(map);
    const auto start = std::ranges::find_if(parts, hasSpawn) - parts.begin();
    if (start > 0 && start < std::ssize(parts))
        editKeepingIds(map.levels, [&] {
            std::rotate(map.levels.begin(), map.levels.begin() + start, map.levels.begin() + start + 1);
        });
}

} // namespace fuseyard::ldtk
