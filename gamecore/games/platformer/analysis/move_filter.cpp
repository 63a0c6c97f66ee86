#include "gamecore/games/platformer/analysis/move_filter.h"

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
    if (move.kind != Move::Jump || move.tier != Move::Plain || move.grabs || move.airJumpAt != Move::never || !isOnFoot)
        return false;
    const Box box = state.box();
    const Box ahead = box.moved({tileLength * move.side, 0_u});
    const bool floorGoesOn =
        terrain.sweepY(ahead, 1_u) == 0_u && terrain.sweepX(box, tileLength * move.side) == tileLength * move.side;
    if (key.kind == NodeKey::Riding)
        return move.side != 0 ? floorGoesOn : key.cell.x != 1;
    if (move.side != 0 && move.steersFrom == 0) {
        // A running hero makes the long jumps from every second cell, and the short ones from the others.
        const bool isLong = move.steersUntil == Move::never;
        return floorGoesOn && (key.heading == 0 || isLong == (key.cell.x % 2 == 0));
    }
    // The jumps that go up first are for what is overhead.
    const Cell feet = feetCell(box);
    for (int up = 0; up <= 5; ++up) {
        for (const int aside : {move.side, move.side * 2}) {
            const Cell cell = feet + Cell{aside, -up};
            const bool isATop = terrain.at(cell) != Collision::None && terrain.at(cell - Cell{0, 1}) == Collision::None;
            if (isATop || !level.isQuiet(cell) || !level.platformsNear(cell).empty())
                return false;
        }
    }
    return floorGoesOn;
}

} // namespace fuseyard::platformer
