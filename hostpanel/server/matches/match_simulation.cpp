#include "hostpanel/server/matches/match_simulation.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/step.h"

#include <QThreadPool>

namespace fuseyard {

MatchSimulation::MatchSimulation(ContentPtr content, std::uint32_t seed)
    : m_content(std::move(content)), m_world(createWorld(*m_content, seed, Countdown::Run)) {}

void MatchSimulation::skipCountdown() {
    Q_ASSERT(m_world.steps == 0);
    m_world.match.countdown = 0;
}

void MatchSimulation::startRecording(const QString& folder) {
    Q_ASSERT(!m_recorder);
    const auto inBackground = [](std::function<void()> work) { QThreadPool::globalInstance()->start(std::move(work)); };
    m_recorder =
        std::make_unique<Recorder>(m_content, m_world, 0, Recorder::Source::Simulation, Spooling{folder, inBackground});
}

std::function<Recording()> MatchSimulation::takeRecording() {
    if (!m_recorder)
        return {};
    const std::shared_ptr<const Recorder> recorder = std::move(m_recorder);
    return [recorder, lastWorld = m_world] { return recorder->recording(lastWorld); };
}

void MatchSimulation::queue(PlayerId player, const Command& command) {
    m_commands.push_back({player, Actions::None, {command}});
}

void MatchSimulation::queueFinish() {
    m_commands.push_back(finishingInput());
}

void MatchSimulation::queueContinue() {
    m_commands.push_back(continuingInput());
}

int MatchSimulation::queuedCountOf(PlayerId player) const {
    return static_cast<int>(std::ranges::count(m_commands, player, &PlayerInput::player));
}

void MatchSimulation::removePlayer(PlayerId player) {
    if (!hasFinishedRace(player))
        queue(player, LeaveCommand{});
}

void MatchSimulation::dropAbsentFinishers(const Roster& roster) {
    if (!m_content->mode->ranksByTime())
        return;
    const bool needsRoom = countOf(m_world.roster) + countOf(m_commands) > limits::players;
    for (const Profile& profile : m_world.roster) {
        const bool absent = !isBot(profile.id) && !roster.find(profile.id) && queuedCountOf(profile.id) == 0;
        // At the front, so that the room is free before anyone joins.
        if (absent && (needsRoom || !hasFinishedRace(profile.id)))
            m_commands.insert(m_commands.begin(), {profile.id, Actions::None, {LeaveCommand{}}});
    }
}

Events MatchSimulation::advance(std::vector<PlayerInput> inputs) {
    // The commands come last, because the step reads a player's held actions from that player's first input.
    std::ranges::move(m_commands, std::back_inserter(inputs));
    m_commands.clear();
    Events events = step(*m_content, m_world, inputs);
    if (m_recorder)
        m_recorder->addStep(inputs, m_world, events);
    return events;
}

std::vector<Diagnostic> MatchSimulation::takeScriptErrors() {
    constexpr int maxErrors = 10;
    std::vector<Diagnostic> errors;
    for (const ScriptLogLine& line : world().scripts->logLines) {
        if (line.isError && m_scriptErrorCount < maxErrors) {
            ++m_scriptErrorCount;
            errors.push_back(line.said);
        }
    }
    return errors;
}

int MatchSimulation::clockSeconds(bool finished) const {
    const Tick endsAt = m_world.match.endsAt;
    // The clock of a race is the time left for stragglers, which says nothing once the race is over.
    const bool countsDown = endsAt != 0 && !(finished && m_content->mode->ranksByTime());
    return countsDown ? wholeSeconds(endsAt - m_world.tick) : m_world.tick / ticksPerSecond;
}

bool MatchSimulation::hasFinishedRace(PlayerId player) const {
    if (!m_content->mode->ranksByTime())
        return false;
    const Entity* racer = m_world.findPlayer(player);
    return racer && racer->get<Player>().finishedAt != 0;
}

} // namespace fuseyard
