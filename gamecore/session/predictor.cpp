#include "gamecore/session/predictor.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/tick_context.h"
#include "gamecore/world/component_mask.h"

namespace fuseyard {
namespace {

/// Past this the connection has stalled, and the player waits for it.
constexpr int longestLead = ticksPerSecond;

ComponentMask fixedComponentsOf(const Entity& entity) {
    ComponentMask mask;
    for (const ComponentStorage::Slot& slot : entity.components().stored())
        if (slot.enabled && slot.type().presence == Presence::Fixed)
            mask.append(slot.number);
    return mask;
}

/// The rules trust a world, and a server could send one that they would never make.
bool isPlausible(const Content& content, const World& world) {
    constexpr Tick aMonth = 31 * 24 * 3600 * ticksPerSecond;
    if (world.tick > aMonth || world.catalogue->size() != content.catalogue->size())
        return false;
    return std::ranges::all_of(world.entities, [&](const Entity& entity) {
        const Entity& usual = at(*content.catalogue, entity.prefab).entity;
        const Body& body = entity.body();
        const Fixed largest =
            at(content.prefabs, entity.prefab).resizable ? Fixed::nearest(limits::coordinate) : tileLength * 8;
        return fixedComponentsOf(entity) == fixedComponentsOf(usual) && std::max(body.width, body.height) <= largest &&
               std::max(body.x.abs(), body.y.abs()) <= Fixed::nearest(limits::coordinate);
    });
}

Vec feetOf(const Entity& entity) {
    return {entity.body().x, entity.body().box().bottom()};
}

Fixed spanOf(Vec way) {
    return way.x.abs() + way.y.abs();
}

} // namespace

void Predictor::rebase(const World& snapshot, int used) {
    for (; used > 0 && !m_pending.empty(); --used) {
        m_lastUsed = m_pending.front();
        m_pending.pop_front();
    }
    const Entity* shown = m_usable ? m_world.findPlayer(m_player) : nullptr;
    const Entity before = shown ? *shown : Entity();

    m_usable =
        snapshot.match.status == Status::Playing && snapshot.findPlayer(m_player) && isPlausible(*m_content, snapshot);
    if (!m_usable) {
        m_slip = {};
        return;
    }
    // A respawn or a door is no error to be smoothed. An unforeseen blow is, though it may have carried far by now.
    constexpr Fixed farthestPerStep = tileLength * 2;
    constexpr Fixed largestSlip = tileLength * 16;
    const Vec told = feetOf(*snapshot.findPlayer(m_player));
    const bool leapt = spanOf(told - std::exchange(m_told, told)) >
                       farthestPerStep * std::clamp(snapshot.steps - m_world.steps, 1, longestLead);
    m_world = snapshot;
    m_world.match.nextEntity = m_world.entities.back().id + 1;
    m_world.findPlayer(m_player)->get<Player>().held = m_lastUsed.held;
    for (int index = 0; index < std::min(countOf(m_pending), longestLead); ++index)
        run(at(m_pending, index));

    const Entity& after = *m_world.findPlayer(m_player);
    const Vec slip = m_slip + feetOf(before) - feetOf(after);
    const bool goesOn = !leapt && before.id == after.id && before.body().level == after.body().level &&
                        before.getOrDefault<Player>().out == after.get<Player>().out;
    m_slip = goesOn && spanOf(slip) < largestSlip ? slip : Vec();
}

Events Predictor::advance(Controls controls) {
    const auto faded = [](Fixed length) { return approach(length, 0_u, std::clamp(length.abs() / 6, 0.5_u, 8_u)); };
    m_slip = {faded(m_slip.x), faded(m_slip.y)};
    m_pending.push_back(controls);
    Events events = m_usable && countOf(m_pending) <= longestLead ? run(controls) : Events();
    std::erase_if(events, [this](const Event& event) { return !foretold(event); });
    return events;
}

bool Predictor::foretold(const Event& event) const {
    using enum EventKind;
    constexpr std::array atOnce{Jump, Land, Special, Shoot, Spring, BombLaid, Taunt};
    return m_usable && (event.player == m_player || event.cause == m_player) &&
           std::ranges::count(atOnce, event.kind) > 0;
}

Events Predictor::run(Controls controls) {
    Entity& entity = *m_world.findPlayer(m_player);
    auto& player = entity.get<Player>();
    player.pressed = without(controls.held, std::exchange(player.held, controls.held));
    player.aim = controls.aim >= 0 ? controls.aim : player.aim;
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
