#include "hostpanel/server/matches/roster.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/rules/game.h"

namespace fuseyard {
namespace {

/// Hands the characters out in turn, so that players who choose none can still tell each other apart.
QString characterInTurn(const Content& content, int turn) {
    const auto characters = charactersOf(content);
    Q_ASSERT(!characters.empty());
    return at(characters, turn % countOf(characters))->name;
}

} // namespace

Result<> Roster::checkRoom(bool spectator, int capacity) const {
    constexpr int maxSpectators = 16;
    if (spectator && countOf(m_seats) - playerCount() >= maxSpectators)
        return failure(phrase("that match has no room for more spectators"));
    if (!spectator && playerCount() >= capacity)
        return failure(phrase("that match is full"));
    return {};
}

Seat& Roster::add(Peer& peer, const QString& name, bool spectator, const Content& content) {
    Q_ASSERT(std::ranges::count(m_seats, &peer, &Seat::peer) == 0);
    const QString character = characterInTurn(content, m_lastPlayer);
    ++m_lastPlayer;
    m_seats.push_back({&peer, {.id = m_lastPlayer, .name = name, .character = character, .spectator = spectator}});
    return m_seats.back();
}

void Roster::remove(const Peer& peer) {
    std::erase_if(m_seats, [&](const Seat& seat) { return seat.peer == &peer; });
}

void Roster::resetFor(const Content& content) {
    const auto characters = charactersOf(content);
    for (Seat& seat : m_seats) {
        protocol::Member member = seat.member;
        member.vote = 0;
        member.team = 0;
        if (std::ranges::count(characters, member.character, &Prefab::name) == 0)
            member.character = characterInTurn(content, member.id);
        seat = {seat.peer, member};
    }
}

void Roster::benchPlayersBeyond(int capacity) {
    int players = 0;
    for (Seat& seat : m_seats) {
        Q_ASSERT(!seat.playing);
        players += int{!seat.member.spectator};
        seat.member.spectator |= players > capacity;
    }
}

Seat& Roster::seatOf(const Peer& peer) {
    const auto seat = std::ranges::find(m_seats, &peer, &Seat::peer);
    Q_ASSERT(seat != m_seats.end());
    return *seat;
}

const Seat& Roster::seatOf(const Peer& peer) const {
    const auto seat = std::ranges::find(m_seats, &peer, &Seat::peer);
    Q_ASSERT(seat != m_seats.end());
    return *seat;
}

const Seat* Roster::find(PlayerId player) const {
    const auto seat = std::ranges::find(m_seats, player, [](const Seat& each) { return each.member.id; });
    return seat != m_seats.end() ? &*seat : nullptr;
}

const Seat* Roster::creator() const {
    const auto first = std::ranges::find_if(m_seats, &Seat::isActivePlayer);
    return first != m_seats.end() ? &*first : nullptr;
}

int Roster::playerCount() const {
    return static_cast<int>(std::ranges::count_if(m_seats, [](const Seat& seat) { return !seat.member.spectator; }));
}

int Roster::playingCount() const {
    return static_cast<int>(std::ranges::count_if(m_seats, &Seat::playing));
}

std::vector<protocol::Member> Roster::members() const {
    std::vector<protocol::Member> members;
    for (const Seat& seat : m_seats) {
        protocol::Member& member = members.emplace_back(seat.member);
        member.creator = isInCharge(seat);
        member.ping = seat.peer->ping();
    }
    return members;
}

void Roster::broadcast(const QByteArray& frame) const {
    for (const Seat& seat : m_seats)
        seat.peer->sendFrame(frame);
}

} // namespace fuseyard
