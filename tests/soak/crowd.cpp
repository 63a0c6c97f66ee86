#include "tests/soak/crowd.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

namespace fuseyard::test {

using State = GameClient::State;

Crowd::Crowd(Invite invite, int size) : m_invite(std::move(invite)) {
    const GameClient::Options options{.paced = false, .viewed = false, .tls = TlsContext::forClients()};
    for (int number = 0; number < size; ++number) {
        Visitor& visitor = m_visitors.emplace_back(options);
        visitor.name = QString("Visitor %1").arg(number);
        visitor.wantsAccount = number % 10 == 0;
        visitor.nextWhim = m_random.below(10 * ticksPerSecond);
        watch(visitor);
    }
}

void Crowd::watch(Visitor& visitor) {
    const GameClient* link = &visitor.link;
    QObject::connect(link, &GameClient::stateChanged, link, [this, link, &visitor] {
        visitor.hasAccount |= link->accepted().role > 0;
        if (link->state() == State::Playing && !link->reconnecting())
            ++m_tally["entered " + link->match().mode];
    });
    QObject::connect(link, &GameClient::failed, link,
                     [this](const Trouble& trouble) { ++m_tally["ended: " + trouble.reason]; });
    QObject::connect(link, &GameClient::refused, link,
                     [this](const QString& cause) { ++m_tally["refused: " + cause]; });
}

void Crowd::advance(Tick ticks) {
    m_now += ticks;
    for (Visitor& visitor : m_visitors) {
        if (m_now < visitor.stalledUntil)
            continue;
        visitor.link.advance(ticks);
        if (m_now >= visitor.nextWhim)
            followWhim(visitor);
        if (oneIn(15))
            visitor.controls = {without(static_cast<Actions>(m_random.next() & 0xfff), only(Action::Pause)),
                                m_random.below(360)};
        for (Tick tick = 0; tick < ticks && visitor.link.state() == State::Playing; ++tick)
            visitor.link.hold(visitor.controls);
    }
}

void Crowd::followWhim(Visitor& visitor) {
    GameClient& link = visitor.link;
    visitor.nextWhim = m_now + ticksPerSecond + m_random.below(2 * ticksPerSecond);
    if (link.state() == State::Offline)
        return arrive(visitor);
    if (oneIn(25))
        return disturb(visitor);
    if (link.state() == State::Browsing)
        return findMatch(link);
    if (link.state() == State::InLobby) {
        const auto characters = charactersOf(*link.content());
        link.choose(at(characters, m_random.below(countOf(characters)))->name, true);
    } else if (!link.finish().choices.empty()) {
        link.vote(1 + m_random.below(countOf(link.finish().choices)));
    } else if (oneIn(20)) {
        link.say("Well played!");
    }
}

void Crowd::arrive(Visitor& visitor) {
    const protocol::Access access = visitor.hasAccount     ? protocol::LogIn
                                    : visitor.wantsAccount ? protocol::Register
                                                           : protocol::AsGuest;
    visitor.link.open({.invite = m_invite, .name = visitor.name, .access = access, .secret = "a long soak"});
    ++m_tally["connected"];
}

void Crowd::findMatch(GameClient& link) {
    const protocol::Listing& listing = link.listing();
    std::vector<protocol::MatchId> open;
    for (const protocol::MatchSummary& match : listing.matches)
        if (match.playerCount() < match.capacity)
            open.push_back(match.id);
    // Memory can only be flat under a steady number of matches.
    constexpr int enoughMatches = 40;
    if (!open.empty() && (countOf(listing.matches) >= enoughMatches || !oneIn(4)))
        return link.join({at(open, m_random.below(countOf(open))), {}, oneIn(15)});
    if (listing.maps.empty())
        return;
    const protocol::OfferedMap& map = at(listing.maps, m_random.below(countOf(listing.maps)));
    link.create(
        {.map = map.hash, .mode = at(map.modes, m_random.below(countOf(map.modes))), .bots = m_random.below(3)});
}

void Crowd::disturb(Visitor& visitor) {
    const auto hangUp = [&visitor] {
        for (Connection* connection : visitor.link.findChildren<Connection*>()) {
            connection->close();
            emit connection->ended({Trouble::Lost, "the cable was pulled"});
        }
    };
    const std::array<std::pair<const char*, std::function<void()>>, 5> deeds{{
        {"left a match", [&] { visitor.link.leave(); }},
        {"said goodbye", [&] { visitor.link.close(); }},
        {"stalled", [&] { visitor.stalledUntil = m_now + m_random.below(20 * ticksPerSecond); }},
        {"dropped and came back", hangUp},
        {"dropped for good",
         [&] {
             hangUp();
             visitor.link.close();
         }},
    }};
    const auto& [name, deed] = at(deeds, m_random.below(countOf(deeds)));
    deed();
    ++m_tally[name];
}

int Crowd::countPlaying() const {
    return static_cast<int>(
        std::ranges::count_if(m_visitors, [](const Visitor& each) { return each.link.state() == State::Playing; }));
}

QStringList Crowd::modesLeftOut() const {
    QStringList missing;
    for (const Game* game : allGames())
        for (const Mode* mode : game->modes())
            if (!m_tally.contains(QString("entered ") + mode->name))
                missing << mode->name;
    return missing;
}

} // namespace fuseyard::test
