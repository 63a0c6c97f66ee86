#include "hostpanel/client/game_client.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/step.h"

namespace fuseyard {
namespace {

constexpr Tick ticksPerPace = ticksPerSecond / 4;

std::vector<Standing> standingsIn(const protocol::Finish& finish) {
    std::vector<Standing> standings;
    standings.reserve(finish.ranking.size());
    for (const protocol::Placed& row : finish.ranking)
        standings.push_back({.place = row.place,
                             .player = row.player,
                             .name = row.name.left(2 * qsizetype{limits::nameLength}),
                             .character = row.character,
                             .points = row.points,
                             .finishedAt = row.finishedAt,
                             .left = row.left});
    return standings;
}

} // namespace

GameClient::GameClient(Options options, QObject* parent) : QObject(parent), m_options(std::move(options)) {
    connect(&m_pacer, &QTimer::timeout, this, [this] { advance(ticksPerPace); });
}

GameClient::~GameClient() {
    blockSignals(true);
    m_line = RpcClient({});
    close();
}

void GameClient::open(const Visit& visit) {
    close();
    m_visit = visit;
    m_fingerprint.clear();
    m_maps = MapDownloads(m_options.cacheFolder);
    if (m_options.paced)
        m_pacer.start(1000 * ticksPerPace / ticksPerSecond);
    dial();
    setState(State::Connecting);
}

void GameClient::dial() {
    if (!m_options.tls)
        m_options.tls = TlsContext::forClients();
    const protocol::Hello hello{protocol::version,
                                m_visit.name.left(qsizetype{4} * limits::nameLength),
                                m_visit.password.left(200),
                                reconnecting() ? m_accepted.token.left(64) : m_visit.ticket,
                                m_visit.access,
                                m_visit.secret.left(200)};
    m_connection = new Connection(
        {m_visit.invite, reconnecting() ? m_fingerprint : m_visit.pinned, hello, *m_options.tls, m_options.paced},
        this);
    connect(m_connection, &Connection::ended, this, &GameClient::lose);
    connect(m_connection, &Connection::received, this, [this](const protocol::Message& message) {
        std::visit([this](const auto& specific) { handle(specific); }, message);
    });
}

void GameClient::hangUp(const QString& reason) {
    if (!m_connection)
        return;
    m_connection->close(reason);
    m_connection->deleteLater();
    m_connection.clear();
    m_line.fail(tr("the connection has ended"));
}

void GameClient::close() {
    hangUp(tr("the player left"));
    m_pacer.stop();
    m_reconnectingFor = -1;
    m_accepted = {};
    m_listing = {};
    forgetMatch();
    setState(State::Offline);
}

void GameClient::advance(Tick ticks) {
    if (reconnecting()) {
        m_reconnectingFor += ticks;
        if (m_reconnectingFor > protocol::seatKeptSeconds * ticksPerSecond)
            return fail({Trouble::Lost, tr("the connection was lost, and did not come back")});
        if (!m_connection && m_reconnectingFor % ticksPerSecond < ticks)
            dial();
    }
    if (m_connection)
        m_connection->advance(ticks);
}

void GameClient::lose(const Trouble& trouble) {
    if (trouble.kind == Trouble::Certificate)
        m_fingerprint = m_connection->fingerprint();
    const bool passing = trouble.kind == Trouble::Lost || trouble.kind == Trouble::TimedOut ||
                         trouble.kind == Trouble::Refused || trouble.kind == Trouble::UnknownName;
    if (!passing || m_state <= State::Browsing)
        return fail(trouble);
    hangUp({});
    m_maps.forgetUnfinished();
    m_awaitsFirstState = true;
    if (reconnecting())
        return;
    m_reconnectingFor = 0;
    dial();
    emit stateChanged();
}

void GameClient::fail(const Trouble& trouble) {
    close();
    emit failed(trouble);
}

void GameClient::leave() {
    if (reconnecting())
        return close();
    if (m_state <= State::Browsing)
        return;
    send(protocol::Leave{});
    forgetMatch();
    setState(State::Browsing);
}

void GameClient::fetch(const protocol::OfferedMap& map) {
    const bool known = m_maps.find(map.hash) != nullptr;
    if (const auto request = m_maps.want(map))
        send(*request);
    else if (!known && m_maps.find(map.hash))
        emit mapArrived(map.hash);
}

void GameClient::hold(Controls controls) {
    if (m_awaitsFirstState)
        return;
    m_unsent.held.push_back(controls.held);
    m_unsent.aims.push_back(controls.aim - noAim);
    if (countOf(m_unsent.held) < protocol::ticksPerInput)
        return;
    if (std::ranges::count(m_unsent.aims, std::exchange(m_sentAim, m_unsent.aims.back())) == countOf(m_unsent.aims))
        m_unsent.aims.clear();
    send(std::exchange(m_unsent, {}));
}

void GameClient::command(const Command& command) {
    if (const auto* cheat = std::get_if<CheatCommand>(&command))
        send(protocol::UseCheat{static_cast<int>(cheat->cheat)});
    else if (const auto* click = std::get_if<ClickCommand>(&command))
        send(protocol::Click{click->element});
    else if (const auto* order = std::get_if<OrderCommand>(&command))
        send(protocol::Order{order->name, std::max(0, order->cell.x), std::max(0, order->cell.y)});
}

void GameClient::send(const protocol::Message& message) {
    if (m_connection)
        m_connection->send(message);
}

void GameClient::sendCall(const protocol::Call& call) {
    if (m_state < State::Browsing || reconnecting())
        return m_line.fail(tr("there is no connection"));
    send(call);
}

void GameClient::askToEnter(const protocol::Message& request) {
    m_askedToEnter = true;
    send(request);
}

void GameClient::setState(State state) {
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
}

void GameClient::enterLobby() {
    PlayOptions options{match().mode};
    for (const protocol::Setting& setting : m_entered.settings)
        options.settings[setting.key] = setting.value;
    const Map* map = m_maps.find(match().map.hash);
    const auto content = map ? buildContent(*map, options) : failure(tr("the map arrived damaged"));
    if (!content) {
        send(protocol::Leave{});
        forgetMatch();
        setState(State::Browsing);
        emit refused(content.error().cause);
        return;
    }
    m_content = *content;
    const auto self = std::ranges::find(match().members, player(), &protocol::Member::id);
    choose({}, self != match().members.end() && self->ready);
    // Also from one lobby to that of another map.
    m_state = State::InLobby;
    emit stateChanged();
}

void GameClient::forgetMatch() {
    if (m_replica)
        m_replica->detach();
    m_replica.reset();
    m_content.reset();
    m_entered = {};
    m_finish = {};
    m_world = {};
    m_awaitsFirstState = true;
}

void GameClient::handle(const protocol::Accept& accept) {
    if (m_state != State::Connecting && !reconnecting())
        return;
    m_accepted = accept;
    m_accepted.name.truncate(2 * qsizetype{limits::nameLength});
    m_accepted.server.truncate(100);
    m_fingerprint = m_connection->fingerprint();
    const bool reconnected = std::exchange(m_reconnectingFor, -1) >= 0;
    m_resumes = reconnected && accept.seated;
    // A second login takes over the seat of the first.
    m_askedToEnter = accept.seated;
    if (m_visit.access == protocol::Register)
        m_visit.access = protocol::LogIn;
    if (!m_resumes) {
        forgetMatch();
        m_state = State::Browsing;
    }
    emit stateChanged();
    if (reconnected && !accept.seated)
        emit refused(tr("your seat was not kept"));
}

void GameClient::handle(const protocol::Listing& listing) {
    m_listing = listing;
    emit listingChanged();
}

void GameClient::handle(const protocol::Entered& entered) {
    if (m_state < State::Browsing || reconnecting() ||
        (!std::exchange(m_askedToEnter, false) && m_state == State::Browsing))
        return;
    const bool goesOn = std::exchange(m_resumes, false) && m_state == State::Playing &&
                        entered.match.phase != protocol::Phase::Lobby && entered.match.map.hash == match().map.hash &&
                        entered.match.mode == match().mode && entered.player == player();
    if (!goesOn)
        forgetMatch();
    m_entered = entered;
    if (goesOn) {
        choose({}, true);
    } else {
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
    if (const auto& next = *result) {
        send(*next);
        emit matchChanged();
    } else if (!known && m_maps.find(part.map)) {
        if (awaited)
            enterLobby();
        emit mapArrived(part.map);
    }
}

void GameClient::handle(const protocol::Lobby& lobby) {
    if (m_state <= State::Browsing || lobby.match.id != match().id || lobby.match.map.hash != match().map.hash)
        return;
    m_entered.match = lobby.match;
    emit matchChanged();
}

void GameClient::handle(const protocol::State& state) {
    if (m_state < State::InLobby || reconnecting())
        return;
    const bool first = std::exchange(m_awaitsFirstState, false);
    if (first) {
        m_world = blankWorld(*m_content);
        m_unsent = {};
        m_sentAim = -1;
    }
    auto events = applySnapshot(m_world, state.snapshot);
    if (!events)
        return fail({Trouble::Other, tr("the server sent a damaged snapshot")});
    if (m_replica && first)
        m_replica->resume(m_world);
    else if (m_replica)
        m_replica->receive(m_world, *std::move(events), state.inputs);
    else if (m_options.viewed)
        m_replica = std::make_shared<Replica>(Replica::Terms{m_content, player(), match().cheats,
                                                             m_accepted.rules == rulesVersion,
                                                             [this](Controls controls) { hold(controls); },
                                                             [this](const Command& given) { command(given); }},
                                              m_world);
    if (m_replica && first)
        m_replica->setFinalStandings(standingsIn(m_finish));
    setState(State::Playing);
    emit snapshotArrived();
}

void GameClient::handle(const protocol::Finish& finish) {
    if (m_state <= State::Browsing)
        return;
    m_finish = finish;
    if (m_replica)
        m_replica->setFinalStandings(standingsIn(finish));
    emit matchChanged();
}

void GameClient::handle(const protocol::Dismissed& dismissal) {
    if (m_state <= State::Browsing)
        return;
    forgetMatch();
    setState(State::Browsing);
    emit dismissed(dismissal.reason.left(300));
}

void GameClient::handle(const protocol::Chat& chat) {
    if (chat.announcement)
        return emit announced(chat.text.left(2 * qsizetype{protocol::longestChat}).simplified());
    emit chatted(chat.from.left(2 * qsizetype{limits::nameLength}).simplified(),
                 chat.text.left(2 * qsizetype{protocol::longestChat}).simplified());
}

} // namespace fuseyard
