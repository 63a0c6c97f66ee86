#include "gamecore/rules/bombeirb/bombers.h"

#include "gamecore/base/indexing.h"

#include <algorithm>

namespace fuseyard::bombeirb {
namespace {

constexpr std::array steering{Action::Right, Action::Left, Action::Up, Action::Down};

Actions directionsIn(Actions actions) {
    const Actions all = only(Action::Right) | only(Action::Left) | only(Action::Up) | only(Action::Down);
    return without(actions, without(Actions::All, all));
}

void takeBonus(Bomber& bomber, Prize prize) {
    bomber.range = std::max(1, bomber.range + int{prize == Prize::RangeUp} - int{prize == Prize::RangeDown});
    bomber.bombs = std::max(1, bomber.bombs + int{prize == Prize::BombsUp} - int{prize == Prize::BombsDown});
    bomber.lives += int{prize == Prize::Life};
}

void passDoor(Turn& turn, Entity& player, int target) {
    Board board(turn.world, target);
    const std::optional<Cell> back = board.doorTo(player.body().level);
    if (back)
        board.set(*back, {Kind::Door, Prize::None, player.body().level, true});
    put(player, target, back ? *back : board.nearestBare(cellOf(player)));
    player.get<Bomber>().queued = Actions::None;
    turn.announce(EventKind::Door, player);
    if (!visit(turn, target))
        return;
    turn.forEach<Bomber>([&](Entity& other, const Bomber&) {
        if (!other.get<Player>().out)
            return;
        enterBomber(turn, other, target, board.nearestBare(cellOf(player)));
        turn.announce(EventKind::Appear, other);
    });
}

void arrive(Turn& turn, Entity& player) {
    Board board(turn.world, player.body().level);
    const Cell cell = cellOf(player);
    const Meaning here = board.at(cell);
    player.get<Bomber>().pushing = false;
    if (here.kind == Kind::Key || here.kind == Kind::Bonus) {
        turn.world.match.keys += int{here.kind == Kind::Key};
        takeBonus(player.get<Bomber>(), here.prize);
        board.set(cell, {});
        const bool setback = here.prize == Prize::RangeDown || here.prize == Prize::BombsDown;
        turn.announce(setback ? EventKind::Setback : EventKind::Pickup, player);
    } else if (here.kind == Kind::Door && here.target != player.body().level) {
        passDoor(turn, player, here.target);
    } else if (here.kind == Kind::Princess) {
        turn.world.match.status = Status::Won;
        player.get<Player>().finishedAt = turn.now();
        turn.announce(EventKind::Goal, player);
    }
}

/// Clears the way where a player can: pushes a box or unlocks a door. False when the step is blocked.
bool makeWay(Turn& turn, Entity& player, Direction direction) {
    const int level = player.body().level;
    Board board(turn.world, level);
    const Cell next = cellOf(player) + offsetOf(direction);
    Meaning there = board.at(next);
    switch (there.kind) {
    case Kind::Stone:
    case Kind::Tree:
        return false;
    case Kind::Princess:
        return turn.inMode("campaign");
    case Kind::Box:
        if (!board.isBare(next + offsetOf(direction)))
            return false;
        board.set(next + offsetOf(direction), there);
        board.set(next, {});
        player.get<Bomber>().pushing = true;
        turn.announce(EventKind::Push, level, next);
        return true;
    case Kind::Door:
        if (!turn.inMode("campaign") || !hasIndex(turn.world.tiles, there.target) ||
            (!there.open && turn.world.match.keys == 0))
            return false;
        if (!std::exchange(there.open, true)) {
            --turn.world.match.keys;
            board.set(next, there);
            turn.announce(EventKind::Unlock, level, next);
        }
        return true;
    default:
        return !board.holds<Bomb>(next);
    }
}

bool tryStep(Turn& turn, Entity& player, Direction direction) {
    player.body().facing = direction;
    if (!makeWay(turn, player, direction))
        return false;
    beginStep(turn, player, direction);
    return true;
}

} // namespace

void enterBomber(Turn& turn, Entity& player, int level, Cell cell) {
    const BombeirbSettings& settings = turn.content.settings.bombeirb;
    player.get<Bomber>() = {.lives = settings.lives, .bombs = settings.bombs, .range = settings.range};
    player.get<Player>().out = false;
    put(player, level, cell);
    player.body().facing = Direction::Down;
}

bool visit(Turn& turn, int level) {
    if (std::ranges::any_of(turn.world.entities,
                            [&](const Entity& entity) { return entity.has<Visit>() && entity.body().level == level; }))
        return false;
    Entity mark = turn.content.archetype(QLatin1String("visit"));
    mark.body().level = level;
    turn.spawn(mark);
    return true;
}

int bombsInHand(const World& world, const Entity& player) {
    const auto laid = std::ranges::count_if(world.entities, [&](const Entity& entity) {
        return entity.has<Bomb>() && entity.get<Bomb>().owner == player.get<Player>().id;
    });
    return std::max(0, player.get<Bomber>().bombs - static_cast<int>(laid));
}

void movePlayer(Turn& turn, Entity& player) {
    auto& bomber = player.get<Bomber>();
    if (const Actions pressed = directionsIn(player.get<Player>().pressed); pressed != Actions::None)
        bomber.queued = pressed;
    if (glide(turn, player))
        arrive(turn, player);
    if (player.get<Walker>().arrivesAt != 0 || turn.world.match.status != Status::Playing)
        return;

    // The newest key leads. With two held, a turn is tried before going straight on, which rounds corners.
    const Actions queued = std::exchange(bomber.queued, Actions::None);
    const Actions held = player.get<Player>().held;
    const Actions straight = only(steering[static_cast<std::size_t>(player.body().facing)]);
    for (const Actions wanted : {queued, without(held, straight), held})
        for (const Direction direction : allDirections)
            if (has(wanted, steering[static_cast<std::size_t>(direction)]) && tryStep(turn, player, direction))
                return;
}

void layBomb(Turn& turn, const Entity& player) {
    const auto& controls = player.get<Player>();
    const Board board(turn.world, player.body().level);
    const Cell cell = cellOf(player);
    if (!controls.endlessAmmunition && bombsInHand(turn.world, player) == 0)
        return;
    if (board.at(cell).kind != Kind::Floor || board.holds<Bomb>(cell))
        return;
    Entity bomb = turn.content.archetype(QLatin1String("bomb"));
    put(bomb, player.body().level, cell);
    bomb.get<Bomb>() = {controls.id, player.get<Bomber>().range, turn.now() + turn.content.settings.bombeirb.fuseTicks};
    turn.announce(EventKind::BombLaid, bomb, controls.id);
    turn.spawn(bomb);
}

void hurt(Turn& turn, Entity& player, PlayerId cause) {
    auto& bomber = player.get<Bomber>();
    const bool roundDecided = turn.world.match.roundEndsAt != 0;
    if (player.get<Player>().out || player.get<Player>().invincible || turn.now() < bomber.invulnerableUntil ||
        roundDecided)
        return;
    bomber.invulnerableUntil = turn.now() + turn.content.settings.bombeirb.invulnerableTicks;
    if (--bomber.lives == 0) {
        player.get<Player>().out = true;
        bomber.fellAt = turn.now();
        bomber.pushing = false;
        put(player, player.body().level, cellOf(player));
    }
    turn.announce(bomber.lives == 0 ? EventKind::Death : EventKind::Hurt, player, cause);
}

} // namespace fuseyard::bombeirb
