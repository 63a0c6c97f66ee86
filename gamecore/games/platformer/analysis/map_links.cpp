#include "gamecore/games/platformer/analysis/map_links.h"

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/adventure_state.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/games/platformer/rules/passages.h"

#include <set>

namespace fuseyard::platformer {
namespace {

std::vector<bool> levelsAfter(int first, const std::vector<std::set<int>>& nextLevels) {
    std::vector<bool> isReached(nextLevels.size());
    at(isReached, first) = true;
    for (std::vector<int> open{first}; !open.empty();) {
        const int level = open.back();
        open.pop_back();
        for (const int next : at(nextLevels, level)) {
            if (!at(isReached, next))
                open.push_back(next);
            at(isReached, next) = true;
        }
    }
    return isReached;
}

} // namespace

MapLinks::MapLinks(const Content& content)
    : m_spansLevels(modeOf(content).spansLevels()), m_followsAGoal(content.map.levels.size()) {
    std::vector<std::set<int>> nextLevels(content.map.levels.size());
    for (const Entity& entity : content.placed) {
        if (entity.hasAny<LinkTarget, Door>() && meet(entity.body().level, content.firstLevel))
            m_linked.entities.push_back(entity);
        const std::optional<int> next =
            m_spansLevels && entity.has<Goal>() ? levelAfter(content, entity) : std::nullopt;
        if (next) {
            at(nextLevels, entity.body().level).insert(*next);
            at(m_followsAGoal, *next) = true;
        }
    }
    for (const Entity& door : m_linked.entities) {
        if (const Entity* exit = door.has<Door>() ? otherEndOf(m_linked, door) : nullptr) {
            m_doorways.push_back({&door, exit});
            at(nextLevels, door.body().level).insert(exit->body().level);
        }
    }
    for (int level = 0; m_spansLevels && level < countOf(nextLevels); ++level)
        m_leadsTo.push_back(levelsAfter(level, nextLevels));
}

const Entity* MapLinks::targetOf(TextKey link, int level) const {
    const Entity* target = link != 0 ? m_linked.findLinked(link, level) : nullptr;
    return target && meet(level, target->body().level) ? target : nullptr;
}

bool MapLinks::names(TextKey link, int level, const Entity& placed) const {
    const Entity* target = link == placed.getOrDefault<LinkTarget>().key ? targetOf(link, level) : nullptr;
    return target != nullptr && target->body().level == placed.body().level;
}

std::vector<Box> MapLinks::arrivalsOn(int level) const {
    std::vector<Box> arrivals;
    for (const auto& [door, exit] : m_doorways)
        if (exit->body().level == level && door->body().level != level)
            arrivals.push_back(exit->body().box());
    return arrivals;
}

bool MapLinks::beginsAtSpawns(int level) const {
    return level == 0 || !m_spansLevels || at(m_followsAGoal, level);
}

bool MapLinks::leadsTo(int from, int to) const {
    return m_spansLevels ? at(at(m_leadsTo, from), to) : from == to;
}

} // namespace fuseyard::platformer
