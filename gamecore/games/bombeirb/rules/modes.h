#pragma once

#include "gamecore/rules/mode.h"

namespace fuseyard::bombeirb {

/// What Bombeirb's rules and its analysis ask of a mode, beyond what the engine asks.
class BombeirbMode : public Mode {
public:
    using Mode::Mode;

    /// Whether the players look for the princess. Otherwise she and the doors block the way, and play stays on one
    /// level.
    virtual bool seeksPrincess() const = 0;
    /// Whether players who are out come back when a level is reached for the first time.
    virtual bool revivesOnNewLevel() const = 0;
    /// Whether a player who joins now must sit out until the mode brings them in.
    virtual bool newcomerWaits(const World& world) const = 0;

    /// Whether a spawn point was placed for this mode. The others are used only after these.
    virtual bool prefers(const Spawn& spawn) const = 0;
    /// The cell on which the next player of that team enters the match's level.
    virtual Cell startCell(TickContext& context, Team team) const = 0;

    /// The level on which a match begins, which is that of the first spawn point.
    int firstLevel(const Content& content) const;

protected:
    /// All spawn points of the map, with the preferred ones first.
    std::vector<const Entity*> spawnsInOrder(const Content& content) const;
    static int livingPlayers(TickContext& context);
};

const BombeirbMode& campaignMode();
const BombeirbMode& versusMode();
const BombeirbMode& teamVersusMode();

/// `content` must be that of a Bombeirb map.
const BombeirbMode& modeOf(const Content& content);

} // namespace fuseyard::bombeirb
