#pragma once

#include "gamecore/session/frame.h"
#include "gamecore/world/event.h"

#include <deque>

namespace fuseyard {

/// A queue of worlds that wait to be shown, and a playhead that moves through them. Time is counted in steps, and the
/// playhead may be between two of them.
class Timeline {
public:
    explicit Timeline(World first);

    /// Appends a world, with the events that led to it.
    void push(World world, Events events);
    const World& newest() const { return m_snapshots.back().world; }

    double playhead() const { return m_playhead; }

    /// Moves the playhead, but never backwards or past the newest world. Returns the events that come into view.
    Events advanceTo(double steps);
    /// Returns the two worlds around the playhead.
    Frame frame() const;

private:
    /// A world, and those of the events before it that have not been shown yet.
    struct Snapshot {
        World world;
        Events events;
    };

    /// It is never empty, and the first is at or before the playhead.
    std::deque<Snapshot> m_snapshots;
    double m_playhead;
};

} // namespace fuseyard
