#include "gamecore/rules/bombeirb/monsters.h"

#include "gamecore/base/indexing.h"
#include "gamecore/nav/grid_search.h"
#include "gamecore/rules/bombeirb/bombers.h"

#include <algorithm>

namespace fuseyard::bombeirb {
namespace {

Tick periodOn(const Turn& turn, int level) {
    const BombeirbSettings& settings = turn.content.settings.bombeirb;
    const Tick fastest = std::min(settings.fastestMonsterTicks, settings.monsterTicks);
    return std::max(settings.monsterTicks - settings.monsterTicksPerLevel * level, fastest);
}

bool mayEnter(const Board& board, Cell cell) {
    const Kind kind = board.at(cell).kind;
    const auto isDoor = [&](Direction direction) { return board.at(cell + offsetOf(direction)).kind == Kind::Door; };
    return (kind == Kind::Floor || kind == Kind::Key || kind == Kind::Bonus) &&
           std::ranges::none_of(allDirections, isDoor) && !board.holds<Bomb>(cell);
}

/// The first cell of the shortest way to any player.
std::optional<Cell> huntingStep(const Board& board, Cell from, const std::vector<const Entity*>& players) {
    std::vector<Cell> best;
    for (const Entity* player : players) {
        if (!board.isHere(*player))
            continue;
        auto path = shortestPath(board.size(), from, cellOf(*player), [&](Cell cell) { return mayEnter(board, cell); });
        if (!path.empty() && (best.empty() || path.size() < best.size()))
            best = std::move(path);
    }
    return best.empty() ? std::nullopt : std::optional(best.front());
}

void takeStep(Turn& turn, Entity& monster, const std::vector<const Entity*>& players) {
    const int level = monster.body().level;
    const Board board(turn.world, level);
    const Cell from = cellOf(monster);
    const auto prey =
        at(turn.content.levelSettings, level).monstersHunt ? huntingStep(board, from, players) : std::nullopt;
    std::vector<Direction> ways;
    for (const Direction direction : allDirections) {
        const Cell next = from + offsetOf(direction);
        if ((!prey || *prey == next) && mayEnter(board, next) && !board.holds<Monster>(next))
            ways.push_back(direction);
    }
    if (!ways.empty())
        beginStep(turn, monster, at(ways, turn.world.match.random.below(countOf(ways))));
}

} // namespace

void spawnMonster(Turn& turn, int level, Cell cell, const Entity* placed) {
    if (turn.content.options.peaceful)
        return;
    Entity monster = placed ? *placed : turn.content.archetype(QLatin1String("monster"));
    put(monster, level, cell);
    monster.body().facing = Direction::Down;
    monster.get<Monster>().stepsAt = turn.now() + periodOn(turn, level);
    turn.spawn(monster);
}

void moveMonsters(Turn& turn) {
    std::vector<const Entity*> players;
    turn.forEach<Player>([&](const Entity& entity, const Player& player) {
        if (!player.out)
            players.push_back(&entity);
    });
    turn.forEach<Monster>([&](Entity& entity, Monster& monster) {
        const int level = entity.body().level;
        glide(turn, entity);
        if (std::ranges::none_of(players, [&](const Entity* player) { return player->body().level == level; })) {
            ++monster.stepsAt;
        } else if (turn.now() >= monster.stepsAt) {
            monster.stepsAt = turn.now() + periodOn(turn, level);
            takeStep(turn, entity, players);
        }
    });
}

void touchMonsters(Turn& turn) {
    turn.forEach<Bomber>([&](Entity& player, const Bomber&) {
        if (Board(turn.world, player.body().level).holds<Monster>(cellOf(player)))
            hurt(turn, player, 0);
    });
}

} // namespace fuseyard::bombeirb
