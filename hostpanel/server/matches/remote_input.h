#pragma once

#include "gamecore/protocol/messages.h"
#include "hostpanel/server/matches/input_queue.h"

namespace fuseyard {

/// Turns one player's Input messages into the controls of each tick.
class RemoteInput {
public:
    /// What the player does in one tick. The pause key is for the match, and never reaches the world.
    struct Sample {
        Controls controls;
        bool pressedPause = false;
        /// The step that the screen showed when the player did this. It is 0 if that is unknown.
        int shownStep = 0;
    };

    /// While the player is not `inPlay`, only the aim is remembered, because later messages may leave it out.
    void receive(const protocol::Input& input, bool inPlay);
    Sample take();
    /// Drops what has arrived, as the client begins to count its inputs anew.
    void restart();

    bool empty() const { return m_queue.empty(); }
    /// Returns how many inputs were used since the last call, which the client needs for its prediction.
    int takeUsedCount() { return m_queue.takeUsedCount(); }

private:
    InputQueue m_queue;
    int m_newestAim = noAim;
    int m_newestShownStep = 0;
    Actions m_previouslyHeld = Actions::None;
};

} // namespace fuseyard
