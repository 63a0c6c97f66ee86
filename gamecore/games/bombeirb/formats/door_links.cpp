#include "gamecore/games/bombeirb/formats/door_links.h"

namespace fuseyard::bombeirb {

namespace {

/// This is above every tile id that a tileset can have.
constexpr TileValue firstSymbol = 1U << 28;

/// Visits the cells that are not empty. It works on a copy, so `visit` may change the grid.
template <typename Visit>
void forEachFilledCell(const TileGrid& grid, Visit visit) {
    const TileGrid cells = grid; // NOLINT(performance-unnecessary-copy-initialization)
    cells.forEachDifference(TileGrid(cells.size()), [&](Cell cell) { visit(cell, cells.at(cell)); });
}

} // namespace

TileValue DoorLinks::symbolFor(const Door& door) {
    const auto known = std::ranges::find_if(m_doors, [&](const Door& other) {
        return std::tie(door.targetKey, door.number, door.open, door.unusualValue) ==
               std::tie(other.targetKey, other.number, other.open, other.unusualValue);
    });
    const auto index = static_cast<TileValue>(known - m_doors.begin());
    if (known == m_doors.end())
        m_doors.push_back(door);
    return firstSymbol + index;
}

const DoorLinks::Door* DoorLinks::doorOf(TileValue symbol) const {
    return symbol >= firstSymbol && symbol - firstSymbol < m_doors.size() ? &m_doors[symbol - firstSymbol] : nullptr;
}

void DoorLinks::makeSymbolic(merge::KeyedLevels& levels) {
    for (int index = 0; index < countOf(levels); ++index) {
        TileGrid& cells = at(levels, index).item.layers.front().tiles;
        forEachFilledCell(cells, [&](Cell cell, TileValue value) {
            const CellType meaning = m_dialect.cellTypeOf(value, index);
            if (meaning.kind != Kind::Door)
                return;
            Door door{.open = meaning.open};
            if (m_dialect.valueOf(meaning, index) != value)
                door.unusualValue = value;
            if (hasIndex(levels, meaning.target)) {
                door.targetKey = at(levels, meaning.target).key;
                door.targetName = at(levels, meaning.target).item.name;
            } else {
                door.number = meaning.target;
            }
            cells.set(cell, symbolFor(door));
        });
    }
}

std::set<QString> DoorLinks::missingTargets(const merge::KeyedLevels& levels) const {
    const QStringList keys = merge::keysOf(levels);
    std::set<QString> missing;
    for (const merge::Keyed<Level>& level : levels) {
        forEachFilledCell(level.item.layers.front().tiles, [&](Cell, TileValue value) {
            const Door* door = doorOf(value);
            if (door && !door->targetKey.isEmpty() && !keys.contains(door->targetKey))
                missing.insert(door->targetKey);
        });
    }
    return missing;
}

void DoorLinks::restoreLinks(const merge::KeyedLevels& base, merge::KeyedLevels& side, const QString& target) const {
    for (merge::Keyed<Level>& each : side) {
        Level& level = each.item;
        const auto old = std::ranges::find(base, each.key, &merge::Keyed<Level>::key);
        if (old == base.end())
            continue;
        const Cell shift = level.origin.value_or(LevelOrigin()).cell - old->item.origin.value_or(LevelOrigin()).cell;
        TileGrid& cells = level.layers.front().tiles;
        forEachFilledCell(old->item.layers.front().tiles, [&](Cell cell, TileValue value) {
            const Door* door = doorOf(value);
            if (door && door->targetKey == target && cells.at(cell + shift) == 0)
                cells.set(cell + shift, value);
        });
    }
}

TileValue DoorLinks::valueOf(const Door& door, int level, const QStringList& keys) const {
    const bool hasTarget = !door.targetKey.isEmpty();
    if (hasTarget && !keys.contains(door.targetKey))
        return 0;
    const int target = hasTarget ? static_cast<int>(keys.indexOf(door.targetKey)) : door.number;
    const CellType meaning{.kind = Kind::Door, .target = target, .open = door.open};
    if (m_dialect.cellTypeOf(door.unusualValue, level) == meaning)
        return door.unusualValue;
    return m_dialect.valueOf(meaning, level).value_or(door.unusualValue);
}

void DoorLinks::makeNumeric(merge::KeyedLevels& levels) const {
    const QStringList keys = merge::keysOf(levels);
    for (int index = 0; index < countOf(levels); ++index) {
        // The layers may have been reordered by hand, so the symbols need not be in the first one any more.
        for (Layer& layer : at(levels, index).item.layers) {
            forEachFilledCell(layer.tiles, [&](Cell cell, TileValue value) {
                if (const Door* door = doorOf(value))
                    layer.tiles.set(cell, valueOf(*door, index, keys));
            });
        }
    }
}

std::optional<QString> DoorLinks::describe(TileValue value) const {
    const Door* door = doorOf(value);
    if (!door)
        return std::nullopt;
    const QString target =
        door->targetKey.isEmpty() ? phrase("level %1", door->number) : '"' + excerpt(door->targetName) + '"';
    return door->open ? phrase("an open door to %1", target) : phrase("a closed door to %1", target);
}

} // namespace fuseyard::bombeirb
