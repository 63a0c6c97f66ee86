#pragma once

#include "gamecore/games/bombeirb/dialect.h"
#include "gamecore/generation/generator.h"
#include "gamecore/generation/symmetric_grid.h"

namespace fuseyard::bombeirb {

/// The cells of a level that is being generated or rated, whatever the map's dialect.
using BoardSketch = generation::SymmetricGrid<CellType>;

/// The parts that a designer can allow.
namespace part {
inline constexpr generation::Part boxes{"boxes", QT_TRANSLATE_NOOP("Fuseyard", "Boxes")};
inline constexpr generation::Part bonuses{"bonuses", QT_TRANSLATE_NOOP("Fuseyard", "Bonuses")};
inline constexpr generation::Part monsters{"monsters", QT_TRANSLATE_NOOP("Fuseyard", "Monsters")};
inline constexpr generation::Part keys{"keys", QT_TRANSLATE_NOOP("Fuseyard", "Keys and closed doors")};
inline constexpr generation::Part sideLevels{"side-levels", QT_TRANSLATE_NOOP("Fuseyard", "Side levels")};
inline constexpr generation::Part surprises{"surprises", QT_TRANSLATE_NOOP("Fuseyard", "Bad surprises in boxes")};
inline constexpr generation::Part powers{"powers", QT_TRANSLATE_NOOP("Fuseyard", "Powers")};
} // namespace part

/// Whether a player can cross the cell, at least once its box is gone.
bool isCrossable(CellType type);

/// Returns a level's cells, on which its monster objects count as cells too.
BoardSketch readBoard(const Map& map, int level);
/// Gives a level the open cells of a candidate.
void writeBoard(Map& map, int level, const BoardSketch& board);
/// Adds a level with the cells of a candidate, all of which must be open.
void addBoardLevel(Map& map, const QString& name, const BoardSketch& board);

/// Returns the symmetry of a board's walls and boxes.
generation::Symmetry symmetryOfBoard(const BoardSketch& board);

/// A part of a designer's level, cleared for new content.
struct ClearedBoard {
    BoardSketch board;
    std::vector<Cell> anchors; ///< Every free cell must be joined to one of these in the end.
};

/// Opens and clears those of `cells` that a level can do without, and removes the monster objects on them from the map.
/// Keys, doors, the princess and the other objects stay, and so do the cells within `margin` steps of those objects.
ClearedBoard clearBoard(Map& map, int level, generation::CellSet cells, generation::Symmetry symmetry, int margin);

} // namespace fuseyard::bombeirb
