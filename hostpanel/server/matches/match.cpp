#include "hostpanel/server/matches/match.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/first_release.h"
#include "gamecore/protocol/framing.h"
#include "gamecore/rules/game.h"
#include "hostpanel/accounts/passwords.h"
#include "hostpanel/server/matches/map_rotation.h"
#include "hostpanel/server/matches/match_results.h"

namespace fuseyard {

using protocol::Phase;

Match::Match(MatchHost& host, MatchOptions options, const MapSelection& first)
    : m_host(host), m_options(std::move(options)), m_game(host, m_options, m_roster, first) {}

bool Match::acceptsPassword(const QString& password) const {
    return m_options.password.isEmpty() || secretsEqual(m_options.password.toUtf8(), password.toUtf8());
}

Result<> Match::admit(Peer& peer, const QString& name, bool spectator) {
    if (m_phase == Phase::Finished)
        return failure(phrase("that match is over"));
    if (!m_game.canBeShownTo(peer))
        return failure(map()->upgradeAdvice());
    if (const Result<> room = m_roster.checkRoom(spectator, capacity()); !room)
        return failure(room.error());
    Seat& seat = m_roster.add(peer, name, spectator, *content());
    fillWithBots();
    sendEntered(seat);
    updateLobby();
    return {};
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
    sendEntered(seat);
    if (m_phase == Phase::Finished)
        peer.sendFrame(m_finishFrame);
    updateLobby();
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
    if (m_roster.creator() != &m_roster.seatOf(peer))
        return failure(phrase("only the match's creator can start it"));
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
    if (m_options.persistent && isAbandoned()) {
        concludeEarly();
        loadNextInRotation();
    } else if (m_phase == Phase::Playing) {
        m_game.tick(m_bots);
        if (m_game.hasEnded())
            finishGame();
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
    m_game.setPausedByHost(paused);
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
        m_game.conclude();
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
    const HostedMapPtr latest = currentVersionOf(*map(), m_host.rotation());
    if (!latest)
        return;
    const ContentPtr latestContent = latest->contentFor(content()->mode->name).value_or(latest->defaultContent());
    if (latest->listing.hash != map()->listing.hash || latestContent->options != content()->options)
        changeMap({latest, latestContent});
}

protocol::MatchSummary Match::summary() const {
    protocol::MatchSummary summary{.id = m_options.id,
                                   .map = map()->listing,
                                   .mode = content()->mode->name,
                                   .phase = m_phase,
                                   .capacity = capacity(),
                                   .cheats = m_options.cheats,
                                   .seconds = m_game.simulation().clockSeconds(m_phase == Phase::Finished),
                                   .members = m_roster.members(),
                                   .locked = !m_options.password.isEmpty(),
                                   .paused = world().match.paused,
                                   .byTime = content()->mode->ranksByTime()};
    summary.members.insert(summary.members.end(), m_bots.members().begin(), m_bots.members().end());
    if (m_phase != Phase::Lobby) {
        const Standings standings = m_game.standings();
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

void Match::dismissOutdatedPeers() {
    std::vector<Peer*> outdated;
    for (const Seat& seat : m_roster)
        if (!m_game.canBeShownTo(*seat.peer))
            outdated.push_back(seat.peer);
    for (Peer* peer : outdated)
        peer->dismissFromMatch(map()->upgradeAdvice());
}

void Match::sendEntered(Seat& seat) {
    m_game.unsubscribe(seat);
    if (!m_game.canBeShownTo(*seat.peer))
        return;
    const bool isFirstRelease = seat.peer->capabilities().isFirstRelease;
    protocol::Entered entered{seat.member.id, summary(), {}};
    for (const auto& [key, value] : content()->options.settings)
        if (!isFirstRelease || !first_release::isNewerSetting(content()->source, key))
            entered.settings.push_back({key, value});
    seat.peer->sendFrame(protocol::encode(entered));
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
    MatchSimulation* running = m_phase == Phase::Playing ? &m_game.simulation() : nullptr;
    m_bots.fill(capacity() - m_roster.playerCount(), *content(), running);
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
    const Scorekeeper::Verdict verdict = m_game.conclude();
    m_phase = Phase::Finished;
    const QString mode = content()->mode->name;
    MapVote& vote = m_vote.emplace(voteChoicesAfter(map(), mode, m_host.rotation()), mode);
    if (m_game.canContinue() && !m_host.isDraining())
        vote.offerToContinue(map());
    protocol::Finish finish = makeFinishMessage(verdict, vote.choices());
    finish.continueChoice = vote.continueChoice();
    m_finishFrame = protocol::encode(finish);
    m_roster.broadcast(m_finishFrame);
    updateLobby();
}

void Match::tickVote() {
    if (!m_vote)
        return;
    // Clients that were backed up, or have reconnected, still lack the last state of the world.
    m_game.sendSnapshots();
    m_game.discardInputs();
    MapVote& vote = *m_vote;
    vote.tick(m_roster);
    const bool isDecided = vote.isDecided(m_roster);
    if (isDecided && vote.favoursContinuing(m_roster) && !m_host.isDraining()) {
        continueGame();
    } else if (isDecided) {
        const MapSelection next = vote.winner(m_roster);
        m_lobby.openAfterVote(m_roster);
        load(next);
        updateMapVersion();
    } else if (m_options.persistent && vote.isIgnored()) {
        loadNextInRotation();
    }
}

void Match::continueGame() {
    m_phase = Phase::Playing;
    m_vote.reset();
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
    m_vote.reset();
    m_bots.clear();
    fillWithBots();
    m_roster.resetFor(*content());
    for (Seat& seat : m_roster)
        sendEntered(seat);
}

} // namespace fuseyard
