#include "gamecore/games/platformer/analysis/timing/run_up.h"

#include "gamecore/analysis/validation_report.h"
#include "gamecore/games/platformer/analysis/move_controller.h"

namespace fuseyard::platformer {
namespace {

/// Returns the keys that a player who is late for the leap goes on holding.
Actions keysWhenLate(const RouteTrace& trace, const Leap& leap) {
    if (leap.takeOff == 0)
        return Actions::None;
    const RouteTrace::Moment& last = trace.moment(leap.takeOff - 1);
    const int side = sideOfKeys(last.held);
    const bool brakes = leap.takeOff > 1 && (last.box.x - trace.moment(leap.takeOff - 2).box.x).sign() == -side;
    if (side == 0 || brakes || last.outcome.footing == Footing::Ladder)
        return Actions::None;
    return without(last.held, only(Action::Jump) | only(Action::Special));
}

/// Returns how many steps in a row work, up to `room`. `worksAt` takes the number of a step, from 1 on. Strides begin
/// once the steps and the `known` ones make a comfortable window.
template <typename WorksAt>
int countWorkingSteps(int known, int room, int stride, WorksAt worksAt) {
    int steps = 0;
    while (steps < room) {
        const int length = known + steps < 2 * narrowestFairWindow ? 1 : std::min(stride, room - steps);
        if (worksAt(steps + length))
            steps += length;
        else if (length > 1)
            stride = 1;
        else
            break;
    }
    return steps;
}

} // namespace

RunUp::RunUp(Playout start, std::vector<Actions> inputs, Actions onward)
    : m_games{std::move(start)}, m_inputs(std::move(inputs)), m_givenInputs(countOf(m_inputs)), m_onward(onward) {}

const Playout* RunUp::before(int index) {
    Q_ASSERT(index >= 0);
    while (countOf(m_games) <= index && !m_hasEnded) {
        const int tick = countOf(m_games) - 1;
        const bool isGiven = tick < m_givenInputs;
        if (!isGiven)
            m_inputs.push_back(m_onward);
        Playout game = m_games.back();
        const Playout::Outcome outcome = game.play(at(m_inputs, tick));
        m_hasEnded =
            outcome.footing == Footing::Lost || outcome.footing == Footing::Left || (outcome.wasHurt && !isGiven);
        if (!m_hasEnded)
            m_games.push_back(std::move(game));
    }
    return index < countOf(m_games) ? &at(m_games, index) : nullptr;
}

std::vector<Actions> RunUp::inputsBefore(int index) const {
    Q_ASSERT(index < countOf(m_games));
    return {m_inputs.begin(), m_inputs.begin() + index};
}

TakeOffWindow RunUp::measure(JumpSteering& steering, int takeOff, Tick widest, int stride) {
    const auto worksAt = [&](int index) {
        const Playout* game = index >= 0 ? before(index) : nullptr;
        return game != nullptr && steering.fly(*game).has_value();
    };
    const int earlier = countWorkingSteps(1, widest - 1, stride, [&](int step) { return worksAt(takeOff - step); });
    const int later =
        countWorkingSteps(1 + earlier, widest - 1 - earlier, stride, [&](int step) { return worksAt(takeOff + step); });
    TakeOffWindow window{takeOff - earlier, takeOff + later, 1 + earlier + later};
    const Playout* standing = before(std::max(takeOff, window.middle()));
    if (m_onward == Actions::None && standing && standing->body().grounded)
        window.ticks = countPlaces(steering, *standing, window.ticks, stride);
    return window;
}

Tick RunUp::countPlaces(JumpSteering& steering, const Playout& standing, Tick widest, int stride) {
    // A short tap of a key moves a hero about this far.
    constexpr Fixed smallStep = 3_u;
    Tick places = 1;
    for (const int side : {-1, 1}) {
        Playout furthest = standing;
        int stepsTaken = 0;
        bool isAtAWall = false;
        const auto worksAt = [&](int step) {
            Playout game = furthest;
            for (int taken = stepsTaken; taken < step && !isAtAWall; ++taken) {
                const bool hasMoved = game.nudge(smallStep * side) != 0_u;
                isAtAWall = !hasMoved && step == stepsTaken + 1;
                if (!hasMoved || !game.body().grounded)
                    return false;
            }
            if (!steering.fly(game))
                return false;
            furthest = std::move(game);
            stepsTaken = step;
            return true;
        };
        places += countWorkingSteps(places, widest - places, stride, worksAt);
        // A player finds the place at a wall without any care.
        if (isAtAWall)
            return widest;
    }
    return places;
}

Tick windowOf(const RouteTrace& trace, const Leap& leap, Tick widest, int stride) {
    Q_ASSERT(widest >= 1);
    const int first = std::max(leap.earliest, leap.takeOff - widest + 1);
    RunUp runUp(trace.before(first), trace.inputs(first, leap.takeOff), keysWhenLate(trace, leap));
    JumpSteering steering(trace, leap);
    return runUp.measure(steering, leap.takeOff - first, widest, stride).ticks;
}

Tick windowAfterSoonerLanding(const RouteTrace& trace, const Leap& leap, Tick widest, int stride) {
    int landing = leap.earliest;
    while (landing < leap.takeOff && trace.moment(landing).outcome.footing != Footing::Ground)
        ++landing;
    const int first = landing + 1;
    if (!leap.isJump || first > leap.takeOff || leap.takeOff - first >= widest ||
        trace.moment(landing).key.kind == NodeKey::Riding)
        return 0;
    Playout start = trace.before(first);
    const Fixed speed = start.body().vx;
    if (speed.abs() < trace.level().settings().walkSpeed)
        return 0;
    std::vector<Actions> inputs;
    while (countOf(inputs) < widest) {
        Playout further = start;
        if (further.nudge(-speed) != -speed || !further.body().grounded)
            break;
        start = std::move(further);
        inputs.push_back(keyOfSide(speed.sign()) | only(Action::Run));
    }
    std::ranges::copy(trace.inputs(first, leap.takeOff), std::back_inserter(inputs));
    const int takeOff = countOf(inputs);
    RunUp runUp(std::move(start), std::move(inputs), keysWhenLate(trace, leap));
    JumpSteering steering(trace, leap);
    const Playout* game = runUp.before(takeOff);
    return game && steering.fly(*game) ? runUp.measure(steering, takeOff, widest, stride).ticks : 0;
}

} // namespace fuseyard::platformer
