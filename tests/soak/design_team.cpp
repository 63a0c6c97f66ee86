#include "tests/soak/design_team.h"

namespace fuseyard::test {

DesignTeam::DesignTeam(QString invite, int size) : m_invite(std::move(invite)) {
    for (int count = 0; count < size; ++count)
        m_designers.push_back(makeDesigner());
}

std::unique_ptr<RemoteDesigner> DesignTeam::makeDesigner() {
    ++m_designerCount;
    return std::make_unique<RemoteDesigner>(m_invite, QString("Designer %1").arg(m_designerCount));
}

void DesignTeam::advance(Tick ticks) {
    for (std::unique_ptr<RemoteDesigner>& designer : m_designers)
        if (designer->replica.isConnected() && m_random.below(ticksPerSecond) < ticks)
            act(designer);
}

void DesignTeam::act(std::unique_ptr<RemoteDesigner>& designer) {
    designer->edit([this](Map& map) { paint(map); });
    ++m_editCount;
    const int chance = m_random.below(100);
    if (chance == 0)
        designer = makeDesigner();
    else if (chance == 1)
        designer->client.reconnect("the cable was pulled");
}

void DesignTeam::paint(Map& map) {
    constexpr int strokeLength = 6;
    Level& level = map.levels.front();
    const Cell first{m_random.below(level.size.width - strokeLength), m_random.below(level.size.height)};
    TileGrid& tiles = level.layers.front().tiles;
    tiles.fill(first, strokeLength, tiles.at(first) == 0 ? 1 : 0);
}

bool DesignTeam::agrees() {
    collab::MapReplica& first = m_designers.front()->replica;
    return std::ranges::all_of(m_designers, [&](const std::unique_ptr<RemoteDesigner>& designer) {
        collab::MapReplica& replica = designer->replica;
        return replica.isConnected() && replica.pendingCount() == 0 && replica.map() == first.map();
    });
}

} // namespace fuseyard::test
