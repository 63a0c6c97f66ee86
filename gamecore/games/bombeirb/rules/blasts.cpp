#include "gamecore/games/bombeirb/rules/blasts.h"

#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/bombers.h"
#include "gamecore/games/bombeirb/rules/monsters.h"
#include "gamecore/games/bombeirb/settings.h"

#include <map>
#include <set>

namespace fuseyard::bombeirb {
namespace {

/// Level, row, column.
using Place = std::array<int, 3>;

/// All that explodes in one tick. Its reach is found before any cell changes, so what one bomb of a chain uncovers
/// is safe from the others, and their order does not matter.
class Chain {
public:
    explicit Chain(TickContext& context) : m_context(context) {}

    void ignite(Entity& bomb) {
        bomb.markedForRemoval = true;
        m_bombs.push_back(&bomb);
    }

    void explode() {
        for (std::size_t next = 0; next < m_bombs.size(); ++next) // NOLINT(modernize-loop-convert): it grows
            spread(*m_bombs[next]);
        for (const auto& [place, owner] : m_flames)
            scorch(place[0], {place[2], place[1]}, owner);
        for (const Place& place : m_boxes)
            openBox(place[0], {place[2], place[1]});
    }

private:
    void spread(const Entity& bomb) {
        const int level = bomb.body().level;
        const Board board(m_context.world, level);
        m_context.emitEvent(EventKind::Explosion, bomb, bomb.get<Bomb>().owner);
        reach(bomb, cellOf(bomb));
        for (const Direction direction : allDirections) {
            Cell cell = cellOf(bomb);
            for (int left = bomb.get<Bomb>().range; left > 0; --left) {
                cell = cell + offsetOf(direction);
                const Kind kind = board.at(cell).kind;
                if (kind == Kind::Box)
                    m_boxes.insert({level, cell.y, cell.x});
                if (kind == Kind::Box || kind == Kind::Stone || kind == Kind::Tree || kind == Kind::Princess)
                    break;
                reach(bomb, cell);
            }
        }
    }

    void reach(const Entity& bomb, Cell cell) {
        if (!m_flames.emplace(Place{bomb.body().level, cell.y, cell.x}, bomb.get<Bomb>().owner).second)
            return;
        m_context.forEach<Bomb>([&](Entity& other, const Bomb&) {
            if (other.body().level == bomb.body().level && cellOf(other) == cell)
                ignite(other);
        });
    }

    void scorch(int level, Cell cell, PlayerId owner) {
        Board board(m_context.world, level);
        if (board.at(cell).kind == Kind::Bonus)
            board.set(cell, {});
        Entity flame = m_context.content.archetype(QLatin1String("flame"));
        put(flame, level, cell);
        flame.get<Flame>() = {m_context.now() + settingsOf(m_context.content).flameTicks, owner};
        m_context.spawn(flame);
    }

    void openBox(int level, Cell cell) {
        Board board(m_context.world, level);
        const Prize prize = board.at(cell).prize;
        if (prize == Prize::None || prize == Prize::Monster)
            board.set(cell, {});
        else
            board.set(cell, prize == Prize::Key ? Meaning{Kind::Key} : Meaning{Kind::Bonus, prize});
        if (prize == Prize::Monster)
            spawnMonster(m_context, level, cell);
        m_context.emitEvent(EventKind::Break, level, cell);
    }

    TickContext& m_context;
    std::vector<const Entity*> m_bombs;
    std::map<Place, PlayerId> m_flames;
    std::set<Place> m_boxes;
};

} // namespace

void explodeBombs(TickContext& context) {
    Chain chain(context);
    context.forEach<Bomb>([&](Entity& entity, const Bomb& bomb) {
        if (context.now() >= bomb.explodesAt)
            chain.ignite(entity);
    });
    chain.explode();
}

void burn(TickContext& context) {
    context.forEach<Flame>([&](Entity& entity, const Flame& flame) {
        entity.markedForRemoval = context.now() >= flame.endsAt;
        if (entity.markedForRemoval)
            return;
        context.forEach<Walker>([&](Entity& victim, const Walker& walker) {
            if (victim.body().level != entity.body().level || walker.cell() != cellOf(entity))
                return;
            if (victim.has<Bomber>()) {
                hurt(context, victim, flame.owner);
            } else {
                victim.markedForRemoval = true;
                context.emitEvent(EventKind::Death, victim, flame.owner);
            }
        });
    });
}

} // namespace fuseyard::bombeirb
