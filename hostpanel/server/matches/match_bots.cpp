#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"
#include "hostpanel/server/matches/match.h"

/// The bots of a match. They have no seats, and give way to people.
namespace fuseyard {

void Match::setBots(int count, Strength strength) {
    m_botsWanted = count;
    m_botStrength = strength;
    reconsider();
}

void Match::fillWithBots() {
    const auto people =
        static_cast<int>(std::ranges::count(m_seats, false, [](const Seat& seat) { return seat.member.spectator; }));
    const int wanted = std::clamp(capacity() - people, 0, m_botsWanted);
    const bool inPlay = m_phase == protocol::Phase::Playing;
    while (m_phase != protocol::Phase::Finished && !m_bots.empty() &&
           (countOf(m_bots) > wanted || strengthOf(m_bots.back().id) != m_botStrength)) {
        if (inPlay)
            m_commands.push_back({m_bots.back().id, Actions::None, {LeaveCommand{}}});
        m_bots.pop_back();
    }
    while (m_phase != protocol::Phase::Finished && countOf(m_bots) < wanted) {
        const JoinCommand profile = botProfile(*m_terms.content, countOf(m_bots) + 1);
        m_bots.push_back({.id = botId(m_botStrength, countOf(m_bots) + 1),
                          .name = profile.name,
                          .character = profile.character,
                          .ready = true});
        if (inPlay)
            m_commands.push_back({m_bots.back().id, Actions::None, {profile}});
    }
}

void Match::steerBots(std::vector<PlayerInput>& inputs) {
    if (m_bots.empty())
        return;
    if (!m_botController)
        m_botController.emplace(m_terms.offer->guides.at(m_terms.content->mode->name), m_terms.seed);
    m_botController->addInputs(m_world, inputs);
}

} // namespace fuseyard
