#include "hostpanel/client/game_client.h"

#include "gamecore/base/limits.h"
#include "gamecore/rules/step.h"

namespace fuseyard {

GameClient::GameClient(Options options, QObject* parent)
    : QObject(parent), m_options(std::move(options)), m_link(m_options.tls, m_options.realTime, this) {
    connect(&m_link, &ServerLink::received, this, [this](const protocol::Message& message) {
        std::visit([this](const auto& specific) { handle(specific); }, message);
    });
    connect(&m_link, &ServerLink::ended, this, &GameClient::handleEnd);
    connect(&m_link, &ServerLink::stalledChanged, this, &GameClient::stalledChanged);
    connect(&m_link, &ServerLink::dropped, this, [this] { m_rpc.fail(tr("the connection has ended")); });
    connect(&m_link, &ServerLink::expired, this,
            [this] { fail({ConnectionError::Lost, tr("the connection was lost, and reconnecting failed")}); });
}

GameClient::~GameClient() {
    // Those who listen, or wait for the answer to a call, may already be destroyed.
    blockSignals(true);
    m_rpc = RpcClient({});
    close();
}

void GameClient::open(const Login& login) {
    close();
    m_maps = MapDownloads(m_options.cacheFolder);
    m_link.open(login);
    setState(State::Connecting);
}

void GameClient::close() {
    m_link.close();
    m_accepted = {};
    m_listing = {};
    m_tournament = {};
    m_match.clear();
    setState(State::Offline);
}

void GameClient::handleEnd(const ConnectionError& error) {
    if (!error.isTransient() || !isInMatch()) {
        fail(error);
        return;
    }
    m_maps.forgetUnfinished();
    m_match.expectFirstState();
    const bool wasReconnecting = reconnecting();
    m_link.reconnect();
    if (!wasReconnecting)
        emit stateChanged();
}

void GameClient::fail(const ConnectionError& error) {
    close();
    emit failed(error);
}

void GameClient::leave() {
    if (reconnecting()) {
        close();
    } else if (isInMatch()) {
        send(protocol::Leave{match().id});
        returnToListing();
    }
}

void GameClient::returnToListing() {
    m_match.clear();
    setState(State::Browsing);
}

void GameClient::fetch(const protocol::OfferedMap& map) {
    const bool known = m_maps.find(map.hash) != nullptr;
    if (const auto request = m_maps.request(map))
        send(*request);
    else if (!known && m_maps.find(map.hash))
        emit mapArrived(map.hash);
}

void GameClient::submitMap(const QString& name, const QByteArray& packed, const QString& authorKey,
                           const RpcClient::Then& then) {
    // A player's first call must be short.
    const QString shortName = name.left(80);
    m_rpc.call("prepare-submission", {{"name", shortName}, {"size", packed.size()}},
               [this, shortName, packed, authorKey, then](const Result<QJsonObject>& prepared) {
                   if (prepared)
                       m_rpc.upload("submit-map", {{"name", shortName}, {"author-key", authorKey}}, packed, then);
                   else
                       then(prepared);
               });
}

void GameClient::hold(Controls controls) {
    if (m_match.awaitsFirstState())
        return;
    std::optional<protocol::Input> input = m_inputs.add(controls);
    if (!input)
        return;
    input->shownStep = replica() ? replica()->shownStep() : world().steps;
    send(*std::move(input));
}

void GameClient::command(const Command& command) {
    if (const auto* cheat = std::get_if<CheatCommand>(&command))
        send(protocol::UseCheat{static_cast<int>(cheat->cheat)});
    else if (const auto* click = std::get_if<ClickCommand>(&command))
        send(protocol::Click{click->element});
    else if (const auto* order = std::get_if<OrderCommand>(&command))
        send(protocol::Order{order->name, std::max(0, order->cell.x), std::max(0, order->cell.y)});
}

void GameClient::sendCall(const protocol::Call& call) {
    if (m_state < State::Browsing || reconnecting())
        m_rpc.fail(tr("there is no connection"));
    else
        send(call);
}

void GameClient::askToEnter(const protocol::Message& request) {
    m_askedToEnter = true;
    send(request);
}

void GameClient::setState(State state) {
    if (m_state == state)
        return;
    m_state = state;
    emit stateChanged();
}

void GameClient::enterLobby() {
    const Map* map = m_maps.find(match().map.hash);
    Result<> loaded = failure(tr("the map arrived damaged"));
    if (map)
        loaded = m_match.loadContent(*map);
    if (!loaded) {
        send(protocol::Leave{match().id});
        returnToListing();
        emit refused(loaded.error().cause);
        return;
    }
    choose({}, m_match.isReady());
    // The signal is also needed when the client moves from one lobby to that of another map.
    m_state = State::InLobby;
    emit stateChanged();
}

void GameClient::handle(const protocol::Accept& accept) {
    if (m_state != State::Connecting && !reconnecting())
        return;
    m_accepted = accept;
    m_accepted.name.truncate(2 * qsizetype{limits::nameLength});
    m_accepted.server.truncate(100);
    const bool reconnected = reconnecting();
    m_link.noteAccepted(accept.token);
    m_resumesMatch = reconnected && accept.seated;
    // A client can also be seated without reconnecting: a second login takes over the seat of the first.
    m_askedToEnter = accept.seated;
    if (!m_resumesMatch) {
        m_match.clear();
        m_state = State::Browsing;
    }
    emit stateChanged();
    if (reconnected && !accept.seated)
        emit refused(tr("your seat was not kept, perhaps because the server was restarted"));
}

void GameClient::handle(const protocol::TournamentUpdate& update) {
    m_tournament = update;
    emit tournamentChanged();
}

void GameClient::handle(const protocol::Listing& listing) {
    std::vector<protocol::OfferedMap> knownMaps = std::move(m_listing.maps);
    m_listing = listing;
    if (listing.keepsMaps)
        m_listing.maps = std::move(knownMaps);
    emit listingChanged();
}

void GameClient::handle(const protocol::Entered& entered) {
    if (m_state < State::Browsing || reconnecting())
        return;
    if (!m_askedToEnter && !isInMatch() && !entered.assigned)
        return;
    const bool continues = m_resumesMatch && m_state == State::Playing && m_match.isContinuedBy(entered);
    m_askedToEnter = false;
    m_resumesMatch = false;
    if (continues) {
        m_match.setEntered(entered);
        choose({}, true);
    } else {
        m_match.clear();
        m_match.setEntered(entered);
        fetch(match().map);
        if (m_maps.find(match().map.hash))
            enterLobby();
        else
            setState(State::Downloading);
    }
    emit matchChanged();
}

void GameClient::handle(const protocol::MapPart& part) {
    const bool awaited = m_state == State::Downloading && part.map == match().map.hash;
    const bool known = m_maps.find(part.map) != nullptr;
    const auto result = m_maps.receive(part);
    if (!result) {
        if (awaited) {
            leave();
            emit refused(result.error().cause);
        }
        return;
    }
    if (const auto& nextRequest = *result) {
        send(*nextRequest);
        emit matchChanged();
    } else if (!known && m_maps.find(part.map)) {
        // The lobby shows the map's picture, so whoever draws that must hear of the map first.
        emit mapArrived(part.map);
        if (awaited)
            enterLobby();
    }
}

void GameClient::handle(const protocol::Lobby& lobby) {
    if (!isInMatch() || lobby.match.id != match().id || lobby.match.map.hash != match().map.hash)
        return;
    m_match.setSummary(lobby.match);
    emit matchChanged();
}

void GameClient::handle(const protocol::State& state) {
    if (m_state < State::InLobby || reconnecting())
        return;
    if (m_match.awaitsFirstState())
        m_inputs = {};
    if (!m_match.applyState(state)) {
        fail({ConnectionError::Other, tr("the server sent a damaged snapshot")});
        return;
    }
    if (m_options.withReplica && !replica()) {
        m_match.createReplica({.content = content(),
                               .player = player(),
                               .cheats = match().cheats,
                               .predicts = m_accepted.rules == rulesVersion,
                               .sendControls = [this](Controls controls) { hold(controls); },
                               .sendCommand = [this](const Command& given) { command(given); }});
    }
    setState(State::Playing);
    emit snapshotArrived();
}

void GameClient::handle(const protocol::Finish& finish) {
    if (!isInMatch())
        return;
    m_match.setFinish(finish);
    emit matchChanged();
}

void GameClient::handle(const protocol::Dismissed& dismissal) {
    if (!isInMatch())
        return;
    const protocol::MatchSummary closed = match();
    const protocol::Finish scores = closed.phase == protocol::Phase::Playing ? finish() : protocol::Finish();
    returnToListing();
    emit dismissed(dismissal.reason.left(longestNotice), closed, scores);
}

void GameClient::handle(const protocol::Chat& chat) {
    const QString text = chat.text.left(2 * qsizetype{protocol::longestChat}).simplified();
    if (chat.announcement)
        emit announced(text);
    else
        emit chatted(chat.from.left(2 * qsizetype{limits::nameLength}).simplified(), text);
}

} // namespace fuseyard
