#pragma once

#include "gamecore/rules/content.h"
#include "gamecore/world/event.h"

#include <deque>

namespace fuseyard {

/// Runs one player ahead of the server: the newest snapshot, and on it the inputs that the server has not used yet.
class Predictor {
public:
    Predictor(ContentPtr content, PlayerId player) : m_content(std::move(content)), m_player(player) {}

    /// `used` is how many more inputs the server had used by then.
    void rebase(const World& snapshot, int used);
    /// One more tick. Returns what the player should hear and see of it at once.
    Events advance(Controls controls);

    /// Whether `advance` has told of this event of the server's already.
    bool foretold(const Event& event) const;
    /// Null while there is nothing to predict.
    const World* world() const { return m_usable ? &m_world : nullptr; }
    /// From where the player is to where to draw it: what is left of the corrections, which fade instead of jumping.
    Vec slip() const { return m_slip; }

private:
    Events run(Controls controls);

    ContentPtr m_content;
    PlayerId m_player;
    World m_world;
    bool m_usable = false;
    std::deque<Controls> m_pending;
    Controls m_lastUsed;
    Vec m_slip;
    Vec m_told; ///< The player's feet in the last snapshot.
};

} // namespace fuseyard
