#include "gamecore/games/bombeirb/analysis/reach_checks.h"

#include "gamecore/analysis/spawn_checks.h"
#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/analysis/campaign_solver.h"
#include "gamecore/games/bombeirb/analysis/dead_end_checks.h"
#include "gamecore/games/bombeirb/analysis/room_graph.h"
#include "gamecore/games/bombeirb/settings.h"
#include "gamecore/rules/mode.h"
#include "gamecore/rules/teams.h"

namespace fuseyard::bombeirb {
namespace {

/// Shades the cells of a level that no player can get to, for the editor's overlay.
struct RoomReach final : Reach {
    explicit RoomReach(GridSize size) : shades(size, Shade::None) {}
    Shade shadeOf(Cell cell) const override { return shades.size.contains(cell) ? shades[cell] : Shade::None; }

    CellMap<Shade> shades;
};

/// Returns for each level whether a chain of doors leads to it from the first, whether or not players can get to them.
std::vector<bool> levelsBehindDoors(const std::vector<LevelGrid>& grids, int first) {
    std::vector<bool> isLinked(grids.size());
    at(isLinked, first) = true;
    std::vector<int> open{first};
    while (!open.empty()) {
        const LevelGrid& grid = at(grids, open.back());
        open.pop_back();
        for (const CellInfo& info : grid.values) {
            if (info.kind != Kind::Door || at(isLinked, info.target))
                continue;
            at(isLinked, info.target) = true;
            open.push_back(info.target);
        }
    }
    return isLinked;
}

bool isLevelEntered(const RoomGraph& rooms, const RoomGraph::Exploration& found, int level) {
    bool isEntered = false;
    forEachCell(at(rooms.grids(), level).size, [&](Cell cell) { isEntered |= rooms.isEntered(found, {level, cell}); });
    return isEntered;
}

/// Reports what a complete search of the room graph did not reach on one level. `blockers` are those of the campaign.
void checkCutOff(CheckedMap& checked, const RoomGraph& rooms, const RoomGraph::Exploration& found, int level,
                 const std::vector<Blocker>& blockers) {
    const LevelGrid& grid = at(rooms.grids(), level);
    const auto isEntered = [&](LevelCell where) { return rooms.isEntered(found, where); };
    const bool isVisited = isLevelEntered(rooms, found, level);
    const auto report = [&](Problem::Severity severity, const QString& message, LevelCell where,
                            const QString& fixLabel) {
        const Problem::Fix fix = isVisited ? checked.fixByMoving(fixLabel, where, isEntered) : Problem::Fix();
        if (severity == Problem::Error)
            checked.report(severity, "unreachable", message, where, fix, roomChangingPowers | winningPowers, blockers);
        else
            checked.report(severity, "unreachable", message, where, fix, roomChangingPowers);
    };
    const QString moveIt = phrase("Move it into reach");
    // One princess in reach is enough to win.
    const Problem::Severity princessSeverity = found.objective ? Problem::Warning : Problem::Error;
    const auto reach = std::make_shared<RoomReach>(grid.size);
    forEachCell(grid.size, [&](Cell cell) {
        const CellInfo info = grid[cell];
        const LevelCell where{level, cell};
        if (rooms.isReached(found, where))
            return;
        if (info.clearable())
            reach->shades[cell] = Reach::Shade::CutOff;
        if (info.hasKey())
            report(Problem::Warning, phrase("This key is out of every player's reach."), where, moveIt);
        else if (isVisited && info.kind == Kind::Door)
            report(Problem::Warning, phrase("This door is out of every player's reach."), where, moveIt);
        else if (isVisited && info.kind == Kind::Bonus)
            report(Problem::Warning, phrase("This bonus is out of every player's reach."), where, moveIt);
        else if (info.kind == Kind::Princess)
            report(princessSeverity, phrase("The princess is out of every player's reach."), where,
                   phrase("Move her into reach"));
    });
    checked.validator().setReach(level, reach);
}

/// A princess whom the walls cut off is left to `checkCutOff`, so that she is reported only once.
Solution checkWinnable(CheckedMap& checked, bool roomsAllowAWin, const Progress& progress) {
    // A win is looked for without monsters, which is quicker. But they may open a way, so a proof needs them.
    CampaignResult result = solveCampaign(checked.validator().content(), 1, SearchEffort::Quick, progress.step(0, 2));
    if (result.solution.verdict == Solution::Impossible && !checked.played().options.peaceful)
        result = solveCampaign(checked.played(), 1, SearchEffort::Quick, progress.step(1, 2));
    const LevelCell where = result.obstacle.value_or(checked.start());
    const QString& reason = result.solution.reason;
    if (result.solution.verdict == Solution::Unknown) {
        checked.report(Problem::Warning, "undecided",
                       phrase("It is not known whether the campaign can be won: %1.", reason), where);
    } else if (result.lacksKeys) {
        const Problem::Fix fix = checked.fixByAdding(phrase("Add a key near the start"), checked.start(), {Kind::Key});
        checked.report(Problem::Error, "too-few-keys", phrase("The campaign cannot be won: %1.", reason), where, fix,
                       {}, result.solution.blockers);
    } else if (result.solution.verdict == Solution::Impossible && roomsAllowAWin) {
        const bool isBox = checked.cellTypeAt(where).kind == Kind::Box;
        const Problem::Fix fix = isBox ? CheckedMap::fixByErasing(phrase("Remove the box"), where) : Problem::Fix();
        checked.report(Problem::Error, "unreachable", phrase("The campaign cannot be won: %1.", reason), where, fix, {},
                       result.solution.blockers);
    }
    return result.solution;
}

/// `ticksToUpgrades` has an entry for each of `spawns`. A team is as well off as the best of its spawn points.
void checkTeams(Validator& validator, int level, std::span<const Box> spawns, std::span<const Tick> ticksToUpgrades) {
    checkTeamSpawns(validator, level);
    std::array<Tick, 2> best{-1, -1};
    std::array<Box, 2> places;
    for (int team = 0; team < countOf(bothTeams); ++team) {
        for (const Entity* spawn : spawnsOfTeam(validator.content(), level, at(bothTeams, team))) {
            const auto index = static_cast<int>(std::ranges::find(spawns, boxOf(cellOf(*spawn))) - spawns.begin());
            const Tick ticks = hasIndex(spawns, index) ? at(ticksToUpgrades, index) : -1;
            if (ticks < 0 || (at(best, team) >= 0 && ticks >= at(best, team)))
                continue;
            at(best, team) = ticks;
            at(places, team) = at(spawns, index);
        }
    }
    checkTeamFairness(validator, level, best, places, phrase("to get to its nearest bonuses"));
}

} // namespace

std::vector<Box> spawnsOn(const Content& content, int level) {
    std::vector<Box> spawns;
    for (const Entity& spawn : content.spawns)
        if (spawn.body().level == level && at(content.map.levels, level).size.contains(cellOf(spawn)))
            spawns.push_back(boxOf(cellOf(spawn)));
    return spawns;
}

void checkCampaignReach(CheckedMap& checked, bool hasPrincess, const Progress& progress) {
    constexpr int mostStates = 50'000;
    const RoomGraph rooms(gridsOf(checked.world()), checked.world(), RoomGraph::Arrivals::AnyPossible);
    const RoomGraph::Exploration found = rooms.explore(checked.start(), 0, mostStates, RoomGraph::Extent::Everything);
    const Solution solution =
        hasPrincess ? checkWinnable(checked, found.objective.has_value(), progress.step(0, 2)) : Solution();
    if (solution.verdict == Solution::Solved)
        checkDeadEnds(checked, progress.step(1, 2));
    Validator& validator = checked.validator();
    const std::vector<bool> isLinked = levelsBehindDoors(rooms.grids(), checked.start().level);
    for (int level = 0; level < countOf(rooms.grids()); ++level) {
        if (!at(isLinked, level))
            validator.add({Problem::Warning, "unused-level",
                           phrase("No chain of doors leads from the first level to this one."), level},
                          roomChangingPowers | winningPowers);
        else if (found.complete && !isLevelEntered(rooms, found, level))
            validator.add({.severity = Problem::Warning,
                           .code = "unreachable",
                           .message = phrase("No player can get to this level."),
                           .level = level},
                          roomChangingPowers);
        if (found.complete)
            checkCutOff(checked, rooms, found, level, solution.blockers);
    }
}

void checkVersusReach(CheckedMap& checked) {
    constexpr std::size_t mostSpawns = 64;
    Validator& validator = checked.validator();
    const int level = checked.start().level;
    const LevelGrid grid(checked.world(), level);
    std::vector<Box> spawns = spawnsOn(validator.content(), level);
    spawns.resize(std::min(spawns.size(), mostSpawns));
    std::vector<Tick> meanTicksToUpgrades;
    for (const Box& spawn : spawns) {
        const Cell first = cellAt(spawns.front().centre());
        const CellMap<int> costs = costsTo(grid, std::array{cellAt(spawn.centre())});
        if (costs[first] == noPath && grid[first].clearable())
            validator.add({Problem::Error, "unreachable", phrase("Stones and trees cut this spawn off from the first."),
                           level, spawn},
                          script::Power::Teleports | script::Power::SetsTiles);
        std::vector<Tick> ticks;
        for (std::size_t index = 0; index < costs.values.size(); ++index)
            if (grid.values[index].hasUpgrade() && costs.values[index] != noPath)
                ticks.push_back(costs.values[index] * settingsOf(validator.content()).stepTicks);
        meanTicksToUpgrades.push_back(meanTicksToNearestItems(std::move(ticks)));
    }
    checkFairness(validator, level, spawns, meanTicksToUpgrades);
    if (validator.content().mode->hasTeams && !spawns.empty())
        checkTeams(validator, level, spawns, meanTicksToUpgrades);
}

} // namespace fuseyard::bombeirb
