#pragma once

#include "gamecore/rules/content.h"

/// What a designer may do to a world that a player may not.
namespace fuseyard {

/// Stands every player as near as it can to `place`, on the level where play begins.
void movePlayersTo(const Content& content, World& world, Vec place);

/// A world of an edited map, in which the players of `old` go on from where they were with all that they had. Tiles
/// that play had changed stay so, unless the designer changed them too. Enemies and items begin anew.
World resumeWorld(const Content& edited, const Content& before, const World& old);

/// The world for a map that differs only in its files. Scripts keep what they held, and those that had stopped go on.
World withScriptsReloaded(World world);

} // namespace fuseyard
