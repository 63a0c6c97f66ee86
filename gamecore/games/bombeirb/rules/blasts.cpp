#include "gamecore/games/bombeirb/rules/blasts.h"

#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/bombers.h"
#include "gamecore/games/bombeirb/rules/modes.h"
#include "gamecore/games/bombeirb/rules/monsters.h"
#include "gamecore/games/bombeirb/rules/powers.h"
#include "gamecore/games/bombeirb/settings.h"

#include <map>
#include <set>

namespace fuseyard::bombeirb {
namespace {

/// A cell of any level. It sorts by level and then in reading order, which fixes the order in which flames spawn.
struct BlastCell {
    int level = 0;
    int y = 0;
    int x = 0;

    auto operator<=>(const BlastCell&) const = default;
    Cell cell() const { return {x, y}; }
};

/// All bombs that explode in one tick. The reach of every blast is found before any cell changes. So what one bomb
/// uncovers is safe from the others, and the order of the bombs does not change which cells burn.
class ChainReaction {
public:
    explicit ChainReaction(TickContext& context) : m_context(context) {}

    void ignite(Entity& bomb) {
        bomb.markedForRemoval = true;
        m_bombs.push_back(&bomb);
    }

    void explode() {
        for (std::size_t next = 0; next < m_bombs.size(); ++next) // NOLINT(modernize-loop-convert): it grows
            spread(*m_bombs[next]);
        for (const auto& [place, owner] : m_flames)
            addFlame(place.level, place.cell(), owner);
        for (const BlastCell& place : m_boxes)
            openBox(place.level, place.cell());
    }

private:
    void spread(const Entity& bomb) {
        const int level = bomb.body().level;
        const Board board(m_context.world, level);
        m_context.emitEvent(EventKind::Explosion, bomb, bomb.get<Bomb>().owner);
        cover(bomb, cellOf(bomb));
        for (const Direction direction : allDirections) {
            Cell cell = cellOf(bomb);
            for (int left = bomb.get<Bomb>().range; left > 0; --left) {
                cell = cell + offsetOf(direction);
                const Kind kind = board.at(cell).kind;
                if (kind == Kind::Box)
                    m_boxes.insert({level, cell.y, cell.x});
                if (stopsBlast(kind) || (kind == Kind::Box && !bomb.get<Bomb>().pierces))
                    break;
                cover(bomb, cell);
            }
        }
    }

    /// Notes that a blast covers a cell, and sets off any bomb on it. The first blast to cover a cell owns its flame.
    void cover(const Entity& bomb, Cell cell) {
        const BlastCell place{bomb.body().level, cell.y, cell.x};
        const bool isNew = m_flames.emplace(place, bomb.get<Bomb>().owner).second;
        if (!isNew)
            return;
        m_context.forEach<Bomb>([&](Entity& other, const Bomb&) {
            if (other.body().level == bomb.body().level && cellOf(other) == cell)
                ignite(other);
        });
    }

    void addFlame(int level, Cell cell, PlayerId owner) {
        Board board(m_context.world, level);
        if (board.at(cell).kind == Kind::Bonus)
            board.set(cell, {});
        Entity flame = m_context.content.archetype(QLatin1String("flame"));
        placeOnCell(flame, level, cell);
        flame.get<Flame>() = {m_context.now() + settingsOf(m_context.content).flameTicks, owner};
        m_context.spawn(flame);
    }

    void openBox(int level, Cell cell) {
        Board board(m_context.world, level);
        const Loot loot = board.at(cell).loot;
        const bool dropsItems = m_context.content.settings.match.items || modeOf(m_context.content).seeksPrincess();
        const BomberPower power = loot == Loot::None && dropsItems ? drawPower(m_context) : BomberPower::None;
        if (power != BomberPower::None)
            board.setValue(cell, cellWith(power));
        else if (!isPickup(loot) || !dropsItems)
            board.set(cell, {});
        else
            board.set(cell, loot == Loot::Key ? CellType{Kind::Key} : CellType{Kind::Bonus, loot});
        if (loot == Loot::Monster)
            spawnMonster(m_context, level, cell);
        m_context.emitEvent(EventKind::Break, level, cell);
    }

    TickContext& m_context;
    std::vector<const Entity*> m_bombs;
    std::map<BlastCell, PlayerId> m_flames;
    std::set<BlastCell> m_boxes;
};

} // namespace

void explodeBombs(TickContext& context) {
    ChainReaction chain(context);
    context.forEach<Bomb>([&](Entity& entity, const Bomb& bomb) {
        if (context.now() >= bomb.explodesAt)
            chain.ignite(entity);
    });
    chain.explode();
}

void updateFlames(TickContext& context) {
    context.forEach<Flame>([&](Entity& entity, const Flame& flame) {
        entity.markedForRemoval = context.now() >= flame.endsAt;
        if (entity.markedForRemoval)
            return;
        context.forEach<Walker>([&](Entity& victim, const Walker& walker) {
            if (victim.body().level != entity.body().level || walker.cell() != cellOf(entity))
                return;
            if (victim.has<Bomber>())
                hurtBomber(context, victim, flame.owner);
            else
                killMonster(context, victim, flame.owner);
        });
    });
}

} // namespace fuseyard::bombeirb
