#include "gamecore/games/platformer/analysis/flight_envelope.h"

#include "gamecore/games/platformer/rules/combat.h"

namespace fuseyard::platformer {

/// Computes the greatest gains for one slope. The header derives them, and the letters here are those that it uses.
class FlightEnvelope::Line {
public:
    Line(const PlatformerSettings& settings, const FlightAbilities& abilities, std::size_t line)
        : m_settings(settings), m_abilities(abilities),
          m_sideSpeed(std::max(abilities.sideSpeed + abilities.keptSpeed, 0.25_u).toDouble()),
          m_excessSpeed(abilities.special ? std::max(0.0, specialSpeed() - m_sideSpeed) : 0),
          m_slope(settings.fallSpeed.toDouble() / m_sideSpeed * static_cast<double>(line) / lineCount) {}

    double dropPerCell() const { return m_slope * unitsPerTile; }

    /// A hero who hits a ceiling in the first tick of a jump or a special is then in the air without rising. The rules
    /// take that for walking off a ledge, so it may jump late from one tick's rise higher up.
    double jumpGain() const {
        const Fixed lift = m_abilities.special ? m_abilities.special->lift : 0_u;
        const Fixed firstRise = std::max(m_abilities.jumpSpeed, lift);
        const double headStart = m_settings.graceTicks > 0 ? firstRise.toDouble() : 0;
        return commonGain() + headStart + coast(m_abilities.jumpSpeed.toDouble());
    }

    /// A hit ends a special. It does not end the time for a late jump, so if that outlasts the stun, a jump may follow.
    double hitGain(Fixed speed) const {
        const double lateJump = m_settings.graceTicks >= stunTicks ? coast(m_abilities.jumpSpeed.toDouble()) : 0;
        return commonGain() + coast(speed.toDouble()) + lateJump;
    }

    /// A special goes on over a spring, at worst for its whole length. It keeps its excess speed for that time, and one
    /// that glides also keeps the spring's upward speed.
    double springGain(Fixed speed) const {
        double restOfSpecial = 0;
        if (const Special* special = m_abilities.special) {
            const double glidePerTick = special->glides ? speed.toDouble() + m_slope * m_sideSpeed : 0;
            restOfSpecial = special->ticks * (glidePerTick + m_slope * m_excessSpeed);
        }
        return commonGain() + restOfSpecial + coast(speed.toDouble());
    }

private:
    double specialSpeed() const { return (m_abilities.special->speed + m_abilities.keptSpeed).toDouble(); }

    double afterGravity(double upwardSpeed) const {
        return std::max(upwardSpeed - m_settings.gravity.toDouble(), -m_settings.fallSpeed.toDouble());
    }

    /// Returns coast(v0).
    double coast(double upwardSpeed) const {
        constexpr Tick longestFlight = 200'000;
        double gain = 0;
        for (Tick tick = 0; tick < longestFlight; ++tick) {
            upwardSpeed = afterGravity(upwardSpeed);
            const double gainOfTick = upwardSpeed + m_slope * m_sideSpeed;
            if (gainOfTick <= 0)
                return gain;
            gain += gainOfTick;
        }
        return unlimited;
    }

    /// Returns the part of the gain that does not depend on how the flight began.
    double commonGain() const {
        if (m_abilities.unlimited)
            return unlimited;
        const double topSpeed = m_sideSpeed + m_excessSpeed;

        // The flood stores floats.
        constexpr double rounding = 0.25;

        // Some of the width that the flood counts is not flown. A body can stand with only its edge on a ledge, which
        // saves up to a tile at each end, and the flood counts whole cells, which adds a third. A late jump starts up
        // to graceTicks + 1 after the ledge. One more tick is free because a body moves sideways before it falls.
        const double freeWidth = 3 * unitsPerTile + topSpeed * (m_settings.graceTicks + 2);

        // A body that runs into a low step is lifted onto it by as much as it advances. The limit is that of `slide`.
        constexpr double highestStep = 24;
        const double stepUp = std::min(highestStep, topSpeed);

        const double specials = m_abilities.special ? driftGain() + specialGain() : 0;
        const bool jumpsAgain = m_abilities.airJumpSpeed > 0_u;
        const double secondFlight = jumpsAgain ? stepUp + specials + coast(m_abilities.airJumpSpeed.toDouble()) : 0;
        return rounding + m_slope * freeWidth + stepUp + specials + secondFlight;
    }

    /// Returns s * e * e / (2 * a).
    double driftGain() const {
        return m_slope * m_excessSpeed * m_excessSpeed / std::max(1e-6, 2 * m_settings.airAcceleration.toDouble());
    }

    /// Returns U, or `unlimited` if N > 0.
    double specialGain() const {
        Q_ASSERT(m_abilities.special);
        const Special& special = *m_abilities.special;
        double gain = driftGain();
        double peak = 0;
        double upwardSpeed = special.lift.toDouble();
        for (Tick tick = 0; tick < special.ticks; ++tick) {
            if (!special.glides)
                upwardSpeed = afterGravity(upwardSpeed);
            gain += upwardSpeed + m_slope * specialSpeed();
            peak = std::max(peak, gain);
        }
        peak = std::max(peak, gain + coast(upwardSpeed));

        for (Tick tick = 0; tick < special.cooldown; ++tick) {
            upwardSpeed = afterGravity(upwardSpeed);
            gain += upwardSpeed + m_slope * m_sideSpeed;
        }
        // The hero may coast on for longer than the cooldown, if that still adds to the gain.
        const double netGain = gain + coast(upwardSpeed);
        return netGain > 0 ? unlimited : peak;
    }

    const PlatformerSettings& m_settings;
    const FlightAbilities& m_abilities;
    double m_sideSpeed;   ///< This is p. It is kept above 0, so that the slope is finite.
    double m_excessSpeed; ///< This is e.
    double m_slope;       ///< This is s.
};

template <typename Measure>
PerLine FlightEnvelope::measureLines(Measure measure) const {
    PerLine lengths{};
    for (std::size_t line = 0; line < lineCount; ++line)
        lengths[line] = static_cast<float>(measure(Line(m_settings, m_abilities, line)));
    return lengths;
}

FlightEnvelope::FlightEnvelope(const PlatformerSettings& settings, const FlightAbilities& abilities)
    : m_settings(settings), m_abilities(abilities),
      m_dropPerCell(measureLines([](const Line& line) { return line.dropPerCell(); })),
      m_jumpGains(measureLines([](const Line& line) { return line.jumpGain(); })) {}

PerLine FlightEnvelope::hitGains(Fixed speed) const {
    return measureLines([speed](const Line& line) { return line.hitGain(speed); });
}

const PerLine& FlightEnvelope::springGains(Fixed speed) {
    const auto [entry, isNew] = m_springGains.try_emplace(speed);
    if (isNew)
        entry->second = measureLines([speed](const Line& line) { return line.springGain(speed); });
    return entry->second;
}

} // namespace fuseyard::platformer
