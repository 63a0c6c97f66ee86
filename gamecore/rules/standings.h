#pragma once

#include "gamecore/rules/content.h"
#include "gamecore/world/components/tally.h"

namespace fuseyard {

/// One player's row in the table of a match.
struct Standing {
    int place = 0; ///< It counts from 1. Players who tie share a place.
    PlayerId player = 0;
    QString name;
    QString character;
    int points = 0;
    Tick finishedAt = 0; ///< It is 0 until the player reaches the goal.
    int progress = 0;    ///< In a race, the percent of the way that lies behind.
    bool left = false;   ///< The player left before the end of the match. Only a server knows of such players.
    Team team = Team::None;
    int colour = 0; ///< That of its `Player`.
    Tally tally = {};
};

/// The players of a match, the best first.
struct Standings {
    std::vector<Standing> rows;
    bool byTime = false; ///< They are ranked as in a race, where points count for nothing.
};

/// Ranks those who reached the goal by their times, and then the others by their points. In a match of teams,
/// all players of the leading team come first and share their place.
std::vector<Standing> rankByPoints(const World& world);

/// Puts the leading team first, and gives each team one place. The rows of a team keep their order.
void rankByTeam(const MatchState& match, std::vector<Standing>& rows);

/// Gives places to rows that are sorted already. Neighbours for which `tie` is true share a place.
void assignPlaces(std::vector<Standing>& rows, const std::function<bool(const Standing&, const Standing&)>& tie);

/// A mode's way to rank players; this one ranks by points. It may remember what it has measured of a level.
class Ranking {
public:
    virtual ~Ranking() = default;

    virtual Standings rank(const Content&, const World& world) { return {rankByPoints(world)}; }
    /// Returns the percent of a race that lies behind a player at that place. It is 0 in any other mode.
    virtual int progressAt(const Content&, const World&, Vec /*place*/) { return 0; }
};

} // namespace fuseyard
