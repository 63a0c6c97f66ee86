#include "gamecore/games/topdown/generation/defence_plan.h"
#include "gamecore/games/topdown/generation/field_map.h"
#include "gamecore/games/topdown/generation/field_rating.h"
#include "gamecore/games/topdown/generation/field_revision.h"
#include "gamecore/games/topdown/generation/generators.h"
#include "gamecore/generation/cell_objects.h"

namespace fuseyard::topdown {

using namespace generation;

namespace {

/// Returns waves that grow steadily, and whose first `wavesRated` have a mean health. The first has only runners,
/// brutes join the second, and throwers the third.
std::vector<Wave> growingWaves(int meanHealth, const Wave& health, const Recipe& recipe, Dice& dice) {
    constexpr int waveCount = 8;
    constexpr int growthPercent = 24;
    constexpr int firstPercent = 100 - growthPercent * (wavesRated - 1) / 2;
    const std::array isAllowed{true, recipe.allows(part::brutes.name), recipe.allows(part::throwers.name)};
    std::vector<Wave> waves(waveCount);
    for (int index = 0; index < waveCount; ++index) {
        Wave& wave = at(waves, index);
        const int total = meanHealth * (firstPercent + growthPercent * index) / 100;
        int left = total;
        for (int kind = 1; kind < countOf(wave) && kind <= index; ++kind) {
            const int share = at(isAllowed, kind) ? total * dice.between(20, 40) / 100 : 0;
            at(wave, kind) = (share + at(health, kind) / 2) / at(health, kind);
            left -= at(wave, kind) * at(health, kind);
        }
        wave.front() = std::max(1, (left + health.front() / 2) / health.front());
    }
    return waves;
}

/// Changes a defence's traps and the monsters that are there from the start, within some cells.
class DefenceBalancer {
public:
    DefenceBalancer(Map& map, int level, const CellSet& cells) : m_map(map), m_level(level), m_cells(cells) {}

    /// Removes up to `count` monsters, and lays traps on the monsters' routes for the rest.
    void ease(int count, const Recipe& recipe, Dice& dice) {
        count -= remove(count, {"runner", "brute", "thrower"});
        if (recipe.allows(part::traps.name))
            add(count, {"needle", "ice"}, 0, dice);
    }

    /// Removes up to `count` traps and kits, and adds runners far from the players for the rest.
    void harden(int count, Dice& dice) {
        constexpr int leastStepsFromPlayers = 10;
        count -= remove(count, {"needle", "ice", "kit"});
        add(count, {"runner"}, leastStepsFromPlayers, dice);
    }

private:
    int remove(int most, const QStringList& prefabs) {
        int count = 0;
        for (const CellObject& object : cellObjectsOf(m_map, m_level)) {
            if (count < most && prefabs.contains(object.prefab) && object.mayChangeWithin(m_cells)) {
                removeObject(m_map, m_level, object);
                ++count;
            }
        }
        return count;
    }

    void add(int count, const QStringList& prefabs, int leastSteps, Dice& dice) {
        const CellSet walkable = walkableCellsOf(m_map, m_level);
        CellSet free = m_cells;
        std::vector<Cell> spawns;
        std::vector<Cell> gates;
        for (const CellObject& object : cellObjectsOf(m_map, m_level)) {
            free.remove(object.covered);
            if (object.prefab == u"spawn")
                spawns.push_back(object.cell);
            else if (object.prefab == u"monster-gate")
                gates.push_back(object.cell);
        }
        const CheapestWays ways(walkable.size(), spawns,
                                [&](Cell cell) { return walkable.contains(cell) ? 1 : CheapestWays::impassable; });
        std::vector<Cell> places;
        for (const Cell gate : gates)
            std::ranges::copy(ways.wayTo(gate), std::back_inserter(places));
        dice.shuffle(places);
        // Monsters can wait off the routes too, but traps would be of no use there.
        if (leastSteps > 0) {
            std::vector<Cell> others;
            forEachCellIn(m_cells.bounds(), [&](Cell cell) {
                if (ways.reaches(cell))
                    others.push_back(cell);
            });
            dice.shuffle(others);
            places.insert(places.end(), others.begin(), others.end());
        }
        for (const Cell cell : places) {
            if (count <= 0 || !free.contains(cell) || ways.costTo(cell) < leastSteps)
                continue;
            const QString& prefab = prefabs.at(count % prefabs.size());
            addOnCell(m_map, m_level, prefab, cell, dice);
            free.remove(squareAround(cell, 1));
            --count;
        }
    }

