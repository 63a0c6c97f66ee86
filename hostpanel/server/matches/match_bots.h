#pragma once

#include "gamecore/analysis/bots.h"
#include "hostpanel/server/library/hosted_map.h"
#include "hostpanel/server/matches/match_simulation.h"

namespace fuseyard {

/// The bots of a match. They fill the seats that people leave free, and give way when people come.
class MatchBots {
public:
    /// Takes effect at the next `fill`, and holds for later games too.
    void configure(int count, Strength strength);
    /// Forgets the bots, without taking them out of any world.
    void clear();

    /// Adds or removes bots to suit `freeSeats`. If a game is `running`, they also join or leave its world.
    void fill(int freeSeats, const Content& content, MatchSimulation* running);
    /// Appends what each bot holds in the coming tick.
    void addInputs(const HostedMap& map, const MatchSimulation& simulation, std::uint32_t seed,
                   std::vector<PlayerInput>& inputs);

    const std::vector<protocol::Member>& members() const { return m_members; }

private:
    int m_wanted = 0;
    Strength m_strength = Strength::Normal;
    std::vector<protocol::Member> m_members;
    std::optional<BotController> m_controller; ///< It is made when a game first needs it.
};

} // namespace fuseyard
