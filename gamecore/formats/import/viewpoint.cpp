#include "gamecore/formats/import/viewpoint.h"

#include "gamecore/formats/import/keywords.h"

namespace fuseyard {
namespace {

bool isNamedFloor(const LayerEvidence& layer) {
    static const QRegularExpression floor = anyKeywordOf("ground|floor|grass|sand|dirt|terrain|base|bottom|below");
    return layer.words.contains(floor);
}

/// What rules draw is not measured, so only the plainest name makes such a layer a floor.
bool isFloorByRules(const LayerEvidence& layer) {
    static const QRegularExpression floor = anyKeywordOf("floor");
    return layer.hint == LayerHint::Never && layer.isEmpty && layer.words.contains(floor);
}

bool isFloorLayer(const LayerEvidence& layer) {
    return (layer.isFull() && layer.hint != LayerHint::Never) || isFloorByRules(layer);
}

bool needsGravity(const Part& part) {
    return part.kind == PartKind::MovingPlatform || part.kind == PartKind::CrumblingPlatform ||
           part.kind == PartKind::Spring || part.words.contains(u"platform") ||
           (part.kind == PartKind::Area &&
            (part.collision == Collision::OneWay || part.collision == Collision::Ladder));
}

bool hasSideViewName(const LayerEvidence& layer) {
    static const QRegularExpression words = anyKeywordOf("platform|ladder|sky|cloud|parallax|slope|one ?way");
    return layer.words.contains(words);
}

/// Whether the reading's ground covers much more of the bottom row than of the top row, as it does under a sky.
bool hasASkyline(const Map& map, const Level& level, const Reading& reading) {
    const auto countIn = [&](int y) {
        int count = 0;
        for (int x = 0; x < level.size.width; ++x) {
            const auto collides = [&](const Layer& layer) {
                const Tile* tile = reading.contains(layer.name) ? map.tileOf(layer.tiles.at({x, y})).tile : nullptr;
                return tile != nullptr && (tile->collision != Collision::None || reading.at(layer.name));
            };
            count += std::ranges::any_of(level.layers, collides) ? 1 : 0;
        }
        return count;
    };
    return (countIn(level.size.height - 1) - countIn(0)) * 2 > level.size.width;
}

} // namespace

bool hasAFloorLayer(std::span<const LayerEvidence> layers) {
    return std::ranges::any_of(layers, isFloorLayer);
}

bool isSeenFromAbove(const Map& map, const Level& level, std::span<const LayerEvidence> layers,
                     std::span<const Part> parts, const Reading& reading, const Footing& footing) {
    const auto floor = std::ranges::find_if(layers, isFloorLayer);
    if (floor == layers.end())
        return false;
    const auto isWall = [](const Part& part) { return part.kind == PartKind::Area; };
    int votes = 0;
    if (isNamedFloor(*floor))
        votes += 2;
    else if (floor->hint != LayerHint::Scenery)
        votes += 1;
    if (reading.empty() && std::ranges::none_of(parts, isWall))
        votes += 1;
    if (footing.actors >= 3 && footing.restingActors * 2 < footing.actors)
        votes += 2;
    if (footing.actors >= 3 && footing.restingActors * 5 >= footing.actors * 4)
        votes -= 2;
    if (std::ranges::any_of(layers, hasSideViewName) || std::ranges::any_of(parts, needsGravity))
        votes -= 3;
    if (hasASkyline(map, level, reading))
        votes -= 2;
    return votes >= 2;
}

} // namespace fuseyard
