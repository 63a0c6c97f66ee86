#pragma once

#include "gamecore/analysis/bots.h"
#include "gamecore/rules/step.h"
#include "gamecore/session/session.h"

namespace fuseyard {

struct BotSeats {
    int count = 0;
    Strength strength = Strength::Normal;
};

/// A world that `players` have just joined, with the ids 1, 2..., and after them as many of the bots as there are seats
/// for.
World startWorld(const Content& content, std::span<const JoinCommand> players, std::uint32_t seed, Countdown countdown,
                 BotSeats bots = {});

/// A local game counts down when there is a clock or a rival to be ready for.
Countdown countdownOf(const Content& content, int players);

/// Runs a world here. Its players are at this keyboard, or bots.
class LocalSession final : public Session {
public:
    enum class Cheats : std::uint8_t { Forbidden, Allowed };

    LocalSession(ContentPtr content, World world, Cheats cheats);

    const Content& content() const override { return *m_content; }
    std::vector<PlayerId> localPlayers() const override;
    Events tick(std::span<const Controls> held) override;
    Frame frame() const override { return {m_world, m_world}; }
    bool mayCheat() const override { return m_cheats == Cheats::Allowed; }
    void command(const Command& command) override;
    Recording recording() const override { return m_recorder.recording(m_world); }

    const ContentPtr& sharedContent() const { return m_content; }

private:
    ContentPtr m_content;
    World m_world;
    Cheats m_cheats;
    Recorder m_recorder;
    std::vector<Command> m_commands;
    std::optional<BotController> m_botController;
};

} // namespace fuseyard
