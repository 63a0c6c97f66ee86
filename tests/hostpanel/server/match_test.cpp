#include "gamecore/games/platformer/components.h"
#include "gamecore/protocol/framing.h"
#include "gamecore/replay/snapshot.h"
#include "hostpanel/server/matches/map_rotation.h"
#include "hostpanel/server/matches/match.h"
#include "hostpanel/server/matches/match_summary.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using protocol::Phase;

namespace {

/// Follows a match as a client would, without the clock that a connection needs.
class Follower final : public Peer {
public:
    void sendFrame(const QByteArray& frame) override {
        m_decoder.feed(frame);
        if (const auto message = must(m_decoder.next()))
            if (const auto* state = std::get_if<protocol::State>(&*message))
                QVERIFY(applySnapshot(world, state->snapshot).has_value());
    }
    bool backedUp() const override { return stalled; }
    PeerCapabilities capabilities() const override { return can; }

    World world;
    bool stalled = false;
    PeerCapabilities can;

private:
    protocol::Decoder m_decoder{protocol::largestServerFrame};
};

} // namespace

/// One match by itself, without a server or a connection.
class MatchTest : public QObject {
    Q_OBJECT

    MatchHost m_host;
    std::unique_ptr<Match> m_match;
    std::array<Follower, 3> m_peers;

    void gather(int players, const QString& mode = "deathmatch", bool cheats = false) {
        const HostedMapPtr hostedMap = must(makeHostedMap("drawn", platformerMap({"..........", "P.......PF"}),
                                                          {.settings = {{"match.countdown-ticks", "0"}}}));
        m_match = std::make_unique<Match>(m_host, MatchOptions{.id = 1, .setup = {.capacity = 3}, .cheats = cheats},
                                          MapSelection{hostedMap, hostedMap->contents->contentFor(mode)});
        for (Follower& peer : std::span(m_peers).first(static_cast<std::size_t>(players))) {
            peer.world = blankWorld(*hostedMap->contents->contentFor(mode));
            peer.stalled = false;
            peer.can = {};
            must(m_match->admit(peer, "Someone"));
            m_match->choose(peer, {});
        }
    }
    void run(int ticks) {
        for (int tick = 0; tick < ticks; ++tick)
            m_match->tick();
    }
    void tap(int peer, const char* action) {
        m_match->receiveInput(at(m_peers, peer), {{actionsOf(action)}});
        m_match->receiveInput(at(m_peers, peer), {{Actions::None}});
        run(4);
    }

private slots:
    void aMatchHoldsNoMoreThanItsCapacity() {
        gather(3);
        Follower fourth;
        VERIFY_CONTAINS(errorOf(m_match->admit(fourth, "Late")), "full");
    }

    void onlyTheCreatorMayStartAtOnceAndThatPowerPassesOn() {
        gather(2);
        VERIFY_CONTAINS(errorOf(m_match->start(m_peers[1])), "creator");
        m_match->remove(m_peers[0]);
        QVERIFY(summaryOf(*m_match).members.front().creator);
        must(m_match->start(m_peers[1]));
        QCOMPARE(m_match->phase(), Phase::Playing);
    }

    void theLobbyShowsWhoIsReadyAndBeginsWhenAllAre() {
        gather(2);
        m_match->choose(m_peers[1], {"lori", true});
        QVERIFY(!summaryOf(*m_match).members[0].ready);
        QVERIFY(summaryOf(*m_match).members[1].ready);
        QCOMPARE(m_match->phase(), Phase::Lobby);
        m_match->choose(m_peers[0], {"spaz", true});
        run(2);
        QCOMPARE(m_peers[0].world.roster.at(1).character, "lori");
    }

    void anEmptyLobbyOrUntimedMatchEndsAfterSixtySeconds() {
        for (const bool begun : {false, true}) {
            gather(1, "race");
            if (begun)
                must(m_match->start(m_peers[0]));
            m_match->remove(m_peers[0]);
            run(3599);
            QVERIFY(!m_match->isOver());
            run(1);
            QVERIFY(m_match->isOver());
        }
    }

    void anEmptyTimedMatchEndsOnlyWithItsClock() {
        gather(1);
        must(m_match->start(m_peers[0]));
        m_match->remove(m_peers[0]);
        run(17999);
        QVERIFY(!m_match->isOver());
        run(1);
        QVERIFY(m_match->isOver());
    }

