#include "gamecore/games/topdown/generation/field_rating.h"

#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/ground.h"
#include "gamecore/games/topdown/settings.h"
#include "gamecore/generation/cell_objects.h"
#include "gamecore/generation/connectivity.h"
#include "gamecore/generation/symmetry.h"
#include "gamecore/rules/step.h"

#include <numeric>

namespace fuseyard::topdown {

using namespace generation;

namespace {

TopdownSettings settingsOfMap(const Map& map) {
    const Result<ContentPtr> content = buildContent(map);
    return content ? settingsOf(**content) : TopdownSettings();
}

std::vector<Cell> cellsOfPrefabs(const Map& map, int level, const QStringList& prefabs) {
    std::vector<Cell> cells;
    for (const CellObject& object : cellObjectsOf(map, level))
        if (prefabs.contains(object.prefab))
            cells.push_back(object.cell);
    return cells;
}

/// Counts the free cells after `cell` in one direction, up to `most`.
int freeRun(const CellSet& walkable, Cell cell, Cell step, int most) {
    int run = 0;
    for (cell = cell + step; run < most && walkable.contains(cell); cell = cell + step)
        ++run;
    return run;
}

/// Returns the width of a route's narrowest place. The corners of a room do not count, so it looks for opposite walls.
int narrowestWidthOf(const CellSet& walkable, std::span<const Cell> route) {
    constexpr int widest = 6;
    int narrowest = widest;
    for (const Cell cell : route)
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}})
            narrowest = std::min(narrowest, 1 + freeRun(walkable, cell, step, widest) +
                                                freeRun(walkable, cell, Cell() - step, widest));
    return narrowest;
}

int meanWaveHealthOf(const Map& map) {
    const std::vector<Wave> waves = wavesOf(map);
    const Wave health = monsterHealthOf(map);
    int total = 0;
    for (int index = 0; index < wavesRated; ++index) {
        // The last wave of the table repeats.
        const Wave& wave = at(waves, std::min(index, countOf(waves) - 1));
        total += std::inner_product(wave.begin(), wave.end(), health.begin(), 0);
    }
    return total / wavesRated;
}

} // namespace

CellSet walkableCellsOf(const Map& map, int level) {
    const Result<ContentPtr> content = buildContent(map, {.level = level});
    if (!content)
        return {};
    const World world = createWorld(**content, 1, Countdown::Skip);
    const Ground ground(**content, world);
    CellSet walkable(ground.size());
    forEachCell(ground.size(), [&](Cell cell) {
        if (ground.isWalkable(cell))
            walkable.add(squareAround(cell, 0));
    });
    return walkable;
}

int pacePercentOf(Tick releaseTicks) {
    constexpr int highestPercent = 300;
    return std::min((200 + 100 * TopdownSettings().releaseTicks / releaseTicks) / 3, highestPercent);
}

Wave monsterHealthOf(const Map& map) {
    const Result<ContentPtr> content = buildContent(map);
    Wave health{};
    for (int kind = 0; kind < countOf(health); ++kind) {
        const QLatin1String prefab(at(monsterPrefabs, kind));
        at(health, kind) = content ? (*content)->archetype(prefab).get<Monster>().fullHealth : Monster().fullHealth;
    }
    return health;
}

Rating rateArena(const Map& map, int level) {
    constexpr int longestSight = 12;
    constexpr int usualSight = 500; // In hundredths of a cell.
    constexpr int usualDamage = 10;
    constexpr int usualScore = 300;
    constexpr int kitScore = -4;
    const CellSet walkable = walkableCellsOf(map, level);
    std::int64_t sight = 0;
    int cells = 0;
    int sheltered = 0;
    forEachCell(walkable.size(), [&](Cell cell) {
        if (!walkable.contains(cell))
            return;
        int shortest = longestSight;
        for (const Cell step : compass) {
            const int run = freeRun(walkable, cell, step, longestSight);
            sight += run;
            shortest = std::min(shortest, run);
        }
        ++cells;
        sheltered += int{shortest == 0};
    });
    cells = std::max(cells, 1);
    const auto meanSight = static_cast<int>(100 * sight / countOf(compass) / cells);
    const TopdownSettings settings = settingsOfMap(map);
    const int damage = std::min(100, 100 * settings.arenaMissileDamage / settings.health);
    return {.score = usualScore + (meanSight - usualSight) * 3 / 4 + scorePerDamage * (damage - usualDamage) +
                     kitScore * countOf(cellsOfPrefabs(map, level, {"kit"})),
            .linearity = straightnessOf(walkable.size(), [&](Cell cell) { return walkable.contains(cell); }),
            .leniency = static_cast<double>(sheltered) / cells};
}

Rating rateDefence(const Map& map, int level) {
    constexpr int laneScore = 25;
    constexpr int usualLength = 25;
    constexpr int longestCounted = 60;
    constexpr int usualWidth = 2;
    constexpr int widthScore = 8;
    const CellSet walkable = walkableCellsOf(map, level);
    const CheapestWays ways(walkable.size(), cellsOfPrefabs(map, level, {"spawn"}),
                            [&](Cell cell) { return walkable.contains(cell) ? 1 : CheapestWays::impassable; });
    int lanes = 0;
    int length = 0;
    int width = 0;
    double directness = 0;
    for (const Cell gate : cellsOfPrefabs(map, level, {"monster-gate"})) {
        const std::vector<Cell> route = ways.wayTo(gate);
        if (route.empty())
            continue;
        ++lanes;
        length += std::min(countOf(route), longestCounted);
        width += narrowestWidthOf(walkable, route);
        directness += directnessOf(route);
    }
    const int divisor = std::max(lanes, 1);
    const int health = std::max(meanWaveHealthOf(map), 1);
    const int monsters = countOf(cellsOfPrefabs(map, level, {"runner", "brute", "thrower"}));
    const int helpers = countOf(cellsOfPrefabs(map, level, {"needle", "ice", "kit"}));
    // This is the damage that one gun deals while a runner walks its lane.
    const TopdownSettings settings = settingsOfMap(map);
    const double seconds = length / (divisor * Monster().speed.toDouble());
    const double damage = seconds * ticksPerSecond * settings.gunDamage / settings.gunTicks;
    return {.score = health / healthPerScore * pacePercentOf(settings.releaseTicks) / 100 + laneScore * lanes +
                     (usualLength * lanes - length) / divisor + widthScore * (width - usualWidth * lanes) / divisor +
                     scorePerHelper * (monsters - helpers),
            .linearity = directness / divisor,
            .leniency = damage / (damage + health)};
}

} // namespace fuseyard::topdown
