#pragma once

#include "gamecore/replay/first_release_view.h"
#include "gamecore/world/event.h"
#include "gamecore/world/world.h"
#include "hostpanel/server/matches/roster.h"

#include <map>

namespace fuseyard {

/// Sends a match's world to its clients, as snapshots.
///
/// Each snapshot is a delta against the last one that the client was sent, its baseline. The connection is reliable, so
/// nothing needs to be acknowledged. A client that is backed up is skipped, and its next delta covers the gap.
class Replicator {
public:
    explicit Replicator(const Content& content);

    void setSnapshotsPerSecond(int rate) { m_snapshotsPerSecond = rate; }
    /// Unsubscribes everyone, as a game on another map begins.
    void reset(const Content& content);

    /// The client's first snapshot will be coded against a blank world.
    void subscribe(PlayerId viewer) { m_baselines[viewer] = m_blankWorld; }
    void unsubscribe(PlayerId viewer) { m_baselines.erase(viewer); }
    bool isSubscribed(PlayerId viewer) const { return m_baselines.contains(viewer); }

    /// Whether a client of release 1.0 can be shown this world of the game.
    bool firstReleaseCanShow(const World& world) const { return m_firstReleaseView.canShow(world); }

    /// Keeps the events of a step for the next snapshot.
    void addEvents(const Events& events);
    /// Call it after each step. Returns whether a snapshot is due.
    bool takeDue(const World& world);
    /// Puts off the next step's snapshot to the step after it, which follows at once and so would outdate it.
    void holdNextSnapshot() { m_holdsNext = true; }
    /// Sends a snapshot to each subscriber who lacks this step of the world and can take one.
    void sendSnapshots(const World& world, Roster& roster);

private:
    using WorldPtr = std::shared_ptr<World>;

    /// Returns true for a subscriber who lacks this step of the world and can take a snapshot.
    bool needsSnapshot(const Seat& seat, const World& world) const;
    void sendTo(std::span<Seat* const> seats, const World& world, const Events& events);

    int m_snapshotsPerSecond = 30;
    WorldPtr m_blankWorld;
    WorldPtr m_spareWorld; ///< A baseline that nobody has any more.
    std::map<PlayerId, WorldPtr> m_baselines;
    bool m_holdsNext = false;
    bool m_isOwed = false;
    Events m_events;
    FirstReleaseView m_firstReleaseView;
};

} // namespace fuseyard
