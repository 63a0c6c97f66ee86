#pragma once

#include "gamecore/rules/scoreboard.h"
#include "hostpanel/accounts/account_snapshot.h"

namespace fuseyard {

/// Remembers the people who took part in one game, also after they have left its world, and says who won.
class Scorekeeper {
public:
    struct Row {
        Standing standing;
        AccountId account = 0;
        bool won = false;
    };
    struct Verdict {
        std::vector<Row> rows; ///< The best first, and one for each person or bot.
        bool byTime = false;
    };

    /// `account` is 0 for a guest.
    void noteEntry(PlayerId player, AccountId account, const World& world);
    /// These two are for a player whose entry was noted. This one has held a key or given an order.
    void noteAction(PlayerId player);
    /// Call it while the world still has the player.
    void noteDeparture(PlayerId player, const World& world);

    /// Of those who are in the world.
    Standings standings(const Content& content, const World& world) const { return m_scoreboard.rank(content, world); }
    /// Those who left rank last, and the first to leave last of all. A racer who had finished keeps that time.
    Verdict verdict(const Content& content, const World& world) const;

private:
    struct Participant {
        AccountId account = 0;
        Tick enteredAt = 0;
        bool acted = false;
    };
    struct Departure {
        Standing standing;
        AccountId account = 0;
        Tick tick = 0;
        int level = 0;
    };

    std::vector<Row> rank(const Standings& present, const World& world) const;
    void award(Verdict& verdict, const Mode& mode, Status status) const;

    std::map<PlayerId, Participant> m_present;
    std::vector<Departure> m_departures;
    mutable Scoreboard m_scoreboard; ///< Only what it has measured changes.
};

} // namespace fuseyard
