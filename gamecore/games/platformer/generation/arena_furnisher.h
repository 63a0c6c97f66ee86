#pragma once

#include "gamecore/games/platformer/generation/style.h"

namespace fuseyard::platformer::generation {

/// Adds platforms, dangers, pick-ups and spawn points to some cells of an arena's sketch.
///
/// It puts things only where a rough estimate says that a player can get to. The check has the last word on that.
class ArenaFurnisher {
public:
    /// `start` is a cell that players are known to be in. The arguments must outlive it.
    ArenaFurnisher(Sketch& sketch, const CellSet& cells, Cell start, const Style& style, Dice& dice);

    /// Keeps everything else away from an object that is there already.
    void avoid(Cell object) { m_taken.push_back(object); }
    /// Fills the air with tiers of ledges and islands, each within a jump of something below.
    void addPlatforms();
    /// Returns how many of the objects to avoid are on a floor that a player can probably get to.
    int countReachedObjects() const;
    /// Spreads spawn points over the floors up to a column. Returns whether there was room for all.
    bool addSpawns(const QString& prefab, int count, int lastColumn);
    /// Puts a flag on the highest floor up to a column.
    bool addFlag(const QString& prefab, int lastColumn);
    /// Adds spikes, lava, enemies and saws that count for about so much danger.
    void addDangers(int danger);
    /// Spreads pick-ups over the floors, with the strongest on the highest.
    void addItems();

private:
    /// Returns the floors that a player can probably get to, in reading order.
    std::vector<Cell> reachableFloors() const;
    std::vector<Cell> openFloors(int lastColumn) const;
    int distanceToTaken(Cell cell) const;
    bool isClear(const QRect& cells) const;
    bool hasRoomForPlatform(const QRect& top, bool isIsland) const;
    /// `isCentral` says that its right end is the middle of a mirrored arena.
    void drawPlatform(const QRect& top, bool isIsland, bool isCentral);
    bool addTier(int row, bool isIsland);
    /// Returns what the new danger counts for, which is 0 if none fitted there.
    int addDanger(Cell cell, int most, bool mayBeSaw);
    bool addTrench(Cell left, int columns, Material danger);
    bool addPatrol(Cell left, bool isSaw);
    void put(const QString& prefab, Cell cell, int lift = 0);

    Sketch& m_sketch;
    const CellSet& m_cells;
    Cell m_start;
    const Style& m_style;
    Dice& m_dice;
    std::vector<Cell> m_taken;
};

} // namespace fuseyard::platformer::generation
