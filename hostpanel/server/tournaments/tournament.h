#pragma once

#include "gamecore/map/map.h"
#include "hostpanel/accounts/account_snapshot.h"

#include <QDate>

#include <span>

namespace fuseyard {

/// Some rounds of matches whose places add up to joint standings. Users know it as an event.
///
/// It is plain data, with the rules for grouping and scoring. It knows no match and no connection.
struct Tournament {
    enum class Format : std::uint8_t {
        League,   ///< Everyone plays every round, against those who stand nearest.
        Knockout, ///< The better half of each match goes on, and the best meet last.
    };
    static constexpr std::array formatNames{"league", "knockout"};

    static constexpr int mostMaps = 30;
    static constexpr int mostEntrants = 5000;
    static constexpr int mostBreakSeconds = 3600;
    static constexpr int pointsForFirst = 20;
    static constexpr int pointsForLast = 1;

    /// What one round is played on.
    struct Course {
        QString map;
        QString mode;
        QString title;
        int seats = 2; ///< The most players that one match on it holds.
        /// A random text from which the maps of its rounds follow. It is empty unless `map` stands for generated maps.
        QString seed = {};

        bool isGenerated() const { return !seed.isEmpty(); }
        bool operator==(const Course&) const = default;
    };
    /// How someone did in one round.
    struct Score {
        int round = 0;
        int place = 0;
        int points = 0; ///< It is 0 only for someone who left their match.
        bool advances = false;
        bool teamWon = false;

        bool operator==(const Score&) const = default;
    };
    /// Someone who takes part. A guest who registers their name stays the same entrant.
    struct Entrant {
        QString name; ///< It is empty once their account has been deleted.
        QString nameSkeleton;
        AccountId account = 0;
        std::vector<Score> scores = {};
        int outAfter = 0; ///< The round that knocked them out, or 0.

        /// Returns null unless they have played that round.
        const Score* scoreIn(int round) const;
        int points() const;
        int wins() const;
        bool operator==(const Entrant&) const = default;
    };
    /// A person's row in the ranking of one match.
    struct Placing {
        int entrant = 0;
        int place = 0; ///< Bots may have taken the places in between.
        bool left = false;
        bool teamWon = false;
    };
    /// A row of the standings.
    struct Row {
        int place = 0;
        int entrant = 0;
    };

    /// Returns the index of the entrant with that name, or -1.
    int find(const QString& nameSkeleton) const;
    /// Returns the index of the entrant with that name, who is added if necessary. Returns -1 if it is too late.
    int enter(const QString& playerName, const QString& nameSkeleton, AccountId account);
    /// Whether the entrant has yet to play in the next round, or in the one that is open.
    bool isDue(int entrant) const;
    /// Removes the names of the entrants whose accounts are gone. Returns whether there were any.
    bool forgetDeletedAccounts(const AccountSnapshot& accounts);

    /// Returns the number of the round that is open, or else of the next one.
    int comingRound() const { return isRoundOpen ? round : round + 1; }
    /// Returns how many rounds it has. For a knockout that follows from the number of players who are still in.
    int rounds() const;
    /// A knockout that needs more rounds than it has maps begins with the first again.
    const Course& courseOf(int number) const;
    int seatsIn(int number) const;

    /// Opens the coming round, unless it is open.
    void openRound();
    /// Lowers the seats of the open round's course to `seats`, though not below 2.
    void limitSeats(int seats);
    /// Splits the entrants over as few matches as hold them, whose sizes differ by at most 1. Those who stand equal
    /// keep their order.
    std::vector<std::vector<int>> group(std::vector<int> present) const;
    /// Scores one match of the open round. `ranking` has the best first.
    void score(std::span<const Placing> ranking);
    /// Whether anyone has played a match of the open round to its end.
    bool hasScores() const;
    /// Takes back the open round's scores, so that it can be played again.
    void clearScores();
    /// Knocks out those who have not earned the next round, and finishes the tournament after its last.
    void closeRound();

    /// Returns all entrants, the best first. Those who tie share a place.
    std::vector<Row> standings() const;

    bool operator==(const Tournament&) const = default;

    int number = 0; ///< A server counts its tournaments from 1.
    /// It marks the tournament's results in a database that other servers may share. It is random, and is drawn when
    /// the first round opens.
    QString token = {};
    QString name;
    Format format = Format::League;
    std::vector<Course> courses = {};
    int breakSeconds = 15;    ///< With 0, each round waits for the host.
    int matchSize = 0;        ///< With 0, matches are as large as their maps allow.
    Properties settings = {}; ///< They are those of each match.

    int round = 0; ///< The round that is open, or that was closed last.
    bool isRoundOpen = false;
    /// The UTC date on which `round` was first opened, which decides its level of the day. Only a generated round has
    /// one.
    QDate roundDay = {};
    bool finished = false;
    std::vector<Entrant> entrants = {};
};

} // namespace fuseyard
