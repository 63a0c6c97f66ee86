#include "hostpanel/server/matches/match_simulation.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/step.h"

#include <QThreadPool>

#include <atomic>

namespace fuseyard {

/// A step that another thread plays. That thread alone uses the other members until it has set `isDone`.
struct MatchSimulation::PendingStep {
    World world;
    std::vector<PlayerInput> inputs;
    Events events;
    std::chrono::nanoseconds elapsed{};
    std::atomic<bool> isDone = false;
};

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

/// The commands come last, because the step reads a player's held actions from that player's first input.
void MatchSimulation::appendCommands(std::vector<PlayerInput>& inputs) {
    std::ranges::move(m_commands, std::back_inserter(inputs));
    m_commands.clear();
}

Events MatchSimulation::advance(std::vector<PlayerInput> inputs) {
    Q_ASSERT(!isStepping());
    appendCommands(inputs);
    const auto startedAt = std::chrono::steady_clock::now();
    Events events = step(*m_content, m_world, inputs);
    m_steppingTime += std::chrono::steady_clock::now() - startedAt;
    if (m_recorder)
        m_recorder->addStep(inputs, m_world, events);
    return events;
}

std::function<void()> MatchSimulation::beginStep(std::vector<PlayerInput> inputs) {
    Q_ASSERT(!isStepping());
    appendCommands(inputs);
    m_pendingStep = std::make_shared<PendingStep>();
    m_pendingStep->world = m_world;
    m_pendingStep->inputs = std::move(inputs);
    return [content = m_content, pending = m_pendingStep] {
        const auto startedAt = std::chrono::steady_clock::now();
        pending->events = step(*content, pending->world, pending->inputs);
        pending->elapsed = std::chrono::steady_clock::now() - startedAt;
        pending->isDone = true;
    };
}

std::optional<Events> MatchSimulation::finishStep() {
    Q_ASSERT(isStepping());
    if (!m_pendingStep->isDone)
        return std::nullopt;
    const std::shared_ptr<PendingStep> done = std::exchange(m_pendingStep, nullptr);
    m_world = std::move(done->world);
    m_steppingTime += done->elapsed;
    if (m_recorder)
        m_recorder->addStep(done->inputs, m_world, done->events);
    return std::move(done->events);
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
