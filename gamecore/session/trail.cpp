#include "gamecore/session/trail.h"

#include <algorithm>

namespace fuseyard {

void Trail::follow(const World& world, const Events& events) {
    constexpr std::size_t longestStroke = 600;
    constexpr std::size_t most = 200;
    constexpr Fixed shortestStep = 6_u;
    constexpr Fixed longestStep = 300_u;
    for (const Event& event : events) {
        if (event.kind == EventKind::Death && event.player != 0 && deaths.size() < most)
            deaths.push_back({event.level, event.at});
        if (event.kind == EventKind::Appear && event.player != 0)
            strokes.push_back({event.player, event.level, {event.at}});
    }
    for (const Entity& entity : world.entities) {
        const auto* player = entity.tryGet<Player>();
        if (!player || player->out)
            continue;
        const Vec here = entity.body().box().centre();
        const auto last = std::find_if(strokes.rbegin(), strokes.rend(),
                                       [&](const Stroke& stroke) { return stroke.player == player->id; });
        const Vec way = last != strokes.rend() ? here - last->points.back() : Vec{longestStep, {}};
        const Fixed distance = way.x.abs() + way.y.abs();
        if (distance >= longestStep || last->level != entity.body().level)
            strokes.push_back({player->id, entity.body().level, {here}});
        else if (distance >= shortestStep && last->points.size() < longestStroke)
            last->points.push_back(here);
        else if (distance >= shortestStep)
            strokes.push_back({player->id, last->level, {last->points.back(), here}});
    }
    if (strokes.size() > most)
        strokes.erase(strokes.begin());
}

} // namespace fuseyard
