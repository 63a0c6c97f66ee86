#pragma once

#include "gamecore/protocol/menu_messages.h"

/// The messages of a match that is being played.
namespace fuseyard::protocol {

/// The actions that a player holds in the next ticks, with one entry for each tick. It names no player, because the
/// connection identifies the player.
struct Input {
    static constexpr int header = headerOf(InGame, 0);
    std::vector<Actions> held;
    std::vector<int> aims = {}; ///< Degrees plus 1, or 0 for no aim, by tick. The last entry stays in force.
    std::vector<ScriptControls> script = {}; ///< By tick. Ticks beyond its end have empty controls.
    int shownStep = 0; ///< The step at which the screen showed the others in the last of these ticks, or 0.
    static auto fields(auto& m) { return std::tie(m.held, m.aims, m.script, m.shownStep); }
};

/// Asks for a cheat, in a match that allows them.
struct UseCheat {
    static constexpr int header = headerOf(InGame, 1);
    int cheat = 0;
    static auto fields(auto& m) { return std::tie(m.cheat); }
};

/// Leaves the match and returns to the listing.
struct Leave {
    static constexpr int header = headerOf(InGame, 2);
    /// If this is given, the server ignores the message once it has moved the client to another match.
    MatchId match = 0;
    static auto fields(auto& m) { return std::tie(m.match); }
};

/// A snapshot of the world, encoded as a delta against the previous State. The first one after an Entered is encoded
/// against a blank world.
struct State {
    static constexpr int header = headerOf(InGame, 3);
    int inputs = 0; ///< How many of this client's entries were used since the State before.
    QByteArray snapshot;
    static auto fields(auto& m) { return std::tie(m.inputs, m.snapshot); }
};

/// Something for the players of a match to read, such as the count of a vote.
struct Notice {
    static constexpr int header = headerOf(InGame, 4);
    QString text;
    static auto fields(auto& m) { return std::tie(m.text); }
};

/// One row of the final ranking.
struct RankingRow {
    int place = 0; ///< From 1. Players who tie share one.
    PlayerId player = 0;
    QString name;
    int points = 0;
    int finishedAt = 0; ///< The tick at which the player reached the goal, or 0.
    bool left = false;  ///< Whether the player left before the end of the match.
    QString character = {};
    int team = 0; ///< Numbered like `Member::team`.
    int kills = 0;
    int deaths = 0;
    static auto fields(auto& m) {
        return std::tie(m.place, m.player, m.name, m.points, m.finishedAt, m.left, m.character, m.team, m.kills,
                        m.deaths);
    }
};

/// Tells the members of a match that it is over, how it ended, and which maps they may vote for.
struct Finish {
    static constexpr int header = headerOf(InGame, 5);
    static constexpr std::size_t longestRanking = 64;
    std::vector<RankingRow> ranking;
    std::vector<OfferedMap> choices; ///< The maps to vote for. The first is a rematch.
    int continueChoice = 0; ///< The position of the choice that lets the lost game go on, from 1, or 0 for none.
    static auto fields(auto& m) { return std::tie(m.ranking, m.choices, m.continueChoice); }
};

/// Tells a client that the host has closed its match.
struct Dismissed {
    static constexpr int header = headerOf(InGame, 6);
    QString reason;
    static auto fields(auto& m) { return std::tie(m.reason); }
};

/// A click on a button of the HUD. The server ignores a button that the player cannot see.
struct Click {
    static constexpr int header = headerOf(InGame, 7);
    QString element;
    static auto fields(auto& m) { return std::tie(m.element); }
};

/// An order whose meaning only the game knows. If the game rejects it, the server answers with a Refusal.
struct Order {
    static constexpr int header = headerOf(InGame, 8);
    QString name;
    int x = 0; ///< The column of the cell that the order is about.
    int y = 0; ///< The row of that cell.
    static auto fields(auto& m) { return std::tie(m.name, m.x, m.y); }
};

} // namespace fuseyard::protocol
