#include "gamecore/map/figures.h"

#include "gamecore/base/indexing.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/layer_tree.h"

#include <cmath>
#include <numbers>

namespace fuseyard {
namespace {

double shareOfSide(Alignment alignment) {
    if (alignment == Alignment::Centre)
        return 0.5;
    return alignment == Alignment::End ? 1 : 0;
}

} // namespace

Offset anchorOffsetOf(const Object& object) {
    const double x = object.width * shareOfSide(object.figure.anchorX);
    const double y = object.height * shareOfSide(object.figure.anchorY);
    const double angle = object.figure.rotation * std::numbers::pi / 180;
    return {x * std::cos(angle) - y * std::sin(angle), x * std::sin(angle) + y * std::cos(angle)};
}

void sortForDrawing(const Level& level, std::vector<int>& indices) {
    // Anchors that were level in the other editor must stay so, despite the rounding of their offsets.
    constexpr double stepsPerPixel = 4096;
    const ObjectLayerLookup layers(level);
    std::vector<std::tuple<int, double, int>> keys;
    keys.reserve(indices.size());
    for (const int index : indices) {
        const Object& object = at(*level.objects, index);
        const int layer = layers.indexOf(object);
        const bool sortsByY = layer >= 0 && at(level.objectLayers, layer).sortsByY;
        const double y = sortsByY ? std::round((object.y + anchorOffsetOf(object).y) * stepsPerPixel) : 0;
        keys.emplace_back(layer >= 0 ? layer : countOf(level.objectLayers), y, index);
    }
    std::ranges::sort(keys);
    std::ranges::transform(keys, indices.begin(), [](const auto& key) { return std::get<2>(key); });
}

bool keepsItsTile(const Object& object) {
    return !object.prefab.isEmpty() && object.figure.tile != 0 && object.figure.opacity > 0 &&
           !object.properties.contains(reserved::art);
}

} // namespace fuseyard
