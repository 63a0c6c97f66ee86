#include "gamecore/games/platformer/generation/jump_sections.h"

#include "gamecore/games/platformer/generation/buildings.h"

namespace fuseyard::platformer::generation {
namespace {

/// One jump of a row, and the foothold after it.
struct Beat {
    int gap;
    int rise;
    int foothold;
};

/// A player who lands at the end of a section must be able to stop, or to run up to the next.
int landingColumns(const Brief& brief) {
    return brief.difficulty() == easiest ? 6 : 3;
}

std::vector<int> chooseRises(const Brief& brief, Dice& dice) {
    using Pattern = std::vector<int>;
    if (brief.isTwoWay || brief.lesson == Lesson::Introduce)
        return {0};
    if (brief.trend > 0)
        return dice.pick(std::array{Pattern{1}, Pattern{2, 0}, Pattern{1, 2}, Pattern{2, -1}, Pattern{0, 1}});
    if (brief.trend < 0)
        return dice.pick(std::array{Pattern{-1}, Pattern{-2, 0}, Pattern{1, -3}, Pattern{-2}});
    return dice.pick(std::array{Pattern{0}, Pattern{1, -1}, Pattern{2, -2}, Pattern{1, 1, -1, -1}, Pattern{-1, 1}});
}

std::vector<Beat> chooseBeats(const Brief& brief, Foothold foothold, Dice& dice) {
    using Pattern = std::vector<int>;
    const Pattern rises = chooseRises(brief, dice);
    const Pattern holds = dice.pick(std::array{Pattern{0}, Pattern{0}, Pattern{0, 2}, Pattern{0, 0, 3}, Pattern{1, 0}});
    const int mostBeats = brief.lesson == Lesson::Introduce ? 2 : 8;
    std::vector<Beat> beats;
    int width = landingColumns(brief);
    for (int index = 0; index < mostBeats; ++index) {
        Beat beat{0, at(rises, index % countOf(rises)),
                  runUpFor(brief.style.physics, brief.window()) + at(holds, index % countOf(holds))};
        beat.gap = gapFor(brief.style.physics, brief.window(), beat.rise);
        if (brief.window() > widestWindow)
            beat.foothold += 1;
        if (foothold == Foothold::Crumble)
            beat.foothold += beat.foothold % 2;
        if (foothold == Foothold::Ice)
            beat.foothold += 2;
        if (width + beat.gap > brief.width && !beats.empty())
            break;
        width += beat.gap + beat.foothold;
        beats.push_back(beat);
    }
    return beats;
}

bool standsOnGround(Foothold foothold) {
    return foothold == Foothold::Pillar || foothold == Foothold::Ice;
}

/// `top` is the row that a player stands on, and `bottom` the height of the pit's floor.
void drawFoothold(Stretch& stretch, Foothold foothold, const Block& top, int bottom) {
    switch (foothold) {
    case Foothold::Pillar:
        break;
    case Foothold::Pier:
        drawTrestle(stretch, top, bottom);
        stretch.fill(Material::Brick, top);
        break;
    case Foothold::Trestle:
        drawTrestle(stretch, top, bottom);
        break;
    case Foothold::Island:
        drawIsland(stretch, top);
        break;
    case Foothold::Crumble:
        for (int offset = 0; offset < top.width; offset += 2)
            stretch.place("crumble", {top.x + offset, top.y, 2}).foot += unitsPerTile / 2;
        break;
    case Foothold::Ice:
        stretch.fill(Material::Ice, {top.x, top.y - 1, top.width, 2});
        break;
    }
}

int lowestFloorOf(std::span<const Beat> beats) {
    int height = 0;
    int lowest = 0;
    for (const Beat& beat : beats) {
        height += beat.rise;
        lowest = std::min(lowest, height);
    }
    return lowest;
}

Pit pitFor(const Brief& brief) {
    return brief.lesson == Lesson::Introduce ? Pit::Safe : brief.style.danger;
}

Stretch springToCliff(const Brief& brief, Dice& dice) {
    const int rise = dice.between(6, 7);
    Stretch stretch;
    stretch.flat(6);
    stretch.place("spring", {3, 0});
    stretch.coinLine({3, 3, 1, rise - 2});
    if (brief.trend > 0) {
        stretch.step(rise);
        stretch.flat(4);
        return stretch;
    }
    stretch.flat(6);
    drawFoothold(stretch, brief.style.allows("ledges") ? Foothold::Trestle : Foothold::Pier, {5, rise - 1, 5}, 0);
    stretch.coinLine({5, rise, 5});
    return stretch;
}

} // namespace

Stretch jumpRow(const Brief& brief, Foothold foothold, Pit danger, Dice& dice) {
    const std::vector<Beat> beats = chooseBeats(brief, foothold, dice);
    const Pit pit = brief.lesson == Lesson::Introduce ? Pit::Safe : danger;
    const bool hasOnePit = !standsOnGround(foothold);
    const int islandRoom = foothold == Foothold::Island && pit != Pit::Safe ? 2 : 0;
    const int commonBrim = lowestFloorOf(beats) - islandRoom;
    Stretch stretch;
    for (const Beat& beat : beats) {
        const Cell edge{stretch.width(), stretch.height()};
        const bool isLast = &beat == &beats.back();
        stretch.step(beat.rise);
        const int columns = beat.gap + (hasOnePit && !isLast ? beat.foothold : 0);
        const int bottom = digPit(stretch, columns, hasOnePit ? commonBrim : std::min(edge.y, stretch.height()), pit);
        stretch.coinArc(edge, {edge.x + beat.gap, stretch.height()});
        if (isLast)
            break;
        if (!hasOnePit)
            stretch.flat(beat.foothold);
        drawFoothold(stretch, foothold, {edge.x + beat.gap, stretch.height() - 1, beat.foothold}, bottom);
    }
    stretch.flat(landingColumns(brief));
    return stretch;
}

Stretch ferries(const Brief& brief, Dice& dice) {
    constexpr int platformColumns = 3;
    constexpr int islandColumns = 4;
    const int span = brief.lesson == Lesson::Introduce ? 10 : dice.between(12, 14);
    const int count = std::clamp(brief.width / (span + islandColumns), 1, 3);
    const int travel = (span - platformColumns) * unitsPerTile;
    const Tick travelTicks = 150 - 10 * brief.difficulty();
    Stretch stretch;
    for (int index = 0; index < count; ++index) {
        const int x = stretch.width();
        digPit(stretch, span, 0, pitFor(brief));
        const Properties trip{{"travel-x", QString::number(travel)}, {"travel-ticks", QString::number(travelTicks)}};
        stretch.place("platform", {x, -1, platformColumns}, trip).foot += unitsPerTile / 2;
        stretch.coinLine({x + 2, 1, span - 4});
        stretch.flat(islandColumns);
    }
    return stretch;
}

Stretch springs(const Brief& brief, Dice& dice) {
    if (brief.lesson == Lesson::Introduce)
        return springToCliff(brief, dice);
    constexpr int springColumns = 2;
    const int gap = 4 + (brief.difficulty() + 1) / 2;
    const int count = std::clamp((brief.width - landingColumns(brief) - 4) / (gap + springColumns), 1, 4);
    Stretch stretch;
    digPit(stretch, 4, -1, brief.style.danger);
    for (int index = 0; index < count; ++index) {
        const int x = stretch.width();
        stretch.sunken(springColumns, -1);
        for (int column = 0; column < springColumns; ++column)
            stretch.place("spring", {x + column, -1}, {{"strength", "14.5"}});
        const int columns = index + 1 < count ? gap : 4;
        stretch.coinArc({x + 1, 1}, {x + springColumns + columns + 1, 1});
        digPit(stretch, columns, -1, brief.style.danger);
    }
    stretch.flat(landingColumns(brief) + 1);
    return stretch;
}

} // namespace fuseyard::platformer::generation
