#include "gamecore/games/platformer/analysis/bound/region_search.h"

#include "gamecore/games/platformer/rules/combat.h"

namespace fuseyard::platformer {
namespace {

void addRuns(std::vector<Region::Run>& runs, const Region& region, int firstShift, int lastShift) {
    for (const Region::Run& run : region.runs())
        for (int shift = firstShift; shift <= lastShift; ++shift)
            runs.push_back({run.row + shift, run.left, run.right});
}

} // namespace

RegionSearch::RegionSearch(const LevelModel& model, const Wiring& wiring, const PlatformerSettings& settings,
                           FlightPhases& phases, const Task& task)
    : m_model(model), m_contacts(model.contacts), m_wiring(wiring), m_settings(settings), m_phases(phases),
      m_task(task), m_contexts(model, wiring, task.openedBlocks), m_certainHarm(m_contexts.certainHarm()),
      m_targets(task.targets), m_returnPoints(m_contacts.spawns | m_contacts.arrivals) {
    const Vec body = model.space.body().standing();
    std::vector<Region::Run> runs;
    m_targets.addOuterRuns(runs);
    for (const Wiring::Control& control : wiring.controls())
        m_controlAreas.emplace_back(Area::touching(control.area, body)).addOuterRuns(runs);
    for (const Contacts::Passage& passage : m_contacts.passages)
        passage.entrance.addOuterRuns(runs);
    for (const Contacts::Passage& checkpoint : m_contacts.checkpoints) {
        checkpoint.entrance.addOuterRuns(runs);
        m_touchedCheckpoints.push_back(checkpoint.entrance.mayOverlap(task.passed));
        if (m_touchedCheckpoints.back())
            m_returnPoints |= checkpoint.exits;
    }
    for (const auto& [strength, springs] : m_contacts.springs)
        addRuns(runs, springs, 0, 0);
    for (const Region* region :
         {&m_contacts.spikes.possible, &m_contacts.hazards.possible, &m_contacts.enemies.possible,
          &m_contacts.deadly.possible, &m_contacts.healing, &m_contacts.exits})
        addRuns(runs, *region, 0, 0);
    m_anyContact = Region(std::move(runs)).indexed();
}

bool RegionSearch::hasAirJump(const Context& context) const {
    return m_wiring.hasAbility(Ability::DoubleJump, context.facts);
}

void RegionSearch::enqueue(Context& context, const FlightPhases::Choice& choice, const Region& region, Fixed offset) {
    if (region.isEmpty())
        return;
    const Fixed mismatch = m_phases.rowOffsetOf(choice.phase, offset) - offset;
    const PhaseQueue::Key key{context.facts, context.damage, choice.phase};
    addRuns(m_queue.runsFor(key, m_phases[choice.phase], choice.isBranch), region, Region::rowAbove(mismatch),
            Region::rowBelow(mismatch) + int{choice.roundsSpeed});
    m_result.work += std::ssize(region.runs()) + 8;
}

/// The rows of floors and holds are rounded outwards, so the ground needs no offset.
void RegionSearch::enqueueGround(Context& context, const FlightPhase& phase, const Region& region) {
    enqueue(context, {m_phases.idOf(phase), true, false}, region, 0_u);
}

/// The keys of branches are the ids of their phases, so those of contacts are negative.
Region RegionSearch::firstThrown(Context& context, const FlightPhase& phase, const Region& region, Fixed offset) {
    if (region.isEmpty())
        return {};
    const int key = -m_phases.idOf(phase) - 1;
    Region fresh = context.notYetVisited(key, region.lowered(-int{offset > 0_u}, 0));
    context.visited[key] |= fresh;
    return fresh;
}

bool RegionSearch::isSpared(const Context& context) const {
    return m_task.mayBeInvincible || m_wiring.mayBeInvincible(context.facts);
}

void RegionSearch::appear(Context& context, const Region& places) {
    const FlightPhase standing = m_phases.standing(hasAirJump(context));
    // Nothing touches a hero before its first tick.
    goOn({&context, m_phases.withSpeed(standing, 0_u), places, 0_u});
    goOn({&context, standing, places & context.layout->space.floors(), 0_u});
}

void RegionSearch::takeTurn(Context& context, int phase, PhaseQueue::Waiting waiting) {
    Region region(std::move(waiting.flown));
    if (!waiting.branched.empty()) {
        const Region fresh = context.notYetVisited(phase, Region(std::move(waiting.branched)));
        if (m_phases[phase].grounded && m_phases[phase].protection > 0) {
            standProtected(context, phase, fresh);
            return;
        }
        if (m_phases[phase].grounded) {
            stand(context, phase, fresh);
            return;
        }
        context.visited[phase] |= fresh;
        region |= fresh;
    }
    if (!region.isEmpty())
        fly(context, phase, region);
}

void RegionSearch::stand(Context& context, int phase, const Region& landed) {
    const FlightPhases::Abilities& abilities = m_phases.abilities();
    const Region& rests = isSpared(context) ? context.layout->rests : context.layout->safeRests;
    const Fixed stride =
        std::max({m_phases[phase].side + abilities.floorSpeed, abilities.liftSpeed, Region::rowHeight});
    const Region safe =
        isSpared(context) ? landed : landed - m_certainHarm - m_contacts.deadly.certain - m_contacts.teleporters;
    const Region fresh = context.notYetVisited(phase, walkAlong(rests, safe, stride) | landed);
    context.visited[phase] |= fresh;
    m_result.ground |= fresh & rests;
    arrive({&context, m_phases[phase], fresh, 0_u});
}

/// Time counts here, so the hero walks tick by tick. Nothing is gained where it has stood with more time left.
void RegionSearch::standProtected(Context& context, int phase, Region region) {
    for (FlightPhase earlier = m_phases[phase]; earlier.protection < touchProofTicks - 1 && !region.isEmpty();) {
        ++earlier.protection;
        region = context.notYetVisited(m_phases.idOf(earlier), std::move(region));
    }
    context.visited[phase] |= region;
    arrive({&context, m_phases[phase], std::move(region), 0_u});
}

void RegionSearch::fly(Context& context, int id, const Region& region) {
    const FlightPhase phase = m_phases[id];
    const ConfigurationSpace& space = context.layout->space;
    const Region& free = space.free(phase.ducked);
    const Fixed offset = m_phases.rowOffsetOf(id, 0_u);
    const Fixed speed = phase.side + phase.drift;
    // A body on the ground follows a slope, and is carried by its platform.
    const Fixed snap = phase.leavesGround ? speed + m_phases.abilities().liftSpeed : 0_u;
    const Region wide = region.widened(speed);
    const int rowsUp = Region::rowBelow(-offset - std::max(speed, snap));
    Region aside = wide & free;
    if (phase.vy >= 0_u) {
        const int rowsDown = Region::rowAbove(Region::rowHeight - offset + phase.vy + snap) + int{phase.isRounded};
        land(context, phase, (aside.meets(space.floors(), 0, rowsDown) | wide.meets(space.steps(), rowsUp, 0)) & free);
    } else {
        if (phase.leavesGround)
            aside |= (wide.meets(space.steps(), rowsUp, 0) & free).lowered(0, int{offset > 0_u});
        FlightPhase bumped = m_phases.withSpeed(phase, 0_u);
        // The rules take a ceiling in the first tick for the end of a ledge.
        bumped.coyote = phase.leavesGround ? m_settings.graceTicks : phase.coyote;
        arrive(
            {&context, bumped, aside.meets(space.ceilings(phase.ducked), Region::rowAbove(phase.vy - offset), 1), 0_u});
    }

    const auto [newOffset, rows] = movedInRows(offset, phase.vy);
    const Region moved = aside.lowered(rows, rows + m_phases.extraRowsOf(phase));
    const Fixed deadlyDepth = m_model.height + space.body().duckedHeight;
    if (m_model.isBottomless && !moved.isEmpty() && moved.runs().back().row + 1 >= Region::rowAbove(deadlyDepth))
        die(context);
    Arrival arrival{&context, phase, moved & free, newOffset};
    land(context, phase, arrival.region.meets(context.layout->holds, -1, 1));
    // Water may slow a flight that is faster than any that begins in it.
    if (phase.vy < -m_settings.jumpSpeed && phase.special == 0) {
        const Region wet = region & m_contacts.water;
        for (const FlightPhase& slowed : m_phases.withAnySpeed(phase, phase.vy, phase.vy + m_settings.gravity))
            enqueue(context, {m_phases.idOf(slowed), true, true}, wet, offset);
    }
    arrive(std::move(arrival));
}

void RegionSearch::land(Context& context, const FlightPhase& phase, const Region& landed) {
    if (landed.isEmpty())
        return;
    // A floor between two rows is in both.
    Region region = landed | landed.meets(context.layout->space.floors(), -1, -1);
    // A hero who lands on spikes has no time to wait for its special.
    if (phase.protection == 0 && !isSpared(context) && !m_certainHarm.isEmpty()) {
        FlightPhase stopped = m_phases.withSpeed(phase, 0_u);
        stopped.hasAirJump = hasAirJump(context);
        arrive({&context, stopped, region & m_certainHarm, 0_u});
        region = region - m_certainHarm;
    }
    FlightPhase standing = m_phases.standing(hasAirJump(context));
    enqueueGround(context, standing, region);
    if (const std::optional<FlightPhase> skid = m_phases.skidding(phase, standing.hasAirJump)) {
        enqueueGround(context, *skid, region);
        standing.side = skid->side;
    }
    if (phase.protection > 0) {
        standing.protection = phase.protection;
        enqueueGround(context, standing, region);
    }
    if (phase.special > 0) {
        FlightPhase sliding = m_phases.withSpeed(phase, 0_u);
        sliding.hasAirJump = standing.hasAirJump;
        sliding.drift = (region & m_contacts.movingFloors).isEmpty() ? 0_u : m_phases.abilities().floorSpeed;
        sliding.coyote = m_settings.graceTicks + 1;
        if (sliding.special > 0)
            arrive({&context, sliding, region, 0_u});
    }
}

/// A hero ducks only on a floor, and stands up again as soon as it can.
void RegionSearch::goOn(const Arrival& arrival) {
    if (arrival.region.isEmpty())
        return;
    const ConfigurationSpace& space = arrival.context->layout->space;
    const auto pass = [&](bool ducked, const Region& region) {
        if (region.isEmpty())
            return;
        FlightPhase phase = arrival.phase;
        phase.ducked = ducked;
        for (const FlightPhases::Choice& choice : m_phases.choicesAfter(m_phases.idOf(phase)))
            enqueue(*arrival.context, choice, region, arrival.offset);
    };
    if (!arrival.phase.mayDuck()) {
        pass(false, arrival.region);
        return;
    }
    pass(false, arrival.region & space.free(false));
    pass(true, (arrival.region & space.low()) | (arrival.phase.grounded ? arrival.region & space.floors() : Region()));
}

/// Adds the flights that begin on a moving floor, and those of any speed that begin in water, on a ladder or at a wall.
void RegionSearch::takeOff(const Arrival& arrival) {
    const FlightPhases::Abilities& abilities = m_phases.abilities();
    Arrival carried = arrival;
    carried.region = arrival.region & m_contacts.movingFloors;
    carried.phase.drift = std::max(abilities.floorSpeed, Fixed::fromRaw(1));
    goOn(carried);

    const Region held = arrival.region & arrival.context->layout->holds;
    if (held.isEmpty())
        return;
    FlightPhase flight = m_phases.withSpeed(arrival.phase, 0_u);
    flight.protection = std::max(0, flight.protection - 1);
    flight.ducked = false;
    flight.rising = true;
    const Region standing = held & arrival.context->layout->space.free(false);
    const Region wet = standing & m_contacts.water;
    // The first tick of a leap out of water has no gravity.
    const Fixed leap = std::max(m_settings.jumpSpeed, abilities.groundSpeed);
    for (FlightPhase phase : m_phases.withAnySpeed(flight, -leap, m_settings.fallSpeed)) {
        const bool needsWater = phase.vy + m_settings.gravity < -abilities.groundSpeed;
        enqueue(*arrival.context, {m_phases.idOf(phase), true, true}, needsWater ? wet : standing, 0_u);
        phase.ducked = true;
        enqueue(*arrival.context, {m_phases.idOf(phase), true, true}, held - standing, 0_u);
    }
}

void RegionSearch::arrive(Arrival arrival, Step first, int firstControl) {
    if (arrival.region.isEmpty())
        return;
    const Region touching = arrival.region & m_anyContact;
    if (!touching.isEmpty()) {
        m_targets.touch(touching, arrival.phase.mayDuck());
        if (arrival.context->damage > 0) {
            Context& healed = m_contexts.contextOf(arrival.context->facts, 0);
            arrive({&healed, arrival.phase, touching & m_contacts.healing, arrival.offset}, first, firstControl);
        }
        if (first <= Springs)
            touchSprings(arrival);
        if (first <= Harms)
            touchHarms(arrival);
        if (first <= Enemies)
            suffer(arrival, m_contacts.enemies, m_phases.afterHit(arrival.phase, false), Controls);
        touchControls(arrival, firstControl);
        touchPassages(arrival);
        if (!m_contacts.teleporters.isEmpty())
            arrival.region = arrival.region - m_contacts.teleporters;
    }
    goOn(arrival);
    if (arrival.phase.grounded)
        takeOff(arrival);
}

void RegionSearch::touchSprings(const Arrival& arrival) {
    if (arrival.phase.vy < 0_u)
        return;
    for (const auto& [strength, springs] : m_contacts.springs) {
        FlightPhase sprung = m_phases.withSpeed(arrival.phase, -strength);
        sprung.hasAirJump = hasAirJump(*arrival.context);
        sprung.coyote = 0;
        sprung.drift = 0_u;
        Region thrown = firstThrown(*arrival.context, sprung, arrival.region & springs, arrival.offset);
        arrive({arrival.context, sprung, std::move(thrown), 0_u}, Harms);
    }
}

void RegionSearch::touchHarms(Arrival& arrival) {
    const bool isHarmCertain = !isSpared(*arrival.context);
    if (!(arrival.region & m_contacts.deadly.possible).isEmpty()) {
        die(*arrival.context);
        if (isHarmCertain)
            arrival.region =
                arrival.region - (arrival.phase.mayDuck() ? m_contacts.deadly.certain : m_contacts.deadlyIfStanding);
    }
    if (arrival.phase.protection > 0)
        return;
    for (const bool isFromBelow : {true, false}) {
        FlightPhase hit = m_phases.afterHit(arrival.phase, isFromBelow);
        hit.protection = isHarmCertain && !m_certainHarm.isEmpty() ? touchProofTicks - 1 : 0;
        suffer(arrival, isFromBelow ? m_contacts.spikes : m_contacts.hazards, hit, Enemies);
    }
    if (isHarmCertain && !m_certainHarm.isEmpty())
        arrival.region = arrival.region - m_certainHarm;
}

/// Any hit may be the last, because the hero may have less health than the context says.
void RegionSearch::suffer(const Arrival& arrival, const Contacts::Harm& harm, const FlightPhase& after, Step next) {
    const Region touching = arrival.region & harm.possible;
    if (touching.isEmpty())
        return;
    die(*arrival.context);
    const int damage = m_task.mayBeInvincible ? 0 : arrival.context->damage + harm.damage;
    if (damage >= m_task.health)
        return;
    Context& hurt = m_contexts.contextOf(arrival.context->facts, damage);
    Arrival knocked{&hurt, after, firstThrown(hurt, after, touching, arrival.offset), 0_u};
    // Only a hit that has no lift leaves the hero slow enough for a spring.
    touchSprings(knocked);
    arrive(std::move(knocked), next);
}

void RegionSearch::touchControls(Arrival& arrival, int first) {
    for (int index = first; index < countOf(m_controlAreas); ++index) {
        const Facts before = arrival.context->facts;
        const Facts after = m_wiring.afterTouching(at(m_wiring.controls(), index), before);
        if (after == before || !at(m_controlAreas, index).mayOverlap(arrival.region))
            continue;
        const Wiring::Control& control = at(m_wiring.controls(), index);
        if (control.kind == Wiring::Control::Lock && std::ranges::count(m_task.shutLocks, control.place) > 0)
            continue;
        const Region touching = arrival.region & at(m_controlAreas, index).outer();
        Context& changed = m_contexts.contextOf(after, arrival.context->damage);
        FlightPhase phase = arrival.phase;
        phase.hasAirJump |= hasAirJump(changed) && !hasAirJump(*arrival.context);
        if (phase.grounded)
            enqueueGround(changed, phase, touching);
        else
            arrive({&changed, phase, touching, arrival.offset}, Controls, index + 1);
        if (m_wiring.includes(after, before))
            arrival.region = arrival.region - touching;
    }
}

void RegionSearch::touchPassages(const Arrival& arrival) {
    for (const Contacts::Passage& passage : m_contacts.passages) {
        if ((passage.needsGround && !arrival.phase.grounded) || !passage.entrance.mayOverlap(arrival.region))
            continue;
        FlightPhase moved = m_phases.withSpeed(arrival.phase, 0_u);
        moved.drift = 0_u;
        moved.ducked = true;
        const Region fresh = firstThrown(*arrival.context, moved, passage.exits, 0_u);
        goOn({arrival.context, moved, fresh, 0_u});
        FlightPhase standing = m_phases.standing(hasAirJump(*arrival.context));
        standing.protection = moved.protection;
        goOn({arrival.context, standing, fresh & arrival.context->layout->space.floors(), 0_u});
    }
    for (int index = 0; index < countOf(m_contacts.checkpoints); ++index) {
        const Contacts::Passage& checkpoint = at(m_contacts.checkpoints, index);
        if (at(m_touchedCheckpoints, index) || !checkpoint.entrance.mayOverlap(arrival.region))
            continue;
        at(m_touchedCheckpoints, index) = true;
        m_returnPoints |= checkpoint.exits;
        for (auto& [key, context] : m_contexts.all())
            if (context.mayDie)
                appear(context, checkpoint.exits);
    }
    if (!(arrival.region & m_contacts.exits).isEmpty())
        comeBack(arrival.context->facts);
}

void RegionSearch::die(Context& context) {
    m_result.mayDie = true;
    comeBack(context.facts);
}

void RegionSearch::comeBack(Facts facts) {
    Context& healed = m_contexts.contextOf(facts, 0);
    if (!std::exchange(healed.mayDie, true))
        appear(healed, m_returnPoints);
}

bool RegionSearch::isFinished() const {
    return m_targets.hasTouchedAny() && (m_task.stopsAtFirstTarget || m_targets.hasTouchedAll());
}

RegionSearch::Result RegionSearch::run(const Progress& progress) {
    Context& first = m_contexts.contextOf(0, 0);
    appear(first, m_task.starts);
    enqueueGround(first, m_phases.standing(hasAirJump(first)), m_task.standing);
    while (!m_queue.isEmpty() && !isFinished()) {
        if (m_result.work + m_contexts.work() > m_task.workLimit) {
            m_result.gaveUp = true;
            m_result.mayDie = true;
            break;
        }
        progress.report(0, 1);
        auto [key, waiting] = m_queue.takeFirst();
        takeTurn(m_contexts.contextOf(key.facts, key.damage), key.phase, std::move(waiting));
    }
    m_result.mayTouch = m_result.gaveUp ? std::vector(m_task.targets.size(), true) : m_targets.touched();
    m_result.work += m_contexts.work();
    return std::move(m_result);
}

} // namespace fuseyard::platformer
