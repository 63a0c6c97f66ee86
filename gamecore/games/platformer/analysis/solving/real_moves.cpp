#include "gamecore/games/platformer/analysis/solving/real_moves.h"

#include "gamecore/games/platformer/analysis/move_controller.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/interactables.h"

namespace fuseyard::platformer {

Actions shootingKeyIn(const World& world) {
    constexpr Fixed shootingRange = tileLength * 14;
    const Body& body = world.findPlayer(1)->body();
    const auto isThreat = [&](const Entity& other) {
        return other.has<Enemy>() && other.body().level == body.level && inPlay(other) &&
               (other.body().x - body.x).abs() < shootingRange;
    };
    return std::ranges::any_of(world.entities, isThreat) ? only(Action::Shoot) : Actions::None;
}

bool RealStretch::play(Actions held) {
    if (m_footing == Footing::Left || m_footing == Footing::Lost)
        return false;
    m_inputs.push_back(held | shootingKeyIn(m_game.world()));
    m_footing = m_game.play(m_inputs.back()).footing;
    for (const EntityId id : m_watched) {
        const Entity* entity = m_game.world().find(id);
        const bool isThere = entity != nullptr && (isInteractable(*entity) || entity->hasAny<Key, Door>());
        if (isThere && entity->body().box().overlaps(m_game.body().box()) && std::ranges::count(m_touched, id) == 0)
            m_touched.push_back(id);
    }
    return m_footing != Footing::Left && m_footing != Footing::Lost;
}

void RealStretch::playMove(const Move& move) {
    constexpr Tick longestMove = 5 * ticksPerSecond;
    MoveController controller(m_game.level().settings(), move, m_game.state());
    for (Tick ticks = 0; ticks < longestMove && play(controller.nextActions(m_game.state())); ++ticks) {
        m_wasSurprised = m_footing == Footing::Thrown || m_footing == Footing::Moved;
        const MoveStatus status = controller.status(m_game.state());
        if (m_wasSurprised || status == MoveStatus::Stuck || (status == MoveStatus::Done && m_footing != Footing::Air))
            return;
    }
}

void RealStretch::playPath(std::span<const MoveSimulator::Frame> frames) {
    for (const MoveSimulator::Frame& frame : frames) {
        if (!play(frame.held))
            return;
        m_wasSurprised = m_game.body().box() != frame.box;
        if (m_wasSurprised)
            return;
    }
    m_wasSurprised = m_footing == Footing::Thrown;
}

void RealStretch::hold(Actions held, Tick ticks) {
    for (Tick tick = 0; tick < ticks && !m_wasSurprised && play(held); ++tick)
        m_wasSurprised = m_footing == Footing::Thrown || m_footing == Footing::Moved;
}

} // namespace fuseyard::platformer
