#include "gamecore/base/indexing.h"
#include "gamecore/base/random.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/server/state/stored_matches.h"
#include "hostpanel/server/state/stored_tournament.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace fuseyard;
using namespace fuseyard::test;

/// How a tournament groups and scores its players, and how it is stored.
class TournamentRulesTest : public QObject {
    Q_OBJECT

    using Groups = std::vector<std::vector<int>>;

    static Tournament tournamentOf(int players, int seats, int maps,
                                   Tournament::Format format = Tournament::Format::League) {
        Tournament tournament;
        tournament.name = "Cup";
        tournament.format = format;
        tournament.courses.assign(static_cast<std::size_t>(maps), {"map", "race", "Map", seats});
        for (int player = 0; player < players; ++player) {
            const QString name = QString("Player %1").arg(player);
            tournament.enter(name, confusableSkeleton(name), 0);
        }
        return tournament;
    }

    /// Plays a round in which the entrant with the lower index always does better.
    static Groups playRound(Tournament& tournament) {
        tournament.openRound();
        std::vector<int> due;
        for (int entrant = 0; entrant < countOf(tournament.entrants); ++entrant)
            if (tournament.isDue(entrant))
                due.push_back(entrant);
        Groups groups = tournament.group(due);
        for (std::vector<int> group : groups) {
            std::ranges::sort(group);
            std::vector<Tournament::Placing> ranking;
            ranking.reserve(group.size());
            for (const int entrant : group)
                ranking.push_back({entrant, countOf(ranking) + 1});
            tournament.score(ranking);
        }
        tournament.closeRound();
        return groups;
    }

    static std::vector<int> pointsOf(const Tournament& tournament) {
        std::vector<int> points;
        std::ranges::transform(tournament.entrants, std::back_inserter(points), &Tournament::Entrant::points);
        return points;
    }

private slots:
    void everyoneIsSeatedOnceInMatchesOfEvenSize() {
        for (const auto format : {Tournament::Format::League, Tournament::Format::Knockout}) {
            for (int players = 1; players <= 40; ++players) {
                for (const int seats : {2, 3, 4, 8, 16}) {
                    Tournament tournament = tournamentOf(players, seats, 1, format);
                    const Groups groups = playRound(tournament);
                    QCOMPARE(countOf(groups), (players + seats - 1) / seats);
                    const auto [smallest, largest] = std::ranges::minmax(groups, {}, &std::vector<int>::size);
                    QVERIFY(countOf(largest) <= seats);
                    QVERIFY(largest.size() - smallest.size() <= 1);
                    std::set<int> seated;
                    for (const std::vector<int>& group : groups)
                        seated.insert(group.begin(), group.end());
                    QCOMPARE(countOf(seated), players);
                }
            }
        }
    }

    void aLeagueRegroupsByStandingAndAddsThePointsUp() {
        Tournament league = tournamentOf(4, 2, 2);
        QCOMPARE(playRound(league), (Groups{{0, 1}, {2, 3}}));
        QVERIFY(!league.finished);
        QCOMPARE(playRound(league), (Groups{{0, 2}, {1, 3}}));
        QVERIFY(league.finished);
        QCOMPARE(pointsOf(league), (std::vector{40, 21, 21, 2}));
        std::vector<int> places;
        std::ranges::transform(league.standings(), std::back_inserter(places), &Tournament::Row::place);
        QCOMPARE(places, (std::vector{1, 2, 2, 4}));
    }

    void aBetterPlaceGetsMorePointsInAMatchOfAnySize() {
        for (int players = 2; players <= 16; ++players) {
            Tournament league = tournamentOf(players, 16, 1);
            playRound(league);
            const std::vector<int> points = pointsOf(league);
            QCOMPARE(points.front(), 20);
            QCOMPARE(points.back(), 1);
            QVERIFY(std::ranges::adjacent_find(points, std::less_equal()) == points.end());
        }
    }

