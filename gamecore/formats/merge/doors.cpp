#include "gamecore/formats/merge/doors.h"

namespace fuseyard::merge {
namespace {

using namespace bombeirb;

/// Above every tile id that a tileset can have.
constexpr TileValue firstSymbol = 1U << 28;

/// Visits the cells that are not floor. `visit` may change them.
template <class Visit>
void forEachFilledCell(const Level& level, Visit visit) {
    const TileGrid cells = level.layers.front().tiles;
    cells.forEachDifference(TileGrid(level.size), [&](Cell cell) { visit(cell, cells.at(cell)); });
}

} // namespace

DoorTable::DoorTable(const Map& map) {
    if (map.game == "bombeirb")
        m_dialect = dialectOf(map);
}

TileValue DoorTable::symbolFor(const Door& door) {
    const auto known = std::ranges::find_if(m_doors, [&](const Door& other) {
        return std::tie(door.target, door.number, door.open, door.spelling) ==
               std::tie(other.target, other.number, other.open, other.spelling);
    });
    const auto index = static_cast<TileValue>(known - m_doors.begin());
    if (known == m_doors.end())
        m_doors.push_back(door);
    return firstSymbol + index;
}

const DoorTable::Door* DoorTable::doorOf(TileValue value) const {
    return value >= firstSymbol && value - firstSymbol < m_doors.size() ? &m_doors[value - firstSymbol] : nullptr;
}

void DoorTable::makeSymbolic(std::vector<Keyed<Level>>& levels) {
    if (!m_dialect)
        return;
    const Dialect dialect = *m_dialect;
    for (int index = 0; index < countOf(levels); ++index) {
        Level& level = at(levels, index).item;
        forEachFilledCell(level, [&](Cell cell, TileValue value) {
            const Meaning meaning = dialect.meaningOf(value, index);
            if (meaning.kind != Kind::Door)
                return;
            Door door{{}, {}, meaning.target, meaning.open, dialect.valueOf(meaning, index) == value ? 0 : value};
            if (hasIndex(levels, meaning.target)) {
                door.target = at(levels, meaning.target).key;
                door.name = at(levels, meaning.target).item.name;
                door.number = 0;
            }
            level.layers.front().tiles.set(cell, symbolFor(door));
        });
    }
}

std::set<QString> DoorTable::missingTargets(const std::vector<Keyed<Level>>& levels) const {
    const QStringList keys = keysOf(levels);
    std::set<QString> missing;
    for (const Keyed<Level>& level : m_dialect ? std::span(levels) : std::span<const Keyed<Level>>())
        forEachFilledCell(level.item, [&](Cell, TileValue value) {
            if (const Door* door = doorOf(value); door && !door->target.isEmpty() && !keys.contains(door->target))
                missing.insert(door->target);
        });
    return missing;
}

void DoorTable::restoreDoors(const std::vector<Keyed<Level>>& base, std::vector<Keyed<Level>>& side,
                             const QString& target) const {
    for (Keyed<Level>& each : side) {
        Level& level = each.item;
        const auto old = std::ranges::find(base, each.key, &Keyed<Level>::key);
        if (!m_dialect || old == base.end())
            continue;
        const Cell shift = level.origin.value_or(LevelOrigin()).cell - old->item.origin.value_or(LevelOrigin()).cell;
        TileGrid& cells = level.layers.front().tiles;
        forEachFilledCell(old->item, [&](Cell cell, TileValue value) {
            if (const Door* door = doorOf(value); door && door->target == target && cells.at(cell + shift) == 0)
                cells.set(cell + shift, value);
        });
    }
}

void DoorTable::makeNumeric(std::vector<Keyed<Level>>& levels) const {
    if (!m_dialect)
        return;
    const Dialect dialect = *m_dialect;
    const QStringList keys = keysOf(levels);
    const auto valueOf = [&](const Door& door, int level) -> TileValue {
        if (!door.target.isEmpty() && !keys.contains(door.target))
            return 0;
        const int target = door.target.isEmpty() ? door.number : static_cast<int>(keys.indexOf(door.target));
        const Meaning meaning{Kind::Door, Prize::None, target, door.open};
        if (dialect.meaningOf(door.spelling, level) == meaning)
            return door.spelling;
        return dialect.valueOf(meaning, level).value_or(door.spelling);
    };
    for (int index = 0; index < countOf(levels); ++index) {
        Level& level = at(levels, index).item;
        // Layers may have been reordered by hand, so the cells need not be the first one any more.
        for (Layer& layer : level.layers) {
            const TileGrid symbolic = layer.tiles;
            symbolic.forEachDifference(TileGrid(level.size), [&](Cell cell) {
                if (const Door* door = doorOf(symbolic.at(cell)))
                    layer.tiles.set(cell, valueOf(*door, index));
            });
        }
    }
}

std::optional<QString> DoorTable::describe(TileValue value) const {
    const Door* door = doorOf(value);
    if (!door)
        return std::nullopt;
    const QString target = door->target.isEmpty() ? phrase("level %1", door->number) : '"' + excerpt(door->name) + '"';
    return door->open ? phrase("an open door to %1", target) : phrase("a closed door to %1", target);
}

} // namespace fuseyard::merge
