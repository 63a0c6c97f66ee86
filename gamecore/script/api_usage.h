#pragma once

#include "gamecore/script/tokens.h"

#include <QFlags>

#include <set>
#include <span>

namespace fuseyard::script {

/// Something that a script can do which bears on where players can get to, or on whether they can win.
enum class Power : std::uint16_t {
    Wins = 1 << 0,          ///< Ends the match other than as lost, or goes on to another level.
    AddsGoals = 1 << 1,     ///< Goals of a race, or monster gates of a defence.
    SetsTiles = 1 << 2,     ///< Also the cells of Bombeirb.
    Teleports = 1 << 3,     ///< Puts a player or a thing anywhere.
    Pushes = 1 << 4,        ///< Gives a player or a thing any velocity. Walls still stop it.
    Hurts = 1 << 5,         ///< In the platformer, that throws a player upwards.
    Heals = 1 << 6,         ///< In Bombeirb, that gives lives.
    Removes = 1 << 7,       ///< Destroys a thing, or disables a block.
    AddsBlocks = 1 << 8,    ///< Makes a thing solid.
    ChangesMovers = 1 << 9, ///< Makes or changes enemies, monsters, springs or moving platforms.
    All = (1 << 10) - 1,
};
Q_DECLARE_FLAGS(Powers, Power)

constexpr Powers operator|(Power first, Power second) {
    return Powers(first) | second;
}

/// What one script may ask of the API. It errs only by saying too much.
///
/// The sandbox has no `load`, no metatables and no `_G`, so a script has just three ways to a member of the API: it
/// writes the name out, it computes a key, or it uses `game`, `level` or `_ENV` as a value. The first is read from its
/// tokens, whatever the member is taken from. The other two count as every member that they could lead to.
struct ApiUsage {
    Powers powers = {};           ///< Without what follows from the three sets.
    std::set<QString> added = {}; ///< The components and scripts given to `add`.
    std::set<QString> got = {};   ///< Those given to `get`.
    std::set<QString> spawned = {};
};

ApiUsage scanApiUsage(std::span<const Token> tokens);

} // namespace fuseyard::script
