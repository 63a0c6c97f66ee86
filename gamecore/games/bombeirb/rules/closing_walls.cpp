#include "gamecore/games/bombeirb/rules/closing_walls.h"

#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/bombers.h"
#include "gamecore/games/bombeirb/rules/monsters.h"
#include "gamecore/games/bombeirb/settings.h"

namespace fuseyard::bombeirb {

ClosingWalls::ClosingWalls(const Content& content, const World& world)
    : m_size(at(content.map.levels, world.match.level).size),
      m_beginsAt(world.match.roundBeganAt + settingsOf(content).suddenDeathSeconds * ticksPerSecond),
      m_corner((world.match.round + world.match.draws) % 4) {}

std::int64_t ClosingWalls::closedBy(Tick tick) const {
    constexpr Tick warningTicks = 2 * ticksPerSecond;
    constexpr Tick closingTicks = 30 * ticksPerSecond;
    const std::int64_t elapsed = std::clamp(tick - m_beginsAt - warningTicks, 0, closingTicks);
    return static_cast<std::int64_t>(m_size.area()) * elapsed / closingTicks;
}

Cell ClosingWalls::cellOnSpiral(std::int64_t index) const {
    Q_ASSERT(index < static_cast<std::int64_t>(m_size.area()));
    // The spiral is a row of straight runs, and each is one cell shorter than the last on the same axis.
    std::array<std::int64_t, 2> runs{m_size.width, m_size.height - 1};
    Cell cell{-1, 0};
    Cell heading{1, 0};
    for (std::size_t axis = 0; index >= runs[axis]; axis = 1 - axis) {
        const auto length = static_cast<int>(runs[axis]);
        cell = cell + Cell{heading.x * length, heading.y * length};
        heading = {-heading.y, heading.x};
        index -= length;
        --runs[axis];
    }
    const auto steps = static_cast<int>(index) + 1;
    cell = cell + Cell{heading.x * steps, heading.y * steps};
    const bool beginsRight = m_corner == 1 || m_corner == 2;
    const bool beginsLow = m_corner % 2 == 1;
    return {beginsRight ? m_size.width - 1 - cell.x : cell.x, beginsLow ? m_size.height - 1 - cell.y : cell.y};
}

std::vector<Cell> ClosingWalls::cellsClosingBetween(Tick from, Tick to) const {
    std::vector<Cell> cells;
    for (std::int64_t index = closedBy(from); index < closedBy(to); ++index)
        cells.push_back(cellOnSpiral(index));
    return cells;
}

void closeWalls(TickContext& context) {
    const int level = context.world.match.level;
    const ClosingWalls walls(context.content, context.world);
    Board board(context.world, level);
    if (context.now() == std::max(walls.beginsAt(), context.world.match.roundBeganAt + 1))
        context.emitEvent(EventKind::SuddenDeath, level, {board.size().width / 2, board.size().height / 2});
    if (context.now() <= walls.beginsAt())
        return;
    const std::vector<Cell> closing = walls.cellsClosingBetween(context.now() - 1, context.now());
    if (closing.empty())
        return;
    for (const Cell cell : closing)
        board.set(cell, {Kind::Stone});
    context.emitEvent(EventKind::Push, level, closing.back());
    for (Entity& entity : context.world.entities) {
        if (!board.isInPlay(entity) || board.at(cellOf(entity)).kind != Kind::Stone)
            continue;
        if (entity.has<Bomber>())
            crushBomber(context, entity);
        else if (entity.has<Monster>())
            killMonster(context, entity, 0);
        else if (entity.hasAny<Bomb, Flame>())
            entity.markedForRemoval = true;
    }
}

} // namespace fuseyard::bombeirb
