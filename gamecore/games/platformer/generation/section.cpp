#include "gamecore/games/platformer/generation/section.h"

namespace fuseyard::platformer::generation {
namespace {

constexpr Fixed heroWidth = 24_u;

/// Returns the ticks from the take-off of a full jump until it comes down to a floor `rise` rows higher.
Tick flightTicks(const PlatformerSettings& physics, int rise) {
    constexpr Tick longestFlight = 120;
    Fixed speed = physics.jumpSpeed;
    Fixed height;
    Tick ticks = 0;
    for (; ticks < longestFlight && (speed > 0_u || height > tileLength * rise); ++ticks) {
        height += speed;
        speed = std::max(speed - physics.gravity, -physics.fallSpeed);
    }
    return ticks;
}

} // namespace

Tick Brief::window() const {
    constexpr std::array<Tick, hardest> testWindows{42, 28, 23, 18, 13};
    constexpr std::array<Tick, 3> allowances{16, 6, 0};
    return at(testWindows, difficulty() - easiest) + at(allowances, static_cast<int>(lesson));
}

// The last take-off is `graceTicks` after the player's back has left the edge. The first is one flight before their
// front gets to the other side. So a window of W ticks leaves a gap of (flight + grace - W) * speed + the player's
// width.
int gapFor(const PlatformerSettings& physics, Tick window, int rise) {
    // However wide the window, a gap is worth a third of a jump.
    const int narrowestGap = std::max(1, cellIndex(physics.airSpeed * flightTicks(physics, 0) / 3));
    const Fixed gap =
        std::min(physics.runSpeed, physics.airSpeed) * (flightTicks(physics, rise) + physics.graceTicks - window);
    return std::max(narrowestGap, cellIndex(gap + heroWidth + tileLength / 2));
}

int runUpFor(const PlatformerSettings& physics, Tick window) {
    constexpr int narrowestFloor = 2;
    const Fixed run = physics.runSpeed * (std::min(window, widestWindow) - physics.graceTicks);
    return std::max(narrowestFloor, cellIndex(run) + 1);
}

void placeGuard(Stretch& stretch, const Block& floor, const Style& style, Dice& dice) {
    constexpr std::array byDanger{"lizard-goon", "mad-hatter", "hopper", "flyer", "shooter"};
    if (!style.allows("enemies"))
        return;
    const QString prefab = at(byDanger, dice.between(0, std::min(style.recipe.difficulty, countOf(byDanger) - 1)));
    const int patrol = prefab == u"shooter" ? 0 : std::max(0, floor.width - 2) * unitsPerTile / 2;
    const int lift = prefab == u"flyer" ? 1 : 0;
    stretch.place(prefab, {floor.x, floor.y + lift, floor.width}, {{"patrol", QString::number(patrol)}});
}

Stretch approach(int rise, const Style& style) {
    constexpr int longestSlope = 4;
    constexpr int highestStep = 2;
    Stretch way;
    while (way.height() != rise) {
        const int most = style.allows("slopes") ? longestSlope : highestStep;
        const int part = std::clamp(rise - way.height(), -most, most);
        if (style.allows("slopes"))
            way.slope(part);
        else
            way.step(part);
        way.flat(style.allows("slopes") ? 1 : 3);
    }
    return way;
}

} // namespace fuseyard::platformer::generation
