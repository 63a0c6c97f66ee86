#include "gamecore/analysis/trial.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/standings.h"
#include "gamecore/rules/step.h"

namespace fuseyard {
namespace {

void warm(TileGrid& heat, Vec place) {
    heat.set(cellAt(place), heat.at(cellAt(place)) + 1);
}

int startOf(Trial& trial, const Body& body) {
    const auto known = std::ranges::find_if(trial.starts, [&](const Trial::Start& start) {
        return start.level == body.level && start.place == body.box();
    });
    const auto index = static_cast<int>(known - trial.starts.begin());
    if (known == trial.starts.end())
        trial.starts.push_back({body.level, body.box()});
    ++at(trial.starts, index).matches;
    return index;
}

void creditWinners(Trial& trial, const World& world, const std::map<PlayerId, int>& starts) {
    const auto rows = rankByPoints(world);
    const auto winners = std::ranges::count(rows, 1, &Standing::place);
    if (world.match.status != Status::Won && (world.match.status != Status::Finished || winners == std::ssize(rows))) {
        ++trial.undecided;
        return;
    }
    for (const Standing& row : rows)
        if (row.place == 1)
            at(trial.starts, starts.at(row.player)).wins += 1 / static_cast<double>(winners);
}

} // namespace

Trial runTrial(const ContentPtr& content, const TrialPlan& plan, const Progress& progress) {
    constexpr Tick betweenLooks = 8;
    const BotNavigationPtr navigation = buildBotNavigation(content);
    Trial trial;
    for (const Level& level : content->map.levels)
        trial.levels.push_back({TileGrid(level.size), TileGrid(level.size)});
    auto joins = botsJoining(*content, plan.bots > 0 ? plan.bots : content->settings.match.capacity, plan.strength);
    for (Random random; trial.matches < plan.matches; ++trial.matches) {
        World world = createWorld(*content, random.next(), Countdown::Skip);
        // So that no spawn always has the same character.
        std::rotate(joins.begin(), joins.begin() + 1, joins.end());
        applyCommands(*content, world, joins);
        std::map<PlayerId, int> starts;
        for (const Profile& profile : world.roster)
            starts[profile.id] = startOf(trial, world.findPlayer(profile.id)->body());
        BotController botController(navigation, random.next());
        for (std::vector<PlayerInput> inputs; world.match.status == Status::Playing && world.tick < plan.longestMatch;
             inputs.clear()) {
            botController.addInputs(world, inputs);
            for (const Event& event : step(*content, world, inputs))
                if (event.kind == EventKind::Death && event.player != 0)
                    warm(at(trial.levels, event.level).deaths, event.at);
            if (world.tick % betweenLooks != 0)
                continue;
            progress.step(trial.matches, plan.matches).report(world.tick, plan.longestMatch);
            for (const Entity& entity : world.entities)
                if (entity.has<Player>() && !entity.get<Player>().out)
                    warm(at(trial.levels, entity.body().level).traffic, entity.body().box().centre());
        }
        trial.ticks += world.tick;
        creditWinners(trial, world, starts);
    }
    return trial;
}

} // namespace fuseyard
