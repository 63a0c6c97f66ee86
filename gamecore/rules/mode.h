#pragma once

#include "gamecore/rules/standings.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard {

/// What menus and servers say of a mode. Mark the label and the goal with QT_TRANSLATE_NOOP("Fuseyard", ...).
struct ModeInfo {
    const char* name; ///< Maps, commands and results name the mode by this. No two games may share one.
    const char* label;
    const char* goal;     ///< A sentence or two for the lobby.
    int localPlayers = 1; ///< How many players may share a computer.
    /// How many players a local game begins with. Above 1, the last player left on a server wins by forfeit.
    int leastPlayers = 1;
    /// Whether players who begin in one place are at each other's mercy. A host's match then has a seat for each spawn.
    bool needsOwnSpawns = false;
    /// The keys of the settings that a host may choose for a single match, with spaces between them.
    const char* matchSettings = "";
    bool hasTeams = false;      ///< Whether a red team plays a blue one.
    bool isCooperative = false; ///< Whether all players are on one side.
    int usualBots = 0;          ///< How many bots a local game for one person begins with.
};

/// Someone who took part in a match that has ended.
struct Contestant {
    Standing standing;
    bool isBot = false;
    bool contributed = false; ///< A person who held a key or gave an order, and stayed to the end.
    bool won = false;
};

/// One way to play a game. It owns the goal, the clock, the ranking and the choice of winners. Like the rules it has no
/// state: all of that is in the world.
class Mode : public ModeInfo {
public:
    explicit Mode(const ModeInfo& info) : ModeInfo(info) {}
    Q_DISABLE_COPY_MOVE(Mode)
    virtual ~Mode() = default;

    /// Whether the map has what the mode needs in order to end, such as a goal for a race. Menus offer only the modes
    /// that suit a map, though any can be played.
    virtual bool suits(const Map&) const { return true; }

    /// The ticks after which a match is finished, or 0 for a mode without a clock.
    virtual Tick duration(const Settings&) const { return 0; }

    /// The mode's own part of a tick, which follows the game's. It ends the match by setting `world.match.status`.
    virtual void advance(TickContext& context) const = 0;

    /// Is called when a player has been moved to the other team, before play begins or between two lives.
    virtual void onTeamChanged(TickContext&, Entity& /*player*/) const {}
    /// Whether one of the game's actions does anything in this mode, with these settings.
    virtual bool usesAction(const Settings&, Action) const { return true; }
    /// Whether the settings switch on something that a client of release 1.0 cannot show.
    virtual bool needsNewerClient(const Settings&) const { return false; }

    /// Whether a view shows a card with the level's title during a countdown, in place of its seconds.
    virtual bool hasTitleCards() const { return false; }

    /// Whether a match that was lost can go on from the level that the players reached. The progress of a local game
    /// in such a mode is saved between levels.
    virtual bool canContinue() const { return false; }
    virtual int levelReached(const World& world) const { return world.match.level; }
    /// Brings the players back with new lives. It is called only if `canContinue`, and the match then plays again.
    virtual void continueMatch(TickContext&) const {}

    virtual std::unique_ptr<Ranking> makeRanking() const { return std::make_unique<Ranking>(); }
    /// Whether its results and its leaderboard hold times instead of points.
    virtual bool ranksByTime() const { return false; }

    /// Sets `won` for the winners. `contestants` have their final places, and `byTime` is that of the last standings.
    /// By default a match that was won is won by the team, and one that was finished by whoever came first.
    virtual void chooseWinners(std::span<Contestant> contestants, Status status, bool byTime) const;

protected:
    /// The duration that "match.seconds" sets.
    static Tick configuredDuration(const Settings& settings) { return settings.match.seconds * ticksPerSecond; }
    /// All who contributed win, unless only bots reached the goal.
    static void awardTeam(std::span<Contestant> contestants);
    /// Those in first place win, if they beat a person. To beat only bots, or to tie with everyone, is no win.
    static void awardFirstPlace(std::span<Contestant> contestants, bool byTime);
};

} // namespace fuseyard
