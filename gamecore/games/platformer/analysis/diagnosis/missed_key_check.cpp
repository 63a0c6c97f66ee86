#include "gamecore/games/platformer/analysis/diagnosis/missed_key_check.h"

#include "gamecore/games/platformer/analysis/diagnosis/ending.h"
#include "gamecore/games/platformer/analysis/part_names.h"
#include "gamecore/games/platformer/rules/adventure_state.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {
namespace {

bool fitsALockElsewhere(const Content& content, const Entity& key) {
    return std::ranges::any_of(content.placed, [&](const Entity& lock) {
        return lock.has<Lock>() && lock.get<Lock>().colour == key.get<Key>().colour &&
               lock.body().level != key.body().level;
    });
}

/// Returns a route to the goal that never touches the key. `key` is an index of the level's mechanisms.
std::optional<JumpGraph::Path> pathWithout(const ReachSearch& search, int goal, int key) {
    const JumpGraph& graph = search.graph();
    for (const JumpGraph::Edge& touch : graph.touches()) {
        const Entity& part = at(at(graph.nodes(), touch.from).state.level->mechanisms, key);
        if (touch.to != goal || part.get<Key>().state != KeyState::Lying)
            continue;
        JumpGraph::Path path = graph.pathOf({.node = touch.from,
                                             .move = static_cast<std::int16_t>(touch.move),
                                             .ticks = static_cast<std::int16_t>(touch.ticks)});
        const auto takesIt = [&](const MoveSimulator::Frame& frame) { return frame.box.overlaps(part.body().box()); };
        if (std::ranges::none_of(path.frames, takesIt))
            return path;
    }
    return std::nullopt;
}

void checkKey(Validator& validator, const LevelVisit& visit, int key, const Progress& progress) {
    const SearchLevel& level = visit.search->level();
    const Content& content = level.content();
    const Entity& part = at(level.initialState()->mechanisms, key);
    const MapLinks links(content);
    for (int goal = 0; goal < countOf(level.interactables()); ++goal) {
        const Entity& exit = level.interactable(goal);
        const std::optional<int> next = exit.has<Goal>() ? levelAfter(content, exit) : std::nullopt;
        if (!next || links.leadsTo(*next, content.firstLevel))
            continue;
        const std::optional<JumpGraph::Path> path = pathWithout(*visit.search, goal, key);
        const ContentPtr rest = withFirstLevel(content, *next);
        // If the key does not help either, this goal is to blame and not the key.
        if (!path || !cannotEndWithout(*rest, content.firstLevel, part.body().box(), progress) ||
            cannotEndWithout(*rest, content.firstLevel, {}, progress))
            continue;
        validator.add({.severity = Problem::Warning,
                       .code = "dead-end",
                       .message = phrase("If a player takes this goal without the %1, nobody can finish the adventure.",
                                         nameOfPart(content, part)),
                       .level = content.firstLevel,
                       .place = exit.body().box(),
                       .blockers = {blockerOf(content, part)},
                       .demonstration = [route = routeAlong(visit, *path, JumpGraph::anyCharacter)] { return route; }},
                      endingPowers);
        return;
    }
}

} // namespace

void checkMissedKeys(Validator& validator, const JumpReach& reach, const Progress& progress) {
    const SearchLevel& level = reach.search().level();
    const std::vector<Entity>& parts = level.initialState()->mechanisms;
    for (int index = 0; index < countOf(parts); ++index) {
        const Entity& part = at(parts, index);
        if (part.has<Key>() && part.get<Key>().state == KeyState::Lying && fitsALockElsewhere(level.content(), part))
            checkKey(validator, reach.firstVisit(), index, progress);
    }
}

} // namespace fuseyard::platformer
