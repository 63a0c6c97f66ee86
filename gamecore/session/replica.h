#pragma once

#include "gamecore/session/jitter_buffer.h"
#include "gamecore/session/predictor.h"
#include "gamecore/session/session.h"
#include "gamecore/session/timeline.h"

#include <functional>

namespace fuseyard {

/// A client's view of a world that runs on a server. Most entities are shown a little in the past, so that they can
/// always be drawn between two snapshots. The local player, and what must agree with it, is predicted ahead of the
/// server, so that a key press shows at once.
class Replica final : public Session {
public:
    /// What a replica needs to know about its match and its connection.
    struct Config {
        ContentPtr content;
        PlayerId player = 0;
        bool cheats = false;
        bool predicts = true; ///< It must be false if the server has another version of the rules.
        /// Sends the controls of one tick to the server.
        std::function<void(Controls)> sendControls = {};
        std::function<void(const Command&)> sendCommand = {};
    };

    Replica(Config config, const World& first);

    /// Takes a snapshot. `usedInputs` is how many of this client's inputs the server has used since the one before.
    void receive(const World& world, Events events, int usedInputs);
    /// Starts again from `first` after a reconnection to the same match. The recording goes on.
    void resume(const World& first);
    const World& newest() const { return m_timeline.newest(); }
    /// Returns the step at which it shows what is not predicted.
    int shownStep() const { return qRound(m_timeline.playhead()); }
    void setFinalStandings(std::vector<Standing> standings) { m_finalStandings = std::move(standings); }
    /// Stops all sending, so that the view may keep the replica after its connection has gone.
    void detach();

    const Content& content() const override { return *m_config.content; }
    std::vector<PlayerId> localPlayers() const override { return {m_config.player}; }
    Events tick(std::span<const Controls> held) override;
    Frame frame() const override;
    bool mayCheat() const override { return m_config.cheats; }
    void command(const Command& command) override;
    std::vector<Standing> finalStandings() const override { return m_finalStandings; }
    Recording recording() const override { return m_recorder.recording(newest()); }

private:
    bool takesControls() const;
    /// Builds `m_merged` from the timeline's later world, by replacing the entities that are predicted.
    void mergePrediction();

    Config m_config;
    Timeline m_timeline;
    JitterBuffer m_jitterBuffer;
    Predictor m_predictor;
    Recorder m_recorder;
    World m_merged; ///< It is valid only while `m_predictedIds` is not empty.
    std::vector<EntityId> m_predictedIds;
    Tick m_predictedTick = 0;
    std::vector<Standing> m_finalStandings;
};

} // namespace fuseyard
