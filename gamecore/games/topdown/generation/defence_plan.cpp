#include "gamecore/games/topdown/generation/defence_plan.h"

#include "gamecore/games/topdown/generation/cover.h"
#include "gamecore/games/topdown/generation/lane_graph.h"

namespace fuseyard::topdown {

using namespace generation;

namespace {

/// The usual distance between the walls of two yards.
constexpr int yardPitch = 7;

/// Returns where the walls between the yards lie along one side, with the two edges.
std::vector<int> wallLines(int length, Dice& dice) {
    const int count = (length - 1) / yardPitch;
    std::vector<int> lines;
    for (int index = 0; index <= count; ++index)
        lines.push_back(index * (length - 1) / count);
    for (int index = 1; index < count; ++index)
        at(lines, index) = std::clamp(at(lines, index) + dice.between(-1, 1), at(lines, index - 1) + yardPitch - 1,
                                      at(lines, index + 1) - yardPitch + 1);
    return lines;
}

/// Turns a graph of lanes into walls, gaps, paths and gardens.
class DefenceBuilder {
public:
    DefenceBuilder(const Recipe& recipe, Dice& dice)
        : m_recipe(recipe), m_dice(dice), m_plan(recipe.size, Symmetry::None),
          m_columns(wallLines(recipe.size.width, dice)), m_rows(wallLines(recipe.size.height, dice)),
          m_fence(dice.chance(recipe.theme == islandTheme ? 40 : 70) ? Scenery::Thicket : Scenery::Wall) {}

    GridSize yards() const { return {countOf(m_columns) - 1, countOf(m_rows) - 1}; }

    FieldPlan build(const LaneGraph& graph) {
        m_plan.scenery.fill(rectOf(m_plan.size()), m_fence);
        buildBase(groundOf(graph.base));
        for (const std::vector<Cell>& lane : graph.lanes)
            buildLane(lane);
        furnishBase(groundOf(graph.base));
        const std::vector<Cell> gardens = buildGardens(graph);
        if (m_recipe.theme == islandTheme)
            floodEdge(groundOf(graph.base).adjusted(-1, -1, 1, 1));
        roundCorners();
        if (m_recipe.allows(part::cover.name)) {
            for (const Cell yard : gardens)
                addLandmark(m_plan, m_recipe.theme, groundOf(yard), m_dice);
            scatterCover(m_plan, m_recipe.theme, 2 * yards().width * yards().height, m_dice);
        }
        if (m_recipe.allows(part::kits.name))
            addKits(gardens.empty() ? groundOf(graph.base) : groundOf(m_dice.pick(gardens)));

        if (!m_recipe.allows(part::paths.name))
            m_plan.paths.fill(rectOf(m_plan.size()), false);
        return m_plan;
    }

private:
    QRect groundOf(const QRect& yards) const {
        return {QPoint(at(m_columns, yards.left()) + 1, at(m_rows, yards.top()) + 1),
                QPoint(at(m_columns, yards.right() + 1) - 1, at(m_rows, yards.bottom() + 1) - 1)};
    }
    QRect groundOf(Cell yard) const { return groundOf(squareAround(yard, 0)); }

    QRect wallBetween(Cell yard, Cell next) const {
        const Cell step = next - yard;
        return groundOf(yard).translated(step.x, step.y) & groundOf(next).translated(-step.x, -step.y);
    }

    void buildBase(const QRect& ground) {
        m_plan.scenery.fill(ground.adjusted(-1, -1, 1, 1), Scenery::Wall);
        m_plan.scenery.fill(ground, Scenery::None);
        m_baseMiddle = middleOf(ground);
        const QRect plaza(m_baseMiddle.x - 1, m_baseMiddle.y - 1, 4, 4);
        m_plan.paths.fill(plaza, true);
        for (const QPoint corner : {plaza.topLeft(), plaza.bottomRight(), plaza.topRight(), plaza.bottomLeft()})
            m_plan.spawns.push_back({corner.x(), corner.y()});
    }

    /// The players need a clear view of the gaps, so the base has cover only towards its corners.
    void furnishBase(const QRect& ground) {
        forEachCellIn(ground, [&](Cell cell) {
            const QuarterPlace place(cell, ground);
            const bool isShelter = place.x == 2 && place.y == 2 && place.u > 2 && place.v > 2;
            if (m_recipe.allows(part::cover.name) && !m_plan.paths.at(cell) && (isShelter || place.x + place.y == 0))
                m_plan.scenery.set(cell, isShelter ? Scenery::Tree : Scenery::Crate);
        });
        m_plan.scenery.close(ground);
    }

    /// Lays a path of two cells' width along a row or a column.
    void layPath(Cell from, Cell to) { m_plan.paths.fill(QRect(from.x, from.y, 2, 2) | QRect(to.x, to.y, 2, 2), true); }

    /// Lays a path that leaves `from` and reaches `to` in the given directions, with one bend or with two.
    void layBends(Cell from, bool leavesAcross, Cell to, bool arrivesAcross) {
        const Cell half{(from.x + to.x) / 2, (from.y + to.y) / 2};
        const Cell turn = leavesAcross == arrivesAcross ? half : to;
        const Cell first = leavesAcross ? Cell{turn.x, from.y} : Cell{from.x, turn.y};
        const Cell second = leavesAcross ? Cell{turn.x, to.y} : Cell{to.x, turn.y};
        layPath(from, first);
        layPath(first, second);
        layPath(second, to);
    }

