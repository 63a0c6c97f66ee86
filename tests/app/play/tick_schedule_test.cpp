#include "gamecore/base/tick_schedule.h"
#include "tests/support/suite.h"

using namespace fuseyard;

/// The arithmetic behind the timers of the game's window and of the server.
class TickScheduleTest : public QObject {
    Q_OBJECT

private slots:
    void aTimerThatFollowsItGivesOneTickEachTimeWithoutDrift() {
        TickSchedule schedule(5);
        std::int64_t elapsed = 0;
        for (int tick = 0; tick < 60 * ticksPerSecond; ++tick) {
            elapsed += schedule.millisecondsUntilNext(elapsed);
            QCOMPARE(schedule.takeDueTicks(elapsed), 1);
        }
        QCOMPARE(elapsed, 60'000);
        QCOMPARE(schedule.takeLostCount(), 0);
    }

    void aStrideOfTwoGivesPairsWithoutDrift() {
        TickSchedule schedule(5);
        schedule.setStride(2);
        std::int64_t elapsed = 0;
        for (int pair = 0; pair < 30 * ticksPerSecond; ++pair) {
            elapsed += schedule.millisecondsUntilNext(elapsed);
            QCOMPARE(schedule.takeDueTicks(elapsed), 2);
        }
        QCOMPARE(elapsed, 60'000);
    }

    void aStallIsMadeUpForOnlyUpToTheLimit() {
        TickSchedule schedule(5);
        QCOMPARE(schedule.takeDueTicks(10), 0);
        QCOMPARE(schedule.takeDueTicks(1000), 5);
        QCOMPARE(schedule.takeLostCount(), ticksPerSecond - 5);
        QCOMPARE(schedule.takeLostCount(), 0);
        QCOMPARE(schedule.millisecondsUntilNext(1000), 17);
    }
};

FUSEYARD_SUITE(TickScheduleTest);
#include "tick_schedule_test.moc"
