#include "gamecore/games/bombeirb/rules/monsters.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/bombers.h"
#include "gamecore/games/bombeirb/settings.h"
#include "gamecore/nav/grid_search.h"

#include <algorithm>
#include <map>

namespace fuseyard::bombeirb {
namespace {

bool isOpenGround(const Board& board, Cell cell) {
    const Kind kind = board.at(cell).kind;
    const auto isDoor = [&](Direction direction) { return board.at(cell + offsetOf(direction)).kind == Kind::Door; };
    return (kind == Kind::Floor || kind == Kind::Key || kind == Kind::Bonus) &&
           std::ranges::none_of(allDirections, isDoor);
}

/// Leads monsters to the nearest player. One search of a level serves all that step in a tick.
class Scent {
public:
    explicit Scent(TickContext& context) : m_context(context) {}

    /// Nothing where there is no way, or a player is here already.
    std::optional<Cell> stepFrom(int level, Cell from) {
        const Board board(m_context.world, level);
        if (!m_steps.contains(level))
            m_steps[level] = search(board);
        const auto stepsOf = [&](Cell cell) {
            return board.size().contains(cell) ? m_steps[level][board.size().indexOf(cell)] : unreached;
        };
        const Cell next =
            from +
            offsetOf(std::ranges::min(allDirections, {}, [&](Direction way) { return stepsOf(from + offsetOf(way)); }));
        return stepsOf(next) < stepsOf(from) ? std::optional(next) : std::nullopt;
    }

private:
    std::vector<int> search(const Board& board) const {
        std::vector<Cell> players;
        TileGrid bombs(board.size());
        for (const Entity& entity : m_context.world.entities) {
            if (entity.has<Player>() && board.isHere(entity))
                players.push_back(cellOf(entity));
            else if (entity.has<Bomb>() && board.isHere(entity))
                bombs.set(cellOf(entity), 1);
        }
        return stepsTo(board.size(), players,
                       [&](Cell cell) { return bombs.at(cell) == 0 && isOpenGround(board, cell); });
    }

    TickContext& m_context;
    std::map<int, std::vector<int>> m_steps;
};

void takeStep(TickContext& context, Entity& monster, Scent& scent) {
    const int level = monster.body().level;
    const Board board(context.world, level);
    const Cell from = cellOf(monster);
    const auto prey = at(context.content.levelSettings, level).of<BombeirbLevelSettings>().monstersHunt
                          ? scent.stepFrom(level, from)
                          : std::nullopt;
    std::vector<Direction> ways;
    for (const Direction direction : allDirections) {
        const Cell next = from + offsetOf(direction);
        if ((!prey || *prey == next) && isOpenGround(board, next) && !board.holds<Bomb>(next) &&
            !board.holds<Monster>(next))
            ways.push_back(direction);
    }
    if (!ways.empty())
        beginStep(context, monster, at(ways, context.world.match.random.below(countOf(ways))));
}

} // namespace

Tick periodOn(const TickContext& context, int level) {
    const BombeirbSettings& settings = settingsOf(context.content);
    const Tick fastest = std::min(settings.fastestMonsterTicks, settings.monsterTicks);
    return std::max(settings.monsterTicks - settings.monsterTicksPerLevel * level, fastest);
}

void spawnMonster(TickContext& context, int level, Cell cell, const Entity* placed) {
    if (context.content.options.peaceful)
        return;
    Entity monster = placed ? *placed : context.content.archetype(QLatin1String("monster"));
    put(monster, level, cell);
    monster.body().facing = Direction::Down;
    monster.get<Monster>().stepsAt = context.now() + periodOn(context, level);
    context.spawn(monster);
}

void moveMonsters(TickContext& context) {
    std::vector<const Entity*> players;
    context.forEach<Player>([&](const Entity& entity, const Player& player) {
        if (!player.out)
            players.push_back(&entity);
    });
    Scent scent(context);
    context.forEach<Monster>([&](Entity& entity, Monster& monster) {
        const int level = entity.body().level;
        glide(context, entity);
        if (std::ranges::none_of(players, [&](const Entity* player) { return player->body().level == level; })) {
            ++monster.stepsAt;
        } else if (context.now() >= monster.stepsAt) {
            monster.stepsAt = context.now() + periodOn(context, level);
            takeStep(context, entity, scent);
        }
    });
}

void touchMonsters(TickContext& context) {
    context.forEach<Bomber>([&](Entity& player, const Bomber&) {
        if (Board(context.world, player.body().level).holds<Monster>(cellOf(player)))
            hurt(context, player, 0);
    });
}

} // namespace fuseyard::bombeirb
