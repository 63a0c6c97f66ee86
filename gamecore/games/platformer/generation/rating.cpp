#include "gamecore/games/platformer/generation/rating.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/games/platformer/generation/objects.h"
#include "gamecore/generation/map_builder.h"

namespace fuseyard::platformer::generation {
namespace {

bool hurts(const Sketch::Content& content) {
    return content.shape == Material::Spikes || content.medium == Material::Lava;
}

const Reach* reachOf(const ValidationReport& report, int level) {
    return hasIndex(report.reach, level) ? at(report.reach, level).get() : nullptr;
}

/// Whether a player who drops from a cell is hurt, or falls out of the level.
bool isOverDanger(const Sketch& sketch, Cell cell, bool isBottomless) {
    while (cell.y < sketch.size().height && sketch.at(cell).isOpen())
        ++cell.y;
    return cell.y < sketch.size().height ? hurts(sketch.at(cell)) : isBottomless;
}

/// Returns 1 for points on a straight line, and less the further they lie from the line that fits them best.
double linearityOf(std::span<const Cell> points, int rows) {
    if (points.size() < 2)
        return 1;
    const auto meanOf = [&](auto value) {
        double sum = 0;
        for (const Cell point : points)
            sum += value(point);
        return sum / static_cast<double>(points.size());
    };
    const double meanX = meanOf([](Cell point) { return point.x; });
    const double meanY = meanOf([](Cell point) { return point.y; });
    const double spread = meanOf([&](Cell point) { return (point.x - meanX) * (point.x - meanX); });
    const double covariance = meanOf([&](Cell point) { return (point.x - meanX) * (point.y - meanY); });
    const double slope = spread > 0 ? covariance / spread : 0;
    const double distance = meanOf([&](Cell point) { return std::abs(point.y - meanY - slope * (point.x - meanX)); });
    // Points that are spread evenly over all rows lie a quarter of them from the line.
    return std::max(0.0, 1 - distance * 4 / rows);
}

/// Returns the score of the mean window among the narrowest quarter of the jumps, or among the narrowest three.
int scoreOfWindows(std::vector<Tick> windows) {
    constexpr int fewestJumps = 3;
    constexpr int tenthsOfTicksPerStep = 47;
    const int count = std::max(fewestJumps, countOf(windows) / 4);
    std::ranges::sort(windows);
    windows.resize(static_cast<std::size_t>(count), widestWindow);
    const int narrowing = widestWindow * count - std::accumulate(windows.begin(), windows.end(), 0);
    return 100 + narrowing * 1000 / (count * tenthsOfTicksPerStep);
}

} // namespace

Rating rateCourses(const Map& map, const ValidationReport& report, std::optional<int> level) {
    std::vector<Tick> windows;
    std::vector<Tick> weighted;
    int safeJumps = 0;
    double linearity = 0;
    const int first = level.value_or(0);
    const int count = level ? 1 : countOf(map.levels);
    for (int index = first; index < first + count; ++index) {
        const Reach* reach = reachOf(report, index);
        const Sketch sketch(map, index);
        const bool isBottomless = hasNoBottom(at(map.levels, index));
        std::vector<Cell> points;
        for (const Reach::TimedLeg& leg : reach ? reach->timedRoute() : std::vector<Reach::TimedLeg>()) {
            const auto isRisky = [&](Vec feet) {
                return isOverDanger(sketch, cellAt(feet) - Cell{0, 1}, isBottomless);
            };
            if (leg.window > 0) {
                const bool isSafe = std::ranges::none_of(leg.line, isRisky);
                windows.push_back(leg.window);
                // A miss that costs only another try counts for half.
                weighted.push_back(isSafe ? (leg.window + widestWindow + 1) / 2 : leg.window);
                safeJumps += isSafe ? 1 : 0;
            }
            if (!leg.line.empty())
                points.push_back(cellAt(leg.line.back()));
        }
        linearity += linearityOf(points, sketch.size().height) / count;
    }
    if (windows.empty())
        return {scoreOfWindows({}), widestWindow, linearity, 1};
    const double jumps = countOf(windows);
    return {scoreOfWindows(weighted), std::accumulate(windows.begin(), windows.end(), 0) / jumps, linearity,
            safeJumps / jumps};
}

int dangerFor(const Recipe& recipe, int columns) {
    return (recipe.difficulty - easiest) * columns / columnsPerDanger;
}

Rating rateArena(const Map& map, const ValidationReport& report, int level) {
    const Reach* reach = reachOf(report, level);
    const Sketch sketch(map, level);
    const auto isNearPlayers = [&](Cell cell) {
        constexpr int rowsAbove = 4;
        for (int row = cell.y - rowsAbove; reach && row <= cell.y; ++row)
            if (sketch.size().contains({cell.x, row}) && reach->shadeOf({cell.x, row}) != Reach::Shade::None)
                return true;
        return false;
    };
    int danger = 0;
    std::vector<Cell> floors;
    forEachCell(sketch.size(), [&](Cell cell) {
        if (hurts(sketch.at(cell)) && !hurts(sketch.at(cell - Cell{0, 1})) && isNearPlayers(cell))
            danger += sketch.at(cell).medium == Material::Lava ? lavaDanger : spikeDanger;
        if (sketch.isFooting(cell) && isNearPlayers(cell))
            floors.push_back(cell);
    });
    const std::vector<Prefab> prefabs = valueOrThrow(builtin::prefabsFor(map));
    for (const Object& object : *at(map.levels, level).objects)
        if (isDangerous(prefabs, object) && isNearPlayers(cellOfObject(map, prefabs, object)))
            danger += enemyDanger;
    const double safeFloors = countOf(floors);
    return {.score = 100 + danger * columnsPerDanger * 100 / sketch.size().width,
            .linearity = linearityOf(floors, sketch.size().height),
            .leniency = danger > 0 ? safeFloors / (safeFloors + danger) : 1};
}

} // namespace fuseyard::platformer::generation
