#pragma once

#include "gamecore/rules/content.h"
#include "hostpanel/server/matches/peer.h"
#include "hostpanel/server/matches/remote_input.h"

namespace fuseyard {

/// The place of one person in a match, as a player or a spectator. Bots have no seats.
struct Seat {
    Peer* peer = nullptr;
    protocol::Member member; ///< What the others are told of this person.
    bool hasMap = false;     ///< The client has loaded the current map.
    bool playing = false;    ///< The person has joined the world.
    RemoteInput input = {};

    /// Returns true for a player whose connection is up.
    bool isActivePlayer() const { return !member.spectator && !member.away; }
};

/// The people in a match, in their order of arrival. Each peer has at most one seat, and no player id is used twice.
class Roster {
public:
    /// In a roster that `isHosted`, only the staff have the creator's powers.
    explicit Roster(bool isHosted) : m_isHosted(isHosted) {}

    /// Fails if all `capacity` seats for players, or all seats for spectators, are taken.
    Result<> checkRoom(bool spectator, int capacity) const;
    /// Seats a newcomer with a default character. The reference is valid until the next `add` or `remove`.
    Seat& add(Peer& peer, const QString& name, bool spectator, const Content& content);
    void remove(const Peer& peer);
    /// Forgets all that concerned the previous map, and replaces characters that the new one lacks.
    void resetFor(const Content& content);
    /// Makes spectators of the players who came last, until `capacity` are left. Nobody may be in the world.
    void benchPlayersBeyond(int capacity);

    /// `peer` must have a seat.
    Seat& seatOf(const Peer& peer);
    const Seat& seatOf(const Peer& peer) const;
    /// Returns null if the player has no seat.
    const Seat* find(PlayerId player) const;
    /// Returns the earliest active player, or null if there is none.
    const Seat* creator() const;
    /// Whether that person may start and pause the game alone.
    bool isInCharge(const Seat& seat) const { return m_isHosted ? seat.peer->isStaff() : &seat == creator(); }
    bool isHosted() const { return m_isHosted; }

    bool empty() const { return m_seats.empty(); }
    /// Counts those who are not spectators, even if they are away or still in the lobby.
    int playerCount() const;
    /// Counts those who have joined the world.
    int playingCount() const;
    std::vector<protocol::Member> members() const;
    void broadcast(const QByteArray& frame) const;

    auto begin() { return m_seats.begin(); }
    auto end() { return m_seats.end(); }
    auto begin() const { return m_seats.begin(); }
    auto end() const { return m_seats.end(); }
    std::size_t size() const { return m_seats.size(); }

private:
    bool m_isHosted;
    std::vector<Seat> m_seats;
    PlayerId m_lastPlayer = 0;
};

} // namespace fuseyard
