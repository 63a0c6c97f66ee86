#pragma once

#include "gamecore/base/progress.h"
#include "gamecore/formats/format.h"
#include "gamecore/map/map.h"

#include <QStringList>

namespace fuseyard {

/// Returns the formats that can be written. The native one comes first.
std::span<const FormatInfo> allFormats();
/// The format must have been registered.
const FormatInfo& infoOf(Format format);
/// Finds a writable format by its name. If `name` is empty, the ending of `path` decides.
Result<Format> chooseFormat(const QString& name, const QString& path);

/// Says where a map is stored, and in which format.
struct MapLocation {
    Format format = Format::Native;
    QString path = {}; ///< The absolute path of a file or folder. It is empty for a map that has no file.

    // A format with one file for each level fills these when it reads, so that saving can change those same files.
    QString campaignFile = {}; ///< The file that lists the levels, if there is one.
    QStringList levelFiles = {};
    QStringList levelIds = {}; ///< The id of the level in each of `levelFiles`.

    /// A file at `path` is not an earlier version of this map, so nothing of its layout is kept.
    bool startsAfresh = false;
};

/// One tile of the image that another editor is given for art that it cannot draw itself.
struct Swatch {
    TileValue value = 0;
    int edges = 0;                      ///< The open sides of a tile that joins its neighbours. See `edgeFrameOf`.
    bool raw = false;                   ///< The value is one of the game's own, not a tile's id.
    std::optional<QString> prefab = {}; ///< If this is set, the swatch shows that prefab instead of a cell.

    bool operator==(const Swatch&) const = default;
};

/// Returns a PNG with the swatches in reading order, each as large as the map's tiles.
using SwatchPainter = std::function<QByteArray(const Map&, std::span<const Swatch>, int columns)>;

/// Everything that writing a map would do. It is prepared first, so that the user can see the losses and cancel.
struct Export {
    MapLocation place;
    std::vector<std::pair<QString, QByteArray>> files = {}; ///< The path and content of each file.
    Warnings losses = {};                                   ///< What the format cannot hold.
    PackedFiles companions = {}; ///< The scripts, art and sounds that the map's new folder lacks, by their paths.
    QStringList removals = {};   ///< Files of the map that it no longer needs.
    std::int64_t lostThings = 0; ///< How many cells, objects and other things the losses concern.

    /// Adds a sentence to `losses`, unless it is there already, and counts the things that it is about.
    void lose(const QString& what, std::int64_t things = 1);
};

/// Serialises a map without changing the disk. Fails if the format cannot hold the map at all, and for packing a map
/// that uses files from untrusted folders.
Result<Export> prepareExport(const Map& map, const MapLocation& place, const SwatchPainter& painter,
                             const Progress& progress = {});
/// Writes all of the files or none. A file that would not change is not touched.
Result<> writeExport(const Export& prepared);
/// Returns the existing files that writing would change.
QStringList filesReplacedBy(const Export& prepared);

} // namespace fuseyard
