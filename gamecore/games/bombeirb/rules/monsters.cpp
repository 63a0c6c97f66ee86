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

/// Whether the cell itself admits a monster. Monsters keep away from doors, because players arrive there.
bool admitsMonster(const Board& board, Cell cell) {
    const Kind kind = board.at(cell).kind;
    const auto isDoor = [&](Direction direction) { return board.at(cell + offsetOf(direction)).kind == Kind::Door; };
    return (kind == Kind::Floor || kind == Kind::Key || kind == Kind::Bonus) &&
           std::ranges::none_of(allDirections, isDoor);
}

/// Leads hunting monsters to the nearest player. One breadth-first search of a level serves all that step in a tick.
class MonsterPathfinder {
public:
    explicit MonsterPathfinder(TickContext& context) : m_context(context) {}

    /// Returns nothing if no path leads to a player, or if a player is on `from`.
    std::optional<Cell> stepFrom(int level, Cell from) {
        const Board board(m_context.world, level);
        if (!m_steps.contains(level))
            m_steps[level] = search(board);
        const auto stepsOf = [&](Cell cell) {
            return board.size().contains(cell) ? m_steps[level][board.size().indexOf(cell)] : unreached;
        };
        const auto stepsBeyond = [&](Direction direction) { return stepsOf(from + offsetOf(direction)); };
        const Cell next = from + offsetOf(std::ranges::min(allDirections, {}, stepsBeyond));
        return stepsOf(next) < stepsOf(from) ? std::optional(next) : std::nullopt;
    }

private:
    std::vector<int> search(const Board& board) const {
        std::vector<Cell> players;
        TileGrid bombs(board.size());
        for (const Entity& entity : m_context.world.entities) {
            if (entity.has<Player>() && board.isInPlay(entity))
                players.push_back(cellOf(entity));
            else if (entity.has<Bomb>() && board.isInPlay(entity))
                bombs.set(cellOf(entity), 1);
        }
        return stepsTo(board.size(), players,
                       [&](Cell cell) { return bombs.at(cell) == 0 && admitsMonster(board, cell); });
    }

    TickContext& m_context;
    std::map<int, std::vector<int>> m_steps; ///< By level, the steps from each cell to the nearest player.
};

void takeStep(TickContext& context, Entity& monster, MonsterPathfinder& pathfinder) {
    const int level = monster.body().level;
    const Board board(context.world, level);
    const Cell from = cellOf(monster);
    const bool hunts = at(context.content.levelSettings, level).of<BombeirbLevelSettings>().monstersHunt;
    const std::optional<Cell> wanted = hunts ? pathfinder.stepFrom(level, from) : std::nullopt;
    std::vector<Direction> options;
    for (const Direction direction : allDirections) {
        const Cell next = from + offsetOf(direction);
        if ((!wanted || *wanted == next) && admitsMonster(board, next) && !board.holds<Bomb>(next) &&
            !board.holds<Monster>(next))
            options.push_back(direction);
    }
    if (!options.empty())
        beginStep(context, monster, at(options, context.world.match.random.below(countOf(options))));
}

} // namespace

Tick stepIntervalOn(const TickContext& context, int level) {
    const BombeirbSettings& settings = settingsOf(context.content);
    const Tick fastest = std::min(settings.fastestMonsterTicks, settings.monsterTicks);
    return std::max(settings.monsterTicks - settings.monsterTicksPerLevel * level, fastest);
}

void spawnMonster(TickContext& context, int level, Cell cell, const Entity* placed) {
    if (context.content.options.peaceful)
        return;
    Entity monster = placed ? *placed : context.content.archetype(QLatin1String("monster"));
    placeOnCell(monster, level, cell);
    monster.body().facing = Direction::Down;
    monster.get<Monster>().stepsAt = context.now() + stepIntervalOn(context, level);
    context.spawn(monster);
}

void moveMonsters(TickContext& context) {
    std::vector<const Entity*> players;
    context.forEach<Player>([&](const Entity& entity, const Player& player) {
        if (!player.out)
            players.push_back(&entity);
    });
    MonsterPathfinder pathfinder(context);
    context.forEach<Monster>([&](Entity& entity, Monster& monster) {
        const int level = entity.body().level;
        advanceStep(context, entity);
        if (std::ranges::none_of(players, [&](const Entity* player) { return player->body().level == level; })) {
            ++monster.stepsAt;
        } else if (context.now() >= monster.stepsAt) {
            monster.stepsAt = context.now() + stepIntervalOn(context, level);
            takeStep(context, entity, pathfinder);
        }
    });
}

void killMonster(TickContext& context, Entity& monster, PlayerId cause) {
    context.noteHurt(monster, 1, cause);
    monster.markedForRemoval = true;
    context.emitEvent(EventKind::Death, monster, cause);
}

void touchMonsters(TickContext& context) {
    context.forEach<Bomber>([&](Entity& player, const Bomber&) {
        if (const Entity* monster = Board(context.world, player.body().level).find<Monster>(cellOf(player)))
            hurtBomber(context, player, 0, monster->id);
    });
}

} // namespace fuseyard::bombeirb
