#include "gamecore/rules/scoreboard.h"

#include "gamecore/rules/mode.h"

namespace fuseyard {

Standings Scoreboard::rank(const Content& content, const World& world) {
    if (m_mode != content.mode) {
        m_mode = content.mode;
        m_ranking = m_mode->makeRanking();
    }
    return m_ranking->rank(content, world);
}

} // namespace fuseyard
