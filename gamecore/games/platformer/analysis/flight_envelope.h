#pragma once

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/settings.h"

#include <map>

namespace fuseyard::platformer {

inline constexpr std::size_t lineCount = 4;
/// One length, in units, for each line of a `FlightEnvelope`.
using PerLine = std::array<float, lineCount>;

/// What a hero or an enemy can do in the air.
struct FlightAbilities {
    Fixed sideSpeed;                  ///< Its greatest sideways speed without a special or a moving floor.
    Fixed keptSpeed = {};             ///< The most that a moving floor adds to that, with or without a special.
    Fixed jumpSpeed = {};             ///< It is 0 for an enemy that does not hop.
    Fixed airJumpSpeed = {};          ///< It is 0 for a body without a double jump.
    const Special* special = nullptr; ///< It is null for a body without one.
    bool unlimited = false;           ///< Whether something may keep it in the air.
};

/// Four straight lines under which every flight stays, whatever the player does.
///
/// **The gain of a flight.** Let h be the height of the feet above the take-off, and w the distance that they have
/// travelled sideways, in either direction. For a slope s >= 0, call G = h + s * w the gain. If G never exceeds some M,
/// then h <= M - s * w: the flight stays under a line that starts M above the take-off and falls with slope s.
///
/// **Coasting.** Let p be the greatest sideways speed, g the gravity and F the fastest fall. A tick first changes the
/// upward speed v to max(v - g, -F) and then moves the body, so it adds at most v + s * p to G. Releasing the jump key
/// or hitting a ceiling or a wall only adds less. As v never grows, these terms are positive for a while and then
/// negative for good, provided that g > 0 and s * p < F. So a flight that starts at speed v0 gains at most
///
///     coast(v0) = the sum of the positive terms v1 + s * p, v2 + s * p, ...
///
/// The four slopes are s = k / 4 * F / p for k = 0 to 3. The first limits the height alone, and the steeper ones limit
/// how far a flight gets as it falls. Without gravity the sum has no end, and the gain is `unlimited`.
///
/// For example, with the usual settings (p = 6.5, g = 0.5, F = 12) and s = 0, a jump at 12 gains
/// 11.5 + 11 + ... + 0.5 = 138 units, which is exactly the height of a full jump.
///
/// **Specials.** A special replaces v by its lift, whatever v was, so what one use adds to G does not depend on the
/// flight before it. Let U be the most that it has added at any time during the use or the coasting after it. Let N be
/// the most that it has added at any time when the special is ready again. If N <= 0, every use but the last adds
/// nothing, so any number of uses add at most U. If N > 0, a hero can climb for ever, and the gain is `unlimited`.
///
/// A special may also be faster than p, by an excess e. Afterwards the air acceleration a wears that off, over an extra
/// distance of at most e * e / (2 * a). This drift counts once in each use, and once more for a take-off just after
/// one.
///
/// **The double jump** replaces v once in a flight, so it cuts the flight in two. The second part is a flight like any
/// other, and adds at most coast(its speed) plus U and the drift. It never slows a faster flight, but then adds
/// nothing.
///
/// **The greatest gain** M is coast(v0) plus U and the drift, plus margins for the details of the rules. The functions
/// in flight_envelope.cpp explain each margin. `Flood` uses the lines to find the cells that flights can reach.
class FlightEnvelope {
public:
    /// A gain that stands for no limit.
    static constexpr float unlimited = 1e9F;

    /// `settings` and the special of `abilities` must outlive it.
    FlightEnvelope(const PlatformerSettings& settings, const FlightAbilities& abilities);

    /// Returns how far each line falls over the width of one cell.
    const PerLine& dropPerCell() const { return m_dropPerCell; }
    /// Returns the greatest gains of a flight from the ground. A falling body never has more than that left to gain.
    const PerLine& jumpGains() const { return m_jumpGains; }
    /// Returns the greatest gains after a hit that throws the body up at `speed`.
    PerLine hitGains(Fixed speed) const;
    /// Returns the greatest gains after a spring that throws the body up at `speed`. It caches them.
    const PerLine& springGains(Fixed speed);

private:
    class Line;

    template <typename Measure>
    PerLine measureLines(Measure measure) const;

    const PlatformerSettings& m_settings;
    FlightAbilities m_abilities;
    PerLine m_dropPerCell{};
    PerLine m_jumpGains{};
    std::map<Fixed, PerLine> m_springGains;
};

} // namespace fuseyard::platformer
