#include "gamecore/analysis/problem_fixes.h"

#include "gamecore/autotile/baking.h"
#include "gamecore/base/indexing.h"

namespace fuseyard {
namespace {

Offset inPixels(const Map& map, Vec units) {
    return {units.x.toDouble() * map.tilePixels.width / unitsPerTile,
            units.y.toDouble() * map.tilePixels.height / unitsPerTile};
}

} // namespace

Problem::Fix changeObjectFix(const QString& label, int level, const Object& object,
                             const std::function<void(Object&)>& change) {
    if (isPlacedByRule(object))
        return {};
    const auto apply = [level, object, change](Map& map) {
        auto& objects = at(map.levels, level).objects.edit();
        const auto found = std::ranges::find(objects, object);
        if (found != objects.end())
            change(*found);
    };
    return {label, apply};
}

Problem::Fix moveObjectFix(const QString& label, const Map& map, int level, const Object& object, Vec offset) {
    return changeObjectFix(label, level, object, [shift = inPixels(map, offset)](Object& moved) {
        moved.x += shift.x;
        moved.y += shift.y;
    });
}

Problem::Fix removeObjectFix(int level, const Object& object) {
    if (isPlacedByRule(object))
        return {};
    const auto apply = [level, object](Map& map) { std::erase(at(map.levels, level).objects.edit(), object); };
    return {phrase("Remove it"), apply};
}

Problem::Fix addObjectFix(const QString& label, int level, const QString& prefab, Vec corner) {
    const auto apply = [level, prefab, corner](Map& map) {
        const Offset place = inPixels(map, corner);
        // The new object's id comes from its place, so the same fix always gives the same map.
        const auto idSeed = static_cast<std::uint32_t>(corner.x.raw() ^ (corner.y.raw() >> 4));
        at(map.levels, level).addObject({{}, prefab, place.x, place.y}, idSeed);
    };
    return {label, apply};
}

Problem::Fix clearTilesFix(int level, int layer, TileValue value) {
    const auto apply = [level, layer, value](Map& map) {
        TileGrid& grid = at(at(map.levels, level).layers, layer).tiles;
        const TileGrid before = grid;
        before.forEachChangedRun(TileGrid(grid.size()), [&](Cell first, int length, TileValue found) {
            if (found == value)
                grid.fill(first, length, 0);
        });
    };
    return {phrase("Empty these cells"), apply};
}

} // namespace fuseyard
