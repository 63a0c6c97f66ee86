#pragma once

#include "gamecore/games/platformer/generation/sketch.h"

namespace fuseyard::platformer::generation {

/// Some cells of a stretch, from the bottom left one.
struct Block {
    int x;
    int y;
    int width = 1;
    int height = 1;
};

/// A piece of a level that is built from left to right, before it is known where it will lie.
///
/// Heights count upwards from the ground at which a player enters. Row 0 is the air just above that ground, and row -1
/// its top. Each column has ground up to some height, and blocks of materials are then drawn over that in order.
class Stretch {
public:
    /// The height of a column that has no ground at all.
    static constexpr int bottomless = -100'000;

    int width() const { return countOf(m_ground); }
    /// The height at which it goes on.
    int height() const { return m_height; }
    /// The lowest row that is not plain ground.
    int lowest() const;
    /// The first row above all that is built, other than coins.
    int top() const;
    /// The first row above the highest jump that it may need.
    int headroom() const;
    /// The same for each column, which is where a cave's roof may begin.
    std::vector<int> headroomByColumn() const;

    /// These add columns. `sunken` ones have their ground at another height than the way goes on at.
    void flat(int columns) { sunken(columns, m_height); }
    void sunken(int columns, int groundHeight);
    void slope(int rise);
    /// Changes the height at which it goes on.
    void step(int rise) { m_height += rise; }
    void append(const Stretch& other);
    /// Returns it as a player meets it from the other end.
    Stretch reversed() const;

    void fill(Material material, const Block& block) { m_fills.push_back({material, block}); }
    /// Stands an object on the bottom of a block, in its middle.
    Prop& place(const QString& prefab, const Block& block, Properties properties = {});
    /// Puts a pick-up in the middle of a block's bottom row.
    void placeItem(const QString& prefab, const Block& block, Properties properties = {});
    /// Puts a coin on every other cell of a block's bottom row, or of its first column if it is higher than wide.
    void coinLine(const Block& block);
    /// Puts coins along the flight of a jump, from the edge of one floor to that of another.
    void coinArc(Cell from, Cell to);

    /// Draws it on all the cells of `area`, which is as wide as it is. `entryRow` is where its row 0 lies.
    void drawOn(Sketch& sketch, const QRect& area, int entryRow) const;

private:
    struct Fill {
        Material material;
        Block block;
    };

    std::vector<int> m_ground;
    std::vector<Fill> m_fills;
    std::vector<Prop> m_props; ///< Their feet count upwards.
    int m_height = 0;
};

} // namespace fuseyard::platformer::generation
