#include "hostpanel/server/matches/match.h"
#include "hostpanel/server/matches/match_summary.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QJsonArray>

using namespace fuseyard;
using namespace fuseyard::test;

namespace {

/// A player with an account, who reads nothing.
struct Entrant final : Peer {
    Entrant(QString called, AccountId number) : name(std::move(called)), id(number) {}

    void sendFrame(const QByteArray&) override {}
    bool backedUp() const override { return false; }
    AccountId account() const override { return id; }

    QString name;
    AccountId id;
};

/// Keeps what a match reports at its end.
struct ConclusionKeeper final : MatchHost {
    void reportConclusion(protocol::MatchId, const Conclusion& reported) override { conclusion = reported; }

    std::optional<Conclusion> conclusion;
};

} // namespace

/// Who is in the result of a match, in which place, and who has won.
class ResultsTest : public QObject {
    Q_OBJECT

    Entrant m_ada{"Ada", 1};
    Entrant m_bo{"Bo", 2};
    Entrant m_cy{"Cy", 3};
    ConclusionKeeper m_host;
    std::unique_ptr<Match> m_match;

    static Map duel() {
        Map map = platformerMap({"............", "Pcc........P"});
        map.settings = {{"match.seconds", "3"}};
        return map;
    }
    static Map course() {
        Map map = platformerMap({"....................", "ccP................F"});
        map.settings = {{"match.grace-seconds", "2"}};
        return map;
    }

    void enter(Entrant& entrant) {
        must(m_match->admit(entrant, entrant.name));
        m_match->choose(entrant, {{}, m_match->phase() == protocol::Phase::Playing});
    }
    void begin(const Map& map, const QString& mode, std::initializer_list<Entrant*> entrants, int bots = 0) {
        const HostedMapPtr hostedMap =
            must(makeHostedMap("drawn", map, {.settings = {{"match.countdown-ticks", "0"}}}));
        m_host.conclusion.reset();
        m_match = std::make_unique<Match>(m_host, MatchOptions{.id = 1, .setup = {.capacity = 4}},
                                          MapSelection{hostedMap, hostedMap->contents->contentFor(mode)});
        m_match->setRecorded(true);
        m_match->setBots(bots, Strength::Hard);
        for (Entrant* entrant : entrants)
            enter(*entrant);
        must(m_match->startNow());
        run(2);
    }
    void hold(Entrant& entrant, const char* actions) { m_match->receiveInput(entrant, {{actionsOf(actions)}}); }
    void run(int ticks) {
        for (int tick = 0; tick < ticks && !m_host.conclusion; ++tick)
            m_match->tick();
    }
    /// Plays to the end. Gives such as "1 Ada won, 2 Bo left".
    QString outcome() {
        run(60 * ticksPerSecond);
        QStringList rows;
        for (const PlayerResult& player : m_host.conclusion.value_or(Conclusion()).result.players)
            rows << QString::number(player.place) + ' ' + (player.account != 0 ? player.name : "bot") +
                        (player.won ? " won" : "") + (player.left ? " left" : "");
        return rows.join(", ");
    }

private slots:
    void aLoserWhoLeavesStillLoses() {
        begin(duel(), "deathmatch", {&m_ada, &m_bo});
        hold(m_ada, "right");
        run(170);
        m_match->remove(m_bo);
        QCOMPARE(outcome(), "1 Ada won, 2 Bo left");
    }

    void leaversRankLastWhateverTheirPointsAndTheFirstToGoLastOfAll() {
        begin(duel(), "deathmatch", {&m_ada, &m_bo, &m_cy});
        hold(m_ada, "right");
        run(60);
        QVERIFY(summaryOf(*m_match).members[0].points > 0);
        m_match->remove(m_ada);
        run(10);
        m_match->remove(m_cy);
        QCOMPARE(outcome(), "1 Bo won, 2 Cy left, 3 Ada left");
    }

    void nobodyWinsAMatchThatAllHaveLeft() {
        begin(duel(), "deathmatch", {&m_ada, &m_bo});
        m_match->remove(m_ada);
        run(10);
        m_match->remove(m_bo);
        QCOMPARE(outcome(), "1 Bo left, 2 Ada left");
    }

    void comingBackCountsOnceAndBeatsNobody() {
        begin(duel(), "deathmatch", {&m_ada});
        m_match->remove(m_ada);
        enter(m_ada);
        QCOMPARE(outcome(), "1 Ada");
    }

    void leavingInTheTickThatTheHostEndsItCountsOnce() {
        begin(duel(), "deathmatch", {&m_ada, &m_bo});
        m_match->remove(m_ada);
        m_match->concludeEarly();
        QCOMPARE(outcome(), "1 Bo, 2 Ada left");
    }

    void spectatorsAndThoseWhoNeverPlayedAreNotInIt() {
        begin(duel(), "deathmatch", {&m_ada});
        must(m_match->admit(m_bo, m_bo.name, true));
        m_match->choose(m_bo, {});
        enter(m_cy);
        m_match->remove(m_cy);
        run(10);
        m_match->remove(m_bo);
        QCOMPARE(outcome(), "1 Ada");
    }

