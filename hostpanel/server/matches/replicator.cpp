#include "hostpanel/server/matches/replicator.h"

#include "gamecore/protocol/framing.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/step.h"
#include "hostpanel/server/matches/world_views.h"

namespace fuseyard {

Replicator::Replicator(const Content& content) {
    reset(content);
}

void Replicator::reset(const Content& content) {
    m_blankWorld = std::make_shared<const World>(blankWorld(content));
    m_baselines.clear();
    m_events.clear();
}

void Replicator::addEvents(const Events& events) {
    m_events.insert(m_events.end(), events.begin(), events.end());
}

/// By step s, floor(s * rate / ticksPerSecond) snapshots are owed. That number grows exactly when the remainder of the
/// division is below `rate`, which spreads any rate evenly over a second.
bool Replicator::isDue(const World& world) const {
    const int stepInSecond = world.steps % ticksPerSecond;
    return stepInSecond * m_snapshotsPerSecond % ticksPerSecond < m_snapshotsPerSecond;
}

void Replicator::sendSnapshots(const World& world, Roster& roster) {
    WorldViews views(world);
    // Clients who have the same baseline and see the same world share one encoding.
    std::map<std::pair<WorldPtr, WorldPtr>, QByteArray> encodings;
    for (Seat& seat : roster) {
        const auto subscription = m_baselines.find(seat.member.id);
        if (subscription == m_baselines.end())
            continue;
        WorldPtr& baseline = subscription->second;
        if (baseline->steps == world.steps || seat.peer->backedUp() || !seat.peer->capabilities().takesSnapshots)
            continue;
        const WorldPtr view = views.seenBy(seat.member.id);
        QByteArray& snapshot = encodings[{baseline, view}];
        if (snapshot.isEmpty())
            snapshot = writeSnapshot(*baseline, *view, m_events);
        seat.peer->sendFrame(protocol::encode(protocol::State{seat.input.takeUsedCount(), snapshot}));
        baseline = view;
    }
    m_events.clear();
}

} // namespace fuseyard