    Map& m_map;
    int m_level;
    const CellSet& m_cells;
};

/// Drafts defences whose lanes meet only in the players' base.
class DefenceGenerator final : public Generator {
public:
    Choices choices() const override {
        return {
            .usualSize = {43, 29},
            .smallestSize = {29, 22},
            .largestSize = {72, 50},
            .themes = {graveyardTheme, islandTheme},
            .parts = {part::brutes, part::throwers, part::traps, part::kits, part::cover, part::thickets, part::paths}};
    }

    bool hasGoal() const override { return false; }

    /// The waves make up for what the layout leaves of the difficulty.
    std::optional<Map> propose(const Recipe& recipe, Dice& dice) const override {
        constexpr int leastMeanHealth = 300;
        constexpr std::array releaseIntervals{80, 70, 60, 45, 30};
        const int lanes = (3 + recipe.difficulty + dice.between(0, 1)) / 2;
        std::optional<FieldPlan> plan = planDefence(recipe, lanes, dice);
        if (!plan)
            return std::nullopt;
        Map map = buildFieldMap(*std::move(plan), recipe, dice);
        map.properties[wavesProperty] = formatWaves(std::vector<Wave>(1));
        const int missing = 100 * recipe.difficulty - rateDefence(map, 0).score;
        const Tick interval = at(releaseIntervals, recipe.difficulty - easiest);
        map.settings["topdown.release-ticks"] = QString::number(interval);
        const int meanHealth = std::max(missing * healthPerScore * 100 / pacePercentOf(interval), leastMeanHealth);
        map.properties[wavesProperty] = formatWaves(growingWaves(meanHealth, monsterHealthOf(map), recipe, dice));
        return map;
    }

    /// The waves belong to the whole map, so traps and waiting monsters move the difficulty.
    std::optional<Map> proposeCells(const Map& map, int level, const CellSet& cells, const Recipe& recipe,
                                    Dice& dice) const override {
        constexpr int objectsForAStep = 4;
        std::optional<Map> result = withNewLanes(map, level, cells, recipe, dice);
        if (!result)
            result = replaceCover(map, level, cells, 0, recipe, dice);
        if (!result)
            return std::nullopt;
        const int stepsHarder = recipe.difficulty - rateDefence(map, level).difficulty();
        DefenceBalancer balancer(*result, level, cells);
        if (stepsHarder > 0)
            balancer.harden(objectsForAStep * stepsHarder, dice);
        else if (stepsHarder < 0)
            balancer.ease(-objectsForAStep * stepsHarder, recipe, dice);
        return result;
    }

    /// The walls make the lanes, so they stay.
    CellSet cellsToVary(const Map& map, int level, const ValidationReport&, Change, Dice& dice) const override {
        constexpr std::size_t shortestWall = 5;
        const CellSet walkable = walkableCellsOf(map, level);
        CellSet cells = symmetricArea(at(map.levels, level).size, symmetryOfField(map, level), dice);
        for (const std::vector<Cell>& wall :
             regionsOf(cells.size(), [&](Cell cell) { return !walkable.contains(cell); }))
            if (wall.size() >= shortestWall)
                for (const Cell cell : wall)
                    cells.remove(squareAround(cell, 0));
        return cells;
    }

    Rating rate(const Map& map, const ValidationReport&, std::optional<int> level) const override {
        return rateDefence(map, level.value_or(0));
    }

private:
    std::optional<Map> withNewLanes(const Map& map, int level, const CellSet& cells, Recipe recipe, Dice& dice) const {
        constexpr int mostLanes = 6;
        if (!isMostOfLevel(cells, choices().smallestSize))
            return std::nullopt;
        recipe.size = cells.size();
        recipe.theme = themeOf(map, level);
        const auto gates = std::ranges::count(cellObjectsOf(map, level), QString("monster-gate"), &CellObject::prefab);
        const std::optional<FieldPlan> plan =
            planDefence(recipe, std::clamp(static_cast<int>(gates), 2, mostLanes), dice);
        return plan ? replaceLayout(map, level, cells, *plan, Symmetry::None, recipe) : std::nullopt;
    }
};

} // namespace

const Generator& defenceGenerator() {
    static const DefenceGenerator generator;
    return generator;
}

} // namespace fuseyard::topdown
