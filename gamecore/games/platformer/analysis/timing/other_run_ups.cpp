#include "gamecore/games/platformer/analysis/timing/other_run_ups.h"

#include "gamecore/analysis/validation_report.h"
#include "gamecore/games/platformer/analysis/timing/run_up.h"

namespace fuseyard::platformer {
namespace {

/// A hero who has left the route before a leap, and stands somewhere near its take-off.
struct Stand {
    Playout game;
    std::vector<Actions> inputs = {};

    /// Returns whether the hero is still safe on the ground.
    bool play(Actions held) {
        inputs.push_back(held);
        const Playout::Outcome outcome = game.play(held);
        return outcome.footing == Footing::Ground && !outcome.wasHurt;
    }
    bool wait(Tick ticks) {
        for (Tick tick = 0; tick < ticks; ++tick)
            if (!play(Actions::None))
                return false;
        return true;
    }
};

/// Walks that far along the floor, or up to a wall, and stops. Returns nothing if the hero falls or is hurt.
std::optional<Stand> walkAndStop(Stand stand, Fixed distance) {
    constexpr Tick longestWalk = 150;
    constexpr Fixed nearEnough = 6_u;
    for (Tick ticks = 0; ticks < longestWalk; ++ticks) {
        const Fixed speed = stand.game.body().vx;
        int side = speed == 0_u && distance.abs() <= nearEnough ? 0 : sideToStopAfter(stand.game, distance);
        // Friction is brake enough, unless the hero is going to slide too far.
        if (side != speed.sign() && speed != 0_u)
            side = sideToStopAfter(stand.game, distance + nearEnough * speed.sign()) == -speed.sign() ? side : 0;
        if (!stand.play(side == 0 ? Actions::None : keyOfSide(side) | only(Action::Run)))
            return std::nullopt;
        distance -= stand.game.body().vx;
        if (speed == 0_u && stand.game.body().vx == 0_u)
            return stand.wait(1) ? std::optional(std::move(stand)) : std::nullopt;
    }
    return std::nullopt;
}

/// Keeps the widest of the run-ups that it is given for one leap.
class RunUpContest {
public:
    RunUpContest(const RouteTrace& trace, const Leap& leap, int leavesRouteAt, Tick window, Tick wanted)
        : m_steering(trace, leap), m_leavesRouteAt(leavesRouteAt), m_window(window), m_wanted(wanted) {}

    Tick window() const { return m_window; }
    bool isDecided() const { return m_window >= m_wanted; }
    std::optional<WiderLeap> takeWinner() { return std::move(m_winner); }

    void tryStanding(const Stand& stand) {
        RunUp runUp(stand.game, {}, Actions::None);
        if (!isDecided() && m_steering.fly(stand.game))
            judge(stand, runUp, 0);
    }

    /// It looks for a take-off from the end of the run backwards, in steps that cannot miss a fair window.
    void tryRunning(const Stand& stand, Actions keys) {
        constexpr int stride = 3;
        constexpr int longestScan = 48;
        if (isDecided())
            return;
        RunUp runUp(stand.game, {}, keys);
        const int end = endOfRun(runUp);
        for (int index = end; index >= std::max(0, end - longestScan); index -= stride) {
            if (m_steering.fly(*runUp.before(index), JumpSteering::Effort::Quick)) {
                judge(stand, runUp, index);
                return;
            }
        }
    }

private:
    /// Returns the last tick of a run in which the hero could jump. A run also ends at a wall.
    static int endOfRun(RunUp& runUp) {
        constexpr int longestRun = 72;
        Tick airTicks = 0;
        for (int index = 1; index < longestRun; ++index) {
            const Playout* game = runUp.before(index);
            if (!game)
                return index - 1;
            airTicks = game->body().grounded ? 0 : airTicks + 1;
            if (airTicks >= game->level().settings().graceTicks + 1 || game->body().vx == 0_u)
                return index;
        }
        return longestRun - 1;
    }

