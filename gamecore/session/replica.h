#pragma once

#include "gamecore/session/predictor.h"
#include "gamecore/session/session.h"
#include "gamecore/session/timeline.h"

#include <functional>

namespace fuseyard {

/// Shows a server's world a little behind, so that it can always draw between two snapshots; and the local player ahead
/// of it, so that a key shows at once.
class Replica final : public Session {
public:
    struct Terms {
        ContentPtr content;
        PlayerId player = 0;
        bool cheats = false;
        bool predicts = true;
        /// Gets the held actions of every tick.
        std::function<void(Controls)> hold = {};
        std::function<void(const Command&)> command = {};
    };

    Replica(Terms terms, const World& first);

    /// `usedInputs` is how many more of this client's the server had used by then.
    void receive(const World& world, Events events, int usedInputs);
    /// For a new connection to the same match, whose inputs are counted anew.
    void resume(const World& first);
    const World& newest() const { return m_timeline.newest(); }
    void setFinalStandings(std::vector<Standing> standings) { m_finalStandings = std::move(standings); }
    /// Sends nothing from now on. The view may keep the replica after its connection has gone.
    void detach();

    const Content& content() const override { return *m_terms.content; }
    std::vector<PlayerId> localPlayers() const override { return {m_terms.player}; }
    Events tick(std::span<const Controls> held) override;
    Frame frame() const override;
    bool mayCheat() const override { return m_terms.cheats; }
    void command(const Command& command) override;
    std::vector<Standing> finalStandings() const override { return m_finalStandings; }
    Recording recording() const override { return m_recorder.recording(newest()); }

private:
    double nextPlayhead();
    void compose();

    Terms m_terms;
    Timeline m_timeline;
    Predictor m_predictor;
    Recorder m_recorder;
    int m_ticks = 0;
    std::deque<int> m_arrivals; ///< For each recent tick, the newest snapshot's steps less `m_ticks`.
    World m_shown;              ///< The timeline's later world with what is predicted, while `m_ahead` has any.
    std::vector<EntityId> m_ahead;
    Tick m_aheadTick = 0;
    std::vector<Standing> m_finalStandings;
};

} // namespace fuseyard