    void pausingTakesTheCreatorOrAVote() {
        gather(3);
        must(m_match->start(m_peers[0]));
        tap(1, "pause");
        QVERIFY(!m_peers[0].world.match.paused);
        tap(2, "pause");
        QVERIFY(m_peers[0].world.match.paused);
        tap(0, "pause");
        QVERIFY(!m_peers[0].world.match.paused);
    }

    void cheatsWorkOnlyWhereTheMatchAllowsThem() {
        for (const bool allowed : {false, true}) {
            gather(1, "deathmatch", allowed);
            must(m_match->start(m_peers[0]));
            QCOMPARE(m_match->cheat(m_peers[0], static_cast<int>(fuseyard::Cheat::Invincible)).has_value(), allowed);
            run(2);
            QCOMPARE(m_peers[0].world.match.cheated, allowed);
        }
    }

    void aPlaytestReportsNoResult() {
        /// Counts the results that a match hands in.
        struct CountingHost final : MatchHost {
            void reportConclusion(protocol::MatchId, const Conclusion&) override { ++conclusions; }
            int conclusions = 0;
        };
        const PlayOptions oneSecond{.settings = {{"match.countdown-ticks", "0"}, {"match.seconds", "1"}}};
        const HostedMapPtr map = must(makeHostedMap("drawn", platformerMap({"....", "P..P"}), oneSecond));
        for (const bool keepsResults : {true, false}) {
            CountingHost host;
            Follower peer;
            peer.world = blankWorld(*map->defaultContent());
            Match match(host, {.id = 1, .keepsResults = keepsResults}, {map, map->defaultContent()});
            must(match.admit(peer, "Someone"));
            match.choose(peer, {});
            must(match.start(peer));
            for (Tick tick = 0; tick < 2 * ticksPerSecond; ++tick)
                match.tick();
            QCOMPARE(host.conclusions, int{keepsResults});
        }
    }

    void aTapThatArrivesWithItsReleaseStillCounts() {
        gather(1);
        must(m_match->start(m_peers[0]));
        tap(0, "weapon");
        QCOMPARE(m_peers[0].world.findPlayer(1)->get<platformer::Hero>().weapon, 1);
    }

    void aStalledClientSkipsSnapshotsAndCatchesUp() {
        gather(2);
        must(m_match->start(m_peers[0]));
        m_peers[1].stalled = true;
        m_match->receiveInput(m_peers[0], {{actionsOf("right shoot")}});
        run(100);
        QCOMPARE(m_peers[1].world.steps, 0);
        m_peers[1].stalled = false;
        run(2);
        QVERIFY(m_peers[1].world == m_peers[0].world);
    }

    void aPeerThatTakesNoSnapshotsPlaysWithoutThem() {
        gather(2);
        m_peers[1].can.takesSnapshots = false;
        must(m_match->start(m_peers[0]));
        run(10);
        QCOMPARE(m_peers[0].world.roster.size(), 2U);
        QCOMPARE(m_peers[1].world.steps, 0);
    }

    void aPeerThatCannotShowACountdownStartsWithoutOne() {
        const HostedMapPtr map = must(makeHostedMap("drawn", platformerMap({"P..P"})));
        for (const bool showsCountdown : {false, true}) {
            Match match(m_host, {.id = 1}, {map, map->defaultContent()});
            Follower peer;
            peer.can.showsCountdown = showsCountdown;
            must(match.admit(peer, "Someone"));
            must(match.start(peer));
            QCOMPARE(match.world().match.countdown > 0, showsCountdown);
        }
    }

    void theRotationWrapsAndAVoteOffersARematchAndThenTheSameMode() {
        const Map arena = platformerMap({"P..P"});
        std::vector<HostedMapPtr> rotation;
        for (const char* name : {"a", "b", "race", "c", "d"})
            rotation.push_back(must(makeHostedMap(name, arena, {.mode = name})));
        QCOMPARE(mapAfter(rotation.back(), rotation), rotation.front());
        QCOMPARE(mapAfter(rotation.back(), {}), rotation.back());
        QStringList names;
        for (const HostedMapPtr& choice : voteChoicesAfter(rotation[1], "deathmatch", rotation))
            names << choice->listing.name;
        QCOMPARE(names, (QStringList{"b", "c", "d", "a"}));
    }
};

FUSEYARD_SUITE(MatchTest);
#include "match_test.moc"
