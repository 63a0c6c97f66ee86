#include "gamecore/session/movement_trail.h"

#include <algorithm>

namespace fuseyard {
namespace {

/// Extends the player's last stroke to `here`, or begins a new one.
void addTrailPoint(std::vector<MovementTrail::Stroke>& strokes, PlayerId player, int level, Vec here) {
    constexpr std::size_t mostPoints = 600;
    constexpr Fixed shortestStep = 6_u;
    constexpr Fixed teleportDistance = 300_u;
    const auto last = std::ranges::find(strokes.rbegin(), strokes.rend(), player, &MovementTrail::Stroke::player);
    if (last == strokes.rend() || last->level != level) {
        strokes.push_back({player, level, {here}});
        return;
    }
    const Vec previous = last->points.back();
    const Fixed distance = (here.x - previous.x).abs() + (here.y - previous.y).abs();
    if (distance < shortestStep)
        return;
    if (distance >= teleportDistance)
        strokes.push_back({player, level, {here}});
    else if (last->points.size() < mostPoints)
        last->points.push_back(here);
    else
        strokes.push_back({player, level, {previous, here}});
}

} // namespace

void MovementTrail::follow(const World& world, const Events& events) {
    constexpr std::size_t mostDeaths = 200;
    constexpr std::size_t mostStrokes = 200;
    for (const Event& event : events) {
        if (event.player == 0)
            continue;
        if (event.kind == EventKind::Death && deaths.size() < mostDeaths)
            deaths.push_back({event.level, event.at});
        if (event.kind == EventKind::Appear)
            strokes.push_back({event.player, event.level, {event.at}});
    }
    for (const Entity& entity : world.entities) {
        const auto* player = entity.tryGet<Player>();
        if (player && !player->out)
            addTrailPoint(strokes, player->id, entity.body().level, entity.body().box().centre());
    }
    if (strokes.size() > mostStrokes)
        strokes.erase(strokes.begin());
}

} // namespace fuseyard
