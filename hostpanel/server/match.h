#pragma once

#include "gamecore/world/event.h"
#include "hostpanel/server/offer.h"

#include <deque>

namespace fuseyard {

/// A match's view of a connection.
class Peer {
public:
    virtual ~Peer() = default;

    virtual void sendFrame(const QByteArray& frame) = 0;
    /// True while it has not taken what it was sent.
    virtual bool backedUp() const = 0;
};

/// One hosted world, and the lobby in which its players gather. It knows no sockets and no clock.
class Match {
public:
    struct Terms {
        protocol::MatchId id = 0;
        OfferPtr offer;
        ContentPtr content;
        int capacity = 0;
        bool cheats = false;
        std::uint32_t seed = 1;
    };

    explicit Match(Terms terms);

    /// `peer` must be removed before it is destroyed.
    Result<> admit(Peer& peer, const QString& name);
    void remove(Peer& peer);

    void choose(Peer& peer, const protocol::Choose& choice);
    Result<> start(Peer& peer);
    void hold(Peer& peer, Actions held);
    Result<> cheat(Peer& peer, int cheat);

    void tick();

    protocol::MatchSummary summary() const;
    protocol::Phase phase() const { return m_phase; }
    const OfferPtr& offer() const { return m_terms.offer; }
    /// Nobody is in it, and nobody is to come.
    bool over() const;

private:
    struct Seat {
        Peer* peer = nullptr;
        protocol::Member member;
        bool hasMap = false;
        bool playing = false;
        bool votesToPause = false;
        Actions held = Actions::None;
        std::deque<Actions> changes = {};
        std::shared_ptr<const World> sent = {}; ///< What its next snapshot is coded against.
    };

    Seat& seatOf(const Peer& peer);
    void begin();
    void beginIfAllReady();
    void enter(Seat& seat);
    void askToPause(Seat& seat);
    void sendSnapshots();
    void sendLobby();
    void sendToAll(const protocol::Message& message);

    Terms m_terms;
    protocol::Phase m_phase = protocol::Phase::Lobby;
    std::vector<Seat> m_seats; ///< In order of arrival. The first has the creator's powers.
    PlayerId m_lastPlayer = 0;
    World m_world;
    std::shared_ptr<const World> m_blank;
    std::vector<PlayerInput> m_commands;
    Events m_events;
    Tick m_emptyTicks = 0;
};

} // namespace fuseyard
