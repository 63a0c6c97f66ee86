#include "gamecore/session/local_session.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

namespace fuseyard {

World startWorld(const Content& content, std::span<const JoinCommand> players, std::uint32_t seed, Countdown countdown,
                 BotSeats bots) {
    World world = createWorld(content, seed, countdown);
    std::vector<PlayerInput> joins;
    QStringList characters;
    for (JoinCommand player : players) {
        // Those who share a screen stay together if there are bots to play against.
        if (content.mode->hasTeams && bots.count > 0 && player.team == Team::None)
            player.team = Team::Red;
        joins.push_back({.player = countOf(joins) + 1, .commands = {player}});
        characters << player.character;
    }
    const int botCount = std::min(bots.count, content.settings.match.capacity - countOf(joins));
    std::ranges::move(botsJoining(content, botCount, bots.strength, characters), std::back_inserter(joins));
    applyCommands(content, world, joins);
    return world;
}

Countdown countdownOf(const Content& content, int players) {
    const Mode& mode = *content.mode;
    return mode.duration(content.settings) > 0 || mode.hasTitleCards() || players > 1 ? Countdown::Run
                                                                                      : Countdown::Skip;
}

LocalSession::LocalSession(ContentPtr content, World world, Cheats cheats, Executor executor)
    : m_content(std::move(content)), m_world(std::move(world)), m_cheats(cheats),
      m_recorder(m_content, m_world, m_world.roster.empty() ? 0 : m_world.roster.front().id,
                 Recorder::Source::Simulation),
      m_executor(std::move(executor)) {
    if (std::ranges::none_of(m_world.roster, isBot, &Profile::id))
        return;
    if (m_executor)
        m_navigation = std::make_unique<NavigationJob>(m_content);
    else
        m_botController.emplace(buildBotNavigation(m_content), m_world.match.random.state);
}

void LocalSession::startBots() {
    if (BotNavigationPtr navigation = m_navigation->poll(m_executor))
        m_botController.emplace(std::move(navigation), m_world.match.random.state);
}

std::vector<PlayerId> LocalSession::localPlayers() const {
    std::vector<PlayerId> ids;
    ids.reserve(m_world.roster.size());
    for (const Profile& profile : m_world.roster)
        if (!isBot(profile.id))
            ids.push_back(profile.id);
    return ids;
}

Events LocalSession::tick(std::span<const Controls> held) {
    if (m_world.match.status != Status::Playing && m_commands.empty() && !m_continues)
        return {};
    std::vector<PlayerInput> inputs;
    inputs.reserve(m_world.roster.size());
    for (const PlayerId id : localPlayers()) {
        const Controls controls = inputs.size() < held.size() ? held[inputs.size()] : Controls();
        inputs.push_back({.player = id,
                          .held = controls.held,
                          .commands = std::move(m_commands),
                          .aim = controls.aim,
                          .script = controls.script});
        m_commands.clear();
    }
    if (m_navigation && !m_botController)
        startBots();
    if (m_botController)
        m_botController->addInputs(m_world, inputs);
    if (m_continues)
        inputs.push_back(continuingInput());
    m_continues = false;
    Events events = step(*m_content, m_world, inputs);
    m_recorder.addStep(inputs, m_world, events);
    return events;
}

void LocalSession::command(const Command& command) {
    if (mayCheat() || !std::holds_alternative<CheatCommand>(command))
        m_commands.push_back(command);
}

} // namespace fuseyard
