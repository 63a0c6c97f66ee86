#include "tests/soak/crowd.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

namespace fuseyard::test {

using State = GameClient::State;

Crowd::Crowd(Invite invite, int size) : m_invite(std::move(invite)) {
    const GameClient::Options options{.realTime = false, .withReplica = false, .tls = TlsContext::forClients()};
    for (int number = 0; number < size; ++number) {
        SimulatedPlayer& player = m_players.emplace_back(options);
        player.name = QString("Visitor %1").arg(number);
        player.wantsAccount = number % 10 == 0;
        player.nextActionAt = m_random.below(10 * ticksPerSecond);
        countEventsOf(player);
    }
}

void Crowd::countEventsOf(SimulatedPlayer& player) {
    const GameClient* client = &player.client;
    QObject::connect(client, &GameClient::stateChanged, client, [this, client, &player] {
        player.hasAccount |= client->accepted().role > 0;
        if (client->state() == State::Playing && !client->reconnecting())
            ++m_tally["entered " + client->match().mode];
    });
    QObject::connect(client, &GameClient::failed, client,
                     [this](const ConnectionError& trouble) { ++m_tally["ended: " + trouble.reason]; });
    QObject::connect(client, &GameClient::tournamentChanged, client, [this, client] {
        if (client->tournament().stage == protocol::Decided)
            ++m_tally["saw the end of an event"];
    });
    QObject::connect(client, &GameClient::refused, client,
                     [this](const QString& cause) { ++m_tally["refused: " + cause]; });
}

void Crowd::advance(Tick ticks) {
    m_now += ticks;
    for (SimulatedPlayer& player : m_players) {
        if (m_now < player.stalledUntil)
            continue;
        player.client.advance(ticks);
        if (m_now >= player.nextActionAt)
            act(player);
        if (oneIn(15))
            player.controls = {without(static_cast<Actions>(m_random.next() & 0xfff), only(Action::Pause)),
                               m_random.below(360)};
        for (Tick tick = 0; tick < ticks && player.client.state() == State::Playing; ++tick)
            player.client.hold(player.controls);
    }
}

void Crowd::act(SimulatedPlayer& player) {
    GameClient& client = player.client;
    player.nextActionAt = m_now + ticksPerSecond + m_random.below(2 * ticksPerSecond);
    if (client.state() == State::Offline)
        return connectToServer(player);
    if (oneIn(25))
        return disrupt(player);
    if (client.state() == State::Browsing)
        return findMatch(client);
    if (client.state() == State::InLobby) {
        const auto characters = charactersOf(*client.content());
        client.choose(at(characters, m_random.below(countOf(characters)))->name, true);
    } else if (!client.finish().choices.empty()) {
        client.vote(1 + m_random.below(countOf(client.finish().choices)));
    } else if (oneIn(20)) {
        client.say("Well played!");
    }
}

void Crowd::connectToServer(SimulatedPlayer& player) {
    const protocol::Access access = player.hasAccount     ? protocol::LogIn
                                    : player.wantsAccount ? protocol::Register
                                                          : protocol::AsGuest;
    player.client.open({.invite = m_invite, .name = player.name, .access = access, .secret = "a long soak"});
    ++m_tally["connected"];
}

void Crowd::findMatch(GameClient& client) {
    const protocol::Listing& listing = client.listing();
    std::vector<protocol::MatchId> open;
    for (const protocol::MatchSummary& match : listing.matches)
        if (match.playerCount() < match.capacity)
            open.push_back(match.id);
    // Memory can only be flat under a steady number of matches.
    constexpr int enoughMatches = 40;
    if (!open.empty() && (countOf(listing.matches) >= enoughMatches || !oneIn(4)))
        return client.join({at(open, m_random.below(countOf(open))), {}, oneIn(15)});
    if (listing.maps.empty())
        return;
    const protocol::OfferedMap& map = at(listing.maps, m_random.below(countOf(listing.maps)));
    client.create(
        {.map = map.hash, .mode = at(map.modes, m_random.below(countOf(map.modes))), .bots = m_random.below(3)});
}

void Crowd::disrupt(SimulatedPlayer& player) {
    const auto hangUp = [&player] {
        for (Connection* connection : player.client.findChildren<Connection*>()) {
            connection->close();
            emit connection->ended({ConnectionError::Lost, "the cable was pulled"});
        }
    };
    const std::array<std::pair<const char*, std::function<void()>>, 5> disruptions{{
        {"left a match", [&] { player.client.leave(); }},
        {"said goodbye", [&] { player.client.close(); }},
        {"stalled", [&] { player.stalledUntil = m_now + m_random.below(20 * ticksPerSecond); }},
        {"dropped and came back", hangUp},
        {"dropped for good",
         [&] {
             hangUp();
             player.client.close();
         }},
    }};
    const auto& [name, disruption] = at(disruptions, m_random.below(countOf(disruptions)));
    disruption();
    ++m_tally[name];
}

int Crowd::countPlaying() const {
    return static_cast<int>(std::ranges::count_if(
        m_players, [](const SimulatedPlayer& each) { return each.client.state() == State::Playing; }));
}

QStringList Crowd::unplayedModes() const {
    QStringList missing;
    for (const Game* game : allGames())
        for (const Mode* mode : game->modes())
            if (!m_tally.contains(QString("entered ") + mode->name))
                missing << mode->name;
    return missing;
}

} // namespace fuseyard::test
