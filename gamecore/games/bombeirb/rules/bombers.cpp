#include "gamecore/games/bombeirb/rules/bombers.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/haunting.h"
#include "gamecore/games/bombeirb/rules/modes.h"
#include "gamecore/games/bombeirb/rules/powers.h"
#include "gamecore/games/bombeirb/settings.h"
#include "gamecore/rules/teams.h"

#include <algorithm>

namespace fuseyard::bombeirb {
namespace {

Actions directionsIn(Actions actions) {
    const Actions all = only(Action::Right) | only(Action::Left) | only(Action::Up) | only(Action::Down);
    return without(actions, without(Actions::All, all));
}

void takeBonus(Bomber& bomber, Loot loot) {
    bomber.range = std::max(1, bomber.range + int{loot == Loot::RangeUp} - int{loot == Loot::RangeDown});
    bomber.bombs = std::max(1, bomber.bombs + int{loot == Loot::BombsUp} - int{loot == Loot::BombsDown});
    bomber.lives += int{loot == Loot::Life};
}

/// Takes a player to level `target`: onto its door back, which opens, or else to the nearest free cell.
void passDoor(TickContext& context, Entity& player, int target) {
    Board board(context.world, target);
    const std::optional<Cell> back = board.doorTo(player.body().level);
    if (back)
        board.set(*back, {Kind::Door, Loot::None, player.body().level, true});
    placeOnCell(player, target, back ? *back : board.nearestFree(cellOf(player)));
    player.get<Bomber>().queued = Actions::None;
    context.emitEvent(EventKind::Door, player);
    const bool isNewLevel = markVisited(context, target);
    if (!isNewLevel || !modeOf(context.content).revivesOnNewLevel())
        return;
    context.forEach<Bomber>([&](Entity& other, const Bomber&) {
        if (!other.get<Player>().out)
            return;
        respawnBomber(context, other, target, board.nearestFree(cellOf(player)));
        context.emitEvent(EventKind::Appear, other);
    });
}

/// Applies what is on the cell that a player's step has just ended on.
void arrive(TickContext& context, Entity& player) {
    Board board(context.world, player.body().level);
    const Cell cell = cellOf(player);
    const CellType here = board.at(cell);
    player.get<Bomber>().pushing = false;
    if (const BomberPower power = powerIn(board.valueAt(cell)); power != BomberPower::None) {
        board.set(cell, {});
        givePower(context, player, power);
    } else if (here.kind == Kind::Key || here.kind == Kind::Bonus) {
        context.world.match.teamItems += int{here.kind == Kind::Key};
        takeBonus(player.get<Bomber>(), here.loot);
        board.set(cell, {});
        const bool setback = here.loot == Loot::RangeDown || here.loot == Loot::BombsDown;
        context.emitEvent(setback ? EventKind::Setback : EventKind::Pickup, player);
    } else if (here.kind == Kind::Door && here.target != player.body().level) {
        passDoor(context, player, here.target);
    } else if (here.kind == Kind::Princess) {
        context.world.match.status = Status::Won;
        player.get<Player>().finishedAt = context.now();
        context.emitEvent(EventKind::Goal, player);
    }
}

/// Clears the way where a player can: pushes a box or unlocks a door. Returns false if the step is blocked.
bool clearWay(TickContext& context, Entity& player, Direction direction) {
    const int level = player.body().level;
    Board board(context.world, level);
    const Cell next = cellOf(player) + offsetOf(direction);
    CellType there = board.at(next);
    switch (there.kind) {
    case Kind::Stone:
    case Kind::Tree:
        return false;
    case Kind::Princess:
        return modeOf(context.content).seeksPrincess();
    case Kind::Box:
        if (!board.isFree(next + offsetOf(direction)))
            return false;
        board.set(next + offsetOf(direction), there);
        board.set(next, {});
        player.get<Bomber>().pushing = true;
        context.emitEvent(EventKind::Push, level, next);
        return true;
    case Kind::Door:
        if (!modeOf(context.content).seeksPrincess() || !hasIndex(context.world.tiles, there.target))
            return false;
        if (there.open)
            return true;
        if (context.world.match.teamItems == 0)
            return false;
        --context.world.match.teamItems;
        there.open = true;
        board.set(next, there);
        context.emitEvent(EventKind::Unlock, level, next);
        return true;
    default:
        if (!board.holds<Bomb>(next))
            return true;
        kickBomb(context, player, direction);
        return false;
    }
}

bool tryStep(TickContext& context, Entity& player, Direction direction) {
    player.body().facing = direction;
    if (!clearWay(context, player, direction))
        return false;
    beginStep(context, player, direction);
    return true;
}

void putOut(TickContext& context, Entity& player, PlayerId cause) {
    auto& bomber = player.get<Bomber>();
    const bool haunts = settingsOf(context.content).haunting && !modeOf(context.content).seeksPrincess();
    player.get<Player>().out = true;
    bomber = {.queued = bomber.queued,
              .invulnerableUntil = bomber.invulnerableUntil,
              .bombs = bomber.bombs,
              .range = bomber.range,
              .diedAt = context.now(),
              .hauntsAt = haunts ? context.now() + 2 * ticksUntilHaunting : 0};
    placeOnCell(player, player.body().level, cellOf(player));
    context.emitEvent(EventKind::Death, player, cause);
}

} // namespace

void respawnBomber(TickContext& context, Entity& player, int level, Cell cell) {
    const BombeirbSettings& settings = settingsOf(context.content);
    player.get<Bomber>() = {.lives = settings.lives, .bombs = settings.bombs, .range = settings.range};
    player.get<Player>().out = false;
    placeOnCell(player, level, cell);
    player.body().facing = Direction::Down;
}

bool markVisited(TickContext& context, int level) {
    if (std::ranges::any_of(context.world.entities,
                            [&](const Entity& entity) { return entity.has<Visit>() && entity.body().level == level; }))
        return false;
    Entity mark = context.content.archetype(QLatin1String("visit"));
    mark.body().level = level;
    context.spawn(mark);
    return true;
}

int bombsInHand(const World& world, const Entity& player) {
    const auto laid = std::ranges::count_if(world.entities, [&](const Entity& entity) {
        return entity.has<Bomb>() && entity.get<Bomb>().owner == player.get<Player>().id;
    });
    return std::max(0, player.get<Bomber>().bombs - static_cast<int>(laid));
}

void movePlayer(TickContext& context, Entity& player) {
    auto& bomber = player.get<Bomber>();
    const Actions pressed = directionsIn(afterCurse(player, player.get<Player>().pressed, context.now()));
    if (pressed != Actions::None)
        bomber.queued = pressed;
    if (advanceStep(context, player))
        arrive(context, player);
    if (player.get<Walker>().arrivesAt != 0 || context.world.match.status != Status::Playing)
        return;

    // The newest key comes first. With two keys held, a turn is tried before going straight on, to round corners.
    const Actions queued = std::exchange(bomber.queued, Actions::None);
    const Actions held = afterCurse(player, player.get<Player>().held, context.now());
    const Actions straight = only(actionFor(player.body().facing));
    for (const Actions wanted : {queued, without(held, straight), held})
        for (const Direction direction : allDirections)
            if (has(wanted, actionFor(direction)) && tryStep(context, player, direction))
                return;
}

void layBomb(TickContext& context, Entity& player) {
    const auto& controls = player.get<Player>();
    const Board board(context.world, player.body().level);
    const Cell cell = cellOf(player);
    if (!controls.endlessAmmunition && bombsInHand(context.world, player) == 0)
        return;
    if (board.at(cell).kind != Kind::Floor || board.holds<Bomb>(cell))
        return;
    auto& bomber = player.get<Bomber>();
    const bool isRemote = bomber.remoteBombs > 0;
    bomber.remoteBombs -= int{isRemote};
    spawnBomb(context, player, {.range = bomber.range, .isRemote = isRemote, .pierces = bomber.pierces});
}

void spawnBomb(TickContext& context, const Entity& player, Bomb bomb) {
    // A remote bomb does not wait for ever, or it could wall somebody in for the whole round.
    constexpr Tick remoteFuse = 10 * ticksPerSecond;
    const Tick fuse = settingsOf(context.content).fuseTicks;
    bomb.owner = playerIdOf(player);
    bomb.explodesAt = context.now() + (bomb.isRemote ? std::max(fuse, remoteFuse) : fuse);
    Entity entity = context.content.archetype(QLatin1String("bomb"));
    placeOnCell(entity, player.body().level, cellOf(player));
    entity.get<Bomb>() = bomb;
    context.emitEvent(EventKind::BombLaid, entity, bomb.owner);
    context.spawn(entity);
}

void crushBomber(TickContext& context, Entity& player) {
    context.noteHurt(player, player.get<Bomber>().lives, 0);
    putOut(context, player, 0);
}

void hurtBomber(TickContext& context, Entity& player, PlayerId cause, EntityId source) {
    auto& bomber = player.get<Bomber>();
    const bool roundDecided = context.world.match.roundEndsAt != 0;
    if (player.get<Player>().out || player.get<Player>().invincible || context.now() < bomber.invulnerableUntil ||
        roundDecided || areTeammates(context.world, player, cause))
        return;
    bomber.invulnerableUntil = context.now() + settingsOf(context.content).invulnerableTicks;
    if (std::exchange(bomber.hasShield, false)) {
        context.emitEvent(EventKind::Deflect, player);
        return;
    }
    context.noteHurt(player, 1, cause, source);
    --bomber.lives;
    if (bomber.lives == 0)
        putOut(context, player, cause);
    else
        context.emitEvent(EventKind::Hurt, player, cause);
}

} // namespace fuseyard::bombeirb
