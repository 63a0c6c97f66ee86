#pragma once

#include "gamecore/rules/standings.h"

namespace fuseyard {

/// Ranks the players of a world as its mode does. The mode's Ranking may keep what it has measured of a level, so use
/// one scoreboard for many calls.
class Scoreboard {
public:
    Standings rank(const Content& content, const World& world);

private:
    const Mode* m_mode = nullptr;
    std::unique_ptr<Ranking> m_ranking; ///< Made by `m_mode`.
};

} // namespace fuseyard
