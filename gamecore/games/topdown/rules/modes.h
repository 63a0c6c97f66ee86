#pragma once

#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/ground.h"
#include "gamecore/rules/mode.h"

class QJsonObject;

namespace fuseyard::topdown {

/// The ways in which the rules, the analysis and the visuals differ between the top-down modes.
struct ModeTraits {
    bool playersAreRivals = false; ///< Their shots hit each other, and bots hunt them.
    bool playersFly = false;       ///< They are helicopters, which cannot overlap. People on foot can.
    bool hasWaves = false;         ///< Monsters come out of gates. Otherwise the map's gates are left out of play.
    bool hasTraps = false; ///< Players lay traps and raise skills. Otherwise the map's traps are left out of play.
    const char* shotPrefab = ""; ///< What the main weapon fires.
};

/// What the top-down game asks of a mode, beyond what the engine asks.
class TopdownMode : public Mode {
public:
    TopdownMode(const ModeInfo& info, const ModeTraits& modeTraits) : Mode(info), traits(modeTraits) {}

    const ModeTraits traits;

    /// Prepares a player who joins, before they are placed.
    virtual void equip(const Content& content, Entity& player) const = 0;
    /// In tiles a second.
    virtual Fixed playerSpeed(const Content& content) const = 0;
    /// Fires what a living player's actions ask for. Prediction calls this too.
    virtual void useWeapons(TickContext& context, Entity& player) const = 0;
    /// `killer` is a player. `victim` is a monster or a player, and may be the killer.
    virtual void rewardKill(TickContext& context, Entity& killer, const Entity& victim) const = 0;
    virtual void onPlayerDeath(TickContext&, const Entity& /*player*/) const {}

    /// What a player keeps from one match to the next. By default that is nothing.
    virtual Career careerOf(const Entity& /*player*/) const { return {}; }
    virtual void resumeCareer(const Content&, Entity& /*player*/, const Career&) const {}
    /// Adds the mode's own entries to what `Game::describePlayer` returns.
    virtual void describePlayer(const Content& content, const World& world, const Entity& player,
                                QJsonObject& report) const = 0;

    /// The mode's part of a tick: what appears, who respawns, and when the match ends. The game calls it last, with the
    /// `ground` that it built at the start of the tick. So all phases see the same obstacles, and they are gathered
    /// once.
    virtual void runDirector(TickContext& context, const Ground& ground, Director& director) const = 0;
    /// Does nothing, because `runDirector` takes its place.
    void advance(TickContext&) const final {}
};

const TopdownMode& arenaMode();
const TopdownMode& defenceMode();

/// `content` must be that of a top-down map.
inline const TopdownMode& modeOf(const Content& content) {
    Q_ASSERT(dynamic_cast<const TopdownMode*>(content.mode));
    return static_cast<const TopdownMode&>(*content.mode);
}

} // namespace fuseyard::topdown
