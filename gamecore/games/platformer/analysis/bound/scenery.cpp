#include "gamecore/games/platformer/analysis/bound/scenery.h"

namespace fuseyard::platformer {
namespace {

/// Adds a box, or makes the last one wider if the two are side by side.
void addJoined(std::vector<Box>& boxes, const Box& box) {
    const bool continuesLast =
        !boxes.empty() && boxes.back().right() == box.x && boxes.back().y == box.y && boxes.back().height == box.height;
    if (continuesLast)
        boxes.back().width += box.width;
    else
        boxes.push_back(box);
}

Box topEdgeOf(const Box& box) {
    return {box.x, box.y, box.width, 0_u};
}

/// A slope surely fills its bottom edge, its high side, and a stair under its surface. Its surface is taken as a stair,
/// each of whose steps may hold a body at any of its heights.
void addSlope(const Box& tile, bool risesToTheRight, Solids& solids) {
    constexpr int steps = 4;
    constexpr Fixed stepLength = tileLength / steps;
    for (const Box& edge : solidEdgesOfSlope(tile, risesToTheRight))
        solids.addWall(edge);
    for (int step = 0; step < steps; ++step) {
        const Fixed width = stepLength * (step + 1);
        const Fixed x = risesToTheRight ? tile.right() - width : tile.x;
        solids.possible.push_back({{x, tile.y + stepLength * step, width, stepLength}, 0_u});
    }
    for (Fixed width = Region::rowHeight; width < tileLength; width += Region::rowHeight) {
        const Fixed x = risesToTheRight ? tile.right() - width : tile.x;
        solids.certain.push_back({x, tile.y + width, width, tileLength - width});
    }
}

/// The boxes of dangers are those of `Terrain::dangerAt`.
void addMediaAndDangers(const Terrain& initial, const Terrain& permanent, Cell cell, Scenery& scenery) {
    const Box tile = boxOf(cell);
    const Collision kind = permanent.at(cell);
    const bool isHidden = initial.at(cell) != kind;
    if (isWall(kind) || kind == Collision::None)
        return;
    if (kind == Collision::Spikes)
        scenery.spikes.add({tile.x + 4_u, tile.y + 18_u, 24_u, 14_u}, !isHidden);
    if (permanent.hasMedium(cell, Collision::Lava))
        scenery.deadly.add({tile.x + 2_u, tile.y + 10_u, 28_u, 22_u}, !isHidden);
    if (permanent.hasMedium(cell, Collision::Water))
        addJoined(scenery.water, tile);
    if (!permanent.hasMedium(cell, Collision::Ladder))
        return;
    addJoined(scenery.ladders, tile);
    if (isMedium(kind) && !permanent.hasMedium(cell - Cell{0, 1}, Collision::Ladder))
        addJoined(scenery.solids.ledges, topEdgeOf(tile));
}

void addTiles(const Terrain& initial, const Terrain& permanent, const Box& window, Scenery& scenery) {
    std::vector<Box> walls;
    forEachCell(window.within(boxOf(scenery.size)), [&](Cell cell) {
        if (initial.at(cell) == Collision::None)
            return;
        const Box tile = boxOf(cell);
        const Collision kind = permanent.at(cell);
        if (kind == Collision::Solid || kind == Collision::Ice)
            addJoined(walls, tile);
        if (kind == Collision::ConveyorLeft || kind == Collision::ConveyorRight) {
            addJoined(walls, tile);
            addJoined(scenery.belts, topEdgeOf(tile));
        }
        if (initial.at(cell) == Collision::Breakable)
            addJoined(scenery.breakables, tile);
        if (kind == Collision::OneWay)
            addJoined(scenery.solids.ledges, topEdgeOf(tile));
        if (kind == Collision::SlopeUp || kind == Collision::SlopeDown)
            addSlope(tile, kind == Collision::SlopeUp, scenery.solids);
        addMediaAndDangers(initial, permanent, cell, scenery);
    });
    for (const Box& wall : walls)
        scenery.solids.addWall(wall);
}

} // namespace

std::array<Box, 2> solidEdgesOfSlope(const Box& tile, bool risesToTheRight) {
    constexpr Fixed hair = Fixed::fromRaw(1);
    return {Box{tile.x, tile.bottom() - hair, tile.width, hair},
            Box{risesToTheRight ? tile.right() - hair : tile.x, tile.y, hair, tile.height}};
}

void Solids::addWall(const Box& box) {
    certain.push_back(box);
    addPossible(box);
}

void Dangers::add(const Box& box, bool isCertain) {
    possible.push_back(box);
    if (isCertain)
        certain.push_back(box);
}

Scenery::Scenery(const SearchLevel& level, const Terrain& initial, const Terrain& permanent, const Box& window,
                 bool hazardsMayGo)
    : size(level.size()), isBottomless(platformer::isBottomless(level.content(), level.content().firstLevel)) {
    addTiles(initial, permanent, window, *this);
    for (const auto& [platform, sweep, trip] : level.platforms())
        solids.lifts.push_back({sweep.x, sweep.y, sweep.width, sweep.height - platform.body().height});
    for (const auto& [hazard, sweep, trip] : level.hazards()) {
        Dangers& kind = hazard.get<Hazard>().deadly ? deadly : hazards;
        const bool staysPut = sweep == hazard.body().box() && !hazard.hasAny<Crate, Health>();
        kind.add(sweep, staysPut && !hazardsMayGo);
    }
}

} // namespace fuseyard::platformer
