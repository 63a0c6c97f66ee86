#pragma once

#include "gamecore/analysis/navigation_job.h"
#include "gamecore/rules/step.h"
#include "gamecore/session/session.h"

namespace fuseyard {

/// How many bots a local game should have, and how well they play.
struct BotSeats {
    int count = 0;
    Strength strength = Strength::Normal;
};

/// Returns a new world that `players` have just joined, with ids from 1. As many of the bots as there are free seats
/// join after them.
World startWorld(const Content& content, std::span<const JoinCommand> players, std::uint32_t seed, Countdown countdown,
                 BotSeats bots = {});

/// A local game starts with a countdown if it has a clock, a title card, or more than one player.
Countdown countdownOf(const Content& content, int players);

/// Simulates and records a world in this process. Its players are people at this computer, or bots.
class LocalSession final : public Session {
public:
    enum class Cheats : std::uint8_t { Forbidden, Allowed };

    /// If there is an `executor`, it searches the map for the bots, who stand still until it has done so.
    LocalSession(ContentPtr content, World world, Cheats cheats, Executor executor = {});

    const Content& content() const override { return *m_content; }
    std::vector<PlayerId> localPlayers() const override;
    Events tick(std::span<const Controls> held) override;
    Frame frame() const override { return {m_world, m_world}; }
    bool mayCheat() const override { return m_cheats == Cheats::Allowed; }
    void command(const Command& command) override;
    Recording recording() const override { return m_recorder.recording(m_world); }

    /// Lets a lost game go on in the next tick, if its mode allows that.
    void continueMatch() { m_continues = true; }

    const ContentPtr& sharedContent() const { return m_content; }

private:
    /// Puts the bots in charge of their players, if their navigation has been built.
    void startBots();

    ContentPtr m_content;
    World m_world;
    Cheats m_cheats;
    Recorder m_recorder;
    std::vector<Command> m_commands; ///< The first local player's, which wait for the next tick.
    bool m_continues = false;
    Executor m_executor;
    std::unique_ptr<NavigationJob> m_navigation; ///< It is null without bots or an executor.
    std::optional<BotController> m_botController;
};

} // namespace fuseyard
