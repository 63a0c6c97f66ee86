#include "gamecore/session/predictor.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/tick_context.h"
#include "gamecore/world/component_mask.h"

namespace fuseyard {
namespace {

/// Prediction runs at most this many ticks ahead. Beyond that the connection has stalled, and the player waits for it.
constexpr int longestLead = ticksPerSecond;

ComponentMask fixedComponentsOf(const Entity& entity) {
    ComponentMask mask;
    for (const ComponentStorage::Slot& slot : entity.components().stored())
        if (slot.enabled && slot.type().presence == Presence::Fixed)
            mask.append(slot.number);
    return mask;
}

/// The rules trust the world that they run on, but a server could send one that they would never have made.
bool isPlausible(const Content& content, const World& world) {
    constexpr Tick aMonth = 31 * 24 * 3600 * ticksPerSecond;
    if (world.tick > aMonth || world.catalogue->size() != content.catalogue->size())
        return false;
    return std::ranges::all_of(world.entities, [&](const Entity& entity) {
        const Entity& usual = at(*content.catalogue, entity.prefab).entity;
        const Body& body = entity.body();
        const Fixed largest =
            at(content.prefabs, entity.prefab).resizable ? Fixed::nearest(limits::coordinate) : tileLength * 8;
        const bool hasUsualSize = std::max(body.width, body.height) <= largest;
        const bool isInBounds = std::max(body.x.abs(), body.y.abs()) <= Fixed::nearest(limits::coordinate);
        return hasUsualSize && isInBounds && fixedComponentsOf(entity) == fixedComponentsOf(usual);
    });
}

Vec feetOf(const Entity& entity) {
    return {entity.body().x, entity.body().box().bottom()};
}

Fixed manhattanLength(Vec vector) {
    return vector.x.abs() + vector.y.abs();
}

/// Shrinks one axis of the smoothing offset by a sixth, but by at least half a unit and at most eight units.
Fixed decayed(Fixed offset) {
    return approach(offset, 0_u, std::clamp(offset.abs() / 6, 0.5_u, 8_u));
}

} // namespace

void Predictor::reconcile(const World& snapshot, int usedInputs) {
    dropUsedInputs(usedInputs);
    const Entity before = m_active ? *m_world.findPlayer(m_player) : Entity();
    const Entity* confirmed = snapshot.findPlayer(m_player);
    m_active = confirmed && snapshot.match.status == Status::Playing && isPlausible(*m_content, snapshot);
    if (!m_active) {
        m_smoothingOffset = {};
        return;
    }
    const bool teleported = wasTeleported(snapshot, feetOf(*confirmed));
    m_confirmedFeet = feetOf(*confirmed);
    replayPendingInputs(snapshot);

    // The limit is generous, because a hit that was not predicted may have carried the player far by now.
    constexpr Fixed largestOffset = tileLength * 16;
    const Entity& after = *m_world.findPlayer(m_player);
    const Vec offset = m_smoothingOffset + feetOf(before) - feetOf(after);
    const bool isContinuous = !teleported && before.id == after.id && before.body().level == after.body().level &&
                              before.getOrDefault<Player>().out == after.get<Player>().out;
    m_smoothingOffset = isContinuous && manhattanLength(offset) < largestOffset ? offset : Vec();
}

void Predictor::dropUsedInputs(int count) {
    for (int left = count; left > 0 && !m_pendingInputs.empty(); --left) {
        m_lastUsedInput = m_pendingInputs.front();
        m_pendingInputs.pop_front();
    }
}

bool Predictor::wasTeleported(const World& snapshot, Vec feet) const {
    constexpr Fixed farthestPerStep = tileLength * 2;
    // Prediction leaves `steps` alone, so the predicted world still has that of the last snapshot.
    const int steps = std::clamp(snapshot.steps - m_world.steps, 1, longestLead);
    return manhattanLength(feet - m_confirmedFeet) > farthestPerStep * steps;
}

void Predictor::replayPendingInputs(const World& snapshot) {
    m_world = snapshot;
    // A snapshot carries neither of these.
    m_world.match.nextEntity = m_world.entities.back().id + 1;
    m_world.findPlayer(m_player)->get<Player>().held = m_lastUsedInput.held;
    for (int index = 0; index < std::min(countOf(m_pendingInputs), longestLead); ++index)
        simulateTick(at(m_pendingInputs, index));
}

Events Predictor::advance(Controls controls) {
    m_smoothingOffset = {decayed(m_smoothingOffset.x), decayed(m_smoothingOffset.y)};
    m_pendingInputs.push_back(controls);
    if (!m_active || countOf(m_pendingInputs) > longestLead)
        return {};
    Events events = simulateTick(controls);
    std::erase_if(events, [this](const Event& event) { return !predictsEvent(event); });
    return events;
}

bool Predictor::predictsEvent(const Event& event) const {
    const bool isOwn = event.player == m_player || event.cause == m_player;
    return m_active && isOwn && isPredictable(event.kind);
}

Events Predictor::simulateTick(Controls controls) {
    Q_ASSERT(m_active);
    Entity& entity = *m_world.findPlayer(m_player);
    auto& player = entity.get<Player>();
    player.pressed = without(controls.held, player.held);
    player.held = controls.held;
    if (controls.aim >= 0)
        player.aim = controls.aim;
    if (m_world.match.paused || m_world.match.status != Status::Playing)
        return {};
    if (m_world.match.countdown > 0) {
        --m_world.match.countdown;
        return {};
    }
    ++m_world.tick;
    TickContext context(*m_content, m_world);
    m_content->game->predict(context, entity);
    context.commitEntities();
    return std::move(context.events);
}

} // namespace fuseyard
