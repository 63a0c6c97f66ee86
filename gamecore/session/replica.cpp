#include "gamecore/session/replica.h"

#include "gamecore/rules/game.h"

namespace fuseyard {

Replica::Replica(Config config, const World& first)
    : m_config(std::move(config)), m_timeline(first), m_predictor(m_config.content, m_config.player),
      m_recorder(m_config.content, first, m_config.player, Recorder::Source::Snapshots) {
    resume(first);
}

void Replica::receive(const World& world, Events events, int usedInputs) {
    m_recorder.addSnapshot(world, events);
    std::erase_if(events, [this](const Event& event) { return m_predictor.predictsEvent(event); });
    if (m_config.predicts)
        m_predictor.reconcile(world, usedInputs);
    m_timeline.push(world, std::move(events));
}

void Replica::resume(const World& first) {
    m_timeline = Timeline(first);
    m_predictor = Predictor(m_config.content, m_config.player);
    m_jitterBuffer = {};
    m_predictedIds.clear();
    if (m_config.predicts)
        m_predictor.reconcile(first, 0);
}

void Replica::detach() {
    m_config.sendControls = {};
    m_config.sendCommand = {};
}

void Replica::command(const Command& command) {
    if (m_config.sendCommand)
        m_config.sendCommand(command);
}

bool Replica::takesControls() const {
    return m_config.sendControls && newest().match.status == Status::Playing && newest().findPlayer(m_config.player);
}

Events Replica::tick(std::span<const Controls> held) {
    const double playhead = m_jitterBuffer.nextPlayhead(m_timeline.playhead(), newest().steps);
    Events events = m_timeline.advanceTo(playhead);
    if (takesControls()) {
        const Controls controls = held.empty() ? Controls() : held.front();
        m_config.sendControls(controls);
        if (m_config.predicts) {
            // Only the server decides on a pause.
            const Events own = m_predictor.advance({without(controls.held, only(Action::Pause)), controls.aim});
            events.insert(events.end(), own.begin(), own.end());
        }
    }
    mergePrediction();
    return events;
}

void Replica::mergePrediction() {
    m_predictedIds.clear();
    const World* predicted = m_predictor.world();
    if (!predicted)
        return;
    const auto isOwn = [this](const Entity& entity) {
        return entity.has<Player>() && entity.get<Player>().id == m_config.player;
    };
    const auto comesFromPrediction = [&](const Entity& entity) {
        return isOwn(entity) || content().game->isPredicted(entity, m_config.player);
    };
    m_merged = m_timeline.frame().later;
    m_merged.tiles = predicted->tiles;
    m_merged.match.countdown = predicted->match.countdown;
    m_predictedTick = predicted->tick;
    std::erase_if(m_merged.entities, comesFromPrediction);
    for (Entity entity : predicted->entities) {
        if (!comesFromPrediction(entity))
            continue;
        if (isOwn(entity))
            entity.body().moveTo(entity.body().box().moved(m_predictor.smoothingOffset()));
        // An entity that prediction spawned may have the id of one that the server has removed, but that is still
        // shown.
        auto place = std::ranges::lower_bound(m_merged.entities, entity.id, {}, &Entity::id);
        if (place != m_merged.entities.end() && place->id == entity.id)
            place = m_merged.entities.erase(place);
        m_merged.entities.insert(place, entity);
        m_predictedIds.push_back(entity.id);
    }
}

Frame Replica::frame() const {
    const Frame delayed = m_timeline.frame();
    if (m_predictedIds.empty())
        return delayed;
    return {delayed.earlier, m_merged, delayed.blend, m_predictedIds, m_predictedTick};
}

} // namespace fuseyard
