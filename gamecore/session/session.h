#pragma once

#include "gamecore/replay/recorder.h"
#include "gamecore/rules/standings.h"
#include "gamecore/session/frame.h"

namespace fuseyard {

/// What a game view follows: a world that runs here (LocalSession), on a server (Replica), or in a recording
/// (Playback).
class Session {
public:
    virtual ~Session() = default;

    virtual const Content& content() const = 0;
    /// Returns the players at this computer, or the player who made the recording.
    virtual std::vector<PlayerId> localPlayers() const = 0;

    /// Lets a sixtieth of a second pass, and returns what happened. `held` has the controls of each local player.
    virtual Events tick(std::span<const Controls> held) = 0;
    /// Returns what to draw now.
    virtual Frame frame() const = 0;

    virtual bool mayCheat() const { return false; }
    /// Gives a command for the first local player. A server takes only cheats, clicks and orders.
    virtual void command(const Command&) {}
    /// Returns the server's final ranking, which includes the players who left. It is empty until the match is over,
    /// and for a game without a server.
    virtual std::vector<Standing> finalStandings() const { return {}; }
    /// Returns a recording of the game so far.
    virtual Recording recording() const = 0;

    const World& world() const { return frame().later; }
};

} // namespace fuseyard
