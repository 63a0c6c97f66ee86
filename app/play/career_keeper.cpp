#include "app/play/career_keeper.h"

#include "gamecore/rules/game.h"

namespace fuseyard {

Result<> CareerKeeper::follow(const Content& content, const World& world, const Entity* player) {
    const Career career = player ? content.game->careerOf(content, *player) : Career();
    if (std::exchange(m_career, career) == career || !m_library || world.match.cheated)
        return {};
    Result<> kept = m_library->keepCareer(content.mode->name, career);
    if (!kept)
        m_library = nullptr;
    return kept;
}

} // namespace fuseyard