    void judge(const Stand& stand, RunUp& runUp, int takeOff) {
        const TakeOffWindow window = runUp.measure(m_steering, takeOff, m_wanted);
        if (window.ticks <= m_window)
            return;
        // A hero who stands has no reason to wait for the middle of a window that does not close.
        const bool goesAtOnce = takeOff == 0 && window.last + 1 >= m_wanted && runUp.before(1)->body().vx == 0_u;
        const int chosen = goesAtOnce ? 0 : window.middle();
        std::optional<JumpSteering::Flight> flight = m_steering.fly(*runUp.before(chosen));
        if (!flight)
            return;
        std::vector<Actions> inputs = stand.inputs;
        std::ranges::copy(runUp.inputsBefore(chosen), std::back_inserter(inputs));
        std::ranges::copy(flight->inputs, std::back_inserter(inputs));
        m_window = window.ticks;
        m_winner = WiderLeap{window.ticks, m_leavesRouteAt, std::move(inputs), std::move(flight->end)};
    }

    JumpSteering m_steering;
    int m_leavesRouteAt;
    Tick m_window;
    Tick m_wanted;
    std::optional<WiderLeap> m_winner;
};

/// Returns the first tick from which the route stays on the ground until `last`, looking back at most half a second.
int firstTickOnGround(const RouteTrace& trace, int last) {
    int first = last;
    while (first > std::max(0, last - ticksPerSecond / 2) && trace.moment(first - 1).outcome.footing == Footing::Ground)
        --first;
    return first + 1;
}

} // namespace

std::optional<WiderLeap> findWiderLeap(const RouteTrace& trace, const Leap& leap, Tick window, Tick wanted,
                                       std::int64_t budget) {
    constexpr int momentsOfATrip = 12;
    const int last = trace.lastFootingBefore(leap.takeOff);
    if (last >= 0 && trace.moment(last).outcome.footing != Footing::Ground)
        return std::nullopt;
    const int leavesRouteAt = last >= 0 ? firstTickOnGround(trace, last) : 0;
    const Stand origin{trace.before(leavesRouteAt)};
    const std::int64_t workLimit = origin.game.work() + budget;
    const Box takeOff = trace.moment(std::max(0, last)).box;
    const Box landing = trace.moment(leap.arrival).box;
    const int side = landing.x < takeOff.x ? -1 : 1;
    const bool rides = last >= 0 && trace.moment(last).key.kind == NodeKey::Riding;
    const Fixed toTakeOff = rides ? 0_u : takeOff.x - origin.game.body().x;

    std::vector<Stand> stands;
    for (const Fixed ahead : {-6_u, -24_u, 14_u, -48_u})
        if (std::optional<Stand> stand = walkAndStop(origin, toTakeOff + ahead * side))
            stands.push_back(*std::move(stand));
    std::optional<Stand> farBack;
    for (const Fixed back : {200_u, 128_u, 88_u, 60_u, 44_u, 30_u, 16_u, 0_u})
        if (!farBack)
            farBack = walkAndStop(origin, toTakeOff - back * side);

    RunUpContest contest(trace, leap, leavesRouteAt, window, wanted);
    const auto goesOn = [&] { return !contest.isDecided() && origin.game.work() < workLimit; };
    const Tick trip = longestTripNear(trace.level(), takeOff.swept(landing.centre() - takeOff.centre()));
    const Tick wait = (trip + momentsOfATrip - 1) / momentsOfATrip;
    for (int moment = 0; moment < (trip > 0 ? momentsOfATrip + 1 : 1) && goesOn(); ++moment) {
        for (const Stand& stand : stands)
            if (goesOn())
                contest.tryStanding(stand);
        if (farBack && leap.isJump && goesOn())
            contest.tryRunning(*farBack, keyOfSide(side) | only(Action::Run));
        if (farBack && leap.isJump && goesOn() && contest.window() < narrowestFairWindow)
            contest.tryRunning(*farBack, keyOfSide(side));
        std::vector<Stand> later;
        for (Stand& stand : stands)
            if (stand.wait(wait))
                later.push_back(std::move(stand));
        stands = std::move(later);
        if (farBack && !farBack->wait(wait))
            farBack.reset();
    }
    // A window that is between two whole numbers of ticks wide holds the greater one only for some starting places.
    for (const Fixed back : {203_u, 190_u, 177_u, 131_u, 118_u, 105_u}) {
        if (!leap.isJump || contest.window() != narrowestFairWindow - 1 || !goesOn())
            break;
        if (const std::optional<Stand> stand = walkAndStop(origin, toTakeOff - back * side))
            contest.tryRunning(*stand, keyOfSide(side) | only(Action::Run));
    }
    return contest.takeWinner();
}

} // namespace fuseyard::platformer
