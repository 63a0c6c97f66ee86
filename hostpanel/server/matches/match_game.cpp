#include "hostpanel/server/matches/match_game.h"

#include "gamecore/base/text.h"
#include "gamecore/protocol/framing.h"
#include "gamecore/rules/game.h"
#include "hostpanel/server/matches/match_results.h"
#include "hostpanel/server/matches/match_settings.h"

namespace fuseyard {

MatchGame::MatchGame(MatchHost& host, const MatchOptions& options, Roster& roster, const MapSelection& first)
    : m_host(host), m_options(options), m_roster(roster), m_selection(first), m_seed(options.seed),
      m_simulation(withMatchSettings(first.content, options.setup.settings), m_seed), m_replicator(*content()),
      m_playLog(courseOfContent()), m_timeLimit(timeLimitOfContent()) {}

void MatchGame::load(const MapSelection& next) {
    if (next.map != m_selection.map)
        m_navigation.reset();
    m_selection = next;
    m_seed = Random{m_seed}.next();
    m_simulation = MatchSimulation(withMatchSettings(next.content, m_options.setup.settings), m_seed);
    m_timeLimit = timeLimitOfContent();
    m_replicator.reset(*content());
    m_scorekeeper = {};
    m_playLog = PlayLog(courseOfContent());
    m_pause = {};
    m_continuedAt = 0;
}

/// A tournament cannot wait for a game that may go on for ever.
Tick MatchGame::timeLimitOfContent() const {
    const bool isWanted = m_options.opener == Opener::Tournament || m_options.setup.settings.contains(timeLimitSetting);
    const Settings& settings = content()->settings;
    return isWanted && content()->mode->duration(settings) == 0 ? settings.match.seconds * ticksPerSecond : 0;
}

/// A race counts for the records unless the match has cheats, or settings of its own that could change a time.
QString MatchGame::courseOfContent() const {
    const bool isUsual = isSameCourse(content()->options, m_selection.content->options);
    return content()->mode->ranksByTime() && isUsual && !m_options.cheats ? map()->course : QString();
}

void MatchGame::enforceTimeLimit() {
    if (m_timeLimit == 0 || world().match.paused || world().match.countdown > 0)
        return;
    const Tick left = m_timeLimit - world().tick;
    if (left <= 0)
        m_simulation.queueFinish();
    else if (left == 60 * ticksPerSecond || left == 10 * ticksPerSecond)
        m_roster.broadcast(protocol::encode(protocol::Notice{phrase("%1 seconds are left", left / ticksPerSecond)}));
}

int MatchGame::clockSeconds() const {
    if (m_timeLimit == 0 || hasEnded())
        return m_simulation.clockSeconds(hasEnded());
    const Tick endsAt = world().match.endsAt != 0 ? std::min(world().match.endsAt, m_timeLimit) : m_timeLimit;
    return wholeSeconds(std::max(0, endsAt - world().tick));
}

bool MatchGame::canBeShownTo(const Peer& peer) const {
    if (!peer.capabilities().isFirstRelease)
        return true;
    const Mode& mode = *content()->mode;
    return map()->modesOfFirstRelease.contains(mode.name) && !mode.needsNewerClient(content()->settings) &&
           m_replicator.firstReleaseCanShow(world());
}

void MatchGame::enter(Seat& seat) {
    m_replicator.subscribe(seat.member.id);
    if (seat.member.spectator || seat.playing)
        return;
    seat.playing = true;
    seat.member.ready = true;
    m_scorekeeper.noteEntry(seat.member.id, seat.peer->account(), world());
    const Career career = m_host.loadCareer(seat.peer->account(), content()->mode->name);
    const auto team = static_cast<Team>(seat.member.team);
    m_simulation.queue(seat.member.id, JoinCommand{seat.member.name, seat.member.character, career, team});
}

void MatchGame::unsubscribe(Seat& seat) {
    seat.hasMap = false;
    seat.input.restart();
    m_replicator.unsubscribe(seat.member.id);
}

void MatchGame::suspend(Seat& seat) {
    unsubscribe(seat);
    m_pause.withdrawVote(seat.member.id);
}

void MatchGame::remove(const Peer& peer) {
    const Seat& seat = m_roster.seatOf(peer);
    const PlayerId player = seat.member.id;
    const bool played = seat.playing;
    saveCareer(seat);
    if (played) {
        m_scorekeeper.noteDeparture(player, world());
        m_simulation.removePlayer(player);
    }
    m_replicator.unsubscribe(player);
    m_pause.withdrawVote(player);
    m_roster.remove(peer);
    if (world().match.paused && m_pause.releaseIfDeserted(m_roster, played))
        m_simulation.queue(0, PauseCommand{false});
}

void MatchGame::command(const Seat& seat, const Command& command) {
    constexpr int maxPerTick = 4;
    if (!seat.playing || m_simulation.queuedCountOf(seat.member.id) >= maxPerTick)
        return;
    m_simulation.queue(seat.member.id, command);
    m_scorekeeper.noteAction(seat.member.id);
}

Result<> MatchGame::order(const Seat& seat, const OrderCommand& order) {
    const Entity* player = world().findPlayer(seat.member.id);
    if (!player)
        return failure(phrase("you are not playing"));
    // The step checks again, so two orders in one tick cannot spend the same money.
    const QString objection = content()->game->whyRefused(*content(), world(), *player, order);
    if (!objection.isEmpty())
        return failure(objection);
    command(seat, order);
    return {};
}

void MatchGame::setPausedByHost(bool paused, const QString& host) {
    m_pause.setHeldByHost(paused, host);
    m_simulation.queue(0, PauseCommand{paused});
}

void MatchGame::tick(MatchBots& bots, bool inBackground) {
    if (m_simulation.isStepping()) {
        const std::optional<Events> events = m_simulation.finishStep();
        if (!events)
            return;
        publishStep(*events);
        if (hasEnded() || !inBackground)
            return;
    }
    if (inBackground)
        m_host.runStepInBackground(m_simulation.beginStep(prepareStep(bots)));
    else
        publishStep(m_simulation.advance(prepareStep(bots)));
}

std::vector<PlayerInput> MatchGame::prepareStep(MatchBots& bots) {
    m_simulation.dropAbsentFinishers(m_roster);
    enforceTimeLimit();
    std::vector<PlayerInput> inputs = collectInputs();
    if (BotNavigationPtr navigation = bots.needNavigation() ? pollBotNavigation() : nullptr)
        bots.setNavigation(std::move(navigation), m_seed);
    bots.addInputs(world(), inputs);
    return inputs;
}

void MatchGame::publishStep(const Events& events) {
    for (const Event& event : events) {
        const bool changesCareer = event.kind == EventKind::Death || event.kind == EventKind::LevelUp;
        if (const Seat* seat = changesCareer ? m_roster.find(event.player) : nullptr)
            saveCareer(*seat);
    }
    for (const Diagnostic& error : m_simulation.takeScriptErrors())
        m_host.reportScriptError(m_options.id, error);

    m_playLog.add(world(), events);
    m_replicator.addEvents(events);
    if (m_replicator.takeDue(world()) || hasEnded())
        sendSnapshots();
}

BotNavigationPtr MatchGame::pollBotNavigation() {
    m_navigation = map()->contents->botNavigationFor(content()->mode->name);
    return m_navigation->poll([this](const std::function<void()>& search) { m_host.runSlowWork(search); });
}

Scorekeeper::Verdict MatchGame::conclude() {
    Scorekeeper::Verdict verdict = m_scorekeeper.verdict(*content(), world());
    for (const Seat& seat : m_roster)
        saveCareer(seat);
    Conclusion conclusion{makeMatchResult(m_scorekeeper.withoutReportedPoints(verdict), {map(), content()}, world(),
                                          m_options, m_playLog),
                          m_simulation.takeRecording()};
    conclusion.result.deaths = m_playLog.takeDeaths();
    conclusion.result.seconds -= m_continuedAt / ticksPerSecond;
    if (m_options.keepsResults && verdict.hasPeople() && world().tick > m_continuedAt)
        m_host.reportConclusion(m_options.id, conclusion);
    return verdict;
}

void MatchGame::discardInputs() {
    for (Seat& seat : m_roster)
        seat.input.take();
}

bool MatchGame::canContinue() const {
    return world().match.status == Status::Lost && content()->mode->canContinue();
}

void MatchGame::continueLostGame() {
    Q_ASSERT(canContinue());
    m_continuedAt = world().tick;
    m_scorekeeper.noteContinuation(world());
    m_simulation.queueContinue();
}

std::vector<PlayerInput> MatchGame::collectInputs() {
    const bool paused = world().match.paused;
    std::vector<PlayerInput> inputs;
    inputs.reserve(m_roster.size());
    for (Seat& seat : m_roster) {
        if (!seat.playing)
            continue;
        const auto [controls, pressedPause, shownStep] = seat.input.take();
        if (pressedPause && m_pause.requestToggle(seat, m_roster, paused))
            m_simulation.queue(0, PauseCommand{!paused});
        if (controls.held != Actions::None || controls.script.buttons != 0)
            m_scorekeeper.noteAction(seat.member.id);
        inputs.push_back({seat.member.id, controls.held, {}, controls.aim, controls.script});
        const Tick lag = std::clamp(world().steps + 1 - shownStep, 0, LagCompensation::longestLag);
        if (shownStep != 0 && lag != world().lagCompensation->lagOf(seat.member.id))
            inputs.back().commands.emplace_back(LagCommand{lag});
    }
    return inputs;
}

void MatchGame::saveCareer(const Seat& seat) {
    const Entity* player = world().findPlayer(seat.member.id);
    if (!player || seat.peer->account() == 0 || m_options.cheats || !m_options.keepsResults)
        return;
    const Career career = content()->game->careerOf(*content(), *player);
    if (!career.empty())
        m_host.saveCareer(seat.peer->account(), content()->mode->name, career);
}

} // namespace fuseyard
