#include "gamecore/games/bombeirb/analysis/checked_map.h"

#include "gamecore/analysis/route.h"
#include "gamecore/base/indexing.h"
#include "gamecore/nav/grid_search.h"

namespace fuseyard::bombeirb {
namespace {

Problem::Fix fixByPainting(const QString& label, const std::vector<std::pair<LevelCell, TileValue>>& cells) {
    return {label, [cells](Map& map) {
                for (const auto& [where, value] : cells)
                    at(map.levels, where.level).layers.front().tiles.set(where.cell, value);
            }};
}

} // namespace

CheckedMap::CheckedMap(Validator& validator)
    : m_validator(validator), m_dialect(dialectOf(validator.map())), m_played(validator.contentAsPlayed()),
      m_world(soloWorld(m_played, 1)),
      m_start{validator.content().firstLevel, cellOf(*m_world.findPlayer(soloPlayer))} {}

TileValue CheckedMap::valueAt(LevelCell where) const {
    return at(map().levels, where.level).layers.front().tiles.at(where.cell);
}

CellType CheckedMap::cellTypeAt(LevelCell where) const {
    return m_dialect.cellTypeOf(valueAt(where), where.level);
}

bool CheckedMap::isBesideDoor(LevelCell where) const {
    return std::ranges::any_of(allDirections, [&](Direction direction) {
        return cellTypeAt({where.level, where.cell + offsetOf(direction)}).kind == Kind::Door;
    });
}

void CheckedMap::report(Problem::Severity severity, const char* code, const QString& message, LevelCell where,
                        const Problem::Fix& fix, script::Powers undoneBy, std::vector<Blocker> blockers) {
    Problem problem{severity, code, message, where.level, boxOf(where.cell), fix};
    problem.blockers = std::move(blockers);
    m_validator.add(std::move(problem), undoneBy);
}

std::optional<LevelCell> CheckedMap::findFreeCell(LevelCell around, const CellFilter& filter) {
    constexpr int mostSearches = 200;
    if (m_searches == mostSearches)
        return std::nullopt;
    ++m_searches;
    const Board board(m_world, around.level);
    const std::optional<Cell> found = nearestCell(board.size(), around.cell, [&](Cell cell) {
        const LevelCell where{around.level, cell};
        return valueAt(where) == 0 && (!filter || filter(where)) && board.isFree(cell) && !isBesideDoor(where);
    });
    if (!found)
        return std::nullopt;
    return LevelCell{around.level, *found};
}

Problem::Fix CheckedMap::fixByAdding(const QString& label, LevelCell around, const CellType& meaning) {
    const std::optional<LevelCell> where = findFreeCell(around);
    const auto value = m_dialect.valueOf(meaning, around.level);
    return where && value ? fixByPainting(label, {{*where, *value}}) : Problem::Fix();
}

Problem::Fix CheckedMap::fixByMoving(const QString& label, LevelCell from, const CellFilter& filter) {
    const std::optional<LevelCell> to = findFreeCell(from, filter);
    return to ? fixByPainting(label, {{from, 0}, {*to, valueAt(from)}}) : Problem::Fix();
}

Problem::Fix CheckedMap::fixByErasing(const QString& label, LevelCell where) {
    return fixByPainting(label, {{where, 0}});
}

} // namespace fuseyard::bombeirb
