#include "gamecore/games/platformer/rules/checkpoints.h"

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/cell_distances.h"
#include "gamecore/games/platformer/rules/movement.h"

namespace fuseyard::platformer {
namespace {

/// Returns the checkpoint's bit in `Hero::passedCheckpoints`, or 0 if the level has too many for it to have one.
int checkpointBit(TickContext& context, const Entity& checkpoint) {
    constexpr int bits = 30;
    int before = 0;
    context.forEachOnLevel<Checkpoint>([&](const Entity& other, const Checkpoint&) {
        if (other.id < checkpoint.id)
            ++before;
    });
    return before < bits ? 1 << before : 0;
}

bool liesBefore(TickContext& context, const Entity& first, const Entity& second) {
    // The searches run within a tick, so on the largest levels they may not reach a checkpoint.
    constexpr std::size_t maxCells = 1 << 15;
    std::vector<Cell> starts;
    for (const Entity& spawn : context.content.spawns)
        if (spawn.body().level == context.world.match.level)
            starts.push_back(cellAt(spawn.body().box().centre()));
    std::vector<Cell> goals;
    context.forEachOnLevel<Goal>(
        [&](const Entity& goal, const Goal&) { goals.push_back(cellAt(goal.body().box().centre())); });

    const Terrain terrain = terrainOf(context.content, context.world);
    const auto isNearer = [&](const std::vector<Cell>& sources, const Entity& nearer, const Entity& further) {
        const CellDistances distances(terrain, sources, maxCells);
        return distances.stepsFrom(nearer.body().box().centre()) < distances.stepsFrom(further.body().box().centre());
    };
    if (starts.empty() || !isNearer(starts, first, second))
        return false;
    return goals.empty() || isNearer(goals, second, first);
}

bool isEarlier(TickContext& context, const Entity& checkpoint, const Entity& present, bool wasPassed) {
    const int order = checkpoint.get<Checkpoint>().order;
    const int presentOrder = present.get<Checkpoint>().order;
    if (order != 0 && presentOrder != 0)
        return order < presentOrder;
    return wasPassed || liesBefore(context, checkpoint, present);
}

} // namespace

void reachCheckpoint(TickContext& context, const Entity& checkpoint, Entity& hero) {
    auto& state = hero.get<Hero>();
    if (state.checkpoint == checkpoint.id || state.lastCheckpointTouched == checkpoint.id)
        return;
    const int bit = checkpointBit(context, checkpoint);
    const bool wasPassed = (state.passedCheckpoints & bit) != 0;
    state.lastCheckpointTouched = checkpoint.id;
    state.passedCheckpoints |= bit;
    const Entity* present = context.world.find(state.checkpoint);
    if (present && present->has<Checkpoint>() && isEarlier(context, checkpoint, *present, wasPassed))
        return;
    state.checkpoint = checkpoint.id;
    context.emitEvent(EventKind::Checkpoint, checkpoint, playerIdOf(hero));
}

} // namespace fuseyard::platformer
