#include "hostpanel/server/matches/match_scheduler.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace std::chrono_literals;

namespace {

constexpr auto allowance = 4ms;

/// Keeps the steps that a match hands over, until the test runs them.
class HoldingHost final : public MatchHost {
public:
    void runStepInBackground(const std::function<void()>& step) override { held.push_back(step); }
    void release() {
        for (const std::function<void()>& step : std::exchange(held, {}))
            step();
    }

    std::vector<std::function<void()>> held;
};

/// Counts what a match sends it.
class CountingPeer final : public Peer {
public:
    void sendFrame(const QByteArray&) override {
        ++frames;
        if (onFrame)
            onFrame();
    }
    bool backedUp() const override { return false; }

    int frames = 0;
    std::function<void()> onFrame;
};

void overspend(TimeBudget& budget) {
    for (int count = 0; count < 2; ++count)
        budget.charge({.stepping = 50ms}, allowance);
}

void idle(TimeBudget& budget, Tick ticks) {
    budget.charge({.ticks = ticks, .steps = ticks}, allowance);
}

} // namespace

/// What happens to a match that takes too long. The times are given, and not measured.
class TimeBudgetTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<Match> startMatch(MatchHost& host, Peer& peer) {
        const HostedMapPtr map = must(makeHostedMap("drawn", platformerMap({"..........", "P...c..G.P"}),
                                                    {.settings = {{"match.countdown-ticks", "0"}}}));
        auto match = std::make_unique<Match>(host, MatchOptions{.id = 1},
                                             MapSelection{map, must(map->contentFor("deathmatch"))});
        must(match->admit(peer, "Ada"));
        match->setBots(1, Strength::Normal);
        match->choose(peer, {});
        must(match->startNow());
        return match;
    }

private slots:
    void oneStallOfTheMachineChangesNothing() {
        TimeBudget budget;
        budget.charge({.shared = 10s, .stepping = 10s}, allowance);
        QVERIFY(!budget.stepsInBackground());
        QVERIFY(!budget.sitsOut());
        for (int count = 0; count < 10'000; ++count)
            budget.charge({.shared = allowance, .stepping = allowance}, allowance);
        QVERIFY(!budget.stepsInBackground());
        QVERIFY(!budget.sitsOut());
        QVERIFY(!budget.isSlowed());
    }

    void stepsThatAreSlowNowAndThenStayInTheBackgroundUntilTheyHaveStopped() {
        TimeBudget budget;
        overspend(budget);
        for (int count = 0; count < 20; ++count) {
            idle(budget, 10 * ticksPerSecond);
            QVERIFY(budget.stepsInBackground());
            budget.charge({.stepping = 200ms}, allowance);
        }
        idle(budget, 61 * ticksPerSecond);
        QVERIFY(!budget.stepsInBackground());
    }

    void otherWorkIsHeldToTheAllowanceAndReportedOnceAMinute() {
        TimeBudget budget;
        TimeBudget::Duration taken{};
        int warnings = 0;
        constexpr Tick ticks = 100 * ticksPerSecond;
        for (Tick tick = 0; tick < ticks; ++tick) {
            const TimeBudget::Cost cost =
                budget.sitsOut() ? TimeBudget::Cost{.steps = 0} : TimeBudget::Cost{.shared = 16ms};
            taken += cost.shared;
            budget.charge(cost, allowance);
            warnings += int{budget.takeWarning()};
        }
        QVERIFY(taken <= allowance * ticks + 100ms);
        QCOMPARE(budget.speedPercent(), 25);
        QCOMPARE(warnings, 2);
    }

    void aTickDoesNotWaitForAStepInTheBackgroundWhichPlaysTheSame() {
        MatchHost usualHost;
        HoldingHost holdingHost;
        CountingPeer usualPeer;
        CountingPeer heavyPeer;
        const auto usual = startMatch(usualHost, usualPeer);
        const auto heavy = startMatch(holdingHost, heavyPeer);
        overspend(heavy->timeBudget());
        heavy->tick();
        for (int step = 0; step < 300; ++step) {
            heavy->tick();
            QCOMPARE(heavy->world().steps, step);
            QCOMPARE(holdingHost.held.size(), 1U);
            holdingHost.release();
            heavy->tick();
            usual->tick();
        }
        QCOMPARE(stateHash(*heavy->content(), heavy->world()), stateHash(*usual->content(), usual->world()));
        QCOMPARE(heavyPeer.frames, usualPeer.frames);
    }

    void twoTicksInARowEndWithTheirSnapshot() {
        MatchScheduler scheduler({.isTimed = false});
        for (const int stepsBefore : {2, 3}) {
            MatchHost host;
            CountingPeer peer;
            const auto match = startMatch(host, peer);
            for (int step = 0; step < stepsBefore; ++step)
                match->tick();
            std::vector<int> sentAt;
            peer.onFrame = [&] { sentAt.push_back(match->world().steps - stepsBefore); };
            for (int pair = 0; pair < 3; ++pair)
                scheduler.play(std::array{match.get()}, 2);
            peer.onFrame = {};
            QCOMPARE(sentAt, (std::vector{2, 4, 6}));
        }
    }

    void aMatchCanBeLeftEndedAndDestroyedDuringAStep() {
        HoldingHost host;
        CountingPeer peer;
        auto match = startMatch(host, peer);
        overspend(match->timeBudget());
        match->tick();
        match->remove(peer);
        match->finishNow();
        for (int count = 0; count < 2; ++count) {
            host.release();
            match->tick();
        }
        QCOMPARE(match->phase(), protocol::Phase::Finished);
        QVERIFY(!match->world().findPlayer(1));
        QVERIFY(host.held.empty());

        match = startMatch(host, peer);
        overspend(match->timeBudget());
        match->tick();
        match.reset();
        QCOMPARE(host.held.size(), 1U);
        host.release();
    }

    void thePoolCallsEachIndexOnce() {
        for (const int threads : {0, 1, 5}) {
            ThreadPool pool(threads);
            for (std::size_t count = 0; count < 200; ++count) {
                std::vector<int> calls(count);
                pool.forEach(count, [&](std::size_t index) { ++calls[index]; });
                QCOMPARE(calls, std::vector(count, 1));
            }
        }
    }
};

FUSEYARD_SUITE(TimeBudgetTest);
#include "time_budget_test.moc"
