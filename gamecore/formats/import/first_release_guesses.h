#pragma once

#include "gamecore/formats/import/guessing.h"

/// How release 1.0 guessed, from names alone. A Tiled file with its metadata stores only what differs from these
/// guesses, so they must never change.
namespace fuseyard::first_release {

/// Returns a prefab for each `kindOf` the level's figures. It is empty for a kind that stays a plain figure.
std::map<QString, QString> guessPrefabs(const Level& level, const QString& game, std::span<const Prefab> prefabs);

/// Returns a role for each layer.
std::vector<LayerRole> guessLayerRoles(Level level);

/// Guesses from a tile's class and its properties. Returns nothing if they give no hint.
std::optional<Collision> guessCollision(const QString& description);

} // namespace fuseyard::first_release
