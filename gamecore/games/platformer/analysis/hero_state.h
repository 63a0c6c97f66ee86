#pragma once

#include "gamecore/map/tile_grid.h"
#include "gamecore/world/entity.h"

#include <map>
#include <memory>

namespace fuseyard::platformer {

/// The parts of a level that a hero can change on its way. States share it until one of them changes it.
struct LevelState {
    std::vector<TileGrid> solidLayers;
    /// When each intoxicating item that was taken returns, by its index in `SearchLevel::interactables`.
    std::map<int, Tick> itemReturnsAt = {};

    /// Returns the layers in the form that `Terrain` takes.
    std::vector<const TileGrid*> layerPointers() const {
        std::vector<const TileGrid*> pointers;
        pointers.reserve(solidLayers.size());
        for (const TileGrid& layer : solidLayers)
            pointers.push_back(&layer);
        return pointers;
    }
};

/// A hero at one tick, with everything that its further movement depends on.
struct HeroState {
    Entity hero;
    Tick tick = 0;
    std::shared_ptr<const LevelState> level;

    const Body& body() const { return hero.body(); }
    Box box() const { return hero.body().box(); }
};

/// Returns the cell of the point just above the middle of a body's feet.
inline Cell feetCell(const Box& box) {
    return cellAt({box.centre().x, box.bottom() - Fixed::fromRaw(1)});
}

} // namespace fuseyard::platformer
