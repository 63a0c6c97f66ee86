#include "editor/document/medium_layers.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/implied.h"
#include "gamecore/map/layer_tree.h"

#include <ranges>

namespace fuseyard {
namespace {

constexpr std::array mediaFromTheTop{Collision::Ladder, Collision::Lava, Collision::Water};

QString labelOfMedium(Collision medium) {
    if (medium == Collision::Ladder)
        return phrase("Ladders");
    return medium == Collision::Water ? phrase("Water") : phrase("Lava");
}

} // namespace

std::optional<Collision> mediumOf(const Layer& layer) {
    if (!layer.solid || layer.properties.empty())
        return std::nullopt;
    const QString name = propertyOf(layer.properties, mediumProperty);
    for (const Collision medium : mediaFromTheTop)
        if (name == nameOfCollision(medium))
            return medium;
    return std::nullopt;
}

Layer makeMediumLayer(Collision medium, GridSize size) {
    Q_ASSERT(isMedium(medium));
    return {.name = labelOfMedium(medium),
            .tiles = TileGrid(size),
            .properties = {{mediumProperty, nameOfCollision(medium)}},
            .front = medium == Collision::Water};
}

std::optional<int> findMediumLayer(const Level& level, Collision medium) {
    for (int index = 0; index < countOf(level.layers); ++index)
        if (mediumOf(at(level.layers, index)) == medium)
            return index;
    return std::nullopt;
}

std::vector<int> visibleMediumLayers(const Level& level) {
    std::vector<int> indices;
    for (const Collision medium : mediaFromTheTop)
        for (int index = 0; index < countOf(level.layers); ++index)
            if (const Layer& layer = at(level.layers, index);
                mediumOf(layer) == medium && stateOf(level, layer).visible)
                indices.push_back(index);
    return indices;
}

bool isGround(const Layer& layer) {
    return layer.solid && !layer.designerOnly && !mediumOf(layer);
}

std::optional<int> mainGroundLayer(const Level& level) {
    for (const bool isFront : {false, true})
        for (int index = countOf(level.layers) - 1; index >= 0; --index)
            if (const Layer& layer = at(level.layers, index); isGround(layer) && layer.front == isFront)
                return index;
    return std::nullopt;
}

std::optional<int> groundLayerFor(const Level& level, int layer) {
    if (isGround(at(level.layers, layer)))
        return layer;
    if (!mediumOf(at(level.layers, layer)))
        return std::nullopt;
    return mainGroundLayer(level);
}

int topLayerAt(const Level& level, int layer, Cell cell) {
    const std::optional<int> ground = groundLayerFor(level, layer);
    if (!ground)
        return layer;
    for (const int index : visibleMediumLayers(level))
        if (at(level.layers, index).tiles.at(cell) != 0)
            return index;
    return *ground;
}

TileGrid topTiles(const Level& level, int layer) {
    const std::optional<int> ground = groundLayerFor(level, layer);
    TileGrid tiles = at(level.layers, ground.value_or(layer)).tiles;
    if (!ground)
        return tiles;
    const std::vector<int> media = visibleMediumLayers(level);
    for (const int index : std::views::reverse(media))
        at(level.layers, index)
            .tiles.forEachChangedRun(TileGrid(level.size), [&](Cell first, int length, TileValue value) {
                if (value != 0)
                    tiles.fill(first, length, value);
            });
    return tiles;
}

} // namespace fuseyard
