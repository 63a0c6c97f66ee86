#include "gamecore/games/platformer/generation/rest_sections.h"

#include "gamecore/games/platformer/generation/buildings.h"

namespace fuseyard::platformer::generation {
namespace {

QString chooseReward(Dice& dice) {
    return dice.pick(std::array{"meat", "ammo1", "ammo2", "ammo3"});
}

/// Adds a slope if the style allows one, and otherwise a step with as many columns.
void climb(Stretch& stretch, int rise, const Style& style) {
    if (style.allows("slopes")) {
        stretch.slope(rise);
        return;
    }
    stretch.step(rise);
    stretch.flat(std::abs(rise));
}

} // namespace

Stretch startingLine(int players) {
    Stretch stretch;
    stretch.flat(players + 5);
    for (int seat = 0; seat < players; ++seat)
        stretch.place("spawn", {players - seat, 0});
    return stretch;
}

Stretch finishingLine(const Style& style) {
    constexpr int podiumColumns = 6;
    Stretch stretch;
    stretch.flat(3);
    stretch.coinLine({0, 0, 3});
    climb(stretch, 1, style);
    const int x = stretch.width();
    stretch.flat(podiumColumns);
    stretch.fill(Material::Brick, {x + 1, 0, podiumColumns - 1});
    stretch.fill(Material::Wall, {x + 1, 1, 4, 4});
    stretch.fill(Material::Window, {x + 2, 1, 2, 3});
    stretch.place("goal", {x + 2, 1, 2});
    return stretch;
}

Stretch restingPlace(bool hasMeat) {
    Stretch stretch;
    stretch.flat(4);
    stretch.place("checkpoint", {0, 0});
    if (hasMeat)
        stretch.placeItem("meat", {2, 0});
    return stretch;
}

void drawHighRoad(Stretch& stretch, const Block& span, Dice& dice) {
    constexpr int gap = 2;
    constexpr int rowsPerLedge = 2;
    const int ledgeColumns = dice.between(3, 4);
    const int count = (span.width + gap) / (ledgeColumns + gap);
    const int first = span.x + (span.width + gap - count * (ledgeColumns + gap)) / 2;
    for (int index = 0; index < count; ++index) {
        const int fromEnd = std::min(index, count - 1 - index);
        const int row = span.y + std::min(2 + fromEnd * rowsPerLedge, span.height - 1);
        const Block ledge{first + index * (ledgeColumns + gap), row, ledgeColumns};
        stretch.fill(Material::Ledge, ledge);
        if (index == count / 2)
            stretch.placeItem(chooseReward(dice), {ledge.x, row + 1, ledgeColumns});
        else
            stretch.coinLine({ledge.x, row + 1, ledgeColumns});
    }
}

Stretch hills(const Brief& brief, Dice& dice) {
    const int depth = dice.between(2, 3);
    const int floor = std::clamp(brief.width - 2 * depth - 4, 6, 18);
    Stretch stretch;
    stretch.flat(1);
    climb(stretch, -depth, brief.style);
    const int x = stretch.width();
    const bool hasMound = floor >= 14;
    stretch.flat(hasMound ? floor - 7 : floor);
    placeGuard(stretch, {x, -depth, stretch.width() - x}, brief.style, dice);
    if (hasMound) {
        climb(stretch, 1, brief.style);
        stretch.flat(3);
        stretch.coinLine({stretch.width() - 3, stretch.height(), 3});
        climb(stretch, -1, brief.style);
        stretch.flat(2);
    }
    climb(stretch, depth, brief.style);
    stretch.flat(3);
    if (brief.style.allows("ledges"))
        drawHighRoad(stretch, {1, -1, stretch.width() - 4, 7}, dice);
    return stretch;
}

Stretch tunnelFork(const Brief& brief, Dice& dice) {
    constexpr int mouthColumns = 5;
    constexpr int depth = 2;
    const int columns = std::clamp(brief.width - 2 * mouthColumns - 2, 8, 18);
    Stretch stretch;
    climb(stretch, -depth, brief.style);
    stretch.flat(columns + 2 * (mouthColumns - depth));
    climb(stretch, depth, brief.style);
    stretch.flat(2);
    stretch.fill(Material::Ground, {mouthColumns, 1, columns, 2});
    stretch.fill(Material::Ground, {mouthColumns + 3, 3, columns - 6});
    stretch.fill(Material::Wall, {mouthColumns + 1, -depth, columns - 2, depth + 1});
    stretch.coinLine({mouthColumns + 3, 4, columns - 6});
    placeGuard(stretch, {mouthColumns + 1, -depth, columns - 2}, brief.style, dice);
    stretch.placeItem(chooseReward(dice), {mouthColumns + columns - 2, -depth});
    return stretch;
}

Stretch houseFork(const Brief& brief, Dice& dice) {
    constexpr int yardColumns = 6;
    constexpr int rows = 5;
    const int columns = std::clamp(brief.width - yardColumns - 3, 9, 16);
    Stretch stretch;
    stretch.flat(yardColumns + columns + 3);
    drawBuilding(stretch, {yardColumns, 0, columns, rows}, brief.style.theme.roof);
    if (brief.style.allows("ledges"))
        drawTrestle(stretch, {1, 2, 3}, 0);
    else
        stretch.fill(Material::Brick, {1, 0, 2, 3});
    stretch.placeItem("coin", {1, 3, 3});
    stretch.coinLine({yardColumns + 2, rows + 3, columns - 4});
    placeGuard(stretch, {yardColumns + 1, 0, columns - 2}, brief.style, dice);
    return stretch;
}

Stretch secretKnoll(const Brief& brief, Dice& dice) {
    constexpr int rise = 4;
    constexpr int roomRows = 2;
    const int roomColumns = std::clamp(brief.width - 14, 5, 9);
    Stretch stretch = approach(rise, brief.style);
    const int x = stretch.width();
    stretch.flat(roomColumns);
    placeGuard(stretch, {x, rise, roomColumns}, brief.style, dice);
    stretch.step(-rise);
    stretch.flat(5);
    const Block room{x, 0, roomColumns, roomRows};
    digRoom(stretch, room);
    stretch.fill(Material::Cover, room);
    stretch.placeItem(chooseReward(dice), {x, 0});
    stretch.coinLine({x + 2, 0, roomColumns - 2});
    stretch.placeItem("coin", {x + roomColumns, 0});
    return stretch;
}

Stretch secretCellar(const Brief& brief, Dice& dice) {
    constexpr int depth = 4;
    constexpr int mouth = 4;
    const int roomColumns = std::clamp(brief.width - mouth - 5, 7, 11);
    Stretch stretch;
    stretch.flat(mouth + roomColumns + 3);
    // The mouth is behind a low wall, so a player who runs and jumps flies over it.
    stretch.fill(Material::Brick, {mouth - 2, 0, 2});
    for (const Block& hole : {Block{mouth, -depth, 2, depth}, Block{mouth, -depth, roomColumns, 2}}) {
        digRoom(stretch, hole);
        stretch.fill(Material::Cover, hole);
    }
    stretch.coinLine({mouth, 0, 2, 3});
    stretch.coinLine({mouth + 2, -depth, roomColumns - 3});
    stretch.placeItem(chooseReward(dice), {mouth + roomColumns - 1, -depth});
    return stretch;
}

Stretch viaduct(const Brief& brief, Dice& dice) {
    constexpr int depth = 3;
    constexpr int spanColumns = 5;
    constexpr int gap = 2;
    const int spans = std::clamp((brief.width - 2 * depth - 3 + gap) / (spanColumns + gap), 2, 4);
    const int columns = spans * (spanColumns + gap) - gap;
    Stretch stretch;
    climb(stretch, -depth, brief.style);
    stretch.flat(columns);
    climb(stretch, depth, brief.style);
    stretch.flat(3);
    for (int index = 0; index < spans; ++index) {
        const int x = depth + index * (spanColumns + gap);
        stretch.fill(Material::Wall, {x, -depth, spanColumns, depth + 1});
        stretch.fill(Material::Window, {x + 1, -depth, spanColumns - 2, depth});
        stretch.fill(Material::Brick, {x, 1, spanColumns});
        stretch.coinLine({x + 1, 2, spanColumns - 2});
    }
    placeGuard(stretch, {depth + 1, -depth, columns - 2}, brief.style, dice);
    stretch.placeItem(chooseReward(dice), {depth, -depth, columns});
    return stretch;
}

Stretch staircase(const Brief& brief, Dice& dice) {
    const int tread = dice.between(4, 5);
    const int rise = dice.between(2, 3);
    const int treads = std::clamp((brief.width - 4) / (tread + rise), 2, 3);
    Stretch stretch;
    stretch.flat(1);
    for (int index = 0; index < treads; ++index) {
        climb(stretch, brief.trend > 0 ? rise : -rise, brief.style);
        const Block floor{stretch.width(), stretch.height(), index == 0 ? tread + 2 : tread};
        stretch.flat(floor.width);
        if (index == 0)
            placeGuard(stretch, floor, brief.style, dice);
        else
            stretch.coinLine({floor.x, floor.y, floor.width});
    }
    return stretch;
}

std::optional<Stretch> filler(const Brief& brief, int rise, int freeRows, Dice& dice) {
    constexpr int longestFlat = 7;
    Stretch stretch = approach(rise, brief.style);
    if (stretch.width() > brief.width)
        return std::nullopt;
    while (brief.width - stretch.width() > longestFlat) {
        const int mound = freeRows > 0 ? dice.between(1, std::min(2, freeRows)) : 0;
        const int top = std::min(dice.between(3, 6), brief.width - stretch.width() - 2 * mound - 2);
        stretch.flat(1);
        climb(stretch, mound, brief.style);
        stretch.coinLine({stretch.width(), stretch.height(), top});
        stretch.flat(top);
        climb(stretch, -mound, brief.style);
        stretch.flat(1);
    }
    stretch.flat(brief.width - stretch.width());
    return stretch;
}

} // namespace fuseyard::platformer::generation
