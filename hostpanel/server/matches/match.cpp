#include "hostpanel/server/matches/match.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/protocol/framing.h"
#include "gamecore/rules/game.h"
#include "hostpanel/accounts/passwords.h"
#include "hostpanel/server/matches/map_rotation.h"
#include "hostpanel/server/matches/match_results.h"

namespace fuseyard {

using protocol::Phase;

Match::Match(MatchHost& host, MatchOptions options, const MapSelection& first)
    : m_host(host), m_options(std::move(options)), m_map(first.map), m_seed(m_options.seed),
      m_simulation(first.content, m_seed), m_replicator(*first.content) {}

bool Match::acceptsPassword(const QString& password) const {
    return m_options.password.isEmpty() || secretsEqual(m_options.password.toUtf8(), password.toUtf8());
}

Result<> Match::admit(Peer& peer, const QString& name, bool spectator) {
    if (m_phase == Phase::Finished)
        return failure(phrase("that match is over"));
    if (const Result<> room = m_roster.checkRoom(spectator, capacity()); !room)
        return failure(room.error());
    Seat& seat = m_roster.add(peer, name, spectator, *content());
    fillWithBots();
    sendEntered(seat);
    updateLobby();
    return {};
}

void Match::remove(Peer& peer) {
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
    updateLobby();

    // A mode that needs an opponent would otherwise go on for ever.
    const bool unopposed = m_roster.playingCount() + countOf(m_bots.members()) == 1;
    if (played && unopposed && m_phase == Phase::Playing && content()->mode->leastPlayers > 1)
        m_simulation.queueFinish();
}

void Match::suspend(Peer& peer) {
    Seat& seat = m_roster.seatOf(peer);
    seat.member.away = true;
    seat.hasMap = false;
    seat.input.restart();
    m_replicator.unsubscribe(seat.member.id);
    m_pause.withdrawVote(seat.member.id);
    updateLobby();
}

void Match::resume(Peer& peer) {
    Seat& seat = m_roster.seatOf(peer);
    seat.member.away = false;
    sendEntered(seat);
    if (m_phase == Phase::Finished)
        peer.sendFrame(m_finishFrame);
    updateLobby();
}

void Match::choose(Peer& peer, const protocol::Choose& choice) {
    Seat& seat = m_roster.seatOf(peer);
    const bool isForAnotherMap = !choice.map.isEmpty() && choice.map != m_map->listing.hash;
    if (isForAnotherMap || m_replicator.isSubscribed(seat.member.id))
        return;
    Lobby::applyChoice(seat, choice, *content());
    const bool joinsLate = choice.ready && m_phase == Phase::Playing;
    if (m_phase != Phase::Lobby && (seat.playing || seat.member.spectator || joinsLate))
        enterWorld(seat);
    updateLobby();
}

Result<> Match::start(Peer& peer) {
    if (m_roster.creator() != &m_roster.seatOf(peer))
        return failure(phrase("only the match's creator can start it"));
    if (m_phase == Phase::Lobby && !peer.capabilities().showsCountdown)
        m_simulation.skipCountdown();
    return startNow();
}

void Match::receiveInput(Peer& peer, const protocol::Input& input) {
    Seat& seat = m_roster.seatOf(peer);
    const bool inPlay = seat.playing && m_phase == Phase::Playing && m_replicator.isSubscribed(seat.member.id);
    seat.input.receive(input, inPlay);
}

void Match::command(Peer& peer, const Command& command) {
    constexpr int maxPerTick = 4;
    const Seat& seat = m_roster.seatOf(peer);
    if (!seat.playing || m_phase != Phase::Playing || m_simulation.queuedCountOf(seat.member.id) >= maxPerTick)
        return;
    m_simulation.queue(seat.member.id, command);
    m_scorekeeper.noteAction(seat.member.id);
}

Result<> Match::order(Peer& peer, const OrderCommand& order) {
    const Entity* player = world().findPlayer(m_roster.seatOf(peer).member.id);
    if (!player || m_phase != Phase::Playing)
        return failure(phrase("you are not playing"));
    // The step checks again, so two orders in one tick cannot spend the same money.
    const QString objection = content()->game->whyRefused(*content(), world(), *player, order);
    if (!objection.isEmpty())
        return failure(objection);
    command(peer, order);
    return {};
}

Result<> Match::cheat(Peer& peer, int cheat) {
    const Seat& seat = m_roster.seatOf(peer);
    if (!m_options.cheats)
        return failure(phrase("cheats are off in this match"));
    if (cheat < 0 || cheat >= cheatCount || !seat.playing || m_phase != Phase::Playing)
        return failure(phrase("that cheat cannot be used now"));
    m_simulation.queue(seat.member.id, CheatCommand{static_cast<Cheat>(cheat)});
    return {};
}

Result<> Match::vote(Peer& peer, int choice) {
    Seat& seat = m_roster.seatOf(peer);
    if (!m_vote || seat.member.spectator)
        return failure(phrase("only the players of a match that is over can vote"));
    Result<> counted = m_vote->cast(seat, choice);
    if (counted)
        updateLobby();
    return counted;
}

void Match::tick() {
    m_emptyTicks = m_roster.empty() ? m_emptyTicks + 1 : 0;
    if (m_phase == Phase::Lobby)
        return;
    if (m_options.persistent && isAbandoned()) {
        concludeEarly();
        loadNextInRotation();
    } else if (m_phase == Phase::Playing) {
        tickGame();
    } else {
        tickVote();
    }
}

void Match::sendToAll(const protocol::Message& message) {
    m_roster.broadcast(protocol::encode(message));
}

void Match::setBots(int count, Strength strength) {
    m_bots.configure(count, strength);
    updateLobby();
}

Result<> Match::setPaused(bool paused) {
    if (m_phase != Phase::Playing)
        return failure(phrase("that match is not in play"));
    m_pause.setHeldByHost(paused);
    m_simulation.queue(0, PauseCommand{paused});
    sendToAll(protocol::Notice{paused ? phrase("The host paused the match") : phrase("The host resumed the match")});
    return {};
}

Result<> Match::startNow() {
    if (m_phase != Phase::Lobby)
        return failure(phrase("the match has begun already"));
    beginGame();
    updateLobby();
    return {};
}

void Match::concludeEarly() {
    if (m_phase == Phase::Playing)
        reportConclusion(m_scorekeeper.verdict(*content(), world()));
}

void Match::changeMap(const MapSelection& next) {
    concludeEarly();
    // Those who were ready in the lobby stay ready.
    if (m_phase != Phase::Lobby)
        m_lobby.openAfresh(m_roster);
    load(next);
}

void Match::updateMapVersion() {
    if (m_phase != Phase::Lobby)
        return;
    const HostedMapPtr latest = currentVersionOf(*m_map, m_host.rotation());
    if (!latest)
        return;
    const ContentPtr latestContent = latest->contentFor(content()->mode->name).value_or(latest->defaultContent());
    if (latest->listing.hash != m_map->listing.hash || latestContent->options != content()->options)
        changeMap({latest, latestContent});
}

protocol::MatchSummary Match::summary() const {
    protocol::MatchSummary summary{.id = m_options.id,
                                   .map = m_map->listing,
                                   .mode = content()->mode->name,
                                   .phase = m_phase,
                                   .capacity = capacity(),
                                   .cheats = m_options.cheats,
                                   .seconds = m_simulation.clockSeconds(m_phase == Phase::Finished),
                                   .members = m_roster.members(),
                                   .locked = !m_options.password.isEmpty(),
                                   .paused = world().match.paused,
                                   .byTime = content()->mode->ranksByTime()};
    summary.members.insert(summary.members.end(), m_bots.members().begin(), m_bots.members().end());
    if (m_phase != Phase::Lobby) {
        const Standings standings = m_scorekeeper.standings(*content(), world());
        summary.byTime = standings.byTime;
        applyStandings(summary.members, standings);
    }
    return summary;
}

int Match::capacity() const {
    return m_options.capacity > 0 ? m_options.capacity : content()->settings.match.capacity;
}

/// An empty match waits a minute for people to come, or, if its game has a clock, until the game ends.
bool Match::isAbandoned() const {
    constexpr Tick maxEmptyTicks = 60 * ticksPerSecond;
    if (m_phase == Phase::Finished)
        return m_roster.empty();
    const bool hasClock = m_phase == Phase::Playing && world().match.endsAt != 0;
    return !hasClock && m_emptyTicks >= maxEmptyTicks;
}

void Match::sendEntered(Seat& seat) {
    seat.hasMap = false;
    seat.input.restart();
    m_replicator.unsubscribe(seat.member.id);
    protocol::Entered entered{seat.member.id, summary(), {}};
    for (const auto& [key, value] : content()->options.settings)
        entered.settings.push_back({key, value});
    seat.peer->sendFrame(protocol::encode(entered));
}

void Match::enterWorld(Seat& seat) {
    m_replicator.subscribe(seat.member.id);
    if (seat.member.spectator || seat.playing)
        return;
    seat.playing = true;
    seat.member.ready = true;
    m_scorekeeper.noteEntry(seat.member.id, seat.peer->account(), world());
    const Career career = m_host.loadCareer(seat.peer->account(), content()->mode->name);
    m_simulation.queue(seat.member.id, JoinCommand{seat.member.name, seat.member.character, career});
}

void Match::updateLobby() {
    fillWithBots();
    if (m_phase == Phase::Lobby && m_lobby.isReadyToBegin(m_roster, !m_bots.members().empty()))
        beginGame();
    sendToAll(protocol::Lobby{summary()});
}

void Match::fillWithBots() {
    if (m_phase == Phase::Finished)
        return;
    MatchSimulation* running = m_phase == Phase::Playing ? &m_simulation : nullptr;
    m_bots.fill(capacity() - m_roster.playerCount(), *content(), running);
}

void Match::saveCareer(const Seat& seat) {
    const Entity* player = world().findPlayer(seat.member.id);
    if (!player || seat.peer->account() == 0 || m_options.cheats)
        return;
    const Career career = content()->game->careerOf(*content(), *player);
    if (!career.empty())
        m_host.saveCareer(seat.peer->account(), content()->mode->name, career);
}

void Match::beginGame() {
    Q_ASSERT(m_phase == Phase::Lobby);
    m_phase = Phase::Playing;
    m_emptyTicks = 0;
    if (m_recorded)
        m_simulation.startRecording(m_options.recordingFolder);
    for (Seat& seat : m_roster)
        if (seat.hasMap)
            enterWorld(seat);
    // The lobby's bots are added again, so that they join the world, after the people.
    m_bots.clear();
    fillWithBots();
}

void Match::tickGame() {
    m_simulation.dropAbsentFinishers(m_roster);
    const Events events = m_simulation.advance(collectInputs());
    for (const Event& event : events) {
        const bool changesCareer = event.kind == EventKind::Death || event.kind == EventKind::LevelUp;
        if (const Seat* seat = changesCareer ? m_roster.find(event.player) : nullptr)
            saveCareer(*seat);
    }
    for (const Diagnostic& error : m_simulation.takeScriptErrors())
        m_host.reportScriptError(id(), error);

    const bool ended = world().match.status != Status::Playing;
    m_replicator.addEvents(events);
    if (ended || m_replicator.isDue(world()))
        m_replicator.sendSnapshots(world(), m_roster);
    if (ended)
        finishGame();
}

std::vector<PlayerInput> Match::collectInputs() {
    const bool paused = world().match.paused;
    std::vector<PlayerInput> inputs;
    inputs.reserve(m_roster.size());
    for (Seat& seat : m_roster) {
        if (!seat.playing)
            continue;
        const auto [controls, pressedPause] = seat.input.take();
        if (pressedPause && m_pause.requestToggle(seat, m_roster, paused))
            m_simulation.queue(0, PauseCommand{!paused});
        if (controls.held != Actions::None || controls.script.buttons != 0)
            m_scorekeeper.noteAction(seat.member.id);
        inputs.push_back({seat.member.id, controls.held, {}, controls.aim, controls.script});
    }
    m_bots.addInputs(*m_map, m_simulation, m_seed, inputs);
    return inputs;
}

void Match::finishGame() {
    const Scorekeeper::Verdict verdict = m_scorekeeper.verdict(*content(), world());
    reportConclusion(verdict);
    m_phase = Phase::Finished;
    const QString mode = content()->mode->name;
    const MapVote& vote = m_vote.emplace(voteChoicesAfter(m_map, mode, m_host.rotation()), mode);
    m_finishFrame = protocol::encode(makeFinishMessage(verdict, vote.choices()));
    m_roster.broadcast(m_finishFrame);
    updateLobby();
}

void Match::reportConclusion(const Scorekeeper::Verdict& verdict) {
    for (const Seat& seat : m_roster)
        saveCareer(seat);
    const Conclusion conclusion{makeMatchResult(verdict, {m_map, content()}, world(), m_options.cheats),
                                m_simulation.takeRecording()};
    if (verdict.hasPeople() && world().tick > 0)
        m_host.reportConclusion(id(), conclusion);
}

void Match::tickVote() {
    if (!m_vote)
        return;
    // Clients that were backed up, or have reconnected, still lack the last state of the world.
    m_replicator.sendSnapshots(world(), m_roster);
    MapVote& vote = *m_vote;
    vote.tick(m_roster);
    if (vote.isDecided(m_roster)) {
        const MapSelection next = vote.winner(m_roster);
        m_lobby.openAfterVote(m_roster);
        load(next);
        updateMapVersion();
    } else if (m_options.persistent && vote.isIgnored()) {
        loadNextInRotation();
    }
}

void Match::loadNextInRotation() {
    const HostedMapPtr next = mapAfter(m_map, m_host.rotation());
    m_lobby.openAfresh(m_roster);
    load({next, next->defaultContent()});
}

void Match::load(const MapSelection& next) {
    m_phase = Phase::Lobby;
    m_map = next.map;
    m_seed = Random{m_seed}.next();
    m_simulation = MatchSimulation(next.content, m_seed);
    m_replicator.reset(*content());
    m_scorekeeper = {};
    m_pause = {};
    m_vote.reset();
    m_bots.clear();
    fillWithBots();
    m_roster.resetFor(*content());
    for (Seat& seat : m_roster)
        sendEntered(seat);
}

} // namespace fuseyard
