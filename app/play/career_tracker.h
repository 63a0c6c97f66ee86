#pragma once

#include "app/play/player_storage.h"

namespace fuseyard {

/// Tracks the local player's career (what they keep from one game to the next, such as experience) through one game,
/// and stores it whenever it changes.
class CareerTracker {
public:
    /// Without a storage, the career is tracked but not stored.
    explicit CareerTracker(PlayerStorage* storage = nullptr) : m_storage(storage) {}

    bool hasCareer() const { return !m_career.empty(); }
    /// `player` is null for a spectator. After one failure nothing more is stored, so the user is told only once.
    Result<> update(const Content& content, const World& world, const Entity* player);

private:
    PlayerStorage* m_storage;
    Career m_career;
};

} // namespace fuseyard
