#include "hostpanel/server/matches/match.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/first_release.h"
#include "gamecore/protocol/framing.h"
#include "gamecore/rules/game.h"
#include "hostpanel/accounts/passwords.h"
#include "hostpanel/server/matches/map_rotation.h"
#include "hostpanel/server/matches/match_results.h"
#include "hostpanel/server/matches/match_settings.h"
#include "hostpanel/server/matches/match_summary.h"

namespace fuseyard {

using protocol::Phase;

Match::Match(MatchHost& host, MatchOptions options, const MapSelection& first)
    : m_host(host), m_options(std::move(options)), m_roster(m_options.opener != Opener::Player),
      m_game(host, m_options, m_roster, first) {}

bool Match::acceptsPassword(const QString& password) const {
    return m_options.password.isEmpty() || secretsEqual(m_options.password.toUtf8(), password.toUtf8());
}

Result<> Match::checkAdmission(const Peer& peer, bool spectator) const {
    if (m_phase == Phase::Finished && !m_vote)
        return failure(phrase("that match is over"));
    if (!m_game.canBeShownTo(peer))
        return failure(map()->upgradeAdvice());
    return m_roster.checkRoom(spectator, capacity());
}

Result<> Match::admit(Peer& peer, const QString& name, bool spectator) {
    return checkAdmission(peer, spectator).map([&] {
        welcome(m_roster.add(peer, name, spectator, *content()), false);
    });
}

void Match::assign(Peer& peer, const QString& name, bool spectator, const QString& character) {
    Q_ASSERT(checkAdmission(peer, spectator));
    Seat& seat = m_roster.add(peer, name, spectator, *content());
    Lobby::applyChoice(seat, {character}, *content());
    welcome(seat, true);
}

Result<> Match::takeSeat(Peer& peer) {
    Seat& seat = m_roster.seatOf(peer);
    if (!seat.member.spectator)
        return failure(phrase("you are in a match already"));
    return checkAdmission(peer, false).map([&] {
        seat.member.spectator = false;
        seat.member.ready = false;
        welcome(seat, false);
    });
}

void Match::welcome(Seat& seat, bool assigned) {
    fillWithBots();
    sendEntered(seat, assigned);
    if (m_phase == Phase::Finished)
        seat.peer->sendFrame(m_finishFrame);
    updateLobby();
}

void Match::remove(Peer& peer) {
    const bool played = m_roster.seatOf(peer).playing;
    m_game.remove(peer);
    updateLobby();

    // A mode that needs an opponent would otherwise go on for ever.
    const bool unopposed = m_roster.playingCount() + countOf(m_bots.members()) == 1;
    if (played && unopposed && m_phase == Phase::Playing && content()->mode->leastPlayers > 1)
        m_game.simulation().queueFinish();
}

void Match::suspend(Peer& peer) {
    Seat& seat = m_roster.seatOf(peer);
    seat.member.away = true;
    m_game.suspend(seat);
    updateLobby();
}

void Match::resume(Peer& peer) {
    Seat& seat = m_roster.seatOf(peer);
    seat.member.away = false;
    welcome(seat, false);
}

void Match::choose(Peer& peer, const protocol::Choose& choice) {
    Seat& seat = m_roster.seatOf(peer);
    const bool isForAnotherMap = !choice.map.isEmpty() && choice.map != map()->listing.hash;
    if (isForAnotherMap || m_game.isSubscribed(seat) || !m_game.canBeShownTo(peer))
        return;
    Lobby::applyChoice(seat, choice, *content());
    const bool joinsLate = choice.ready && m_phase == Phase::Playing;
    if (m_phase != Phase::Lobby && (seat.playing || seat.member.spectator || joinsLate))
        m_game.enter(seat);
    updateLobby();
}

Result<> Match::start(Peer& peer) {
    // The classic game has no lobby to wait in.
    const bool cannotWait = !peer.capabilities().showsCountdown && m_roster.isHosted() && !m_options.setup.waitsForHost;
    if (!cannotWait && !m_roster.isInCharge(m_roster.seatOf(peer)))
        return failure(m_roster.isHosted() ? phrase("only the host can start this match")
                                           : phrase("only the match's creator can start it"));
    if (m_phase == Phase::Lobby && !peer.capabilities().showsCountdown)
        m_game.skipCountdown();
    return startNow();
}

void Match::receiveInput(Peer& peer, const protocol::Input& input) {
    Seat& seat = m_roster.seatOf(peer);
    const bool inPlay = seat.playing && m_phase != Phase::Lobby && m_game.isSubscribed(seat);
    seat.input.receive(input, inPlay);
}

void Match::command(Peer& peer, const Command& command) {
    if (m_phase == Phase::Playing)
        m_game.command(m_roster.seatOf(peer), command);
}

Result<> Match::order(Peer& peer, const OrderCommand& order) {
    if (m_phase != Phase::Playing)
        return failure(phrase("you are not playing"));
    return m_game.order(m_roster.seatOf(peer), order);
}

Result<> Match::cheat(Peer& peer, int cheat) {
    const Seat& seat = m_roster.seatOf(peer);
    if (!m_options.cheats)
        return failure(phrase("cheats are off in this match"));
    if (cheat < 0 || cheat >= cheatCount || !seat.playing || m_phase != Phase::Playing)
        return failure(phrase("that cheat cannot be used now"));
    m_game.cheat(seat, static_cast<Cheat>(cheat));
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
    dismissOutdatedPeers();
    m_emptyTicks = m_roster.empty() ? m_emptyTicks + 1 : 0;
    if (m_phase == Phase::Lobby)
        return;
    if (m_options.opener == Opener::Host && isAbandoned()) {
        concludeEarly();
        loadNextInRotation();
    } else if (m_phase == Phase::Playing) {
        tickGame();
    } else {
        ++m_ticksSinceFinish;
        // Clients that were backed up, or have reconnected, still lack the last state of the world.
        m_game.sendSnapshots();
        m_game.discardInputs();
        tickVote();
    }
}

void Match::tickGame() {
    const bool wasPaused = world().match.paused;
    m_game.tick(m_bots, m_timeBudget.stepsInBackground());
    if (m_game.hasEnded()) {
        finishGame();
    } else if (world().match.paused != wasPaused) {
        if (!wasPaused)
            sendToAll(protocol::Notice{phrase("The match was paused by %1", m_game.pausedBy())});
        updateLobby();
    }
}

void Match::sendToAll(const protocol::Message& message) {
    m_roster.broadcast(protocol::encode(message));
}

void Match::setBots(int count, Strength strength) {
    m_bots.configure(count, strength);
    updateLobby();
}

Result<> Match::setPaused(bool paused, const QString& host) {
    if (m_phase != Phase::Playing)
        return failure(phrase("that match is not in play"));
    m_game.setPausedByHost(paused, host);
    if (!paused)
        sendToAll(protocol::Notice{phrase("The host resumed the match")});
    return {};
}

void Match::setSetup(const MatchSetup& setup) {
    const bool changesRules = setup.settings != m_options.setup.settings;
    m_options.setup = setup;
    if (m_phase == Phase::Lobby && (changesRules || m_roster.playerCount() > capacity()))
        load(MapSelection(selection()));
    updateLobby();
}

Result<> Match::startNow() {
    if (m_phase != Phase::Lobby)
        return failure(phrase("the match has begun already"));
    beginGame();
    updateLobby();
    return {};
}

void Match::interrupt() {
    m_options.tournament = 0;
    m_options.tournamentToken.clear();
    concludeEarly();
}

void Match::concludeEarly() {
    if (m_phase != Phase::Playing)
        return;
    m_verdict = m_game.conclude();
    sendToAll(makeFinishMessage(*m_verdict, {}));
}

void Match::finishNow() {
    if (m_phase == Phase::Playing)
        m_game.simulation().queueFinish();
}

void Match::changeMap(const MapSelection& next) {
    concludeEarly();
    // Those who were ready in the lobby stay ready.
    if (m_phase != Phase::Lobby)
        m_lobby.openAfresh(m_roster);
    load(next);
}

void Match::updateMapVersion() {
    // All matches of a tournament's round play the same version, and a map for a single use has no other.
    if (m_phase != Phase::Lobby || m_options.opener == Opener::Tournament || map()->use == MapUse::Single)
        return;
    const HostedMapPtr latest = currentVersionOf(*map(), m_host.rotation());
    if (!latest)
        return;
    const ContentPtr latestContent = latest->contentFor(content()->mode->name).value_or(latest->defaultContent());
    if (latest->listing.hash != map()->listing.hash || latestContent->options != selection().content->options)
        changeMap({latest, latestContent});
}

QString Match::label() const {
    const QString& name = m_options.setup.name;
    return name.isEmpty() ? phrase("match %1", id()) : phrase("match %1 (%2)", id(), name);
}

int Match::capacity() const {
    const int wanted = m_options.setup.capacity;
    if (m_roster.isHosted())
        return seatsHeldBySpawns(*content(), wanted);
    return wanted > 0 ? wanted : content()->settings.match.capacity;
}

/// An empty match waits a minute for people to come, or, if its game has a clock, until the game ends.
bool Match::isAbandoned() const {
    constexpr Tick maxEmptyTicks = 60 * ticksPerSecond;
    if (m_phase == Phase::Finished)
        return m_roster.empty();
    const bool hasClock = m_phase == Phase::Playing && world().match.endsAt != 0;
    return !hasClock && m_emptyTicks >= maxEmptyTicks;
}

void Match::dismissOutdatedPeers() {
    std::vector<Peer*> outdated;
    for (const Seat& seat : m_roster)
        if (!m_game.canBeShownTo(*seat.peer))
            outdated.push_back(seat.peer);
    for (Peer* peer : outdated)
        peer->dismissFromMatch(map()->upgradeAdvice());
}

void Match::sendEntered(Seat& seat, bool assigned) {
    m_game.unsubscribe(seat);
    if (!m_game.canBeShownTo(*seat.peer))
        return;
    const bool isFirstRelease = seat.peer->capabilities().isFirstRelease;
    protocol::Entered entered{seat.member.id, summaryOf(*this), {}, assigned};
    for (const auto& [key, value] : content()->options.settings)
        if (!isFirstRelease || !first_release::isNewerSetting(content()->source, key))
            entered.settings.push_back({key, value});
    seat.peer->sendFrame(protocol::encode(entered));
}

void Match::updateLobby() {
    fillWithBots();
    const bool mayBegin = m_phase == Phase::Lobby && !m_options.setup.waitsForHost;
    if (mayBegin && m_lobby.isReadyToBegin(m_roster, !m_bots.members().empty()))
        beginGame();
    sendToAll(protocol::Lobby{summaryOf(*this)});
}

void Match::fillWithBots() {
    if (m_phase == Phase::Finished)
        return;
    MatchSimulation* running = m_phase == Phase::Playing ? &m_game.simulation() : nullptr;
    // In the lobby, bots choose again after the people.
    if (!running)
        m_bots.clear();
    m_bots.fill(capacity() - m_roster.playerCount(), m_roster, *content(), running);
    // The search has then usually ended before the countdown has.
    if (m_bots.needNavigation())
        m_game.pollBotNavigation();
}

void Match::beginGame() {
    Q_ASSERT(m_phase == Phase::Lobby);
    m_phase = Phase::Playing;
    m_emptyTicks = 0;
    if (m_recorded)
        m_game.startRecording();
    for (Seat& seat : m_roster)
        if (seat.hasMap)
            m_game.enter(seat);
    // The lobby's bots are added again, so that they join the world, after the people.
    m_bots.clear();
    fillWithBots();
}

void Match::finishGame() {
    m_verdict = m_game.conclude();
    m_phase = Phase::Finished;
    if (m_options.opener != Opener::Tournament && m_options.keepsResults) {
        const QString mode = content()->mode->name;
        m_vote.emplace(voteChoicesAfter(map(), mode, m_host.rotation()), mode);
        if (m_game.canContinue() && !m_host.isDraining())
            m_vote->offerToContinue(map());
    }
    protocol::Finish finish = makeFinishMessage(*m_verdict, m_vote ? m_vote->choices() : std::vector<HostedMapPtr>());
    finish.continueChoice = m_vote ? m_vote->continueChoice() : 0;
    m_finishFrame = protocol::encode(finish);
    m_roster.broadcast(m_finishFrame);
    updateLobby();
}

void Match::tickVote() {
    if (!m_vote)
        return;
    MapVote& vote = *m_vote;
    const int secondsBefore = vote.secondsLeft();
    vote.tick(m_roster);
    const bool isDecided = vote.isDecided(m_roster);
    if (isDecided && vote.favoursContinuing(m_roster) && !m_host.isDraining()) {
        continueGame();
    } else if (isDecided) {
        const MapSelection next = vote.winner(m_roster);
        m_lobby.openAfterVote(m_roster);
        load(next);
        updateMapVersion();
    } else if (m_options.opener == Opener::Host && vote.isIgnored()) {
        loadNextInRotation();
    } else if (vote.secondsLeft() != secondsBefore) {
        updateLobby();
    }
}

void Match::forgetFinish() {
    m_verdict.reset();
    m_vote.reset();
    m_ticksSinceFinish = 0;
}

void Match::continueGame() {
    m_phase = Phase::Playing;
    forgetFinish();
    for (Seat& seat : m_roster)
        seat.member.vote = 0;
    if (m_recorded)
        m_game.startRecording();
    m_game.continueLostGame();
    updateLobby();
}

void Match::loadNextInRotation() {
    const HostedMapPtr next = mapAfter(map(), m_host.rotation());
    m_lobby.openAfresh(m_roster);
    load({next, next->defaultContent()});
}

void Match::load(const MapSelection& next) {
    m_phase = Phase::Lobby;
    m_game.load(next);
    m_timeBudget = {};
    forgetFinish();
    m_roster.resetFor(*content());
    if (m_roster.isHosted())
        m_roster.benchPlayersBeyond(capacity());
    m_bots.clear();
    fillWithBots();
    for (Seat& seat : m_roster)
        sendEntered(seat);
}

} // namespace fuseyard
