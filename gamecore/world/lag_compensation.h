#pragma once

#include "gamecore/base/bytes.h"
#include "gamecore/base/shared.h"
#include "gamecore/world/entity.h"

#include <map>

namespace fuseyard {

/// What it takes to judge a player's shots by what that player saw.
///
/// A client shows its own player and shots ahead of the server, and everything else behind it. The distance between the
/// two, in ticks, is the player's lag. While any player has one, the world keeps where the targets were in the last
/// ticks.
class LagCompensation {
public:
    /// A greater lag counts as this. It bounds how long after taking cover a player can still be hit.
    static constexpr Tick longestLag = 18;

    /// Where something that shots can hit was at the end of a tick.
    struct Target {
        EntityId id = 0;
        int level = 0;
        Box box;

        bool operator==(const Target&) const = default;
    };
    using Targets = std::vector<Target>;

    Tick lagOf(PlayerId player) const;
    /// A lag of 0 forgets the player.
    void setLag(PlayerId player, Tick lag);
    bool isActive() const { return !m_lags.empty(); }

    /// Call this at the end of each tick while it is active.
    void record(Targets targets);
    /// Returns how many targets were recorded last.
    std::size_t targetCount() const { return m_history.empty() ? 0 : m_history.front()->size(); }
    /// Returns the targets as a player sees them during this tick, or null if that is where they are now.
    const Targets* targetsSeenBy(PlayerId player) const;

    void write(ByteWriter& out) const;
    static LagCompensation read(ByteReader& in);

    bool operator==(const LagCompensation&) const = default;

private:
    std::map<PlayerId, Tick> m_lags;
    std::vector<Shared<Targets>> m_history; ///< The newest tick comes first.
};

} // namespace fuseyard
