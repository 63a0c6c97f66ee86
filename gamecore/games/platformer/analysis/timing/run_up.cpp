#include "gamecore/games/platformer/analysis/timing/run_up.h"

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

TakeOffWindow RunUp::measure(JumpSteering& steering, int takeOff, Tick widest) {
    const auto worksAt = [&](int index) {
        const Playout* game = index >= 0 ? before(index) : nullptr;
        return game != nullptr && steering.fly(*game).has_value();
    };
    TakeOffWindow window{takeOff, takeOff};
    for (; window.ticks < widest && worksAt(window.first - 1); ++window.ticks)
        --window.first;
    for (; window.ticks < widest && worksAt(window.last + 1); ++window.ticks)
        ++window.last;

    const Playout* standing = before(std::max(takeOff, window.middle()));
    if (m_onward == Actions::None && standing && standing->body().grounded)
        window.ticks = countPlaces(steering, *standing, window.ticks);
    return window;
}

Tick RunUp::countPlaces(JumpSteering& steering, const Playout& standing, Tick widest) {
    // A short tap of a key moves a hero about this far.
    constexpr Fixed smallStep = 3_u;
    Tick places = 1;
    for (const int side : {-1, 1}) {
        Playout game = standing;
        for (; places < widest; ++places) {
            // A player finds the place at a wall without any care.
            if (game.nudge(smallStep * side) == 0_u)
                return widest;
            if (!game.body().grounded || !steering.fly(game))
                break;
        }
    }
    return places;
}

Tick windowOf(const RouteTrace& trace, const Leap& leap, Tick widest) {
    Q_ASSERT(widest >= 1);
    const int first = std::max(leap.earliest, leap.takeOff - widest + 1);
    RunUp runUp(trace.before(first), trace.inputs(first, leap.takeOff), keysWhenLate(trace, leap));
    JumpSteering steering(trace, leap);
    return runUp.measure(steering, leap.takeOff - first, widest).ticks;
}

} // namespace fuseyard::platformer
