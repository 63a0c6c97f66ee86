#pragma once

#include "gamecore/rules/mode.h"

namespace fuseyard::platformer {

/// What the platformer's rules and its analysis ask of a mode, beyond what the engine asks. They never look at a mode's
/// name.
///
/// To add a mode, write a header like deathmatch_mode.h, and list its class in `allModes` in modes.cpp.
class PlatformerMode : public Mode {
public:
    using Mode::Mode;

    /// Whether players try to reach a goal. If so, a map needs a goal and can be solved. If not, the checks compare
    /// how near the spawn points are to the items.
    virtual bool usesGoals() const = 0;

    /// Whether one of the map's objects is put into the world. By default, only a mode that uses goals has the goals
    /// and the checkpoints, and none has the flags.
    virtual bool includes(const Entity& object) const;

    /// Whether the objects of all levels are in the world, and not only those of the level in play.
    virtual bool spansLevels() const { return false; }
    /// Whether the players' weapons hurt each other. They never hurt a player of the same team.
    virtual bool hasFriendlyFire() const { return true; }
    /// Whether a dead hero comes back once its time has come.
    virtual bool mayRespawn(const Entity& /*hero*/) const { return true; }

    /// Is called once the map's objects are in a new world.
    virtual void onPopulated(TickContext&) const {}
    /// Is called for a new hero, before it is placed.
    virtual void onJoin(TickContext&, Entity& /*hero*/) const {}
    /// Is called after a hero or an enemy has died. `killer` is a player, or 0.
    virtual void onDeath(TickContext&, Entity& /*fighter*/, PlayerId /*killer*/) const {}
    virtual void onItemTaken(TickContext&, Entity& /*item*/, Entity& /*hero*/) const {}
    /// By default the hero has finished, and the first to finish starts the clock for the others.
    virtual void onGoal(TickContext& context, const Entity& goal, Entity& hero) const;
    /// Is called when a hero enters such a door. Only a mode that spans levels has any.
    virtual void onDoorToAnotherLevel(TickContext&, const Entity& /*door*/) const {}
    /// Takes all heroes to the spawn points of the match's level, which has just changed and has its objects.
    virtual void enterLevel(TickContext& context) const;

    /// Returns the flag or the player that a bot should go to, or null if it may fight and collect as it likes.
    virtual const Entity* botObjective(const World&, const Entity& /*bot*/) const { return nullptr; }

    bool usesAction(const Settings& settings, Action action) const override;
    /// Ends the match once every player has reached a goal. In a mode without goals, a script may have added one.
    void advance(TickContext& context) const override;
};

/// Whether the level on which play begins has an object of that built-in prefab, or of one that is based on it.
bool firstLevelHas(const Map& map, const QString& prefab);
/// Returns how many such objects it has.
int countOnFirstLevel(const Map& map, const QString& prefab);

/// Returns the platformer's modes in the order in which menus list them.
std::span<const Mode* const> allModes();

/// Returns the mode of a map that names none: a race if the map has a goal, capture the flag if it has flags, and
/// otherwise a deathmatch.
const PlatformerMode& defaultModeFor(const Map& map);

/// `content` must be that of a platformer map.
const PlatformerMode& modeOf(const Content& content);

} // namespace fuseyard::platformer
