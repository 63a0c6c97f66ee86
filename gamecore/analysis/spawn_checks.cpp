#include "gamecore/analysis/spawn_checks.h"

#include "gamecore/analysis/validator.h"
#include "gamecore/base/indexing.h"

#include <numeric>

namespace fuseyard {
namespace {

QString formatSeconds(Tick ticks) {
    return QString::number(static_cast<double>(ticks) / ticksPerSecond, 'f', 1);
}

} // namespace

void checkCapacity(Validator& validator, int level, std::span<const Box> spawns) {
    const int capacity = validator.content().settings.match.capacity;
    const int count = countOf(spawns);
    if (count == 0 || count >= capacity)
        return;
    const QString message =
        count == 1 ? phrase("This level has 1 spawn point, but a match holds %1 players.", capacity)
                   : phrase("This level has %1 spawn points, but a match holds %2 players.", count, capacity);
    const auto lowerCapacity = [count](Map& map) { map.settings["match.capacity"] = QString::number(count); };
    validator.add({.severity = Problem::Warning,
                   .code = "few-spawns",
                   .message = message,
                   .level = level,
                   .place = spawns.back(),
                   .fix = {phrase("Make it a match for %1", count), lowerCapacity}});
}

Tick meanTicksToNearestItems(std::vector<Tick> ticksToItems) {
    constexpr std::size_t itemsCounted = 3;
    if (ticksToItems.empty())
        return -1;
    std::ranges::sort(ticksToItems);
    ticksToItems.resize(std::min(ticksToItems.size(), itemsCounted));
    return std::reduce(ticksToItems.begin(), ticksToItems.end()) / countOf(ticksToItems);
}

void checkFairness(Validator& validator, int level, std::span<const Box> spawns, std::span<const Tick> ticksToItems) {
    Q_ASSERT(spawns.size() == ticksToItems.size());
    constexpr Tick tolerance = 2 * ticksPerSecond;
    Tick best = -1;
    for (const Tick ticks : ticksToItems)
        if (ticks >= 0 && (best < 0 || ticks < best))
            best = ticks;
    if (best < 0)
        return;
    for (int index = 0; index < countOf(spawns); ++index) {
        const Tick ticks = at(ticksToItems, index);
        if (ticks >= 0 && ticks <= 2 * best + tolerance)
            continue;
        const QString message =
            ticks < 0
                ? phrase("No route was found from this spawn point to any item, but other spawn points have one.")
                : phrase("This spawn point is %1 s from its nearest items, but another is only %2 s from its own.",
                         formatSeconds(ticks), formatSeconds(best));
        validator.add({.severity = Problem::Warning,
                       .code = "unfair-spawn",
                       .message = message,
                       .level = level,
                       .place = at(spawns, index)});
    }
}

} // namespace fuseyard