    void theLastPlayerLeftInAVersusWinsByForfeit() {
        begin(bombeirbMap({{"P...P", ".....", "P...."}}), "versus", {&m_ada, &m_bo, &m_cy});
        m_match->remove(m_cy);
        run(600);
        QVERIFY(!m_host.conclusion);
        m_match->remove(m_ada);
        QCOMPARE(outcome(), "1 Bo won, 2 Ada left, 3 Cy left");
        const Recording recording = m_host.conclusion.value_or(Conclusion()).recording();
        QCOMPARE(must(rerun(recording)), stateHash(*m_match->content(), m_match->world()));
    }

    void racingAloneIsNoWin() {
        begin(course(), "race", {&m_ada});
        hold(m_ada, "right");
        QCOMPARE(outcome(), "1 Ada");
        QVERIFY(m_host.conclusion.value_or(Conclusion()).result.players[0].finishTicks > 0);
    }

    void aRaceIsWonAlsoWhenTheRivalHasGivenUp() {
        begin(course(), "race", {&m_ada, &m_bo});
        m_match->remove(m_bo);
        hold(m_ada, "right");
        QCOMPARE(outcome(), "1 Ada won, 2 Bo left");
    }

    void aRacerWhoLeavesAfterFinishingKeepsTheWin() {
        begin(course(), "race", {&m_ada, &m_bo});
        hold(m_ada, "right");
        for (int tick = 0; tick < 600 && summaryOf(*m_match).members[0].finishedAt == 0; ++tick)
            run(1);
        m_match->remove(m_ada);
        run(2);
        QCOMPARE(summaryOf(*m_match).members[0].place, 2);
        QCOMPARE(outcome(), "1 Ada won, 2 Bo");
    }

    void thoseWhoDidNotFinishAreRankedByHowFarTheyCame() {
        begin(course(), "race", {&m_ada, &m_bo, &m_cy});
        hold(m_ada, "right");
        hold(m_bo, "left");
        hold(m_cy, "right");
        run(40);
        hold(m_cy, "");
        run(10);
        const std::vector<protocol::Member> members = summaryOf(*m_match).members;
        QVERIFY(members[1].points > members[2].points);
        QCOMPARE(members[1].place, 3);
        QCOMPARE(outcome(), "1 Ada won, 2 Cy, 3 Bo");
    }

    void aCampaignThatABotFinishesIsNoWin() {
        Map map = bombeirbMap({{"P....", ".....", "....Q"}});
        map.settings = {{"bombeirb.lives", "1"}};
        begin(map, "campaign", {&m_ada}, 1);
        // A bot leaves the princess to the people for as long as they live.
        hold(m_ada, "bomb");
        QCOMPARE(outcome(), "1 bot, 2 Ada");
    }

    void aCampaignIsWonByAllWhoTookPart() {
        begin(bombeirbMap({{"P...Q", ".....", "....."}}), "campaign", {&m_ada, &m_bo, &m_cy});
        hold(m_bo, "down");
        hold(m_ada, "right");
        run(2);
        QCOMPARE(outcome(), "1 Ada won, 2 Bo won, 2 Cy");
    }

    void aDesertedMatchWithNoClockLeavesAResult() {
        for (const bool persistent : {false, true}) {
            Network net(course());
            GameClient& ada = net.browse("Ada");
            if (persistent) {
                net.runCommand("create-match", {{"map", "drawn"}});
                ada.join({1});
                net.runUntil([&] { return ada.state() == GameClient::State::InLobby; });
                net.run(5);
                net.runCommand("start", {{"match", 1}});
            } else {
                net.play({&ada});
            }
            net.run(30);
            ada.leave();
            net.run(61 * ticksPerSecond);
            const QJsonArray results = net.runCommand("results")["results"].toArray();
            QCOMPARE(results.size(), 1);
            QCOMPARE(results[0][u"players"][0][u"left"], true);
        }
    }

    void aRaceReachesThePlayersTheStatusAndTheLeaderboard() {
        Network net(course());
        GameClient& ada = net.visit("Ada", protocol::Register);
        GameClient& bo = net.visit("Bo", protocol::Register);
        GameClient& cy = net.visit("Cy", protocol::Register);
        net.play({&ada, &bo, &cy});
        net.held[&ada] = actionsOf("right");
        net.held[&bo] = actionsOf("left");
        net.run(60);
        const QJsonValue live = net.runCommand("status")["matches"][0];
        QCOMPARE(live[u"ranked_by"], "time");
        QCOMPARE(live[u"players"][0][u"place"], 1);
        QVERIFY(live[u"players"][0][u"progress"].toInt() > 0);
        cy.leave();
        net.runUntil([&] { return !ada.finish().ranking.empty(); });
        QVERIFY(ada.replica()->finalStandings().at(2).left);

        const QJsonArray leaders = net.runCommand("leaderboard", {{"mode", "race"}})["leaders"].toArray();
        QCOMPARE(leaders[0][u"best_ticks"], ada.finish().ranking[0].finishedAt);
        QCOMPARE(leaders[0][u"wins"], 1);
        QVERIFY(leaders[1][u"points"].toInt() > leaders[2][u"points"].toInt());
        QCOMPARE(leaders[2][u"place"], 2);
        QCOMPARE(leaders[2][u"matches"], 1);
    }
};

FUSEYARD_SUITE(ResultsTest);
#include "results_test.moc"
