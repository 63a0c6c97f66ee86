#include "gamecore/games/platformer/analysis/bound/flight_phases.h"

#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/swimming.h"

namespace fuseyard::platformer {
namespace {

Tick oneLess(Tick timer) {
    return std::max(0, timer - 1);
}

/// Flights that are interrupted at about the same time then share their phases.
FlightPhase withRoundedCooldown(FlightPhase phase, Tick step) {
    if (phase.special == 0)
        phase.cooldown -= phase.cooldown % step;
    return phase;
}

/// Few flights last longer than this, and each tick of a cooldown makes phases of its own.
Tick cooldownOf(const Special& special) {
    constexpr Tick longest = 128;
    return std::min(special.cooldown, longest);
}

constexpr Tick fineStep = 8;
constexpr Tick coarseStep = 16;

} // namespace

std::pair<Fixed, int> movedInRows(Fixed offset, Fixed distance) {
    const int rows = Region::rowBelow(distance - offset);
    return {Region::rowHeight * rows - (distance - offset), rows};
}

FlightPhases::FlightPhases(const PlatformerSettings& settings, const Abilities& abilities)
    : m_settings(settings), m_abilities(abilities),
      m_airSpeed(std::min(std::max(settings.runSpeed, settings.walkSpeed), settings.airSpeed)) {
    Q_ASSERT(settings.gravity > 0_u && settings.fallSpeed > 0_u);
}

int FlightPhases::idOf(const FlightPhase& phase) {
    const auto [entry, isNew] = m_ids.try_emplace(phase, countOf(m_entries));
    if (isNew)
        m_entries.push_back({phase});
    return entry->second;
}

/// Returns how far below the top of its flight a body is that begins a tick at that speed.
std::int64_t FlightPhases::depthAt(Fixed vy) const {
    const std::int64_t gravity = m_settings.gravity.raw();
    const std::int64_t first = vy < 0_u ? -vy.raw() : std::max<std::int64_t>(0, vy.raw() - gravity);
    const std::int64_t ticks = first / gravity + 1;
    return first * ticks - gravity * ticks * (ticks - 1) / 2;
}

/// The top of every flight is given the offset of the top of a full jump. So no rounding takes a hero above that.
Fixed FlightPhases::rowOffsetOf(int id, Fixed wanted) {
    Entry& entry = at(m_entries, id);
    if (entry.rowOffset)
        return *entry.rowOffset;
    const FlightPhase& phase = entry.phase;
    const bool isSteady =
        phase.vy == m_settings.fallSpeed || (phase.vy != 0_u && phase.cooldown > 0 && m_abilities.special.glides &&
                                             phase.cooldown >= cooldownOf(m_abilities.special));
    if (phase.grounded || phase.leavesGround || phase.coyote > 0 || isSteady) {
        entry.rowOffset = wanted;
    } else {
        const std::int64_t height = depthAt(m_settings.gravity - m_settings.jumpSpeed) - depthAt(phase.vy);
        entry.rowOffset = Fixed::fromRaw(static_cast<std::int32_t>(height & (Region::rowHeight.raw() - 1)));
    }
    return *entry.rowOffset;
}

/// A rounded speed adds less than the gravity to the fall of each tick. One row is added as it is rounded, and one more
/// whenever that may be used up.
int FlightPhases::extraRowsOf(const FlightPhase& phase) const {
    if (!phase.isRounded)
        return 0;
    const int gravity = m_settings.gravity.raw();
    const int period = std::max(1, Region::rowHeight.raw() / gravity);
    return phase.vy.raw() / gravity % period == 0 ? Region::rowBelow(m_settings.gravity) : 0;
}

FlightPhase FlightPhases::standing(bool hasAirJump) const {
    return {.grounded = true, .hasAirJump = hasAirJump, .vy = 0_u, .side = m_abilities.groundSpeed, .drift = 0_u};
}

/// The excess wears off, and all the while the special that gave it has to rest.
std::optional<FlightPhase> FlightPhases::skidding(const FlightPhase& phase, bool hasAirJump) const {
    if (phase.side <= m_abilities.groundSpeed)
        return std::nullopt;
    FlightPhase skid = standing(hasAirJump);
    skid.side = std::max(m_settings.knockBack, m_abilities.special.speed);
    const Fixed grip = std::min(m_settings.friction, m_settings.acceleration).scaled(m_settings.iceGripPercent, 100);
    const Fixed slowing = std::min({grip, m_settings.airAcceleration, waterDrag});
    if (m_settings.knockBack <= m_abilities.groundSpeed && slowing > 0_u) {
        const Tick skidTicks = (skid.side - m_abilities.groundSpeed).raw() / slowing.raw() + 1;
        skid.cooldown = std::max(0, cooldownOf(m_abilities.special) - skidTicks);
    }
    return withRoundedCooldown(skid, fineStep);
}

FlightPhase FlightPhases::withSpeed(FlightPhase phase, Fixed vy) const {
    // The rest of a slow special that does not glide is of no use, so the hero may as well steer again.
    if (phase.special > 0 && !m_abilities.special.glides && m_abilities.special.speed <= m_airSpeed)
        phase.special = 0;
    if (phase.special == 0 && phase.stun == 0)
        phase.side = std::max(phase.side, m_airSpeed);
    phase.vy = vy;
    phase.isRounded = false;
    phase.rising = false;
    // A hero on the ground may be ducking.
    phase.ducked = phase.ducked || phase.grounded;
    phase.grounded = false;
    phase.leavesGround = false;
    return withRoundedCooldown(phase, fineStep);
}

FlightPhase FlightPhases::afterHit(FlightPhase phase, bool isFromBelow) const {
    phase.special = 0;
    phase.stun = stunTicks - 1;
    phase = withSpeed(phase, -(isFromBelow ? upwardHitLift(m_settings) : sideHitLift(m_settings)));
    phase.side = isFromBelow ? 0_u : m_settings.knockBack;
    phase.drift = 0_u;
    if (phase.coyote <= phase.stun)
        phase.coyote = 0;
    return withRoundedCooldown(phase, isFromBelow ? fineStep : coarseStep);
}

std::vector<FlightPhase> FlightPhases::withAnySpeed(FlightPhase phase, Fixed least, Fixed most) const {
    const int gravity = m_settings.gravity.raw();
    const int belowTheGrid = (least.raw() % gravity + gravity) % gravity;
    std::vector<FlightPhase> phases;
    for (phase.vy = least - Fixed::fromRaw(belowTheGrid); phase.vy <= most; phase.vy += m_settings.gravity) {
        phase.isRounded = phase.vy < m_settings.fallSpeed;
        phase.rising = phase.rising && phase.vy < 0_u;
        phases.push_back(phase);
    }
    return phases;
}

FlightPhase FlightPhases::afterGravity(FlightPhase phase) const {
    phase.vy = std::min(phase.vy + m_settings.gravity, m_settings.fallSpeed);
    phase.isRounded = phase.isRounded && phase.vy < m_settings.fallSpeed;
    phase.rising = phase.rising && phase.vy < 0_u;
    return phase;
}

FlightPhase FlightPhases::beginningSpecial(FlightPhase phase) const {
    const Special& special = m_abilities.special;
    phase.special = special.ticks - 1;
    phase.cooldown = special.ticks + cooldownOf(special) - 1;
    phase.coyote = 0;
    phase.vy = -special.lift;
    phase.isRounded = false;
    phase.rising = false;
    phase.side = special.speed;
    return special.glides ? phase : afterGravity(phase);
}

void FlightPhases::addBranch(const FlightPhase& phase, std::vector<Choice>& choices) {
    choices.push_back({.phase = idOf(phase), .isBranch = true, .roundsSpeed = phase.isRounded});
}

/// `next` is the phase of a tick without any input, before gravity.
void FlightPhases::addJumps(const FlightPhase& last, const FlightPhase& next, std::vector<Choice>& choices) {
    FlightPhase jump = withRoundedCooldown(next, fineStep);
    jump.rising = true;
    jump.coyote = 0;
    jump.isRounded = false;
    jump.vy = -m_settings.jumpSpeed;
    if (last.grounded || last.coyote > 0)
        addBranch(afterGravity(jump), choices);
    if (last.grounded && last.drift > 0_u && m_abilities.liftSpeed > 0_u) {
        const Fixed usual = afterGravity(jump).vy;
        for (const FlightPhase& boosted : withAnySpeed(jump, usual - m_abilities.liftSpeed, usual))
            addBranch(boosted, choices);
    }
    if (last.grounded || !last.hasAirJump)
        return;
    jump.hasAirJump = false;
    jump.side = std::max(jump.side, m_airSpeed);
    jump.vy = -m_settings.jumpSpeed.scaled(m_settings.airJumpPercent, 100);
    jump = withRoundedCooldown(jump, coarseStep);
    addBranch(afterGravity(jump), choices);
    // It never slows a faster flight, but lets the player cut that short.
    if (next.vy < jump.vy) {
        jump.vy = next.vy;
        jump.isRounded = next.isRounded;
        addBranch(afterGravity(jump), choices);
    }
}

std::vector<FlightPhases::Choice> FlightPhases::listChoices(const FlightPhase& last) {
    FlightPhase next = last;
    next.protection = oneLess(last.protection);
    next.stun = oneLess(last.stun);
    next.coyote = last.grounded ? m_settings.graceTicks : oneLess(last.coyote);
    next.cooldown = oneLess(last.cooldown);
    next.special = oneLess(last.special);
    next.leavesGround = last.grounded;
    next.grounded = false;
    if (last.special > 0)
        return {{idOf(m_abilities.special.glides ? next : afterGravity(next)), false, false}};

    if (!last.grounded && last.stun == 0)
        next.side = approach(last.side, m_airSpeed, m_settings.airAcceleration);
    std::vector<Choice> choices{{idOf(afterGravity(next)), false, false}};
    if (last.stun > 0)
        return choices;
    if (last.rising) {
        const Fixed slack = last.isRounded ? m_settings.gravity : 0_u;
        const auto cut = [&](Fixed vy) {
            return std::min(vy.scaled(m_settings.shortJumpPercent, 100) + m_settings.gravity, m_settings.fallSpeed);
        };
        FlightPhase shortened = withRoundedCooldown(next, fineStep);
        shortened.rising = false;
        for (const FlightPhase& phase : withAnySpeed(shortened, cut(last.vy), cut(last.vy + slack)))
            addBranch(phase, choices);
    }
    addJumps(last, next, choices);
    if (last.cooldown == 0)
        addBranch(beginningSpecial(next), choices);
    return choices;
}

const std::vector<FlightPhases::Choice>& FlightPhases::choicesAfter(int id) {
    Entry& entry = at(m_entries, id);
    if (entry.choices.empty())
        entry.choices = listChoices(entry.phase);
    return entry.choices;
}

} // namespace fuseyard::platformer
