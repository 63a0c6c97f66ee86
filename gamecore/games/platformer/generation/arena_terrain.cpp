#include "gamecore/games/platformer/generation/arena_terrain.h"

#include "gamecore/games/platformer/generation/buildings.h"
#include "gamecore/games/platformer/generation/section.h"

namespace fuseyard::platformer::generation {
namespace {

constexpr int storeyRows = 4;

/// What is asked of one part of an arena. It must have exactly these columns, and begin or end at the field's height.
struct Plot {
    const Style& style;
    int columns;
    int rows;
};
using Module = Stretch (*)(const Plot&, Dice&);

/// A tower against the edge of the level, with a door and a balcony on each storey.
Stretch fort(const Plot& plot, Dice& dice) {
    const int storeys = std::min(dice.between(2, 3), (plot.rows - 3) / storeyRows);
    const int columns = plot.columns - 2;
    Stretch stretch;
    stretch.flat(plot.columns);
    drawBuilding(stretch, {0, 0, columns, storeys * storeyRows}, plot.style.theme.roof);
    stretch.fill(Material::Brick, {0, 0, 1, doorwayRows});
    for (int storey = 1; storey < storeys; ++storey) {
        const int floor = storey * storeyRows - 1;
        stretch.fill(Material::Brick, {0, floor, columns});
        stretch.fill(Material::Ledge, {storey % 2 == 1 ? 1 : columns - 4, floor, 3});
        stretch.fill(Material::Air, {columns - 1, floor + 1, 1, doorwayRows});
        stretch.fill(Material::Ledge, {columns, floor, 2});
    }
    return stretch;
}

Stretch terraces(const Plot& plot, Dice& dice) {
    const int rise = dice.between(2, 3);
    const int upper = plot.columns / 2;
    Stretch stretch;
    stretch.step(2 * rise);
    stretch.flat(upper);
    stretch.step(-rise);
    stretch.flat(plot.columns - upper - rise + 1);
    if (plot.style.allows("slopes"))
        stretch.slope(1 - rise);
    stretch.flat(plot.columns - stretch.width());
    stretch.step(-stretch.height());
    return stretch;
}

/// A cliff that juts out over a cave, and has a hole to jump up through.
Stretch overhang(const Plot& plot, Dice& dice) {
    const int columns = plot.columns - 1;
    Stretch stretch;
    stretch.flat(plot.columns);
    stretch.fill(Material::Wall, {0, 0, columns - 2, storeyRows});
    stretch.fill(Material::Ground, {0, 0, 1, storeyRows});
    stretch.fill(Material::Ground, {0, storeyRows - 1, columns});
    stretch.fill(Material::Ledge, {columns - 5, storeyRows - 1, 2});
    const int cragColumns = dice.between(2, 3);
    stretch.fill(Material::Ground, {0, storeyRows, cragColumns, 3});
    if (plot.rows > 14) {
        stretch.fill(Material::Wall, {0, storeyRows + 3, cragColumns, 3});
        stretch.fill(Material::Ground, {0, storeyRows + 6, cragColumns + 2});
    }
    return stretch;
}

Stretch field(const Plot& plot, Dice& dice) {
    constexpr int narrowestFeature = 8;
    Stretch stretch;
    const int kind = plot.columns < narrowestFeature ? 0 : dice.between(0, 3);
    const int inner = std::min(plot.columns - 4, 7);
    stretch.flat(kind == 0 ? 0 : (plot.columns - inner) / 2);
    if (kind == 1 && plot.style.allows("water")) {
        stretch.fill(Material::Water, {stretch.width(), -2, inner, 2});
        stretch.sunken(inner, -2);
    } else if (kind > 0 && plot.style.allows("slopes")) {
        const int rise = kind == 2 ? 1 : -1;
        stretch.slope(rise);
        stretch.flat(inner - 2);
        stretch.slope(-rise);
    }
    stretch.flat(plot.columns - stretch.width());
    return stretch;
}

/// A hill with a tunnel through it, and a shaft in its middle.
Stretch hollowHill(const Plot& plot, Dice&) {
    Stretch stretch;
    stretch.slope(plot.style.allows("slopes") ? -1 : 0);
    stretch.flat(plot.columns - stretch.width());
    stretch.fill(Material::Wall, {3, -1, plot.columns - 3, 5});
    stretch.fill(Material::Ground, {2, 2, plot.columns - 4});
    stretch.fill(Material::Ground, {5, 3, plot.columns - 7});
    if (plot.style.allows("slopes"))
        stretch.fill(Material::SlopeUp, {4, 3});
    stretch.fill(Material::Window, {3, 3, 2});
    stretch.fill(Material::Ledge, {plot.columns - 2, 2, 2});
    stretch.fill(Material::Window, {plot.columns - 2, 3, 2});
    return stretch;
}

/// A hall of two storeys that is open on both sides.
Stretch keep(const Plot& plot, Dice&) {
    const int columns = plot.columns - 2;
    Stretch stretch;
    stretch.flat(plot.columns);
    drawBuilding(stretch, {2, 0, 2 * columns, 2 * storeyRows}, plot.style.theme.roof);
    stretch.fill(Material::Brick, {2, storeyRows - 1, columns - 2});
    stretch.fill(Material::Air, {2, storeyRows, 1, doorwayRows});
    stretch.fill(Material::Ledge, {0, storeyRows - 1, 2});
    stretch.fill(Material::Ledge, {plot.columns - 2, storeyRows - 1, 2});
    return stretch;
}

Stretch pyramid(const Plot& plot, Dice& dice) {
    const int rise = dice.between(1, 2);
    const int tread = plot.columns / 3;
    Stretch stretch;
    stretch.flat(plot.columns);
    for (int tier = 0; tier < 3; ++tier)
        stretch.fill(tier == 1 ? Material::Ground : Material::Brick,
                     {tier * tread, tier * rise, plot.columns - tier * tread, rise});
    return stretch;
}

/// A hollow under a bridge, with water in it if that is allowed.
Stretch bridge(const Plot& plot, Dice&) {
    constexpr int depth = 3;
    Stretch stretch;
    stretch.flat(1);
    stretch.sunken(2, -1);
    stretch.sunken(plot.columns - 3, -depth);
    if (plot.style.allows("water"))
        stretch.fill(Material::Water, {3, -depth, plot.columns - 3, depth - 1});
    stretch.fill(Material::Wall, {4, -depth, 1, depth + 2});
    stretch.fill(Material::Ledge, {3, 1, plot.columns - 3});
    return stretch;
}

} // namespace

Stretch halfArena(int columns, int rows, const Style& style, Dice& dice) {
    const bool hasLedges = style.allows("ledges");
    const Module base = hasLedges ? dice.pick(std::array<Module, 4>{fort, fort, terraces, overhang}) : terraces;
    const Module centre = hasLedges ? dice.pick(std::array<Module, 4>{hollowHill, keep, pyramid, bridge}) : pyramid;
    const int baseColumns = std::min(dice.between(9, 11), columns / 2 - 1);
    const int centreColumns = std::min(dice.between(8, 10), columns - baseColumns - 3);
    Stretch stretch = base({style, baseColumns, rows}, dice);
    constexpr int widestField = 16;
    const int fieldColumns = columns - baseColumns - centreColumns;
    const int fields = (fieldColumns + widestField - 1) / widestField;
    for (int index = 0; index < fields; ++index)
        stretch.append(field({style, (fieldColumns + index) / fields, rows}, dice));
    stretch.append(centre({style, centreColumns, rows}, dice));
    return stretch;
}

} // namespace fuseyard::platformer::generation
