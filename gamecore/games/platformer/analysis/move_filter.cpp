#include "gamecore/games/platformer/analysis/move_filter.h"

#include "gamecore/games/platformer/analysis/move_controller.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/passages.h"

namespace fuseyard::platformer {
namespace {

/// Whether the move goes towards a door within a step or two, or has no side and the hero is at a door.
bool leadsIntoADoor(const SearchLevel& level, const HeroState& state, const Move& move) {
    const Box box = state.box();
    for (const int index : level.interactablesNear(cellAt(box.centre()))) {
        const Entity& door = level.interactable(index);
        if (!door.has<Door>())
            continue;
        const int side = isAtDoor(state.hero, door) ? 0 : (door.body().box().centre().x - box.centre().x).sign();
        if (side == move.side)
            return true;
    }
    return false;
}

bool meetsALadder(const Terrain& terrain, const Box& box, int way) {
    const Cell cell = way > 0 ? cellAt({box.centre().x, box.bottom()}) : feetCell(box);
    return terrain.hasMedium(cell, Collision::Ladder) || terrain.hasMedium(cellAt(box.centre()), Collision::Ladder);
}

/// To begin waiting for a platform is a fine move, and to go on with it is a plain one. So is waiting for a saw.
bool isWorthWaiting(const SearchLevel& level, const HeroState& state, const NodeKey& key, const Move& move) {
    if (key.kind != NodeKey::Riding && nearestSaw(level, state.box()) >= 0)
        return move.tier == Move::Plain;
    const bool goesOn = key.kind == NodeKey::Riding || key.kind == NodeKey::Waiting;
    return goesOn == (move.tier == Move::Plain) && platformWithinAJump(level, state.box()) >= 0;
}

bool suitsASwimmer(MoveSimulator& simulator, const HeroState& state, const Move& move) {
    if (move.kind != Move::Jump)
        return move.kind == Move::Swim;
    const Cell aboveHead = cellAt({state.box().centre().x, state.box().y}) - Cell{0, 1};
    return move.holdsJumpUntil == Move::apex && move.specialAt != 0 &&
           !simulator.terrainAt(state).hasMedium(aboveHead, Collision::Water);
}

bool suitsAStandingHero(MoveSimulator& simulator, const HeroState& state, const NodeKey& key, const Move& move) {
    const Box box = state.box();
    const auto hasNoFloorAt = [&](Fixed distance) {
        return simulator.terrainAt(state).sweepY(box.moved({distance * move.side, 0_u}), 1_u) > 0_u;
    };
    switch (move.kind) {
    case Move::LateJump:
        return key.kind == NodeKey::Riding;
    case Move::Run:
        // The runs differ only in how they steer a fall, so on level ground one of them is enough.
        return (move.steersUntil == Move::never && !move.grabs) || hasNoFloorAt(tileLength + box.width) ||
               hasNoFloorAt(box.width);
    case Move::Drop:
        return simulator.terrainAt(state).sweepY(box, 1_u, true) > 0_u;
    case Move::Crawl:
        return simulator.terrainAt(state).sweepX(box, tileLength * move.side).abs() < tileLength;
    default:
        return move.kind == Move::Jump || move.kind == Move::Centre;
    }
}

bool hasFloorAt(const Terrain& terrain, const Box& box, Fixed distance) {
    return terrain.sweepY(box.moved({distance, 0_u}), 1_u) == 0_u;
}

/// Whether a run to the next cell stays on the floor. All runs are the same then, as they differ only in a fall.
bool runEndsOnFloor(const Terrain& terrain, const PlatformerSettings& settings, const Box& box, int side) {
    const Box cell = boxOf(cellAt(box.centre()));
    const Fixed toNextCell = (side > 0 ? cell.right() : cell.x) - box.centre().x;
    return hasFloorAt(terrain, box, toNextCell + settings.runSpeed * side);
}

/// Whether a jump that goes up first, and then to that side, may land on something or touch something.
bool hasSomethingOverhead(const Terrain& terrain, const SearchLevel& level, Cell feet, int side) {
    constexpr int rowsLookedAt = 6;
    const PlatformerSettings& settings = level.settings();
    const int rowsJumped = cellIndex(settings.jumpSpeed * (riseTicks(settings, settings.jumpSpeed) + 1) / 2);
    for (int up = 0; up < rowsLookedAt && !isWall(terrain.at(feet - Cell{0, up})); ++up) {
        for (const int aside : {side, side * 2}) {
            const Cell cell = feet + Cell{aside, -up};
            const bool isATop = terrain.at(cell) != Collision::None && terrain.at(cell - Cell{0, 1}) == Collision::None;
            if ((isATop && up < rowsJumped) || !level.isQuiet(cell) || !level.platformsNear(cell).empty())
                return true;
        }
    }
    return false;
}

} // namespace

bool isWorthTrying(MoveSimulator& simulator, const HeroState& state, const NodeKey& key, const Move& move) {
    const SearchLevel& level = simulator.level();
    const auto centre = [&] { return cellAt(state.box().centre()); };
    if (move.grabs && !level.isNearLadder(centre()))
        return false;
    if (move.airJumpAt != Move::never && (!state.hero.get<Hero>().hasDoubleJump || state.hero.get<Hero>().usedAirJump))
        return false;
    if (key.isAirborne())
        return move.kind == Move::Jump && move.holdsJumpUntil == Move::apex;
    if (key.kind == NodeKey::Sliding)
        return move.kind == Move::Jump || (move.kind == Move::Run && move.tier == Move::Plain);
    if (move.kind == Move::Climb)
        return level.isNearLadder(centre()) && meetsALadder(simulator.terrainAt(state), state.box(), move.way);
    if (key.heading != 0)
        return move.kind == Move::Brake || (move.atSpeed && move.side == key.heading);
    if (move.kind == Move::Wait)
        return isWorthWaiting(level, state, key, move);
    if (move.kind == Move::Enter)
        return level.hasMechanisms() && leadsIntoADoor(level, state, move);
    if (move.kind == Move::Linger)
        return level.isNearMechanisms(centre()) == (move.tier == Move::Plain) &&
               hasRunningTimer(state.level->mechanisms, state.tick);
    if (key.kind == NodeKey::Swimming)
        return suitsASwimmer(simulator, state, move);
    if (key.kind == NodeKey::Climbing)
        return move.kind == Move::Jump || move.kind == Move::Run;
    return suitsAStandingHero(simulator, state, key, move);
}

bool isRedundant(const Terrain& terrain, const SearchLevel& level, const HeroState& state, const NodeKey& key,
                 const Move& move) {
    const bool isOnFoot = key.kind == NodeKey::Ground || key.kind == NodeKey::Riding;
    if (move.tier != Move::Plain || move.grabs || move.airJumpAt != Move::never || !isOnFoot)
        return false;
    // A rider sets off in every second part of the platform's trip.
    if (key.kind == NodeKey::Riding && move.kind != Move::Wait && key.detail % 2 != 0)
        return true;
    const Box box = state.box();
    if (move.kind == Move::Run)
        return move.steersUntil != Move::never && runEndsOnFloor(terrain, level.settings(), box, move.side);
    if (move.kind != Move::Jump)
        return false;
    const Fixed step = tileLength * move.side;
    const bool floorGoesOn = hasFloorAt(terrain, box, step) && terrain.sweepX(box, step) == step;
    if (key.kind == NodeKey::Riding)
        return move.side != 0 ? floorGoesOn : key.cell.x != 1;
    if (move.side == 0 || move.steersFrom != 0)
        return !hasSomethingOverhead(terrain, level, feetCell(box), move.side);
    const bool isLong = move.steersUntil == Move::never;
    // With room for a run-up, a long jump from a stand gets about as far as a short one from a run.
    if (key.heading == 0)
        return floorGoesOn || (isLong && hasFloorAt(terrain, box, -step));
    // A running hero makes the long jumps from every second cell, and the short ones from the others.
    return floorGoesOn && isLong == (key.cell.x % 2 == 0);
}

} // namespace fuseyard::platformer
