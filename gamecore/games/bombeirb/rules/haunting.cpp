#include "gamecore/games/bombeirb/rules/haunting.h"

#include "gamecore/games/bombeirb/rules/bombers.h"

namespace fuseyard::bombeirb {

bool isHaunting(const Entity& player, Tick now) {
    const auto& bomber = player.getOrDefault<Bomber>();
    return bomber.hauntsAt != 0 && player.get<Player>().out && now >= bomber.diedAt + ticksUntilHaunting;
}

void haunt(TickContext& context, Entity& player) {
    constexpr Tick ticksBetweenBombs = 8 * ticksPerSecond;
    Q_ASSERT(isHaunting(player, context.now()));
    const Board board(context.world, player.body().level);
    const auto& controls = player.get<Player>();
    Tick& hauntsAt = player.get<Bomber>().hauntsAt;
    if (has(controls.pressed, Action::Bomb) && context.now() >= hauntsAt && board.isFree(cellOf(player))) {
        hauntsAt = context.now() + ticksBetweenBombs;
        spawnBomb(context, player, {.range = 1});
    }
    advanceStep(context, player);
    for (const Direction direction : allDirections)
        if (player.get<Walker>().arrivesAt == 0 && has(controls.held, actionFor(direction)) &&
            board.size().contains(cellOf(player) + offsetOf(direction)))
            beginStep(context, player, direction);
}

} // namespace fuseyard::bombeirb
