#pragma once

#include "gamecore/games/bombeirb/analysis/level_grid.h"

namespace fuseyard::bombeirb {

/// The next thing that a player should walk onto. Any of its cells will do, and all are on the player's level.
struct Objective {
    enum Type : std::uint8_t { Key, Door, Princess };

    Type type = Princess;
    std::vector<Cell> cells;
};

/// A campaign as a graph of rooms and doors, which tells in what order to fetch keys and open doors.
///
/// The graph relaxes the game: every box can be cleared, and monsters do no harm. A room is then a connected area of
/// floor, pickups and boxes, within which a player can reach every cell and so collect every key. Only doors constrain
/// the player, so a state is just the node, the keys in hand, and which doors are open and which rooms are emptied.
/// `explore` searches those states breadth first. Every real game maps onto a path through them. So if a complete
/// search finds no princess, the campaign cannot be won. If it finds one, boxes may still be in the way.
///
/// One thing does depend on boxes and monsters. A door to a level without a door back puts the player on the nearest
/// free cell, and which cell is free changes during play. But each room has a bound on how many of its cells can be
/// occupied at once. Walking outwards from the door, the arrival comes no later than the first cell at which some room
/// has shown more cells than its bound. So every room met up to there is a possible arrival, and no other is.
class RoomGraph {
public:
    /// Where a door without a door back is taken to lead.
    enum class Arrivals : std::uint8_t {
        AsNow,       ///< To the cell that is free in the given world. Bots plan with this.
        AnyPossible, ///< To every room that it could ever lead to. Proofs need this.
    };
    enum class Extent : std::uint8_t { UntilPrincess, Everything };

    /// A room, or the cell of a door.
    struct Node {
        int level = 0;
        std::optional<Cell> door = {};
        std::vector<int> neighbours = {};
        std::vector<Cell> keys = {};
        std::vector<Cell> princesses = {}; ///< Those that are next to it.
        std::vector<int> arrivals = {};    ///< The nodes that stepping onto the door can lead to.
        int mostOccupied = 0;              ///< How many of its cells can be other than free at once.
        int flag = -1; ///< The index of the state's flag for "the door is open" or "the keys are taken", if it has one.
    };

    /// What a search found.
    struct Exploration {
        std::optional<Objective> objective; ///< The first one on a path to a princess, if there is such a path.
        std::vector<bool> reached;          ///< By node.
        bool complete = true;               ///< If it is false, some paths were not tried, and nothing is proved.
    };

    /// `grids` are those of all levels. `world` gives the monsters and the players' bombs.
    RoomGraph(std::vector<LevelGrid> grids, const World& world, Arrivals arrivals);

    /// Tries every order of spending keys, for a player on `from` with `keys` in hand.
    Exploration explore(LevelCell from, int keys, int mostStates, Extent extent = Extent::UntilPrincess) const;

    const std::vector<LevelGrid>& grids() const { return m_grids; }
    const std::vector<Node>& nodes() const { return m_nodes; }
    /// Returns -1 for a cell that is in no node.
    int nodeAt(LevelCell where) const;
    std::vector<LevelCell> princesses() const;
    /// Whether the cell is a door to a level that has no door back.
    bool isOneWayDoor(LevelCell where) const;
    /// Behind such a door, a monster can change where a player arrives. That is the only way in which one can help.
    bool hasOneWayDoor() const;
    /// Whether a player gets onto the cell.
    bool isEntered(const Exploration& exploration, LevelCell where) const;
    /// Whether a player gets onto the cell or, for a door or a princess, next to it.
    bool isReached(const Exploration& exploration, LevelCell where) const;

    /// All cells for which `test(LevelCell, const CellInfo&)` holds, by level and in reading order.
    template <class Test>
    std::vector<LevelCell> cellsWhere(Test test) const {
        std::vector<LevelCell> found;
        int level = 0;
        for (const LevelGrid& grid : m_grids) {
            forEachCell(grid.size, [&](Cell cell) {
                if (test(LevelCell{level, cell}, grid[cell]))
                    found.push_back({level, cell});
            });
            ++level;
        }
        return found;
    }

private:
    struct State;

    void addNodes(int level);
    void fillRoom(int level, Cell first);
    void connect(int level);
    std::vector<int> arrivalsOf(int level, Cell door, Arrivals arrivals) const;
    Objective firstObjective(const std::vector<State>& states, int last, int keysInHand) const;

    std::vector<LevelGrid> m_grids;
    std::vector<CellMap<int>> m_nodeOfCell;
    std::vector<Node> m_nodes;
    std::vector<LevelCell> m_monsters;
    int m_flagCount = 0;
};

} // namespace fuseyard::bombeirb
