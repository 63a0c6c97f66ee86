#pragma once

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/dialect.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::bombeirb {

/// A world's cells hold the byte values of the game's specification. What a byte cannot express (a door to a level
/// above 7, a key in a box, or a power) is stored in the bits above it.
TileValue pack(const CellType& meaning);
CellType unpack(TileValue value);
/// The specification's byte, without the extra bits.
int specValue(TileValue value);

/// Whether the loot is something that a player can pick up as a bonus cell or a key.
constexpr bool isPickup(Loot loot) {
    return loot != Loot::None && loot != Loot::Monster;
}

/// Whether a cell of this kind stops a blast without being harmed.
constexpr bool stopsBlast(Kind kind) {
    return kind == Kind::Stone || kind == Kind::Tree || kind == Kind::Princess;
}

/// The action that makes a player step in `direction`.
constexpr Action actionFor(Direction direction) {
    constexpr std::array actions{Action::Right, Action::Left, Action::Up, Action::Down};
    return actions[static_cast<std::size_t>(direction)];
}

/// The cell that an entity occupies for the rules. During a step, that is the cell it is walking to.
Cell cellOf(const Entity& entity);
/// Moves an entity onto a cell at once, and ends any step.
void placeOnCell(Entity& entity, int level, Cell cell);
/// Begins a walker's step to the next cell.
void beginStep(TickContext& context, Entity& entity, Direction direction);
/// Slides the body of a walker towards its cell. Returns true in the tick in which it arrives.
bool advanceStep(TickContext& context, Entity& entity);

/// A view of one level of a world, which reads and writes its cells by their meaning.
class Board {
public:
    Board(World& world, int level) : m_world(world), m_level(level) { Q_ASSERT(hasIndex(world.tiles, level)); }

    GridSize size() const { return grid().size(); }
    /// Everything beyond the edge is stone.
    CellType at(Cell cell) const;
    void set(Cell cell, const CellType& meaning) { grid().set(cell, pack(meaning)); }
    /// These two read and write the value that the world stores.
    TileValue valueAt(Cell cell) const { return grid().at(cell); }
    void setValue(Cell cell, TileValue value) { grid().set(cell, value); }

    /// Returns the first entity with this component on the cell, or null. Players who are out do not count.
    template <typename Component>
    const Entity* find(Cell cell) const {
        for (const Entity& entity : m_world.entities)
            if (entity.has<Component>() && isInPlay(entity) && cellOf(entity) == cell)
                return &entity;
        return nullptr;
    }

    template <typename Component>
    bool holds(Cell cell) const {
        return find<Component>(cell) != nullptr;
    }

    /// Whether an entity is in play on this level.
    bool isInPlay(const Entity& entity) const {
        return entity.body().level == m_level && !entity.markedForRemoval && !entity.getOrDefault<Player>().out;
    }

    /// Whether a cell is floor with no bomb, monster or player on it.
    bool isFree(Cell cell) const;
    /// Returns the closest free cell. If the level has none, it returns the cell inside the level that is closest to
    /// `cell`.
    Cell nearestFree(Cell cell) const;
    /// The first door in reading order that leads to `level`.
    std::optional<Cell> doorTo(int level) const;

private:
    TileGrid& grid() const { return m_world.tiles[static_cast<std::size_t>(m_level)].front(); }

    World& m_world;
    int m_level;
};

} // namespace fuseyard::bombeirb
