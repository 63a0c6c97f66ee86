#pragma once

#include "tests/support/drawn_game.h"
#include "tests/support/user.h"

namespace fuseyard::test {

/// Returns a platformer map of empty cells.
Map blankMap(int width, int height);

/// Returns the current layer in the letters of `platformerMap`, with `|` between rows. A tile is drawn as it collides,
/// and a ladder as `H`.
QString layerSketch(User& user);

/// Has the user fill in the next dialog for a new map: each pair is the name of a field and its text.
void willCreateMap(User& user, const std::vector<std::pair<QString, QString>>& answers);
/// Picks the entry that begins with `text` in a dialog's list, or types it into a field. Throws if it cannot.
void fillField(QWidget& dialog, const QString& name, const QString& text);
/// Returns the editor's command that has this name. Throws if there is none.
QAction& commandNamed(User& user, const QString& name);
/// Returns the control within `parent` that has this accessible name, or null.
template <typename Widget>
Widget* findNamedWidget(const QWidget& parent, const QString& name) {
    for (Widget* widget : parent.findChildren<Widget*>())
        if (widget->accessibleName() == name)
            return widget;
    return nullptr;
}
/// Clicks the entry of the open context menu that has this text. Throws if there is none.
void chooseFromMenu(const QString& text);

/// Returns the visible field of the Properties panel that has this label, or null.
QWidget* propertyField(User& user, const QString& label);
/// Picks an entry of a list in the Properties panel. Throws if there is no such list or entry.
void chooseProperty(User& user, const QString& label, const QString& entry);
/// Returns the entry that such a list shows.
QString chosenProperty(User& user, const QString& label);

/// Returns a PNG of tiles of 8 pixels, each in the colour that `colourAt` gives for its place.
QByteArray sheetImage(GridSize tiles, int margin = 0, int spacing = 0);
QColor colourAt(Cell place);
/// Returns the colour that the canvas shows in the middle of a cell.
QColor shownColour(User& user, Cell cell);

} // namespace fuseyard::test
