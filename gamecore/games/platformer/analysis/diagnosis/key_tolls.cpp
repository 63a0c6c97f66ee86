#include "gamecore/games/platformer/analysis/diagnosis/key_tolls.h"

#include "gamecore/games/platformer/analysis/reach_search.h"

namespace fuseyard::platformer {
namespace {

/// Returns the locks of the first level whose keys would fit a lock on another.
std::vector<const Entity*> locksWithRivals(const Content& content) {
    std::vector<const Entity*> locks;
    for (const Entity& lock : content.placed) {
        const auto isRival = [&](const Entity& other) {
            return other.has<Lock>() && other.get<Lock>().colour == lock.get<Lock>().colour &&
                   other.body().level != content.firstLevel;
        };
        if (lock.has<Lock>() && lock.body().level == content.firstLevel && std::ranges::any_of(content.placed, isRival))
            locks.push_back(&lock);
    }
    return locks;
}

/// Returns for each of the query's targets whether some character may get to it.
std::vector<bool> mayAnyoneTouch(FineBound& bound, const Content& content, const FineBound::Query& query,
                                 const Progress& progress) {
    std::vector<bool> possible(query.targets.size());
    for (const int character : everyCharacter(content)) {
        if (std::ranges::count(possible, false) == 0)
            break;
        const std::vector<bool> mayTouch = bound.search(character, query, progress).mayTouch;
        std::transform(possible.begin(), possible.end(), mayTouch.begin(), possible.begin(), std::logical_or());
    }
    return possible;
}

} // namespace

void KeyTolls::setExits(const ContentPtr& content, const Situation& situation, std::span<const Exit> exits,
                        const Progress& progress) {
    auto& tolls = m_tolls[content->firstLevel];
    tolls.clear();
    FineBound::Query query;
    for (const Exit& exit : exits) {
        tolls.emplace_back(exit.nextLevel, KeyCounts());
        query.targets.push_back(exit.place);
    }
    const std::vector<const Entity*> locks = locksWithRivals(*content);
    if (exits.empty() || locks.empty() || !SearchLevel::isSearchable(*content))
        return;

    const SearchLevel level(content, soloWorld(*content, 1));
    const ReachUpperBound coarse(level);
    const MapLinks links(*content);
    FineBound bound(coarse, links, situation);
    for (const Entity* lock : locks) {
        query.shutLocks = {lock->body().box()};
        const std::vector<bool> isOpen = mayAnyoneTouch(bound, *content, query, progress);
        for (int exit = 0; exit < countOf(exits); ++exit)
            if (!at(isOpen, exit))
                ++at(at(tolls, exit).second, static_cast<int>(lock->get<Lock>().colour));
    }
}

/// This is the Bellman-Ford algorithm, for each colour by itself.
KeyCounts KeyTolls::spentBefore(int level) const {
    std::map<int, KeyCounts> cheapest{{m_firstLevel, KeyCounts()}};
    for (bool hasChanged = true; hasChanged;) {
        hasChanged = false;
        for (const auto& [from, tolls] : m_tolls) {
            if (!cheapest.contains(from))
                continue;
            for (const auto& [next, toll] : tolls) {
                KeyCounts spent{};
                std::ranges::transform(cheapest.at(from), toll, spent.begin(), std::plus());
                const auto [known, isNew] = cheapest.try_emplace(next, spent);
                std::ranges::transform(spent, known->second, spent.begin(), std::ranges::min);
                hasChanged |= isNew || spent != known->second;
                known->second = spent;
            }
        }
    }
    return cheapest.contains(level) ? cheapest.at(level) : KeyCounts();
}

} // namespace fuseyard::platformer
