#pragma once

#include "gamecore/rules/content.h"
#include "gamecore/world/event.h"

#include <deque>

namespace fuseyard {

/// Client-side prediction: runs the local player ahead of the server, so that its controls take effect at once.
///
/// The predictor keeps the inputs that the server has not used yet. The predicted world is always the newest snapshot
/// with those inputs replayed on it, by the same code that the server will run. If nothing else touches the player, a
/// new snapshot therefore leads to the same place as the old one did, and nothing moves on the screen.
///
/// Otherwise the place jumps from p to p'. To hide the jump, the player is drawn at its predicted place plus an offset,
/// and p - p' is added to the offset, so that the drawn place stays the same. The offset then shrinks by a sixth in
/// each tick. A teleport, such as a respawn, is meant to be seen as a jump, and clears the offset instead.
class Predictor {
public:
    Predictor(ContentPtr content, PlayerId player) : m_content(std::move(content)), m_player(player) {}

    /// Starts again from a new snapshot. `usedInputs` is how many inputs the server has used since the one before.
    void reconcile(const World& snapshot, int usedInputs);
    /// Predicts one more tick. Returns the events that the player should hear and see at once.
    Events advance(Controls controls);

    /// Returns whether `advance` reports such an event, so that the server's copy of it must not be shown again.
    bool predictsEvent(const Event& event) const;
    /// Returns the predicted world, or null while there is nothing to predict.
    const World* world() const { return m_active ? &m_world : nullptr; }
    /// Returns the offset from the player's predicted place to where it should be drawn.
    Vec smoothingOffset() const { return m_smoothingOffset; }

private:
    void dropUsedInputs(int count);
    /// Returns whether the player has moved farther since the last snapshot than it could have travelled.
    bool wasTeleported(const World& snapshot, Vec feet) const;
    void replayPendingInputs(const World& snapshot);
    Events simulateTick(Controls controls);

    ContentPtr m_content;
    PlayerId m_player;
    World m_world;
    bool m_active = false;                ///< Whether `m_world` is valid, in which case it has the player.
    std::deque<Controls> m_pendingInputs; ///< The inputs that the server has not used yet, oldest first.
    Controls m_lastUsedInput;             ///< It tells which actions of the first pending input are new presses.
    Vec m_smoothingOffset;
    Vec m_confirmedFeet; ///< The place of the player's feet in the last snapshot.
};

} // namespace fuseyard
