#include "gamecore/formats/import/level_ground.h"

#include "gamecore/base/text.h"
#include "gamecore/formats/import/collision_baking.h"
#include "gamecore/formats/import/import_choices.h"
#include "gamecore/map/implied.h"

namespace fuseyard {
namespace {

Box middleOf(const Box& box) {
    return {box.centre().x - box.width / 8, box.centre().y - box.height / 8, box.width / 4, box.height / 4};
}

std::vector<const TileGrid*> solidGridsOf(const Level& level) {
    std::vector<const TileGrid*> grids;
    for (const Layer& layer : level.layers)
        if (layer.solid)
            grids.push_back(&layer.tiles);
    return grids;
}

/// Returns where a prefab's box belongs that was put on the bottom of its figure, or nothing if it has no room.
std::optional<Box> settledPlace(const LevelGround& ground, const Box& box, Fixed figureHeight, bool hasGravity) {
    constexpr Fixed farthest = tileLength * 2;
    // The body of a large picture is in its middle, and falls from there.
    const Fixed margin = (figureHeight - box.height) / 2;
    const Box centred = box.moved({0_u, -margin});
    if (margin > 4_u && !ground.terrain().blocks(centred) && !ground.buries(centred))
        return centred.moved({0_u, hasGravity ? ground.terrain().sweepY(centred, margin) : 0_u});
    // A prefab that is larger than its figure must not stick out of the level.
    const Box level = boxOf(ground.terrain().size());
    Box inside = box;
    inside.x = std::max(0_u, std::min(box.x, level.right() - box.width));
    inside.y = std::max(0_u, std::min(box.y, level.bottom() - box.height));
    if (!ground.buries(box))
        return ground.terrain().blocks(inside) ? box : inside;
    const Box nearest = ground.terrain().nearestFree(box);
    const bool isNear = (nearest.x - box.x).abs() + (nearest.y - box.y).abs() <= farthest;
    return isNear && !ground.buries(nearest) ? std::optional(nearest) : std::nullopt;
}

bool needsRoom(const Object& object, const Prefab& prefab) {
    const bool isWall = prefab.components.contains("block") && !prefab.components.contains("crate");
    return !object.figure.shape.isEmpty() && !prefab.anywhere && !isWall && !prefab.components.contains("mover");
}

} // namespace

Map withOnlyLevel(Map map, int level) {
    map.levels = {at(map.levels, level)};
    map.mode.clear();
    return map;
}

LevelGround::LevelGround(const Map& map, int level, std::span<const Prefab> prefabs)
    : m_map(bakeCollisions(withOnlyLevel(map, level)).map), m_collisions(m_map.collisions()),
      m_terrain(m_map.levels.front().size, solidGridsOf(m_map.levels.front()), m_collisions) {
    m_terrain.setOpenBottom(true);
    const ImportTarget* target = findImportTarget(map.game);
    Q_ASSERT(target);
    const QString wall = target->boxFor(Collision::Solid).prefab;
    const QString ledge = target->boxFor(Collision::OneWay).prefab;
    for (const Object& object : *m_map.levels.front().objects)
        if (!object.prefab.isEmpty() && (object.prefab == wall || object.prefab == ledge))
            m_terrain.add({m_map.boxOf(object, findNamed(prefabs, object.prefab)), object.prefab == ledge});
}

bool LevelGround::buries(const Box& box) const {
    const Box middle = middleOf(box);
    return middle.within(boxOf(m_terrain.size())) != middle || m_terrain.blocks(middle);
}

bool LevelGround::supports(const Box& box, Fixed slack) const {
    const Box middle = middleOf(box);
    const Fixed reach = box.bottom() - middle.bottom() + slack;
    return !buries(box) && m_terrain.sweepY(middle, reach) < reach;
}

bool LevelGround::catches(const Box& box) const {
    const Fixed depth = tileLength * m_terrain.size().height - box.y;
    if (buries(box))
        return false;
    const Box feet{box.x, box.centre().y, box.width, 1_u};
    if (m_terrain.sweepY(feet, depth) < depth)
        return true;
    for (Cell cell = cellAt(box.centre()); m_terrain.size().contains(cell); ++cell.y)
        if (m_terrain.hasMedium(cell, Collision::Water))
            return true;
    return false;
}

void settleObjects(Map& map, int level, std::span<const Prefab> prefabs, bool hasGravity) {
    // Looking for a free place is slow, and a level with so many buried objects has been misread anyway.
    constexpr int mostSearches = 200;
    const auto hasPrefab = [](const Object& object) { return !object.prefab.isEmpty(); };
    // A solid layer with an offset is yet to be moved to where it is drawn.
    const auto isMoved = [](const Layer& layer) { return layer.solid && layer.offset != Offset(); };
    if (std::ranges::none_of(*at(map.levels, level).objects, hasPrefab) ||
        std::ranges::any_of(at(map.levels, level).layers, isMoved))
        return;
    const LevelGround ground(map, level, prefabs);
    int searches = 0;
    for (Object& object : at(map.levels, level).objects.edit()) {
        const Prefab* prefab = findNamed(prefabs, object.prefab);
        if (!prefab || !needsRoom(object, *prefab))
            continue;
        const Box box = map.boxOf(object, prefab);
        const bool isSpawn = prefab->components.contains("spawn");
        const bool isNeeded = isSpawn || prefab->components.contains("door") || prefab->components.contains("key");
        searches += ground.buries(box) ? 1 : 0;
        std::optional<Box> place;
        if (!ground.buries(box) || searches <= mostSearches || isSpawn)
            place = settledPlace(ground, box, map.toUnits(0, object.height).y, hasGravity);
        if (!place && !isNeeded)
            setFigurePrefab(map, object, {}, {}, prefabs);
        if (!place || place == box)
            continue;
        Properties shifted = object.figure.implied;
        const auto pixelsOf = [](Fixed units, int tile) {
            return formatNumber(units.toDouble() * tile / unitsPerTile);
        };
        shifted[implied::shiftX] = pixelsOf(place->x - box.x, map.tilePixels.width);
        shifted[implied::shiftY] = pixelsOf(place->y - box.y, map.tilePixels.height);
        setFigurePrefab(map, object, object.prefab, std::move(shifted), prefabs);
    }
}

} // namespace fuseyard
