#pragma once

#include "hostpanel/client/game_client.h"

#include <list>

namespace fuseyard::test {

/// Players who come and go at random over real connections, in every mode that a server offers.
class Crowd {
public:
    Crowd(Invite invite, int size);

    void advance(Tick ticks);
    int countPlaying() const;

    /// Returns how often each thing was done or seen.
    const std::map<QString, int>& tally() const { return m_tally; }
    /// Returns the modes in which nobody has played.
    QStringList unplayedModes() const;

private:
    /// One client, and what it means to do next.
    struct SimulatedPlayer {
        explicit SimulatedPlayer(const GameClient::Options& options) : client(options) {}

        GameClient client;
        QString name;
        bool wantsAccount = false;
        bool hasAccount = false;
        Tick nextActionAt = 0;
        Tick stalledUntil = 0;
        Controls controls = {};
    };

    void countEventsOf(SimulatedPlayer& player);
    void act(SimulatedPlayer& player);
    void connectToServer(SimulatedPlayer& player);
    void findMatch(GameClient& client);
    void disrupt(SimulatedPlayer& player);
    bool oneIn(int count) { return m_random.below(count) == 0; }

    Invite m_invite;
    std::list<SimulatedPlayer> m_players;
    Random m_random;
    Tick m_now = 0;
    std::map<QString, int> m_tally;
};

} // namespace fuseyard::test
