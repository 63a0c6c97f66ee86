#pragma once

#include "gamecore/rules/content.h"

/// The changes to a world that a play-test in the editor allows, and that ordinary play does not.
namespace fuseyard {

/// Puts every player as near as possible to `place`, on the level where play begins.
void movePlayersTo(const Content& content, World& world, Vec place);

/// Returns a world of the `edited` map, in which the players of `old` go on from where they were with all that they
/// had. `before` is the content that `old` was played on.
///
/// Tiles and objects that play or scripts had changed stay changed, unless the designer changed them too. All objects
/// start again after a change to the mode, to the map's own scripts, or to the sizes of the levels. The players start
/// again too if the map now belongs to another game.
World resumeWorld(const Content& edited, const Content& before, const World& old);

/// Returns the world for a map of which only the attached files were edited. Scripts keep their values, and those that
/// an error had stopped run again.
World withScriptsReloaded(World world);

} // namespace fuseyard
