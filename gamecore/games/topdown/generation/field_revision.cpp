#include "gamecore/games/topdown/generation/field_revision.h"

#include "gamecore/games/topdown/generation/cover.h"
#include "gamecore/games/topdown/generation/field_map.h"
#include "gamecore/games/topdown/generation/field_rating.h"
#include "gamecore/generation/cell_objects.h"

namespace fuseyard::topdown {

using namespace generation;

namespace {

/// A designer's level as a plan, and the cells of it that may still change.
class FieldRevision {
public:
    FieldRevision(const Map& map, int level, const CellSet& cells)
        : m_walkable(walkableCellsOf(map, level)), m_open(cells), m_plan(cells.size(), Symmetry::None) {
        const CellSet erasable = erasableCellsOf(map, level);
        const CellSet paths = pathsOf(map, level);
        forEachCell(cells.size(), [&](Cell cell) {
            m_plan.scenery.set(cell, m_walkable.contains(cell) ? Scenery::None : Scenery::Wall);
            m_plan.paths.set(cell, paths.contains(cell));
            if (m_walkable.contains(cell) == erasable.contains(cell))
                m_open.remove(squareAround(cell, 0));
        });
    }

    bool isPlayable() const { return m_walkable.size() == m_open.size(); }
    void keepAround(const CellObject& object) { m_open.remove(object.covered.adjusted(-1, -1, 1, 1)); }

    /// Keeps the walls that go on outside the open cells, unless they are nearly all that is open.
    void keepLongWalls() {
        CellSet rest = m_open;
        const auto isOutside = [&](Cell cell) {
            const QuarterPlace place(cell, rectOf(m_open.size()));
            return !m_open.contains(cell) || place.x == 0 || place.y == 0;
        };
        for (const std::vector<Cell>& wall : regionsOf(m_open.size(), [&](Cell cell) { return !isWalkable(cell); }))
            if (std::ranges::any_of(wall, isOutside))
                for (const Cell cell : wall)
                    rest.remove(squareAround(cell, 0));
        if (3 * rest.count() >= m_open.count())
            m_open = rest;
    }

    /// Call it once all that stays is known. It returns the plan, in which only the other cells are open.
    FieldPlan& open(Symmetry symmetry) {
        m_anchors = keepRegionsApart(m_open, [&](Cell cell) { return isWalkable(cell); });
        m_plan.scenery.openOnly(m_open, symmetry);
        m_plan.paths.openOnly(m_open, symmetry);
        return m_plan;
    }

    bool hasSeparateRegions() const { return m_anchors.size() > 1; }

    void paint(Map& map, int level, const Recipe& recipe) {
        m_plan.scenery.connect(m_anchors, isOpenGround);
        paintPlan(map, level, m_plan, recipe);
    }

private:
    bool isWalkable(Cell cell) const { return m_walkable.contains(cell); }

    CellSet m_walkable;
    CellSet m_open;
    FieldPlan m_plan;
    std::vector<Cell> m_anchors;
};

/// Returns where an object goes in a plan, after `earlier` others of its prefab. Gadgets have no place there.
std::optional<Cell> placeInPlan(const CellObject& object, int earlier, const FieldPlan& plan) {
    static const QStringList movable{"spawn", "monster-gate", "kit", "needle", "ice", "runner", "brute", "thrower"};
    if (!movable.contains(object.prefab))
        return std::nullopt;
    std::vector<Cell> places = object.prefab == u"spawn" ? plan.spawns : std::vector<Cell>();
    if (object.prefab == u"monster-gate" && !plan.gates.empty())
        return at(plan.gates, earlier % countOf(plan.gates));
    for (const FieldPlan::Item& item : plan.items)
        if (object.prefab == QLatin1String(item.prefab))
            places.push_back(item.cell);
    if (hasIndex(places, earlier))
        return at(places, earlier);
    return nearestCell(plan.size(), object.cell, [&](Cell cell) { return isOpenGround(plan.scenery.at(cell)); });
}

} // namespace

Symmetry symmetryOfField(const Map& map, int level) {
    const CellSet walkable = walkableCellsOf(map, level);
    return symmetryOf(at(map.levels, level).size, [&](Cell cell) { return int{walkable.contains(cell)}; });
}

bool isMostOfLevel(const CellSet& cells, GridSize smallestLayout) {
    constexpr int leastPercent = 75;
    constexpr int longestSide = 128;
    const GridSize size = cells.size();
    return size.width >= smallestLayout.width && size.height >= smallestLayout.height &&
           std::max(size.width, size.height) <= longestSide &&
           100 * cells.count() >= leastPercent * size.width * size.height;
}

std::optional<Map> replaceLayout(const Map& map, int level, const CellSet& cells, const FieldPlan& plan,
                                 Symmetry symmetry, const Recipe& recipe) {
    const CellSet open = symmetricPartOf(cells, symmetry);
    FieldRevision revision(map, level, open);
    Map result = map;
    std::map<QString, int> counts;
    for (const CellObject& object : cellObjectsOf(map, level)) {
        const std::optional<Cell> place = placeInPlan(object, counts[object.prefab]++, plan);
        if (place && object.mayChangeWithin(open) && open.contains(*place))
            moveToCell(result, level, object, *place);
        else
            revision.keepAround(object);
    }
    FieldPlan& revised = revision.open(symmetry);
    if (!revision.isPlayable() || revision.hasSeparateRegions())
        return std::nullopt;
    forEachCell(plan.size(), [&](Cell cell) {
        revised.scenery.set(cell, plan.scenery.at(cell));
        revised.paths.set(cell, plan.paths.at(cell));
    });
    revision.paint(result, level, recipe);
    return result;
}

std::optional<Map> replaceCover(const Map& map, int level, const CellSet& cells, int percentMore, const Recipe& recipe,
                                Dice& dice) {
    constexpr int leastPercent = 6;
    FieldRevision revision(map, level, cells);
    if (!revision.isPlayable())
        return std::nullopt;
    for (const CellObject& object : cellObjectsOf(map, level))
        revision.keepAround(object);
    revision.keepLongWalls();
    FieldPlan& plan = revision.open(symmetryWithin(cells, symmetryOfField(map, level)));
    const std::vector<Cell> open = plan.scenery.cellsWhere([&](Cell cell) { return plan.scenery.isOpen(cell); });
    const auto covered =
        static_cast<int>(std::ranges::count_if(open, [&](Cell cell) { return !plan.scenery.isOpenFloor(cell); }));
    plan.scenery.fill(rectOf(plan.size()), Scenery::None);
    const int wanted = std::max(covered, countOf(open) * leastPercent / 100 + 1) + countOf(open) * percentMore / 100;
    if (recipe.allows(part::cover.name)) {
        // Where paths leave no room, cover may stand on them.
        const FieldPlan before = plan;
        scatterCover(plan, themeOf(map, level), wanted, dice);
        const auto isUnchanged = [&](Cell cell) { return plan.scenery.at(cell) == before.scenery.at(cell); };
        if (std::ranges::all_of(open, isUnchanged)) {
            plan.paths = SymmetricGrid<bool>(plan.size(), false);
            scatterCover(plan, themeOf(map, level), wanted, dice);
            plan.paths = before.paths;
        }
    }
    Map result = map;
    revision.paint(result, level, recipe);
    return result;
}

} // namespace fuseyard::topdown
