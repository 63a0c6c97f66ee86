#pragma once

#include "gamecore/rules/content.h"

/// What a designer may do to a world that a player may not.
namespace fuseyard {

/// Stands every player as near as it can to `place`, on the level where play begins.
void movePlayersTo(const Content& content, World& world, Vec place);

/// A world of an edited map, in which the players of `old` go on from where they were with all that they had. Tiles
/// and objects that play or scripts had changed stay so, unless the designer changed them too. All objects begin anew
/// after a change to the mode, to the map's own scripts, or to the sizes of the levels.
World resumeWorld(const Content& edited, const Content& before, const World& old);

/// The world for a map that differs only in its files. Scripts keep what they held, and those that had stopped go on.
World withScriptsReloaded(World world);

} // namespace fuseyard
