#pragma once

#include "gamecore/rules/scoreboard.h"
#include "hostpanel/accounts/account_snapshot.h"

namespace fuseyard {

/// Remembers the people who took part in one game, also after they have left its world, and says who won.
class Scorekeeper {
public:
    /// The final standing of one person or bot.
    struct Row {
        Standing standing;
        AccountId account = 0;
        bool won = false;
    };
    /// The final ranking of a game.
    struct Verdict {
        std::vector<Row> rows; ///< The best come first.
        bool byTime = false;

        /// Returns false if only bots took part.
        bool hasPeople() const;
    };

    /// `account` is 0 for a guest.
    void noteEntry(PlayerId player, AccountId account, const World& world);
    /// Notes that a player, whose entry was noted, has held a key or given an order.
    void noteAction(PlayerId player);
    /// The player's entry must have been noted, and the world must still have the player.
    void noteDeparture(PlayerId player, const World& world);
    /// Notes that a lost game goes on after its result was reported. Those who have left are in no further result.
    void noteContinuation(const World& world);

    /// Returns the live ranking of those who are in the world.
    Standings standings(const Content& content, const World& world) const { return m_scoreboard.rank(content, world); }
    /// Those who left rank last, and the first to leave last of all. A racer who had finished keeps that time.
    Verdict verdict(const Content& content, const World& world) const;
    /// Takes the points out of a verdict that an earlier result of this game has counted.
    Verdict withoutReportedPoints(Verdict verdict) const;

private:
    /// A person who is in the game.
    struct Participant {
        AccountId account = 0;
        Tick enteredAt = 0;
        bool acted = false;
    };
    /// A person who has left, with their standing at that time.
    struct Departure {
        Standing standing;
        AccountId account = 0;
        Tick tick = 0;
        int level = 0;
    };

    std::vector<Row> rank(const Standings& present, const World& world) const;
    void markWinners(Verdict& verdict, const Mode& mode, Status status) const;

    std::map<PlayerId, Participant> m_present;
    std::vector<Departure> m_departures;
    std::map<PlayerId, int> m_reportedPoints;
    mutable Scoreboard m_scoreboard; ///< Ranking changes only its caches.
};

} // namespace fuseyard
