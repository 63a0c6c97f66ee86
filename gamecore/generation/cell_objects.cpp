#include "gamecore/generation/cell_objects.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/map/layer_tree.h"
#include "gamecore/map/own_prefabs.h"

namespace fuseyard::generation {

std::vector<CellObject> cellObjectsOf(const Map& map, int level) {
    const std::vector<Prefab> prefabs = valueOrThrow(builtin::prefabsFor(map));
    const ObjectLayerLookup layers(at(map.levels, level));
    std::vector<CellObject> objects;
    for (const Object& object : *at(map.levels, level).objects) {
        if (object.prefab.isEmpty())
            continue;
        const Box box = map.boxOf(object, findNamed(prefabs, object.prefab));
        const Cell first = cellAt({box.x, box.y});
        const Cell last = lastCellOf(box);
        objects.push_back({.id = object.id,
                           .prefab = basePrefabOf(map, object),
                           .cell = cellAt(box.centre()),
                           .covered = QRect(QPoint(first.x, first.y), QPoint(last.x, last.y)),
                           .isLocked = layers.stateOf(object).locked});
    }
    return objects;
}

void addOnCell(Map& map, int level, const QString& prefab, Cell cell, Dice& dice, const Properties& properties) {
    const std::vector<Prefab> prefabs = valueOrThrow(builtin::prefabsFor(map));
    const Prefab* found = findNamed(prefabs, prefab);
    Q_ASSERT(found);
    const auto pixels = [](int index, int length, int tilePixels) {
        const int units = index * unitsPerTile + (unitsPerTile - length) / 2;
        return static_cast<double>(units) * tilePixels / unitsPerTile;
    };
    const Object object{.id = {},
                        .prefab = prefab,
                        .x = pixels(cell.x, found->width, map.tilePixels.width),
                        .y = pixels(cell.y, found->height, map.tilePixels.height),
                        .properties = properties};
    at(map.levels, level).addObject(object, dice.next());
}

void moveToCell(Map& map, int level, const CellObject& object, Cell cell) {
    std::vector<Object>& objects = at(map.levels, level).objects.edit();
    const auto moved = std::ranges::find(objects, object.id, &Object::id);
    Q_ASSERT(moved != objects.end());
    moved->x += (cell.x - object.cell.x) * map.tilePixels.width;
    moved->y += (cell.y - object.cell.y) * map.tilePixels.height;
}

void removeObject(Map& map, int level, const CellObject& object) {
    std::erase_if(at(map.levels, level).objects.edit(), [&](const Object& each) { return each.id == object.id; });
}

} // namespace fuseyard::generation
