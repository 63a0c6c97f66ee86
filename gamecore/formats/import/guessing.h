#pragma once

#include "gamecore/base/progress.h"
#include "gamecore/map/map.h"

/// A map from another editor does not say which game it is for, what collides, or what its objects are. These functions
/// guess that from the map alone, and give the same result every time.
namespace fuseyard {

/// Says whether a layer collides, and how players see it.
struct LayerRole {
    bool solid = false;
    bool designerOnly = false;
    bool front = false;
    bool fades = false;
    std::optional<Collision> collision = {};

    bool operator==(const LayerRole&) const = default;
};

LayerRole roleOf(const Layer& layer);
void setRole(Layer& layer, const LayerRole& role);

/// Guesses everything anew: the game unless `game` names one, the layers' roles, the figures' prefabs, how the levels
/// are joined, and the movement that they need. Throws DiagnosticError if `progress` cancels it.
void guessMeaning(Map& map, const QString& game = {}, const Progress& progress = {});

/// Lets no more players into a match than the map has spawn points, since other games' maps are mostly for one player.
/// The team of an adventure shares a spawn point.
void fitCapacityToSpawns(Map& map);

/// Guesses only the figures' prefabs anew, for the game and the solid layers that the map has.
void guessFigures(Map& map);

} // namespace fuseyard
