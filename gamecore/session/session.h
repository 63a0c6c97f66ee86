#pragma once

#include "gamecore/replay/recorder.h"
#include "gamecore/rules/standings.h"

namespace fuseyard {

/// A moment between two worlds. The references hold until the session is next changed.
struct Frame {
    const World& earlier;
    const World& later;
    double blend = 1; ///< From 0 at `earlier` to 1 at `later`.
    /// The entities of `later` that are predicted, by rising id. They are drawn as they are, at the tick `aheadTick`.
    std::span<const EntityId> ahead = {};
    Tick aheadTick = 0;

    bool isAhead(EntityId id) const { return std::ranges::binary_search(ahead, id); }
    /// Where to draw an entity of `later`. One that jumped (a respawn, a door) is not drawn on its way.
    Vec cornerOf(const Entity& entity) const;
};

/// What a game view follows: a world of its own, a server's, or a recorded one.
class Session {
public:
    virtual ~Session() = default;

    virtual const Content& content() const = 0;
    /// The players at this keyboard, or the one that a recording was made by.
    virtual std::vector<PlayerId> localPlayers() const = 0;

    /// Lets a sixtieth of a second pass, with the actions that each local player holds. Returns what happened.
    virtual Events tick(std::span<const Controls> held) = 0;
    /// What to draw now.
    virtual Frame frame() const = 0;

    virtual bool mayCheat() const { return false; }
    /// By the first local player. A server takes only cheats, clicks and orders.
    virtual void command(const Command&) {}
    /// A server's verdict, with the players who left. Empty until it has come, and for a game that has no server.
    virtual std::vector<Standing> finalStandings() const { return {}; }
    /// The game so far.
    virtual Recording recording() const = 0;

    const World& world() const { return frame().later; }
};

} // namespace fuseyard
