#include "gamecore/formats/merge/alignment.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/merge/matching.h"

#include <QRect>

namespace fuseyard::merge {
namespace {

/// A level's extent, in the cells of its base version.
using Extent = QRect;

Level resized(const Level& level, const Extent& from, const Extent& to, GridSize tilePixels) {
    Map holder{.name = {}, .game = {}, .tilePixels = tilePixels, .levels = {level}};
    holder.resizeLevel(0, {to.width(), to.height()}, {from.x() - to.x(), from.y() - to.y()});
    return holder.levels.front();
}

Extent extentOf(const Level& level, Cell shift) {
    return {-shift.x, -shift.y, level.size.width, level.size.height};
}

QRect paintedArea(const Level& level) {
    QRect area;
    for (const Layer& layer : level.layers)
        layer.tiles.forEachDifference(TileGrid(level.size), [&](Cell cell) { area |= QRect(cell.x, cell.y, 1, 1); });
    return area;
}

/// Works out a resize that was not recorded. That is certain only if all tiles and objects are unchanged and have moved
/// by the same amount. Otherwise it returns nothing.
std::optional<Extent> evidentExtent(const Level& base, const Level& side, GridSize tilePixels) {
    const QRect before = paintedArea(base);
    const QRect after = paintedArea(side);
    if (before.isEmpty() || before.size() != after.size())
        return std::nullopt;
    const Extent extent = extentOf(side, {after.x() - before.x(), after.y() - before.y()});
    const Level moved = resized(base, extentOf(base, {}), extent, tilePixels);
    const bool same = moved.objects == side.objects &&
                      std::ranges::equal(moved.layers, side.layers, {}, &Layer::tiles, &Layer::tiles);
    return same ? std::optional(extent) : std::nullopt;
}

/// Returns where a side's level lies on the base's. `Level::origin` tells that if the editor did the resizing.
std::optional<Extent> extentOfSide(const Level& base, const Level& side, GridSize tilePixels) {
    if (side.origin && side.origin != base.origin && side.origin->size == side.size)
        return extentOf(side, side.origin->cell - base.origin.value_or(LevelOrigin()).cell);
    if (side.size == base.size && (!side.origin || side.origin == base.origin))
        return extentOf(side, {});
    return evidentExtent(base, side, tilePixels);
}

/// Merges each of the four edges on its own. Returns nothing if an edge conflicts, or if the result is not a valid
/// size.
std::optional<Extent> mergedExtent(const ThreeWay<Extent>& extents) {
    Resolver resolver(Side::Ours);
    const auto edge = [&](int (QRect::*side)() const noexcept) {
        return resolver.value(extents.transformed([side](const Extent& each) { return (each.*side)(); }), {});
    };
    const Extent merged(QPoint(edge(&QRect::left), edge(&QRect::top)),
                        QPoint(edge(&QRect::right), edge(&QRect::bottom)));
    const bool fits = merged.isValid() && std::max(merged.width(), merged.height()) <= limits::levelSide;
    return fits && resolver.conflicts().isEmpty() ? std::optional(merged) : std::nullopt;
}

/// Returns whether the side has painted a cell outside `kept`. `base` has been resized as the side was.
bool paintsOutside(const Level& base, const Level& side, const Extent& extent, const Extent& kept) {
    const auto keys = match(ThreeWay<std::vector<Layer>>{base.layers, side.layers, base.layers});
    bool found = false;
    for (int index = 0; index < countOf(side.layers); ++index) {
        const TileGrid& tiles = at(side.layers, index).tiles;
        const int old = keys ? static_cast<int>(keys->base.indexOf(keys->ours[index])) : -1;
        tiles.forEachDifference(old >= 0 ? at(base.layers, old).tiles : TileGrid(side.size), [&](Cell cell) {
            found = found || (tiles.at(cell) != 0 && !kept.contains(extent.x() + cell.x, extent.y() + cell.y));
        });
    }
    return found;
}

} // namespace

Result<ThreeWay<Level>> aligned(const ThreeWay<Level>& levels, GridSize tilePixels) {
    const auto ours = extentOfSide(levels.base, levels.ours, tilePixels);
    const auto theirs = extentOfSide(levels.base, levels.theirs, tilePixels);
    if (!ours || !theirs)
        return failure(phrase("one side resized it by hand or with an older Fuseyard, so it is not known where the "
                              "other's changes belong"));
    const Extent original = extentOf(levels.base, {});
    const auto extent = mergedExtent({original, *ours, *theirs});
    if (!extent)
        return failure(phrase("the two sides resized it in ways that do not fit together"));
    const auto isCut = [&](const Level& side, const Extent& own) {
        return !extent->contains(own) &&
               paintsOutside(resized(levels.base, original, own, tilePixels), side, own, *extent);
    };
    if (isCut(levels.ours, *ours) || isCut(levels.theirs, *theirs))
        return failure(phrase("one side resized it, and cut off cells that the other painted"));
    ThreeWay<Level> result{resized(levels.base, original, *extent, tilePixels),
                           resized(levels.ours, *ours, *extent, tilePixels),
                           resized(levels.theirs, *theirs, *extent, tilePixels)};
    // The base's origin is now the result's. A map that has recorded none gets none, and so keeps its version.
    if (!levels.ours.origin && !levels.theirs.origin)
        result.base.origin.reset();
    result.ours.origin = result.base.origin;
    result.theirs.origin = result.base.origin;
    return result;
}

} // namespace fuseyard::merge
