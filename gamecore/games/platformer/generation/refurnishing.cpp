#include "gamecore/games/platformer/generation/refurnishing.h"

#include "gamecore/games/platformer/generation/arena_furnisher.h"
#include "gamecore/games/platformer/generation/mirroring.h"
#include "gamecore/games/platformer/generation/objects.h"
#include "gamecore/games/platformer/generation/palette.h"
#include "gamecore/games/platformer/generation/rating.h"

namespace fuseyard::platformer::generation {
namespace {

/// Takes away the spikes and the lava on the cells, and what floats there and carries no object that must stay.
void stripArena(Sketch& sketch, const CellSet& cells, std::span<const Cell> kept) {
    CellSet built(sketch.size());
    forEachCell(sketch.size(), [&](Cell cell) {
        const Sketch::Content content = sketch.at(cell);
        const bool hurts = content.shape == Material::Spikes || content.medium == Material::Lava;
        if (hurts && cells.contains(cell)) {
            const bool isSunken = !sketch.at(cell - Cell{1, 0}).isOpen() && !sketch.at(cell + Cell{1, 0}).isOpen();
            sketch.clear(cell);
            sketch.draw(cell, isSunken ? Material::Ground : Material::Air);
        }
        if (!sketch.at(cell).isOpen())
            built.add(QRect(cell.x, cell.y, 1, 1));
    });
    const QRect inner(1, 1, sketch.size().width - 2, sketch.size().height - 2);
    for (const QRect& patch : built.patches()) {
        const auto isCarried = [&](Cell object) { return patch.adjusted(-1, -3, 1, 0).contains(object.x, object.y); };
        bool mayGo = inner.contains(patch) && patch.height() <= 3 && std::ranges::none_of(kept, isCarried);
        forEachCellIn(patch, [&](Cell cell) { mayGo = mayGo && cells.contains(cell) && !sketch.at(cell).hasWall; });
        if (mayGo)
            forEachCellIn(patch, [&](Cell cell) { sketch.clear(cell); });
    }
}

/// Tiers may end short of a goal high up, so it takes the first of several tries that leads to all objects.
Sketch withBestPlatforms(const Sketch& bare, const CellSet& cells, Cell start, std::span<const Cell> kept,
                         const Style& style, Dice& dice) {
    constexpr int mostTries = 12;
    Sketch best = bare;
    int mostReached = -1;
    for (int attempt = 0; attempt < mostTries && mostReached < countOf(kept); ++attempt) {
        Sketch sketch = bare;
        ArenaFurnisher furnisher(sketch, cells, start, style, dice);
        for (const Cell object : kept)
            furnisher.avoid(object);
        furnisher.addPlatforms();
        if (const int reached = furnisher.countReachedObjects(); reached > mostReached) {
            mostReached = reached;
            best = sketch;
        }
    }
    return best;
}

} // namespace

Map refurnishCells(const Map& map, int level, const CellSet& cells, const Recipe& recipe, Dice& dice) {
    const Theme& theme = themeNamed(at(map.levels, level).backdrop);
    const Style style{recipe, theme, chooseDanger(recipe, false, dice)};
    const std::vector<Cell> kept = cellsOfKeptObjects(map, level);
    Sketch sketch(map, level);
    const GridSize size = sketch.size();
    const bool keepsMirror = isMirrored(sketch, cells);
    stripArena(sketch, cells, kept);
    CellSet open = cells;
    if (keepsMirror)
        open.remove(QRect(leftHalfOf(size).width(), 0, size.width, size.height));

    const Cell start = startOf(map, level);
    sketch = withBestPlatforms(sketch, open, start, kept, style, dice);
    ArenaFurnisher furnisher(sketch, open, start, style, dice);
    for (const Cell object : kept)
        furnisher.avoid(object);
    int columns = 0;
    for (const QRect& patch : open.patches())
        columns += patch.width();
    furnisher.addDangers(dangerFor(recipe, columns));
    furnisher.addItems();
    if (keepsMirror)
        mirrorLeftHalf(sketch);
    Map filled = map;
    removeReplaceableObjects(filled, level, cells, {"spring", "platform", "crumble", "torch", "sign", "checkpoint"});
    paintSketch(filled, level, sketch, theme.tileset, dice);
    return filled;
}

} // namespace fuseyard::platformer::generation
