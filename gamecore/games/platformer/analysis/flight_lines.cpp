#include "gamecore/games/platformer/analysis/flight_lines.h"

namespace fuseyard::platformer {

/// Works out the greatest gains for one slope.
class FlightLines::Line {
public:
    Line(const PlatformerSettings& settings, const Flier& flier, std::size_t line)
        : m_settings(settings), m_flier(flier), m_pace(std::max(flier.pace, 0.25_u).toDouble()),
          m_excess(flier.special ? std::max(0.0, flier.special->speed.toDouble() - m_pace) : 0),
          m_slope(settings.fallSpeed.toDouble() / m_pace * static_cast<double>(line) / lineCount) {}

    double perCell() const { return m_slope * unitsPerTile; }

    /// One who meets a ceiling in the first tick of a jump or a special has left the ground without rising speed, and
    /// so may jump late from up there.
    double ofJump() const {
        const Fixed firstTick = std::max(m_flier.jumpSpeed, m_flier.special ? m_flier.special->lift : 0_u);
        const double headStart = m_settings.graceTicks > 0 ? firstTick.toDouble() : 0;
        return ofAnyFlight() + headStart + mostOfCoasting(m_flier.jumpSpeed.toDouble());
    }

    /// A blow ends a special. It does not end the time for a late jump, which may outlast the stun.
    double ofBlow(Fixed speed) const {
        constexpr Tick stunTicks = 14;
        const double lateJump = m_settings.graceTicks >= stunTicks ? mostOfCoasting(m_flier.jumpSpeed.toDouble()) : 0;
        return ofAnyFlight() + mostOfCoasting(speed.toDouble()) + lateJump;
    }

    /// A special goes on over a spring, and one that glides keeps the spring's speed until it ends.
    double ofSpring(Fixed strength) const {
        double restOfSpecial = 0;
        if (const Special* special = m_flier.special) {
            const double gliding = special->glides ? strength.toDouble() + m_slope * m_pace : 0;
            restOfSpecial = special->ticks * (gliding + m_slope * m_excess);
        }
        return ofAnyFlight() + restOfSpecial + mostOfCoasting(strength.toDouble());
    }

private:
    double afterGravity(double speed) const {
        return std::max(speed - m_settings.gravity.toDouble(), -m_settings.fallSpeed.toDouble());
    }

    double mostOfCoasting(double speed) const {
        constexpr Tick longest = 200'000;
        double gain = 0;
        for (Tick tick = 0; tick < longest; ++tick) {
            speed = afterGravity(speed);
            if (speed + m_slope * m_pace <= 0)
                return gain;
            gain += speed + m_slope * m_pace;
        }
        return boundless;
    }

    /// What does not depend on how the flight began.
    double ofAnyFlight() const {
        constexpr double highestStep = 24;
        constexpr double rounding = 0.25;
        if (m_flier.unbounded)
            return boundless;
        const double fastest = m_pace + m_excess;
        // For standing by a toe at both ends, for counting whole cells, for jumping late, and because a tick moves a
        // body sideways before it lets it fall.
        const double slack = m_slope * (3 * unitsPerTile + fastest * (m_settings.graceTicks + 2));
        // It may take off with the speed of an earlier special, and use another on the way.
        const double specials = m_flier.special ? ofDrift() + ofSpecial() : 0;
        return rounding + slack + std::min(highestStep, fastest) + specials;
    }

    /// While the speed of a special wears off.
    double ofDrift() const {
        return m_slope * m_excess * m_excess / std::max(1e-6, 2 * m_settings.airAcceleration.toDouble());
    }

    /// One use bounds any number, unless a hero can gain more by each than it loses in waiting for the next.
    double ofSpecial() const {
        const Special& special = *m_flier.special;
        double gain = ofDrift();
        double most = 0;
        double speed = special.lift.toDouble();
        for (Tick tick = 0; tick < special.ticks; ++tick) {
            speed = special.glides ? speed : afterGravity(speed);
            gain += speed + m_slope * special.speed.toDouble();
            most = std::max(most, gain);
        }
        most = std::max(most, gain + mostOfCoasting(speed));
        for (Tick tick = 0; tick < special.cooldown; ++tick) {
            speed = afterGravity(speed);
            gain += speed + m_slope * m_pace;
        }
        // It may wait longer than it has to.
        return gain + mostOfCoasting(speed) > 0 ? boundless : most;
    }

    const PlatformerSettings& m_settings;
    const Flier& m_flier;
    double m_pace;
    double m_excess; ///< Of the special's speed over the pace.
    double m_slope;
};

template <class Gain>
PerLine FlightLines::forEachLine(Gain gain) const {
    PerLine gains{};
    for (std::size_t line = 0; line < lineCount; ++line)
        gains[line] = static_cast<float>(gain(Line(m_settings, m_flier, line)));
    return gains;
}

FlightLines::FlightLines(const PlatformerSettings& settings, const Flier& flier)
    : m_settings(settings), m_flier(flier), m_perCell(forEachLine([](const Line& line) { return line.perCell(); })),
      m_ofJump(forEachLine([](const Line& line) { return line.ofJump(); })) {}

PerLine FlightLines::ofBlow(Fixed speed) const {
    return forEachLine([speed](const Line& line) { return line.ofBlow(speed); });
}

const PerLine& FlightLines::ofSpring(Fixed strength) {
    const auto [entry, isNew] = m_ofSprings.try_emplace(strength);
    if (isNew)
        entry->second = forEachLine([strength](const Line& line) { return line.ofSpring(strength); });
    return entry->second;
}

} // namespace fuseyard::platformer
