#pragma once

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/settings.h"
#include "gamecore/map/settings.h"

#include <map>

namespace fuseyard::platformer {

inline constexpr std::size_t lineCount = 4;
/// A length in units for each of the lines.
using PerLine = std::array<float, lineCount>;

/// What a hero or an enemy can do in the air.
struct Flier {
    Fixed pace;                       ///< The fastest that it goes sideways without a special.
    Fixed jumpSpeed = {};             ///< 0 for one that cannot jump.
    const Special* special = nullptr; ///< Null for none.
    bool unbounded = false;           ///< A script may keep it aloft.
};

/// Straight lines that no flight crosses.
///
/// Take a slope s, and call the height of a flight so far plus s times its width its gain. A tick adds at most the
/// upward speed plus s times the pace to that. Gravity soon makes this negative, so the gain has a greatest value,
/// which depends only on how the flight began. The slopes run from 0, which bounds the height alone, towards that of
/// the fastest fall.
class FlightLines {
public:
    /// A gain that stands for no limit.
    static constexpr float boundless = 1e9F;

    /// `settings` and the flier's special must outlive it.
    FlightLines(const PlatformerSettings& settings, const Flier& flier);

    /// What crossing one cell sideways uses up.
    const PerLine& perCell() const { return m_perCell; }
    /// The greatest gains from the ground. No flight that is falling has more left.
    const PerLine& ofJump() const { return m_ofJump; }
    /// The greatest gains after a blow that throws it up at `speed`.
    PerLine ofBlow(Fixed speed) const;
    const PerLine& ofSpring(Fixed strength);

private:
    class Line;

    template <class Gain>
    PerLine forEachLine(Gain gain) const;

    const PlatformerSettings& m_settings;
    Flier m_flier;
    PerLine m_perCell{};
    PerLine m_ofJump{};
    std::map<Fixed, PerLine> m_ofSprings;
};

} // namespace fuseyard::platformer
