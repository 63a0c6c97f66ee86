#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

namespace fuseyard {

/// What a designer chooses for a new map.
struct NewMapOptions {
    static constexpr GridSize smallestSize{13, 8};
    static constexpr int mostPlayers = 8;

    QString name;
    QString game;
    QString mode;
    QString theme; ///< One of `themesOf`, or empty for a game that has none.
    int players = 1;
    bool isBlank = false; ///< Otherwise the map is a small example, whose size is fixed.
    GridSize size = {};
};

/// Returns the names of the built-in tilesets that a game's new maps have, which also name their backdrops.
QStringList themesOf(const QString& game);
/// Returns the name, the first theme, the size and the number of players that suit a game and one of its modes.
NewMapOptions defaultOptions(const QString& game, const QString& mode, bool isBlank);
/// Returns for how many players the map can be made. An example has only so many spawn points.
int mostPlayersOf(const NewMapOptions& options);
/// The options must be within the limits above.
Map makeNewMap(const NewMapOptions& options);

} // namespace fuseyard
