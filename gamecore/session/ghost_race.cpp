#include "gamecore/session/ghost_race.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/mode.h"

namespace fuseyard {

GhostRace::GhostRace(const Content& content, const World& world, Ghost ghost)
    : m_content(&content), m_ghost(std::move(ghost)), m_ranking(content.mode->makeRanking()) {
    m_ghostTicks.fill(m_ghost.ticks);
    int next = 0;
    for (const Ghost::Sample& sample : m_ghost.track) {
        const int progress = m_ranking->progressAt(content, world, sample.body.box().centre());
        for (; next < countOf(splitPercents) && progress >= at(splitPercents, next); ++next)
            at(m_ghostTicks, next) = sample.tick;
    }
}

void GhostRace::update(const World& world, PlayerId player) {
    const auto progressOf = [&](const Body& body, bool hasFinished) {
        return hasFinished ? 100 : m_ranking->progressAt(*m_content, world, body.box().centre());
    };
    m_ghostProgress = progressOf(m_ghost.bodyAt(world.tick), world.tick >= m_ghost.ticks);
    const Entity* entity = world.findPlayer(player);
    if (!entity)
        return;
    const Tick finishedAt = entity->get<Player>().finishedAt;
    const int progress = progressOf(entity->body(), finishedAt != 0);
    const Tick ticks = finishedAt != 0 ? finishedAt : world.tick;
    for (; m_nextSplit < countOf(splitPercents) && progress >= at(splitPercents, m_nextSplit); ++m_nextSplit)
        if (m_hasSeenPlayer)
            m_splits.push_back({at(splitPercents, m_nextSplit), ticks, ticks - at(m_ghostTicks, m_nextSplit)});
    m_hasSeenPlayer = true;
}

} // namespace fuseyard
