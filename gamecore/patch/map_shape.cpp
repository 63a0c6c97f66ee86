#include "gamecore/patch/map_shape.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

namespace fuseyard {
namespace {

Result<> checkLevelShape(const Level& level) {
    const auto [width, height] = level.size;
    if (std::min(width, height) < 1 || std::max(width, height) > limits::levelSide)
        return failure(phrase("A level can have from 1 to %1 cells on a side.", limits::levelSide));
    if (level.layers.empty())
        return failure(phrase("A level needs at least one layer."));
    if (countOf(level.layers) > limits::layers)
        return failure(phrase("A level can have at most %1 layers.", limits::layers));
    if (std::max(countOf(level.objectLayers), countOf(level.groups)) > limits::objectLayersOrGroups)
        return failure(
            phrase("A level can have at most %1 object layers, and as many groups.", limits::objectLayersOrGroups));
    if (countOf(*level.objects) > limits::objectsPerLevel)
        return failure(phrase("A level can have at most %1 objects.", limits::objectsPerLevel));
    for (const Layer& layer : level.layers)
        if (layer.tiles.size() != level.size)
            return failure(phrase("The layer \"%1\" must have the size of its level.", excerpt(layer.name)));
    return {};
}

} // namespace

Result<> checkMapShape(const Map& map) {
    int objects = 0;
    for (const Level& level : map.levels) {
        if (Result<> shape = checkLevelShape(level); !shape)
            return shape;
        objects += countOf(*level.objects);
        for (const Layer& layer : level.layers)
            if (layer.rules && !map.ruleSets.contains(layer.rules->ruleSet))
                return failure(phrase("The layer \"%1\" needs a rule set that the map lacks.", excerpt(layer.name)));
    }
    if (objects > limits::objectsPerMap)
        return failure(phrase("A map can have at most %1 objects.", limits::objectsPerMap));
    if (map.levels.empty())
        return failure(phrase("A map needs at least one level."));
    if (countOf(map.levels) > limits::levels)
        return failure(phrase("A map can have at most %1 levels.", limits::levels));
    if (map.cellCount() > limits::cells)
        return failure(phrase("A map can have at most %1 cells in all its layers.", limits::cells));
    if (countOf(map.tilesets) > limits::tilesets)
        return failure(phrase("A map can have at most %1 tilesets.", limits::tilesets));
    if (countOf(map.ruleSets) > limits::ruleSets)
        return failure(phrase("A map can have at most %1 rule sets.", limits::ruleSets));
    if (std::min(map.tilePixels.width, map.tilePixels.height) < 1)
        return failure(phrase("A tile must be at least one pixel wide and high."));
    return {};
}

} // namespace fuseyard
