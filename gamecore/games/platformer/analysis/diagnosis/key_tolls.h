#pragma once

#include "gamecore/games/platformer/analysis/bound/fine_bound.h"

namespace fuseyard::platformer {

/// A number of keys of each colour.
using KeyCounts = std::array<int, colourNames.size()>;

/// Proves how many keys players have spent, at least, by the time that they first come to each level of an adventure.
///
/// The *toll* of an exit counts the locks of its level without which the fine bound does not get to it. Players who
/// come to a level have taken some chain of exits there, and so have paid at least the tolls of the cheapest chain.
class KeyTolls {
public:
    /// A goal or a door that players may get to.
    struct Exit {
        Box place;
        int nextLevel = 0;
    };

    explicit KeyTolls(int firstLevel) : m_firstLevel(firstLevel) {}

    /// Replaces the exits of the level in which `content` begins. `situation` must allow for all ways to come there.
    void setExits(const ContentPtr& content, const Situation& situation, std::span<const Exit> exits,
                  const Progress& progress);
    /// It is all zeros for a level to which no known exit leads.
    KeyCounts spentBefore(int level) const;

private:
    int m_firstLevel;
    std::map<int, std::vector<std::pair<int, KeyCounts>>> m_tolls; ///< For each level, each exit's next level and toll.
};

} // namespace fuseyard::platformer
