#include "gamecore/collaboration/hand_edits.h"

#include "gamecore/base/indexing.h"
#include "gamecore/collaboration/extents.h"
#include "gamecore/map/identity.h"

#include <set>

namespace fuseyard::collab {
namespace {

/// Counts how many of one level's tiles and objects another level has too.
class LevelOverlap {
public:
    /// Of a large level, it looks at about `mostTiles` tiles, spread evenly. The levels must outlive it.
    LevelOverlap(const Level& base, const Level& edited, GridSize tilePixels, std::size_t mostTiles)
        : m_base(base), m_tilePixels(tilePixels) {
        const QStringList baseIds = idsOf(base.layers);
        const QStringList ids = idsOf(edited.layers);
        std::size_t painted = 0;
        for (const Layer& layer : base.layers)
            layer.tiles.forEachDifference(TileGrid(base.size), [&](Cell) { ++painted; });
        const std::size_t stride = painted / mostTiles + 1;
        for (int index = 0; index < countOf(base.layers); ++index) {
            const auto found = static_cast<int>(ids.indexOf(baseIds[index]));
            const int counterpart = found >= 0 ? found : std::min(index, countOf(edited.layers) - 1);
            const TileGrid& tiles = at(base.layers, index).tiles;
            tiles.forEachDifference(TileGrid(base.size), [&](Cell cell) {
                --painted;
                if (painted % stride == 0)
                    m_tiles.push_back({cell, tiles.at(cell), &at(edited.layers, counterpart).tiles});
            });
        }
        for (const Object& object : *edited.objects)
            m_objects.emplace(object.prefab, object.x, object.y);
    }

    int total() const { return countOf(m_tiles) + countOf(*m_base.objects); }

    /// Returns how many are found if the content has moved by that many cells.
    int keptAt(Cell shift) const {
        const auto hasTile = [&](const Sample& tile) { return tile.edited->at(tile.cell + shift) == tile.value; };
        const auto hasObject = [&](const Object& object) {
            return m_objects.contains(
                {object.prefab, object.x + shift.x * m_tilePixels.width, object.y + shift.y * m_tilePixels.height});
        };
        return static_cast<int>(std::ranges::count_if(m_tiles, hasTile) +
                                std::ranges::count_if(*m_base.objects, hasObject));
    }

private:
    /// A tile of the base, and the grid in which to look for it.
    struct Sample {
        Cell cell;
        TileValue value;
        const TileGrid* edited;
    };

    const Level& m_base;
    GridSize m_tilePixels;
    std::vector<Sample> m_tiles;
    std::set<std::tuple<QString, double, double>> m_objects;
};

constexpr std::size_t tilesSampled = 2000;

/// Returns the shifts that a side which has grown or shrunk that much can have, beginning with none.
std::vector<int> shiftsFor(int growth) {
    constexpr int mostTried = 64;
    if (std::abs(growth) > mostTried)
        return {0, growth, growth / 2};
    std::vector<int> shifts;
    for (int cells = 0; cells <= std::abs(growth); ++cells)
        shifts.push_back(growth < 0 ? -cells : cells);
    return shifts;
}

/// Returns `stated`, unless more of the content is in place at a shift that the change of size allows.
Cell likeliestShift(const Level& base, const Level& edited, Cell stated, GridSize tilePixels) {
    if (base.size == edited.size && stated == Cell())
        return {};
    const LevelOverlap overlap(base, edited, tilePixels, tilesSampled);
    Cell best = stated;
    int mostKept = overlap.keptAt(stated);
    for (const int y : shiftsFor(edited.size.height - base.size.height)) {
        for (const int x : shiftsFor(edited.size.width - base.size.width)) {
            if (const int kept = overlap.keptAt({x, y}); kept > mostKept) {
                best = {x, y};
                mostKept = kept;
            }
        }
    }
    return best;
}

/// Returns the share of the tiles and objects of `base` that `edited` has in their places, from 0 to 1.
double keptShare(const Map& base, const Map& edited, std::size_t mostTiles) {
    const Map aligned = withInferredOrigins(base, edited);
    const QStringList ids = idsOf(base.levels);
    double total = 0;
    double kept = 0;
    for (int index = 0; index < countOf(base.levels); ++index) {
        const Level& old = at(base.levels, index);
        const int counterpart = aligned.findLevel(ids[index]).value_or(std::min(index, countOf(aligned.levels) - 1));
        const Level& level = at(aligned.levels, counterpart);
        const QPoint shift = extentOf(old).topLeft() - extentOf(level).topLeft();
        const LevelOverlap overlap(old, level, base.tilePixels, mostTiles);
        total += overlap.total();
        kept += overlap.keptAt({shift.x(), shift.y()});
    }
    return total == 0 ? 1 : kept / total;
}

} // namespace

Map withInferredOrigins(const Map& base, Map edited) {
    const QStringList baseIds = idsOf(base.levels);
    const QStringList ids = idsOf(edited.levels);
    for (int index = 0; index < countOf(edited.levels); ++index) {
        Level& level = at(edited.levels, index);
        const auto oldIndex = static_cast<int>(baseIds.indexOf(ids[index]));
        if (oldIndex < 0)
            continue;
        const Level& old = at(base.levels, oldIndex);
        const Cell oldCell = old.origin.value_or(LevelOrigin()).cell;
        const bool statesAShift = level.origin && level.origin->size == level.size;
        const Cell shift =
            likeliestShift(old, level, statesAShift ? level.origin->cell - oldCell : Cell(), base.tilePixels);
        if (statesAShift || shift != Cell() || (old.origin && level.size != old.size))
            level.origin = {oldCell + shift, level.size};
        else
            level.origin = old.origin;
    }
    return edited;
}

/// Each sign alone is an everyday edit, and so are most pairs, such as a level that is gone with its tiles.
bool seemsReplaced(const Map& base, const Map& edited) {
    constexpr double nearlyAll = 0.95;
    constexpr int fewestSigns = 3;
    const Level& old = base.levels.front();
    const Level& level = edited.levels.front();
    const std::array signs{base.mode != edited.mode,
                           base.levels.size() > edited.levels.size(),
                           base.files.size() > edited.files.size(),
                           old.layers.size() > level.layers.size(),
                           old.size != level.size,
                           keptShare(base, edited, tilesSampled) < nearlyAll};
    const int signsOfTheTitle = base.name != edited.name ? 2 : 0;
    return std::ranges::count(signs, true) + signsOfTheTitle >= fewestSigns;
}

QStringList levelsWithObjectsLeftBehind(const Map& base, const Map& aligned) {
    const QStringList ids = idsOf(base.levels);
    QStringList names;
    for (int index = 0; index < countOf(base.levels); ++index) {
        const Level& old = at(base.levels, index);
        const std::optional<int> found = aligned.findLevel(ids[index]);
        if (!found || old.objects->empty())
            continue;
        const Level& level = at(aligned.levels, *found);
        if (extentOf(level).topLeft() != extentOf(old).topLeft() && level.objects == old.objects)
            names << level.name;
    }
    return names;
}

bool onlyAdds(const Map& base, const Map& edited) {
    constexpr std::size_t nearlyAllTiles = 1'000'000;
    return base.name == edited.name && keptShare(base, edited, nearlyAllTiles) == 1;
}

} // namespace fuseyard::collab
