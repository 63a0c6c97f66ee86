#pragma once

#include "gamecore/world/world.h"

#include <set>
#include <unordered_map>

namespace fuseyard::platformer {

/// Tells a search over the real game which worlds differ in a way that may open a route.
///
/// A world is described by facts, each of which is the value of one part: a value or a timer of a script, the place of
/// a block, or the number of changed tiles. A script may count ticks, so only the first few values of a part are told
/// apart.
class WorldFacts {
public:
    /// What is known about one world.
    struct Summary {
        std::uint64_t signature = 0; ///< It is equal for worlds with the same facts.
        bool isNovel = false;        ///< Whether it has a fact that no world before it had.
    };

    /// It ignores the scripts of entities that appear after `start`, such as shots.
    explicit WorldFacts(const World& start) : m_firstNewEntity(start.match.nextEntity) {}

    Summary learn(const World& world);

private:
    void add(std::size_t part, std::size_t value, Summary& summary);

    EntityId m_firstNewEntity;
    std::unordered_map<std::size_t, std::set<std::size_t>> m_knownValues;
};

} // namespace fuseyard::platformer