    void tiesShareTheirPointsAndThoseWhoLeftGetNone() {
        Tournament league = tournamentOf(4, 4, 1);
        league.openRound();
        // A bot has taken the first place.
        league.score(std::vector<Tournament::Placing>{{0, 2}, {1, 2}, {2, 4}, {3, 5, true}});
        QCOMPARE(pointsOf(league), (std::vector{17, 17, 7, 0}));
    }

    void aKnockoutEndsWhenItSaidItWouldWithTheBestAsItsWinner() {
        Random random;
        for (int trial = 0; trial < 200; ++trial) {
            const int players = 2 + random.below(60);
            Tournament cup =
                tournamentOf(players, 2 + random.below(7), 1 + random.below(4), Tournament::Format::Knockout);
            const int announced = cup.rounds();
            Groups last;
            for (int round = 0; round < announced; ++round) {
                QVERIFY(!cup.finished);
                QCOMPARE(cup.rounds(), announced);
                last = playRound(cup);
            }
            QVERIFY(cup.finished);
            QCOMPARE(last.size(), 1U);
            const std::vector<Tournament::Row> rows = cup.standings();
            QCOMPARE(rows.front().entrant, 0);
            QCOMPARE(rows.at(1).place, 2);
            QCOMPARE(countOf(rows), players);
        }
    }

    void aKnockoutTakesNoLatecomersAfterItsFirstRound() {
        for (const auto format : {Tournament::Format::League, Tournament::Format::Knockout}) {
            Tournament tournament = tournamentOf(8, 4, 3, format);
            playRound(tournament);
            QCOMPARE(tournament.enter("Late", "late", 0) >= 0, format == Tournament::Format::League);
        }
    }

    void aStoredTournamentIsReadWholeButForTheNamesOfDeletedAccounts() {
        const Folder folder;
        Tournament cup = tournamentOf(5, 4, 3, Tournament::Format::Knockout);
        cup.name = "null, 'it' # {is} \"on\"";
        cup.matchSize = 3;
        cup.settings = {{"seconds", "90"}, {"items", "false"}};
        cup.enter("Ada", confusableSkeleton("Ada"), 7);
        playRound(cup);
        cup.openRound();
        const QByteArray text = writeTournament(cup);
        QVERIFY(!text.contains("Ada"));
        const QString path = folder.write("1.yaml", text);
        QVERIFY(must(readTournament(path, {1, {{7, "Ada"}}, {}})) == cup);
        QVERIFY(cup.forgetDeletedAccounts({}));
        QVERIFY(must(readTournament(path, {})) == cup);
        QVERIFY(must(readTournament(folder.write("line.yaml", text.simplified()), {})) == cup);
        for (qsizetype length = 0; length < text.size() - 1; length += 7)
            QVERIFY(!readTournament(folder.write("cut.yaml", text.left(length)), {}));
    }

    void storedMatchesAreReadWhole() {
        const Folder folder;
        const std::vector<StoredMatch> matches{
            {3, "my: map", "race", {"true", 4, true, {{"lives", "3"}}}, true, " #null ", 2, Strength::Hard},
            {5, "plain", "versus", {}, false, {}, 0, Strength::Easy}};
        QVERIFY(must(readStoredMatches(folder.write("matches.yaml", writeStoredMatches(matches)))) == matches);
        VERIFY_CONTAINS(errorOf(readStoredMatches(folder.write("new.yaml", "format: 2"))), "newer format");
    }

    void aTeamsWinCountsForEachOfItsPlayers() {
        Tournament tournament{.name = "Cup", .courses = {{"map", "team-deathmatch", "Map", 4}}};
        for (const char* name : {"Ada", "Bo", "Cy"})
            tournament.enter(name, name, 0);
        tournament.openRound();
        tournament.score(std::vector<Tournament::Placing>{{0, 1, false, true}, {1, 1, false, true}, {2, 2}});
        QCOMPARE(tournament.entrants[1].wins(), 1);
        QCOMPARE(tournament.entrants[2].wins(), 0);
    }
};

FUSEYARD_SUITE(TournamentRulesTest);
#include "tournament_rules_test.moc"