    /// A lane has a choke point at the base, and then at every second or third wall.
    void buildLane(const std::vector<Cell>& lane) {
        Cell end = m_baseMiddle;
        Cell step;
        int nextChoke = 1;
        for (int index = 1; index < countOf(lane); ++index) {
            const QRect wall = wallBetween(at(lane, index - 1), at(lane, index));
            const bool wasAcross = index == 1 ? wall.width() > 1 : step.x != 0;
            step = at(lane, index) - at(lane, index - 1);
            const Cell along{std::abs(step.y), std::abs(step.x)};
            const int offset = m_dice.between(1, std::max(wall.width(), wall.height()) - 3);
            const Cell crossing{wall.left() + offset * along.x, wall.top() + offset * along.y};
            const QRect gap = wall & QRect(crossing.x, crossing.y, 2, 2);
            m_plan.scenery.fill(groundOf(at(lane, index)), Scenery::None);
            m_plan.scenery.fill(index == nextChoke ? gap : wall, Scenery::None);
            if (index == 1)
                addTraps(gap, step);
            if (index == nextChoke)
                nextChoke += m_dice.between(2, 3);
            layBends(end, wasAcross, crossing, step.x != 0);
            end = crossing;
        }
        const QRect last = groundOf(lane.back()).adjusted(1, 1, -1, -1);
        const Cell far{end.x + step.x * m_plan.size().width, end.y + step.y * m_plan.size().height};
        const Cell gate{std::clamp(far.x, last.left(), last.right()), std::clamp(far.y, last.top(), last.bottom())};
        layPath(end, gate - Cell{std::max(step.x, 0), std::max(step.y, 0)});
        m_plan.paths.fill(squareAround(gate, 1), true);
        m_plan.gates.push_back(gate);
    }

    /// Easier defences begin with traps in the base's gaps, which show the players where such things belong.
    void addTraps(const QRect& gap, Cell outward) {
        constexpr int hardestWithNeedles = 2;
        constexpr int hardestWithIce = 3;
        if (!m_recipe.allows(part::traps.name))
            return;
        forEachCellIn(gap, [&](Cell cell) {
            if (m_recipe.difficulty <= hardestWithNeedles)
                m_plan.items.push_back({"needle", cell});
            else if (m_recipe.difficulty <= hardestWithIce)
                m_plan.items.push_back({"ice", cell + outward});
        });
    }

    /// Returns the gardens that it built. Some in the corners stay solid, which gives the level another outline.
    std::vector<Cell> buildGardens(const LaneGraph& graph) {
        std::vector<Cell> built;
        for (const LaneGraph::Garden& garden : graph.gardens) {
            const QuarterPlace place(garden.yard, rectOf(yards()));
            const bool leadsOn = std::ranges::count(graph.gardens, garden.yard, &LaneGraph::Garden::parent) > 0;
            if (place.x + place.y == 0 && !leadsOn && m_dice.chance(50)) {
                m_plan.scenery.fill(groundOf(garden.yard), m_recipe.theme == islandTheme ? Scenery::Thicket : m_fence);
                continue;
            }
            m_plan.scenery.fill(groundOf(garden.yard), Scenery::None);
            m_plan.scenery.fill(wallBetween(garden.parent, garden.yard), Scenery::None);
            built.push_back(garden.yard);
        }
        return built;
    }

    /// Rounds the inner corners of the fences, so that the yards look less like boxes.
    void roundCorners() {
        const auto isFence = [&](Cell cell) { return m_plan.scenery.at(cell) == m_fence; };
        const std::vector<Cell> corners = m_plan.scenery.cellsWhere([&](Cell cell) {
            const bool isBesideFence = isFence(cell + Cell{1, 0}) || isFence(cell - Cell{1, 0});
            return m_plan.scenery.isOpenFloor(cell) && !m_plan.paths.at(cell) && isBesideFence &&
                   (isFence(cell + Cell{0, 1}) || isFence(cell - Cell{0, 1}));
        });
        const Scenery planted = m_recipe.allows(part::cover.name) ? Scenery::Tree : Scenery::None;
        for (const Cell cell : corners)
            m_plan.scenery.set(cell, m_dice.pick(std::array{m_fence, m_fence, planted, Scenery::None}));
    }

    /// An island has the sea around it, whatever its fences are.
    void floodEdge(const QRect& base) {
        forEachCell(m_plan.size(), [&](Cell cell) {
            const QuarterPlace place(cell, rectOf(m_plan.size()));
            if (std::min(place.x, place.y) == 0 && !base.contains(cell.x, cell.y))
                m_plan.scenery.set(cell, Scenery::Thicket);
        });
    }

    void addKits(const QRect& ground) {
        const auto isFree = [&](Cell cell) { return isOpenGround(m_plan.scenery.at(cell)) && !m_plan.paths.at(cell); };
        if (const std::optional<Cell> cell = nearestCell(m_plan.size(), middleOf(ground), isFree))
            m_plan.items.push_back({"kit", *cell});
    }

    const Recipe& m_recipe;
    Dice& m_dice;
    FieldPlan m_plan;
    std::vector<int> m_columns;
    std::vector<int> m_rows;
    Scenery m_fence;
    Cell m_baseMiddle;
};

} // namespace

std::optional<FieldPlan> planDefence(const Recipe& recipe, int lanes, Dice& dice) {
    constexpr std::array islandNouns{"Outpost", "Landing", "Stockade", "Causeways", "Redoubt"};
    constexpr std::array graveyardNouns{"Vigil", "Churchyard", "Gates", "Abbey", "Watch"};
    DefenceBuilder builder(recipe, dice);
    const std::optional<LaneGraph> graph = growLanes(builder.yards(), lanes, dice);
    if (!graph)
        return std::nullopt;
    FieldPlan plan = builder.build(*graph);
    plan.noun = dice.pick(recipe.theme == graveyardTheme ? graveyardNouns : islandNouns);
    return plan;
}

} // namespace fuseyard::topdown
