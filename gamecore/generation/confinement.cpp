#include "gamecore/generation/confinement.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/generation/map_builder.h"
#include "gamecore/map/identity.h"
#include "gamecore/map/layer_tree.h"

namespace fuseyard::generation {
namespace {

void confineTiles(Level& level, const Level& original, const CellSet& cells) {
    const QStringList oldIds = idsOf(original.layers);
    const QStringList ids = idsOf(level.layers);
    const TileGrid blank(level.size);
    std::vector<Layer> kept;
    for (int index = 0; index < countOf(level.layers); ++index) {
        Layer layer = at(level.layers, index);
        const int oldIndex = static_cast<int>(oldIds.indexOf(ids[index]));
        const bool isNew = oldIndex < 0;
        const TileGrid& before = isNew ? blank : at(original.layers, oldIndex).tiles;
        const TileGrid proposed = std::exchange(layer.tiles, before);
        if (!stateOf(level, layer).locked)
            proposed.forEachDifference(before, [&](Cell cell) {
                if (cells.contains(cell))
                    layer.tiles.set(cell, proposed.at(cell));
            });
        if (!isNew || layer.tiles != blank)
            kept.push_back(std::move(layer));
    }
    level.layers = std::move(kept);
}

void confineObjects(Level& level, const Map& map, const Level& original, const CellSet& cells) {
    const std::vector<Prefab> prefabs = valueOrThrow(builtin::prefabsFor(map));
    const ObjectLayerLookup objectLayers(original);
    const auto mayChange = [&](const Object& object) {
        return !object.prefab.isEmpty() && !objectLayers.stateOf(object).locked &&
               cells.contains(cellOfObject(map, prefabs, object));
    };
    std::vector<Object> objects;
    for (const Object& old : *original.objects) {
        const Object* proposed = level.findObject(old.id);
        if (!mayChange(old) || (proposed && !mayChange(*proposed)))
            objects.push_back(old);
        else if (proposed)
            objects.push_back(*proposed);
    }
    for (const Object& proposed : *level.objects)
        if (!original.findObject(proposed.id) && mayChange(proposed))
            objects.push_back(proposed);
    level.objects.edit() = std::move(objects);
}

} // namespace

void confineChanges(Map& candidate, const Map& original, int level, const CellSet& cells) {
    Level& changed = at(candidate.levels, level);
    const Level& before = at(original.levels, level);
    Q_ASSERT(changed.size == before.size);
    confineTiles(changed, before, cells);
    confineObjects(changed, original, before, cells);
}

} // namespace fuseyard::generation
