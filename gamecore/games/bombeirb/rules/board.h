#pragma once

#include "gamecore/games/bombeirb/dialect.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::bombeirb {

/// A world's cells hold the specification's values. What a byte cannot say (a door to a level above 7, a key in a
/// box) sits in the bits above it.
TileValue pack(const Meaning& meaning);
Meaning unpack(TileValue value);
/// The byte alone.
int specValue(TileValue value);

/// The cell of an entity, as the rules see it.
Cell cellOf(const Entity& entity);
/// Stands an entity on a cell at once.
void put(Entity& entity, int level, Cell cell);
/// Begins a step to the next cell.
void beginStep(TickContext& context, Entity& entity, Direction direction);
/// Moves the body of a walker along. True in the tick of its arrival.
bool glide(TickContext& context, Entity& entity);

/// One level of a world.
class Board {
public:
    Board(World& world, int level) : m_world(world), m_level(level) {}

    GridSize size() const { return grid().size(); }
    /// Beyond the edge is stone.
    Meaning at(Cell cell) const;
    void set(Cell cell, const Meaning& meaning) { grid().set(cell, pack(meaning)); }

    /// Whether something with this component is on the cell. Players who are out are not.
    template <class Component>
    bool holds(Cell cell) const {
        for (const Entity& entity : m_world.entities)
            if (entity.has<Component>() && isHere(entity) && cellOf(entity) == cell)
                return true;
        return false;
    }

    bool isHere(const Entity& entity) const {
        return entity.body().level == m_level && !entity.markedForRemoval && !entity.getOrDefault<Player>().out;
    }

    /// Floor with no bomb, monster or player.
    bool isBare(Cell cell) const;
    /// The closest bare cell, or `cell` itself in a level that has none.
    Cell nearestBare(Cell cell) const;
    /// The first door in reading order that leads to `level`.
    std::optional<Cell> doorTo(int level) const;

private:
    TileGrid& grid() const { return m_world.tiles[static_cast<std::size_t>(m_level)].front(); }

    World& m_world;
    int m_level;
};

} // namespace fuseyard::bombeirb
