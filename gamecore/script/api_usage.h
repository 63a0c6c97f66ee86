#pragma once

#include "gamecore/script/tokens.h"

#include <QFlags>
#include <QStringList>

#include <set>
#include <span>

namespace fuseyard::script {

/// Something that a script can do which bears on where players can get to, or on whether they can win.
enum class Power : std::uint16_t {
    Wins = 1 << 0,          ///< Ends the match other than as lost, or goes on to another level.
    AddsGoals = 1 << 1,     ///< Adds something that a mode needs in order to end, such as a goal.
    SetsTiles = 1 << 2,     ///< Changes the tiles of a level.
    Teleports = 1 << 3,     ///< Puts a player or another entity anywhere.
    Pushes = 1 << 4,        ///< Gives a player or another entity any velocity. Walls still stop it.
    Hurts = 1 << 5,         ///< Deals damage, which in some games also knocks a player back.
    Heals = 1 << 6,         ///< Gives health or lives, which a player can spend on a dangerous way.
    Removes = 1 << 7,       ///< Destroys an entity, or disables a block.
    AddsBlocks = 1 << 8,    ///< Makes an entity solid.
    ChangesMovers = 1 << 9, ///< Makes or changes entities that move, or that move players.
    ChangesExits = 1 << 10, ///< Changes where a goal or a door leads.
    All = (1 << 11) - 1,
};
Q_DECLARE_FLAGS(Powers, Power)

constexpr Powers operator|(Power first, Power second) {
    return Powers(first) | second;
}

/// What one script may ask of the API. It may list more than the script ever does, but never less.
///
/// The sandbox has no `load`, no metatables and no `_G`, so a script has just three ways to a member of the API: it
/// writes the name out, it computes a key, or it uses `game`, `level` or `_ENV` as a value. The first is read from its
/// tokens, whatever the member is taken from. The other two count as every member that they could lead to.
struct ApiUsage {
    Powers powers = {};             ///< This leaves out the powers that follow from the names below.
    std::set<QString> added = {};   ///< The names of components and scripts that it passes to `add`.
    std::set<QString> fetched = {}; ///< Those that it passes to `get`.
    std::set<QString> spawned = {}; ///< The prefabs that it passes to `game.spawn`.
    QStringList required = {};      ///< The modules that it passes to `require`.
};

ApiUsage scanApiUsage(std::span<const Token> tokens);

} // namespace fuseyard::script
