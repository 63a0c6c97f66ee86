#pragma once

#include "gamecore/games/platformer/analysis/stage.h"
#include "gamecore/map/tile_grid.h"
#include "gamecore/world/entity.h"

#include <map>
#include <memory>

namespace fuseyard::platformer {

/// The parts of a level that a hero can change on its way. States share it until one of them changes it.
struct LevelState {
    std::vector<TileGrid> solidLayers;
    /// When each item that `SearchLevel::tracksItem` returns, by its index in `SearchLevel::interactables`.
    std::map<int, Tick> itemReturnsAt = {};
    /// The entities that a hero can change: the level's mechanisms and crates, the keys that were brought along, and
    /// the gates on other levels that are worked from here. Their ids are 0.
    std::vector<Entity> mechanisms = {};
    Stage stage = {}; ///< That of `mechanisms`.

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
    Tick mechanismsWakeAt = 0; ///< Before this tick they stay as they are, unless the hero comes near one.
    int healthSpent = 0;       ///< What its route has lost on purpose to spikes and hazards, and not yet got back.

    const Body& body() const { return hero.body(); }
    Box box() const { return hero.body().box(); }
    Stage stage() const { return level->stage + stageOfAbilities(hero); }
};

/// Returns the smallest box that holds both.
inline Box united(const Box& first, const Box& second) {
    const Fixed left = std::min(first.x, second.x);
    const Fixed top = std::min(first.y, second.y);
    return {left, top, std::max(first.right(), second.right()) - left, std::max(first.bottom(), second.bottom()) - top};
}

/// Returns the cell of the point just above the middle of a body's feet.
inline Cell feetCell(const Box& box) {
    return cellAt({box.centre().x, box.bottom() - Fixed::fromRaw(1)});
}

} // namespace fuseyard::platformer
