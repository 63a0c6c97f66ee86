#include "hostpanel/server/matches/replicator.h"

#include "gamecore/protocol/framing.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/step.h"
#include "hostpanel/server/matches/world_views.h"

namespace fuseyard {

Replicator::Replicator(const Content& content) : m_firstReleaseView(content) {
    reset(content);
}

void Replicator::reset(const Content& content) {
    m_blankWorld = std::make_shared<World>(blankWorld(content));
    m_firstReleaseView = FirstReleaseView(content);
    m_baselines.clear();
    m_events.clear();
}

void Replicator::addEvents(const Events& events) {
    m_events.insert(m_events.end(), events.begin(), events.end());
}

/// By step s, floor(s * rate / ticksPerSecond) snapshots are owed. That number grows exactly when the remainder of the
/// division is below `rate`, which spreads any rate evenly over a second.
bool Replicator::takeDue(const World& world) {
    const int stepInSecond = world.steps % ticksPerSecond;
    m_isOwed = m_isOwed || stepInSecond * m_snapshotsPerSecond % ticksPerSecond < m_snapshotsPerSecond;
    if (std::exchange(m_holdsNext, false))
        return false;
    return std::exchange(m_isOwed, false);
}

void Replicator::sendSnapshots(const World& world, Roster& roster) {
    std::vector<Seat*> current;
    std::vector<Seat*> ofFirstRelease;
    for (Seat& seat : roster)
        if (needsSnapshot(seat, world))
            (seat.peer->capabilities().isFirstRelease ? ofFirstRelease : current).push_back(&seat);
    sendTo(current, world, m_events);
    if (!ofFirstRelease.empty() && firstReleaseCanShow(world)) {
        World translated = world;
        m_firstReleaseView.translate(translated, m_events);
        sendTo(ofFirstRelease, translated, m_events);
    }
    m_events.clear();
}

bool Replicator::needsSnapshot(const Seat& seat, const World& world) const {
    const auto baseline = m_baselines.find(seat.member.id);
    return baseline != m_baselines.end() && baseline->second->steps != world.steps && !seat.peer->backedUp() &&
           seat.peer->capabilities().takesSnapshots;
}

void Replicator::sendTo(std::span<Seat* const> seats, const World& world, const Events& events) {
    WorldViews views(world, std::move(m_spareWorld));
    // Clients who have the same baseline and see the same world share one encoding.
    std::map<std::pair<WorldPtr, WorldPtr>, QByteArray> encodings;
    for (Seat* seat : seats) {
        WorldPtr& baseline = m_baselines.at(seat->member.id);
        const WorldPtr view = views.seenBy(seat->member.id);
        QByteArray& snapshot = encodings[{baseline, view}];
        if (snapshot.isEmpty())
            snapshot = writeSnapshot(*baseline, *view, events);
        seat->peer->sendFrame(protocol::encode(protocol::State{seat->input.takeUsedCount(), snapshot}));
        baseline = view;
    }
    if (!encodings.empty() && encodings.begin()->first.first.use_count() == 1)
        m_spareWorld = encodings.begin()->first.first;
}

} // namespace fuseyard
