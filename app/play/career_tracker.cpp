#include "app/play/career_tracker.h"

#include "gamecore/rules/game.h"

namespace fuseyard {

Result<> CareerTracker::update(const Content& content, const World& world, const Entity* player) {
    const Career career = player ? content.game->careerOf(content, *player) : Career();
    if (career == m_career)
        return {};
    m_career = career;
    if (!m_storage || world.match.cheated)
        return {};
    Result<> stored = m_storage->storeCareer(content.mode->name, career);
    if (!stored)
        m_storage = nullptr;
    return stored;
}

} // namespace fuseyard
