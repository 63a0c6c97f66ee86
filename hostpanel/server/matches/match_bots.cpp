#include "hostpanel/server/matches/match_bots.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

namespace fuseyard {
namespace {

QStringList charactersTakenBy(const std::vector<protocol::Member>& people, const std::vector<protocol::Member>& bots) {
    QStringList characters;
    for (const auto* members : {&people, &bots})
        for (const protocol::Member& member : *members)
            if (!member.spectator)
                characters << member.character;
    return characters;
}

} // namespace

void MatchBots::configure(int count, Strength strength) {
    m_wanted = std::max(0, count);
    m_strength = strength;
}

void MatchBots::clear() {
    m_members.clear();
    m_controller.reset();
}

void MatchBots::fill(int freeSeats, const Roster& people, const Content& content, MatchSimulation* running) {
    const int wanted = std::clamp(freeSeats, 0, m_wanted);
    // A bot's strength is part of its id, so bots of another strength must be replaced.
    while (!m_members.empty() && (countOf(m_members) > wanted || strengthOf(m_members.back().id) != m_strength)) {
        if (running)
            running->queue(m_members.back().id, LeaveCommand{});
        m_members.pop_back();
    }
    while (countOf(m_members) < wanted) {
        const int number = countOf(m_members) + 1;
        const PlayerId id = botId(m_strength, number);
        const JoinCommand profile = botProfile(content, number, charactersTakenBy(people.members(), m_members));
        m_members.push_back({.id = id, .name = profile.name, .character = profile.character, .ready = true});
        if (running)
            running->queue(id, profile);
    }
}

void MatchBots::setNavigation(BotNavigationPtr navigation, std::uint32_t seed) {
    Q_ASSERT(navigation);
    m_controller.emplace(std::move(navigation), seed);
}

void MatchBots::addInputs(const World& world, std::vector<PlayerInput>& inputs) {
    if (m_controller && !m_members.empty())
        m_controller->addInputs(world, inputs);
}

} // namespace fuseyard
