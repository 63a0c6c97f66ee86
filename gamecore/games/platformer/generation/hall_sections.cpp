#include "gamecore/games/platformer/generation/hall_sections.h"

#include "gamecore/games/platformer/generation/buildings.h"

namespace fuseyard::platformer::generation {
namespace {

constexpr int hallRows = 7;
/// The open ground on each side of a building, which its roof overhangs.
constexpr int porchColumns = 2;

Stretch hall(int columns, const Style& style) {
    Stretch stretch;
    stretch.flat(columns + 2 * porchColumns);
    drawBuilding(stretch, {porchColumns, 0, columns, hallRows}, style.theme.roof);
    return stretch;
}

int repeatsThatFit(const Brief& brief, int fixedColumns, int columnsEach, int most) {
    return brief.lesson == Lesson::Introduce ? 1 : std::clamp((brief.width - fixedColumns) / columnsEach, 1, most);
}

} // namespace

Stretch sawHall(const Brief& brief, Dice& dice) {
    constexpr int margin = 4;
    constexpr int travelRows = 5;
    const int spacing = dice.between(6, 7);
    const int count = repeatsThatFit(brief, 2 * (margin + porchColumns) + 1 - spacing, spacing, 4);
    Stretch stretch = hall(2 * margin + 1 + (count - 1) * spacing, brief.style);
    const Tick travelTicks = 100 - 8 * brief.difficulty();
    for (int index = 0; index < count; ++index) {
        const int x = porchColumns + margin + index * spacing;
        stretch.place("saw", {x, 0},
                      {{"travel-x", "0"},
                       {"travel-y", QString::number(-travelRows * unitsPerTile)},
                       {"travel-ticks", QString::number(travelTicks)}});
        stretch.placeItem("coin", {x - 2, 0});
        stretch.placeItem("coin", {x + 2, 0});
    }
    return stretch;
}

Stretch conveyorHall(const Brief& brief, Dice& dice) {
    constexpr int trenchColumns = 3;
    constexpr int margin = 3;
    const int belt = dice.between(5, 7);
    const int count = repeatsThatFit(brief, 2 * (margin + porchColumns) - trenchColumns, belt + trenchColumns, 4);
    Stretch stretch = hall(2 * margin + count * (belt + trenchColumns) - trenchColumns, brief.style);
    for (int index = 0; index < count; ++index) {
        const int x = porchColumns + margin + index * (belt + trenchColumns);
        stretch.fill(index % 2 == 0 ? Material::ConveyorRight : Material::ConveyorLeft, {x, 0, belt});
        stretch.coinLine({x, 1, belt});
        if (index + 1 < count && brief.style.allows("spikes") && brief.difficulty() > easiest)
            stretch.fill(Material::Spikes, {x + belt, 0, trenchColumns});
    }
    return stretch;
}

Stretch tower(const Brief& brief, Dice& dice) {
    constexpr int storeyRows = 5;
    constexpr int shaftColumns = 3;
    const int storeys = brief.lesson == Lesson::Introduce ? 1 : dice.between(1, 2);
    const int columns = brief.lesson == Lesson::Introduce ? 7 : dice.between(12, 14);
    const int rise = storeys * storeyRows;
    const int right = porchColumns + columns - 1;
    Stretch stretch;
    stretch.flat(porchColumns + columns);
    stretch.step(rise);
    stretch.flat(porchColumns + 1);
    drawBuilding(stretch, {porchColumns, 0, columns, rise + doorwayRows + 1}, brief.style.theme.roof);
    stretch.fill(Material::Ground, {right, 0, 1, rise});
    stretch.fill(Material::Air, {right, rise, 1, doorwayRows});
    // The shafts are at alternate ends, so a player crosses each storey.
    for (int storey = 0; storey < storeys; ++storey) {
        const bool isAtRight = (storeys - storey) % 2 == 1;
        const int shaft = isAtRight ? right - shaftColumns : porchColumns + 1;
        const int floor = storey * storeyRows;
        stretch.fill(Material::Brick, {porchColumns, floor + storeyRows - 1, columns - 1});
        stretch.fill(Material::Air, {shaft, floor + storeyRows - 1, shaftColumns});
        drawClimb(stretch, {shaft, floor, shaftColumns, storeyRows}, brief.style);
        const Block landing{isAtRight ? porchColumns + 1 : shaft + shaftColumns, floor + storeyRows,
                            columns - shaftColumns - 2};
        stretch.coinLine(landing);
        if (brief.lesson != Lesson::Introduce && storey == 0)
            placeGuard(stretch, landing, brief.style, dice);
    }
    return brief.trend < 0 ? stretch.reversed() : stretch;
}

Stretch lake(const Brief& brief, Dice& dice) {
    constexpr int basinColumns = 6;
    constexpr int wallColumns = 2;
    constexpr int wallRows = 6;
    const int depth = brief.lesson == Lesson::Introduce ? 3 : dice.between(5, 6);
    const int fitting = std::clamp((brief.width - basinColumns - 3) / (basinColumns + wallColumns), 1, 3);
    const int walls = brief.lesson == Lesson::Introduce ? 0 : fitting;
    const int columns = std::max(9, basinColumns + walls * (basinColumns + wallColumns));
    Stretch stretch;
    stretch.sunken(columns, -depth);
    stretch.flat(3);
    stretch.fill(Material::Water, {0, -depth, columns, depth});
    for (const int shore : {0, columns - 1})
        stretch.fill(Material::Ground, {shore, -depth, 1, depth / 2});
    if (walls == 0)
        stretch.coinLine({2, -2, columns - 4});
    for (int index = 0; index < walls; ++index) {
        const int x = basinColumns + index * (basinColumns + wallColumns);
        stretch.fill(Material::Wall, {x, -depth, wallColumns, depth});
        stretch.fill(Material::Brick, {x, -2, wallColumns, wallRows + 2});
        stretch.fill(Material::Brick, {x - 1, wallRows, wallColumns + 2});
        stretch.coinLine({x - 2, -4, wallColumns + 4});
    }
    return stretch;
}

} // namespace fuseyard::platformer::generation
