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

    /// How often each thing was done or seen.
    const std::map<QString, int>& tally() const { return m_tally; }
    /// Those in which nobody has played.
    QStringList modesLeftOut() const;

private:
    struct Visitor {
        explicit Visitor(const GameClient::Options& options) : link(options) {}

        GameClient link;
        QString name;
        bool wantsAccount = false;
        bool hasAccount = false;
        Tick nextWhim = 0;
        Tick stalledUntil = 0;
        Controls controls = {};
    };

    void watch(Visitor& visitor);
    void followWhim(Visitor& visitor);
    void arrive(Visitor& visitor);
    void findMatch(GameClient& link);
    void disturb(Visitor& visitor);
    bool oneIn(int count) { return m_random.below(count) == 0; }

    Invite m_invite;
    std::list<Visitor> m_visitors;
    Random m_random;
    Tick m_now = 0;
    std::map<QString, int> m_tally;
};

} // namespace fuseyard::test
