#include "gamecore/games/platformer/analysis/timing/jump_steering.h"

#include "gamecore/games/platformer/analysis/move_controller.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/platforms.h"

namespace fuseyard::platformer {

JumpSteering::JumpSteering(const RouteTrace& trace, const Leap& leap)
    : m_trace(trace), m_leap(leap), m_arrival(trace.moment(leap.arrival)),
      m_routeKeys(trace.inputs(leap.takeOff, leap.arrival + 1)),
      m_riseTicks(riseTicks(trace.level().settings(), trace.level().settings().jumpSpeed)),
      m_side(m_arrival.box.x < trace.moment(leap.takeOff).box.x ? -1 : 1) {
    for (int index = leap.takeOff; index <= leap.arrival; ++index) {
        const RouteTrace::Moment& moment = trace.moment(index);
        const bool isSpecial = has(moment.held, Action::Special);
        m_hits += int{moment.outcome.wasHurt};
        m_hasSpecial |= isSpecial;
        m_hasAirJump |= index > leap.takeOff && moment.outcome.tookOff && !isSpecial;
    }
    // The route may have pressed the key before it landed, and have let the rules remember that.
    if (leap.isJump && !has(m_routeKeys.front(), Action::Special))
        m_routeKeys.front() = m_routeKeys.front() | only(Action::Jump);
}

std::span<const JumpSteering::Steering> JumpSteering::steerings() {
    constexpr int fully = Move::never;
    static constexpr std::array all{
        Steering{.beyond = 1},
        Steering{.kind = Steering::Pushes, .holdsUntil = fully},
        Steering{.kind = Steering::AsRoute},
        Steering{.holdsUntil = fully},
        Steering{.beyond = -1},
        Steering{.beyond = 1, .holdsUntil = 12},
        Steering{.kind = Steering::Pushes, .holdsUntil = 7},
        Steering{.beyond = 1, .holdsUntil = 2},
        Steering{.beyond = 1, .holdsUntil = fully, .steersFrom = 14},
        Steering{.beyond = 1, .holdsUntil = fully, .steersFrom = 8, .backsOff = true},
        Steering{.beyond = 1, .holdsUntil = fully, .airJumpAt = 23},
        Steering{.beyond = 1, .holdsUntil = fully, .airJumpAt = 44},
        Steering{.beyond = 1, .specialDelay = -7},
        Steering{.beyond = 1, .specialDelay = 7},
        Steering{.beyond = 1, .specialDelay = 14},
        Steering{.beyond = 1, .specialDelay = 21},
        Steering{.beyond = 1, .specialDelay = -14},
    };
    return all;
}

bool JumpSteering::suits(const Steering& steering, const Playout& start) const {
    if (!m_leap.isJump)
        return steering.kind != Steering::Aims || (steering.holdsUntil == 0 && steering.specialDelay == 0);
    if (steering.airJumpAt != 0)
        return start.state().hero.get<Hero>().hasDoubleJump;
    return steering.specialDelay == 0 || m_hasSpecial;
}

std::optional<JumpSteering::Flight> JumpSteering::fly(const Playout& start, Effort effort) {
    constexpr int quickSteerings = 3;
    const std::span<const Steering> all = steerings();
    if (std::optional<Flight> flight = flyWith(at(all, m_lastSteering), start))
        return flight;
    for (int index = 0; index < (effort == Effort::Quick ? quickSteerings : countOf(all)); ++index) {
        if (index == m_lastSteering || !suits(at(all, index), start))
            continue;
        if (std::optional<Flight> flight = flyWith(at(all, index), start)) {
            m_lastSteering = index;
            return flight;
        }
    }
    return std::nullopt;
}

Actions JumpSteering::routeKeysAt(Tick time) const {
    return hasIndex(m_routeKeys, time) ? at(m_routeKeys, time) : Actions::None;
}

/// Returns all keys but those that steer sideways.
Actions JumpSteering::buttonsAt(const Steering& steering, Tick time) const {
    constexpr Actions steeringKeys = only(Action::Left) | only(Action::Right) | only(Action::Run);
    Actions held = without(routeKeysAt(time), steeringKeys | only(Action::Special));
    if (has(routeKeysAt(time - steering.specialDelay), Action::Special))
        held = held | only(Action::Special);
    if (m_arrival.outcome.footing == Footing::Ladder && time > 0)
        held = held | only(Action::Up);
    const bool jumpsAsRoute = steering.holdsUntil == 0 || (m_hasAirJump && steering.airJumpAt == 0);
    if (!m_leap.isJump || jumpsAsRoute)
        return held;
    const bool letsGoForAirJump = steering.airJumpAt != 0 && time == toTicks(steering.airJumpAt);
    if (time > 0 && (letsGoForAirJump || time >= toTicks(steering.holdsUntil)))
        return without(held, only(Action::Jump));
    return held | only(Action::Jump);
}

Box JumpSteering::landingAt(Tick tick) const {
    // Where a passage leads says nothing about where to find it.
    if (m_arrival.outcome.footing == Footing::Moved && m_leap.arrival > 0)
        return m_trace.moment(m_leap.arrival - 1).box;
    if (m_arrival.key.kind != NodeKey::Riding)
        return m_arrival.box;
    const SearchLevel& level = m_trace.level();
    const Entity& platform = at(level.platforms(), m_arrival.key.platform()).entity;
    const Box then = moverBox(level.content(), platform, tick);
    return m_arrival.box.moved(then.centre() - moverBox(level.content(), platform, m_arrival.tick).centre());
}

int JumpSteering::sideAt(const Steering& steering, Tick time, const Playout& game, Tick takeOff) const {
    if (time < toTicks(steering.steersFrom))
        return steering.backsOff ? -m_side : 0;
    const Box landing = landingAt(takeOff + std::max(time, countOf(m_routeKeys)));
    const Fixed distance = landing.x - game.body().x;
    const bool hasLanded = m_leap.isJump && game.body().grounded && time > 0;
    if (steering.kind == Steering::Pushes && !hasLanded && distance * m_side > -tileLength)
        return m_side;
    return sideToStopAfter(game, distance + tileLength / 2 * (steering.beyond * m_side));
}

bool JumpSteering::hasArrived(Footing footing, const Playout& game, std::vector<Foothold>& passed) const {
    if (footing == Footing::Ground) {
        const Foothold foothold = footholdOf(game.key(), game.body().box());
        passed.push_back(foothold);
        return m_trace.comesTo(foothold, m_leap.arrival) || m_leadsOn.contains(foothold);
    }
    if (footing != m_arrival.outcome.footing)
        return false;
    const Vec miss = game.body().box().centre() - m_arrival.box.centre();
    bool isNear = miss.x.abs() <= tileLength * 2 && miss.y.abs() <= tileLength * 2;
    if (footing == Footing::Wall)
        isNear = miss.x.abs() <= tileLength / 2 && miss.y <= tileLength * 2;
    else if (footing == Footing::Ladder)
        isNear = miss.x.abs() <= tileLength;
    else if (footing == Footing::Water)
        isNear = miss.x.abs() <= tileLength * 8 && miss.y.abs() <= tileLength * 2;
    else if (footing == Footing::Left)
        return true;
    return isNear && game.key().stage == m_arrival.key.stage;
}

std::optional<JumpSteering::Flight> JumpSteering::flyWith(const Steering& steering, Playout game) {
    constexpr Tick longestWalk = 45;
    constexpr Tick ticksToBeStuck = 4;
    const Tick takeOff = game.state().tick;
    const Tick duration = countOf(m_routeKeys);
    const Tick lastBoost =
        m_hasAirJump || m_hasSpecial ? duration + steering.specialDelay : toTicks(steering.airJumpAt);
    const Fixed lowest = std::max(game.body().box().bottom(), landingAt(takeOff + duration).bottom()) + tileLength;
    std::vector<Actions> inputs;
    inputs.reserve(static_cast<std::size_t>(duration) + longestWalk);
    std::vector<Foothold> passed;
    int hits = 0;
    Tick stuckTicks = 0;
    for (Tick time = 0; time < std::max(duration, 3 * m_riseTicks) + longestWalk; ++time) {
        Actions held = routeKeysAt(time);
        if (steering.kind != Steering::AsRoute || time >= duration)
            held = buttonsAt(steering, time) | keyOfSide(sideAt(steering, time, game, takeOff)) | only(Action::Run);
        const Fixed lastX = game.body().x;
        const Playout::Outcome outcome = game.play(held);
        inputs.push_back(held);
        hits += int{outcome.wasHurt};
        if (outcome.footing == Footing::Lost || hits > m_hits)
            break;
        if (hasArrived(outcome.footing, game, passed)) {
            m_leadsOn.insert(passed.begin(), passed.end());
            return Flight{std::move(inputs), std::move(game)};
        }
        stuckTicks = outcome.footing == Footing::Ground && game.body().x == lastX ? stuckTicks + 1 : 0;
        const bool hasFallen = time > lastBoost && game.body().vy > 0_u && game.body().box().bottom() > lowest;
        if (outcome.footing == Footing::Left || hasFallen || stuckTicks > ticksToBeStuck)
            break;
    }
    return std::nullopt;
}

/// A body at the speed v that brakes at the rate a slides v² / 2a further.
int sideToStopAfter(const Playout& game, Fixed distance) {
    constexpr Fixed nearEnough = 2_u;
    const PlatformerSettings& settings = game.level().settings();
    const Body& body = game.body();
    const Fixed speed = body.vx + game.state().hero.get<Hero>().drift;
    const Fixed rate = body.grounded ? settings.friction : settings.airAcceleration;
    const Fixed slide = speed.abs().scaled(speed.abs().raw(), std::max(1, 2 * rate.raw()));
    if (speed.sign() == distance.sign() && slide >= distance.abs())
        return body.grounded && speed.abs() <= rate * 2 ? 0 : -speed.sign();
    return distance.abs() > nearEnough ? distance.sign() : 0;
}

} // namespace fuseyard::platformer
