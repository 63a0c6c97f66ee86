#include "gamecore/games/platformer/generation/lock_sections.h"

#include "gamecore/games/platformer/generation/buildings.h"

namespace fuseyard::platformer::generation {
namespace {

Properties colourOf(Opener opener) {
    constexpr std::array colours{"red", "blue", "green", "yellow"};
    return {{"colour", at(colours, opener.number - 1)}};
}

void placeBarrier(Stretch& stretch, Opener opener, const Block& foot) {
    if (opener.isSwitch)
        stretch.place("gate", foot).link = opener.number;
    else
        stretch.place("lock", foot, colourOf(opener));
}

/// Furnishes a room of a doorway's height, whose door is at its left. The prize is against the far wall, where a player
/// cannot pass a switch and so flip it twice.
void furnish(Stretch& stretch, const Block& room, const Brief& brief, Opener prize, std::optional<Opener> guard,
             Dice& dice) {
    if (guard)
        placeBarrier(stretch, *guard, {room.x, room.y});
    const Block farEnd{room.x + room.width - 1, room.y};
    if (prize.isSwitch)
        stretch.place("switch", farEnd).link = prize.number;
    else
        stretch.placeItem("key", farEnd, colourOf(prize));
    const Block floor{room.x + 2, room.y, room.width - 4};
    stretch.coinLine(floor);
    if (brief.difficulty() > 2 && !guard && !prize.isSwitch)
        placeGuard(stretch, floor, brief.style, dice);
}

} // namespace

Stretch sideRoom(const Brief& brief, Opener prize, std::optional<Opener> guard, Dice& dice) {
    constexpr int shaftColumns = 3;
    constexpr int storeyRows = 5;
    const int roomColumns = dice.between(7, 9);
    const int shaft = 3;
    const int door = shaft + shaftColumns;
    Stretch stretch;
    stretch.flat(door + roomColumns + 3);
    if (dice.chance(50)) {
        drawBuilding(stretch, {shaft - 1, 0, shaftColumns + roomColumns + 2, storeyRows + doorwayRows},
                     brief.style.theme.roof);
        stretch.fill(Material::Brick, {door, storeyRows - 1, roomColumns});
        drawClimb(stretch, {shaft, 0, shaftColumns, storeyRows}, brief.style);
        stretch.coinLine({shaft + 1, 2, 1, 3});
        furnish(stretch, {door, storeyRows, roomColumns}, brief, prize, guard, dice);
        return stretch;
    }
    digRoom(stretch, {shaft, -storeyRows, shaftColumns, storeyRows});
    digRoom(stretch, {door, -storeyRows, roomColumns, doorwayRows});
    drawClimb(stretch, {shaft, -storeyRows, shaftColumns, storeyRows}, brief.style);
    stretch.coinLine({shaft + 1, -3, 1, 3});
    furnish(stretch, {door, -storeyRows, roomColumns}, brief, prize, guard, dice);
    return stretch;
}

Stretch bossHall(const Style& style) {
    constexpr int porchColumns = 3;
    constexpr int columns = 24;
    constexpr int rows = 10;
    constexpr int bossLink = 9;
    Stretch stretch;
    stretch.flat(columns + porchColumns + 1);
    stretch.place("checkpoint", {0, 0});
    stretch.placeItem("meat", {1, 0});
    drawBuilding(stretch, {porchColumns, 0, columns, rows}, style.theme.roof);
    for (const int x : {porchColumns + 2, porchColumns + columns - 5}) {
        stretch.fill(style.allows("ledges") ? Material::Ledge : Material::Brick, {x, 3, 3});
        stretch.placeItem("ammo2", {x, 4, 3});
    }
    const Properties boss{
        {"health", QString::number(400 * style.recipe.difficulty)}, {"patrol", "192"}, {"wake-range", "192"}};
    stretch.place("boss", {porchColumns + 3, 0, columns - 3}, boss).link = bossLink;
    stretch.place("gate", {porchColumns + columns - 1, 0}).link = bossLink;
    return stretch;
}

Stretch gatehouse(std::span<const Opener> barriers, const Style& style) {
    constexpr int porchColumns = 3;
    constexpr int rows = 10;
    const int columns = 3 + 2 * countOf(barriers);
    Stretch stretch;
    stretch.flat(columns + 2 * porchColumns);
    drawBuilding(stretch, {porchColumns, 0, columns, rows}, style.theme.roof);
    stretch.fill(Material::Brick, {porchColumns, doorwayRows, columns, rows - doorwayRows});
    for (int slit = 1; slit < columns; slit += 2)
        stretch.fill(Material::Air, {porchColumns + slit, rows - 4, 1, 2});
    for (int index = 0; index < countOf(barriers); ++index)
        placeBarrier(stretch, at(barriers, index), {porchColumns + 2 + 2 * index, 0});
    return stretch;
}

} // namespace fuseyard::platformer::generation
