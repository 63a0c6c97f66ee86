#pragma once

#include "tests/support/drawn_game.h"
#include "tests/support/user.h"

namespace fuseyard::test {

/// A platformer map of empty cells.
Map blankMap(int width, int height);

/// The present layer in the letters of `platformerMap`, with `|` between rows. A slope is drawn as it collides.
QString picture(User& user);

/// A PNG of tiles of 8 pixels, each in the colour that `colourAt` gives for its place.
QByteArray sheetImage(GridSize tiles, int margin = 0, int spacing = 0);
QColor colourAt(Cell place);
/// What the canvas shows in the middle of a cell.
QColor shownColour(User& user, Cell cell);

} // namespace fuseyard::test
