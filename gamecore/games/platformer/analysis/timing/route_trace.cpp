#include "gamecore/games/platformer/analysis/timing/route_trace.h"

#include "gamecore/games/platformer/rules/platforms.h"

namespace fuseyard::platformer {

Foothold footholdOf(const NodeKey& key, const Box& box) {
    if (key.kind == NodeKey::Riding)
        return {.stage = key.stage, .platform = key.platform()};
    return {.stage = key.stage, .column = cellIndex(box.centre().x * 2), .row = cellIndex(box.bottom() * 2)};
}

RouteTrace::RouteTrace(Playout start, std::span<const Actions> inputs) : m_keyframes{start} {
    Playout game = std::move(start);
    m_moments.reserve(inputs.size());
    for (const Actions held : inputs) {
        const Playout::Outcome outcome = game.play(held);
        const Box box = game.body().box();
        const bool stands = outcome.footing == Footing::Ground;
        const bool rests = stands && held == Actions::None && game.body().vx == 0_u;
        const NodeKey key = outcome.footing != Footing::Air ? game.key() : NodeKey();
        if (stands)
            m_lastVisits[footholdOf(key, box)] = countOf(m_moments);
        m_moments.push_back({held, outcome, box, game.state().tick, rests, key});
        if (outcome.footing == Footing::Left || outcome.footing == Footing::Lost)
            break;
        if (countOf(m_moments) % ticksBetweenKeyframes == 0)
            m_keyframes.push_back(game);
    }
    findLeaps();
}

std::vector<Actions> RouteTrace::inputs(int first, int end) const {
    std::vector<Actions> held;
    for (int index = first; index < end; ++index)
        held.push_back(moment(index).held);
    return held;
}

Playout RouteTrace::before(int index) const {
    Q_ASSERT(hasIndex(m_moments, index));
    Playout game = at(m_keyframes, index / ticksBetweenKeyframes);
    for (int tick = index - index % ticksBetweenKeyframes; tick < index; ++tick)
        game.play(moment(tick).held);
    return game;
}

bool RouteTrace::comesTo(const Foothold& foothold, int index) const {
    const auto found = m_lastVisits.find(foothold);
    return found != m_lastVisits.end() && found->second >= index;
}

int RouteTrace::lastFootingBefore(int index) const {
    int last = index - 1;
    while (last >= 0 && moment(last).outcome.footing == Footing::Air)
        --last;
    return last;
}

void RouteTrace::findLeaps() {
    int earliest = 0;
    for (int index = 0; index < countOf(m_moments); ++index) {
        // A swimmer leaps out by holding the key, which needs no timing.
        const bool swims = index > 0 && moment(index - 1).outcome.footing == Footing::Water;
        if (moment(index).outcome.tookOff && !swims) {
            m_leaps.push_back({earliest, index, arrivalOfJump(index)});
            index = m_leaps.back().arrival;
            // The rules remember a press that comes a little before the landing.
            earliest = std::max(m_leaps.back().takeOff + 1, index + 1 - level().settings().graceTicks);
        } else if (endsAWait(index)) {
            const int arrival = arrivalOnFoot(index);
            if (arrival > index)
                m_leaps.push_back({earliest, index, arrival, false});
        }
    }
}

bool RouteTrace::endsAWait(int index) const {
    constexpr int shortestWait = 4;
    if (index < shortestWait || moment(index).held == Actions::None)
        return false;
    const auto wait = std::span(m_moments).subspan(static_cast<std::size_t>(index - shortestWait), shortestWait);
    return std::ranges::all_of(wait, &Moment::rests) && longestTripNear(level(), moment(index).box) > 0;
}

/// A jump may brush a wall on its way. It ends there only if the next one is a wall jump.
int RouteTrace::arrivalOfJump(int takeOff) const {
    for (int index = takeOff; index < countOf(m_moments); ++index) {
        const Playout::Outcome& outcome = moment(index).outcome;
        if (index > takeOff && outcome.tookOff && moment(index - 1).outcome.footing == Footing::Wall)
            return index - 1;
        if (outcome.footing != Footing::Air && outcome.footing != Footing::Wall)
            return index;
    }
    return countOf(m_moments) - 1;
}

/// The way on foot ends at the next jump or wait, or when whatever the hero waited for must be behind it.
int RouteTrace::arrivalOnFoot(int departure) const {
    constexpr int longestWalk = 90;
    for (int index = departure; index < countOf(m_moments); ++index) {
        const Moment& now = moment(index);
        if (now.outcome.tookOff)
            return lastFootingBefore(index);
        if (now.outcome.footing == Footing::Air)
            continue;
        if (now.rests || now.outcome.footing != Footing::Ground || index >= departure + longestWalk)
            return index;
    }
    return countOf(m_moments) - 1;
}

Tick longestTripNear(const SearchLevel& level, const Box& area) {
    const Box near = grown(area, tileLength * 3);
    Tick longest = 0;
    for (const auto* travellers : {&level.platforms(), &level.hazards()})
        for (const auto& [entity, sweep, trip] : *travellers)
            if (entity.has<Mover>() && sweep != entity.body().box() && sweep.overlaps(near))
                longest = std::max(longest, moverPeriod(level.content(), entity.get<Mover>()));
    return longest;
}

} // namespace fuseyard::platformer
