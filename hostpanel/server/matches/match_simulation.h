#pragma once

#include "gamecore/replay/recorder.h"
#include "hostpanel/server/matches/roster.h"

#include <chrono>

namespace fuseyard {

/// The world of one game on one map, with the commands that wait for its next step, and its recording.
class MatchSimulation {
public:
    MatchSimulation(ContentPtr content, std::uint32_t seed);

    /// Must be called before the first step.
    void skipCountdown();
    /// Records from the present world on. The recording is spooled to `folder` while it grows.
    void startRecording(const QString& folder);
    /// Ends the recording, and returns a function that builds it. That is empty if nothing was recorded.
    std::function<Recording()> takeRecording();

    /// Queues a command for the next step. Player 0 is the server itself.
    void queue(PlayerId player, const Command& command);
    /// Queues the command that ends the game.
    void queueFinish();
    /// Queues the command that lets a lost game go on.
    void queueContinue();
    int queuedCountOf(PlayerId player) const;
    /// Takes a player out of the world. A racer who has finished stays, to keep a place in the live ranking.
    void removePlayer(PlayerId player);
    /// Takes out the racers who finished and left, once the race has begun anew or their room is needed.
    void dropAbsentFinishers(const Roster& roster);

    /// Plays one tick with the held controls of the players and bots, and the queued commands.
    Events advance(std::vector<PlayerInput> inputs);
    /// Begins the same step on a copy of the world, and returns the work, which any thread may do. Meanwhile, `world`
    /// stays as it is, and new commands wait for the step after.
    std::function<void()> beginStep(std::vector<PlayerInput> inputs);
    bool isStepping() const { return m_pendingStep != nullptr; }
    /// Takes over the world from the step that was begun. Returns nothing while its work is not done.
    std::optional<Events> finishStep();
    /// Returns the real time of the steps that have ended since the last call.
    std::chrono::nanoseconds takeSteppingTime() { return std::exchange(m_steppingTime, {}); }
    /// Returns the script errors of the last step. Only the first few of a game are returned.
    std::vector<Diagnostic> takeScriptErrors();

    const ContentPtr& content() const { return m_content; }
    const World& world() const { return m_world; }
    /// Returns the seconds that are left if the game has a clock, or else those that were played.
    int clockSeconds(bool finished) const;

private:
    struct PendingStep;

    void appendCommands(std::vector<PlayerInput>& inputs);
    bool hasFinishedRace(PlayerId player) const;

    ContentPtr m_content;
    World m_world;
    std::vector<PlayerInput> m_commands;
    std::unique_ptr<Recorder> m_recorder;
    std::shared_ptr<PendingStep> m_pendingStep;
    std::chrono::nanoseconds m_steppingTime{};
    int m_scriptErrorCount = 0;
};

} // namespace fuseyard
