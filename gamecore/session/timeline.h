#pragma once

#include "gamecore/session/session.h"

#include <deque>

namespace fuseyard {

/// Snapshots that wait to be shown, and a playhead that moves through them. Time is in steps.
class Timeline {
public:
    explicit Timeline(World first);

    void push(World world, Events events);
    const World& newest() const { return m_snapshots.back().world; }

    double playhead() const { return m_playhead; }

    /// Moves on, never back nor past the newest snapshot, and returns the events that come into view.
    Events advanceTo(double steps);
    Frame frame() const;

private:
    struct Snapshot {
        World world;
        Events events;
    };

    /// The first is at or before the playhead.
    std::deque<Snapshot> m_snapshots;
    double m_playhead;
};

} // namespace fuseyard
