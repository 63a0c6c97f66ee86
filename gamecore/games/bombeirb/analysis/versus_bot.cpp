#include "gamecore/games/bombeirb/analysis/versus_bot.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/powers.h"
#include "gamecore/rules/teams.h"

namespace fuseyard::bombeirb {

/// Two bots that never make a mistake would never end a round. So after a while their foresight shrinks to nothing.
Tick VersusBot::foresight(const World& world) const {
    constexpr Tick tiringTicks = 30 * ticksPerSecond;
    const Tick freshTicks = tiringTicks * (1 + static_cast<int>(strength()));
    const Tick roundAge = world.tick - world.match.roundBeganAt;
    const Tick fresh = BomberBot::foresight(world);
    if (roundAge < freshTicks)
        return fresh;
    const std::int64_t ticksUntilBlind = freshTicks + tiringTicks - roundAge;
    return static_cast<Tick>(std::min(fresh, 4 * settings().stepTicks) * ticksUntilBlind / tiringTicks - 1);
}

std::optional<Actions> VersusBot::decide(const Situation& situation) {
    constexpr std::array bombingPercentByStrength{25, 60, 100};
    const Hazards& hazards = situation.hazards;
    if (!hazards.isSafeToWait(situation.here))
        return std::nullopt;
    const auto isOwnRemoteBomb = [&](const Entity& entity) {
        const auto& bomb = entity.getOrDefault<Bomb>();
        return bomb.isRemote && bomb.owner == playerIdOf(situation.self);
    };
    if (std::ranges::any_of(situation.world.entities, isOwnRemoteBomb))
        return without(only(Action::Bomb), situation.self.get<Player>().held);
    if (const std::optional<Cell> upgrade = upgradeNearby(situation))
        return walkTo(situation, *upgrade);

    std::vector<Cell> rivals;
    for (const Entity& other : situation.world.entities)
        if (other.has<Player>() && other.id != situation.self.id && !other.get<Player>().out &&
            !areTeammates(situation.self, other))
            rivals.push_back(cellOf(other));
    const CellMap<int> costs = costsTo(grid(), rivals);
    const auto costIfSafe = [&](Cell cell) { return hazards.isSafeToWait(cell) ? costs[cell] : noPath; };
    const Cell best = std::ranges::min(hazards.paths().cells, {}, costIfSafe);
    bool hitsRival = false;
    bool hitsBox = false;
    grid().forEachInBlast(situation.here, situation.self.get<Bomber>().range, [&](Cell cell) {
        hitsRival |= std::ranges::count(rivals, cell) > 0;
        hitsBox |= grid()[cell].kind == Kind::Box;
    });
    const bool isAtBest = best == situation.here;
    const bool rivalIsClose = costs[situation.here] <= 2;
    const bool wantsToBomb = hitsRival || (hitsBox && (isAtBest || chance(20))) || (rivalIsClose && chance(30));
    if (wantsToBomb && chance(at(bombingPercentByStrength, static_cast<int>(strength()))) && canBombSafely(situation))
        return only(Action::Bomb);
    if (!isAtBest && !chance(5))
        return walkTo(situation, best);
    return chance(30) ? wander(situation) : std::nullopt;
}

std::optional<Cell> VersusBot::upgradeNearby(const Situation& situation) const {
    constexpr int mostSteps = 7;
    if (strength() == Strength::Easy)
        return std::nullopt;
    const Hazards& hazards = situation.hazards;
    const TileGrid& tiles = at(situation.world.tiles, situation.self.body().level).front();
    const auto isWanted = [&](Cell cell) {
        const BomberPower power = powerIn(tiles.at(cell));
        return grid()[cell].hasUpgrade() || (power != BomberPower::None && power != BomberPower::Curse);
    };
    for (const Cell cell : hazards.paths().cells)
        if (hazards.paths().steps[cell] <= mostSteps && isWanted(cell) && hazards.isSafeToWait(cell))
            return cell;
    return std::nullopt;
}

} // namespace fuseyard::bombeirb
