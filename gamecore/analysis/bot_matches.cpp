#include "gamecore/analysis/bot_matches.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/standings.h"
#include "gamecore/rules/step.h"

namespace fuseyard {
namespace {

void countAt(TileGrid& counts, Vec place) {
    const Cell cell = cellAt(place);
    counts.set(cell, counts.at(cell) + 1);
}

/// Counts a match for the place at which `body` begins, and returns that place's index in `stats.starts`.
int countStart(BotMatchStats& stats, const Body& body) {
    const auto isSamePlace = [&](const BotMatchStats::SpawnStats& start) {
        return start.level == body.level && start.place == body.box();
    };
    const auto index = static_cast<int>(std::ranges::find_if(stats.starts, isSamePlace) - stats.starts.begin());
    if (index == countOf(stats.starts))
        stats.starts.push_back({.level = body.level, .place = body.box()});
    ++at(stats.starts, index).matches;
    return index;
}

void countTraffic(BotMatchStats& stats, const World& world) {
    for (const Entity& entity : world.entities) {
        const auto* player = entity.tryGet<Player>();
        if (player && !player->out)
            countAt(at(stats.levels, entity.body().level).traffic, entity.body().box().centre());
    }
}

void countWinners(BotMatchStats& stats, const World& world, const std::map<PlayerId, int>& startOfPlayer) {
    const std::vector<Standing> rows = rankByPoints(world);
    const auto winners = std::ranges::count(rows, 1, &Standing::place);
    const bool allTie = winners == std::ssize(rows);
    const bool isDecided = world.match.status == Status::Won || (world.match.status == Status::Finished && !allTie);
    if (!isDecided) {
        ++stats.undecided;
        return;
    }
    for (const Standing& row : rows)
        if (row.place == 1)
            at(stats.starts, startOfPlayer.at(row.player)).wins +=
                row.team != Team::None ? 1 : 1 / static_cast<double>(winners);
}

/// Plays a match whose bots have joined, and adds it to `stats`.
void playBotMatch(const Content& content, World& world, BotController& bots, Tick longestMatch, BotMatchStats& stats,
                  const Progress& progress) {
    constexpr Tick ticksBetweenSamples = 8;
    std::map<PlayerId, int> startOfPlayer;
    for (const Profile& profile : world.roster)
        startOfPlayer[profile.id] = countStart(stats, world.findPlayer(profile.id)->body());

    std::vector<PlayerInput> inputs;
    while (world.match.status == Status::Playing && world.tick < longestMatch) {
        inputs.clear();
        bots.addInputs(world, inputs);
        for (const Event& event : step(content, world, inputs))
            if (event.kind == EventKind::Death && event.player != 0)
                countAt(at(stats.levels, event.level).deaths, event.at);
        if (world.tick % ticksBetweenSamples == 0) {
            progress.report(world.tick, longestMatch);
            countTraffic(stats, world);
        }
    }
    ++stats.matches;
    stats.ticks += world.tick;
    countWinners(stats, world, startOfPlayer);
}

} // namespace

BotMatchStats runBotMatches(const ContentPtr& content, const BotMatchOptions& options, const Progress& progress) {
    const BotNavigationPtr navigation = buildBotNavigation(content);
    BotMatchStats stats;
    for (const Level& level : content->map.levels)
        stats.levels.push_back({TileGrid(level.size), TileGrid(level.size)});
    const int botCount = options.bots > 0 ? options.bots : content->settings.match.capacity;
    std::vector<PlayerInput> joins = botsJoining(*content, botCount, options.strength);
    Q_ASSERT(!joins.empty());
    Random random;
    for (int match = 0; match < options.matches; ++match) {
        World world = createWorld(*content, random.next(), Countdown::Skip);
        // The order of joining changes, so that no spawn point always gets the same character.
        std::rotate(joins.begin(), joins.begin() + 1, joins.end());
        applyCommands(*content, world, joins);
        BotController bots(navigation, random.next());
        playBotMatch(*content, world, bots, options.longestMatch, stats, progress.step(match, options.matches));
    }
    return stats;
}

} // namespace fuseyard
