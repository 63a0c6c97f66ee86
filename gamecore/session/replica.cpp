#include "gamecore/session/replica.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

namespace fuseyard {

Replica::Replica(Terms terms, const World& first)
    : m_terms(std::move(terms)), m_timeline(first), m_predictor(m_terms.content, m_terms.player),
      m_recorder(m_terms.content, first, m_terms.player, Recorder::Source::Snapshots) {
    resume(first);
}

void Replica::receive(const World& world, Events events, int usedInputs) {
    m_recorder.addSnapshot(world, events);
    std::erase_if(events, [this](const Event& event) { return m_predictor.foretold(event); });
    if (m_terms.predicts)
        m_predictor.rebase(world, usedInputs);
    m_timeline.push(world, std::move(events));
}

void Replica::resume(const World& first) {
    m_timeline = Timeline(first);
    m_predictor = Predictor(m_terms.content, m_terms.player);
    m_arrivals.clear();
    m_ahead.clear();
    if (m_terms.predicts)
        m_predictor.rebase(first, 0);
}

void Replica::detach() {
    m_terms.hold = {};
    m_terms.command = {};
}

void Replica::command(const Command& command) {
    if (m_terms.command)
        m_terms.command(command);
}

/// As close behind as the latest of the recent snapshots allows, within 50 to 200 ms. The playhead runs a little fast
/// or slow to get there, and jumps only after a stall.
double Replica::nextPlayhead() {
    constexpr int remembered = 2 * ticksPerSecond;
    constexpr double shortestLag = 3;
    constexpr double longestLag = 12;
    constexpr double stall = 40;
    m_arrivals.push_back(newest().steps - ++m_ticks);
    if (countOf(m_arrivals) > remembered)
        m_arrivals.pop_front();
    const auto [latest, earliest] = std::ranges::minmax(m_arrivals);
    const double wanted = m_ticks + std::clamp(latest - 0.5, earliest - longestLag, earliest - shortestLag);
    const double next = m_timeline.playhead() + 1;
    return wanted - next > stall ? wanted : next + std::clamp((wanted - next) * 0.1, -0.1, 0.25);
}

Events Replica::tick(std::span<const Controls> held) {
    const Controls now = held.empty() ? Controls() : held.front();
    Events events = m_timeline.advanceTo(nextPlayhead());
    if (m_terms.hold && newest().match.status == Status::Playing && newest().findPlayer(m_terms.player)) {
        m_terms.hold(now);
        const Events own =
            m_terms.predicts ? m_predictor.advance({without(now.held, only(Action::Pause)), now.aim}) : Events();
        events.insert(events.end(), own.begin(), own.end());
    }
    compose();
    return events;
}

void Replica::compose() {
    m_ahead.clear();
    const World* predicted = m_predictor.world();
    if (!predicted)
        return;
    const auto isOwn = [this](const Entity& entity) {
        return entity.has<Player>() && entity.get<Player>().id == m_terms.player;
    };
    const auto isAhead = [&](const Entity& entity) {
        return isOwn(entity) || content().game->isPredicted(entity, m_terms.player);
    };
    m_shown = m_timeline.frame().later;
    m_shown.tiles = predicted->tiles;
    m_shown.match.countdown = predicted->match.countdown;
    m_aheadTick = predicted->tick;
    std::erase_if(m_shown.entities, isAhead);
    for (Entity entity : predicted->entities) {
        if (!isAhead(entity))
            continue;
        if (isOwn(entity))
            entity.body().moveTo(entity.body().box().moved(m_predictor.slip()));
        // What prediction made may have taken the id of something that the server has ended since.
        auto place = std::ranges::lower_bound(m_shown.entities, entity.id, {}, &Entity::id);
        if (place != m_shown.entities.end() && place->id == entity.id)
            place = m_shown.entities.erase(place);
        m_shown.entities.insert(place, entity);
        m_ahead.push_back(entity.id);
    }
}

Frame Replica::frame() const {
    const Frame behind = m_timeline.frame();
    return m_ahead.empty() ? behind : Frame{behind.earlier, m_shown, behind.blend, m_ahead, m_aheadTick};
}

} // namespace fuseyard
