#include "gamecore/analysis/spawn_checks.h"

#include "gamecore/analysis/validator.h"
#include "gamecore/base/indexing.h"
#include "gamecore/rules/teams.h"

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

void checkTeamSpawns(Validator& validator, int level) {
    const Content& content = validator.content();
    for (const Team team : bothTeams) {
        const std::vector<const Entity*> own = spawnsOfTeam(content, level, team);
        const std::vector<const Entity*> other = spawnsOfTeam(content, level, opponentsOf(team));
        if (own.empty())
            continue;
        QString message;
        if (own == other && team == Team::Red)
            message = phrase("Both teams begin at the same spawn points. Give each team its own.");
        else if (own.size() < other.size() && 2 * countOf(own) < content.settings.match.capacity)
            message = phrase("The teams do not have the same number of spawn points: %1 has %2, and %3 has %4.",
                             labelOf(team), own.size(), labelOf(opponentsOf(team)), other.size());
        if (!message.isEmpty())
            validator.add({.severity = Problem::Warning,
                           .code = "unfair-teams",
                           .message = message,
                           .level = level,
                           .place = own.front()->body().box()});
    }
}

void checkTeamFairness(Validator& validator, int level, std::array<Tick, 2> ticks, std::array<Box, 2> places,
                       const QString& what) {
    const int slower = ticks[0] > ticks[1] ? 0 : 1;
    const Tick most = at(ticks, slower);
    const Tick least = at(ticks, 1 - slower);
    if (least < 0 || most <= least + least / 4 + ticksPerSecond)
        return;
    const QString message = phrase("%1 needs %2 s %3, but %4 needs only %5 s.", labelOf(at(bothTeams, slower)),
                                   formatSeconds(most), what, labelOf(at(bothTeams, 1 - slower)), formatSeconds(least));
    validator.add({.severity = Problem::Warning,
                   .code = "unfair-teams",
                   .message = message,
                   .level = level,
                   .place = at(places, slower)});
}

void checkHeadStarts(Validator& validator, int level, std::span<const Box> spawns, std::span<const Tick> ticksToGoal) {
    Q_ASSERT(!spawns.empty() && spawns.size() == ticksToGoal.size());
    constexpr Tick tolerance = 3 * ticksPerSecond / 2;
    const Tick longest = std::ranges::max(ticksToGoal);
    for (int index = 0; index < countOf(spawns); ++index) {
        const Tick ticks = at(ticksToGoal, index);
        if (ticks < 0 || ticks + tolerance >= longest)
            continue;
        validator.add(
            {.severity = Problem::Warning,
             .code = "unfair-spawn",
             .message = phrase(
                 "This spawn point is %1 s from the goal, but another is %2 s from it. Put the racers side by side.",
                 formatSeconds(ticks), formatSeconds(longest)),
             .level = level,
             .place = at(spawns, index)});
    }
}

} // namespace fuseyard
