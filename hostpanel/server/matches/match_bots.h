#pragma once

#include "gamecore/analysis/bots.h"
#include "gamecore/protocol/messages.h"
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
    void fill(int freeSeats, const Roster& people, const Content& content, MatchSimulation* running);
    /// Whether there are bots that stand still, because they have not been given the map's navigation.
    bool needNavigation() const { return !m_members.empty() && !m_controller; }
    void setNavigation(BotNavigationPtr navigation, std::uint32_t seed);
    /// Appends what each bot holds in the coming tick.
    void addInputs(const World& world, std::vector<PlayerInput>& inputs);

    int wanted() const { return m_wanted; }
    Strength strength() const { return m_strength; }
    const std::vector<protocol::Member>& members() const { return m_members; }

private:
    int m_wanted = 0;
    Strength m_strength = Strength::Normal;
    std::vector<protocol::Member> m_members;
    std::optional<BotController> m_controller;
};

} // namespace fuseyard
