#pragma once

#include "gamecore/base/progress.h"
#include "gamecore/map/map.h"

#include <QStringList>

namespace fuseyard {

enum class Format : std::uint8_t { Native, Packed, Tmx, Tmj, Classic, Bombeirb };

struct FormatInfo {
    Format format;
    const char* name; ///< On the command line.
    const char* label;
    const char* ending; ///< Empty for a folder.
};

std::span<const FormatInfo> allFormats();
const FormatInfo& infoOf(Format format);
/// By its name, or else by the ending of `path`.
Result<Format> chooseFormat(const QString& name, const QString& path);

/// A file or folder of maps, and how it is laid out.
struct MapLocation {
    Format format = Format::Native;
    QString path = {}; ///< Absolute. Empty for a built-in map.
    /// For Bombeirb files that exist, which are then changed where they are. The campaign file may be empty.
    QString campaignFile = {};
    QStringList levelFiles = {};
    QStringList levelIds = {}; ///< Of the level in each of those files.
};

/// One tile of the image that another editor is given for art that it cannot draw itself.
struct Swatch {
    TileValue value = 0;
    int edges = 0;
    bool raw = false; ///< The value is one of the game's own, not a tile's id.
    std::optional<QString> prefab = {};

    bool operator==(const Swatch&) const = default;
};

/// Returns a PNG with the swatches in reading order, each as large as the map's tiles.
using SwatchPainter = std::function<QByteArray(const Map&, std::span<const Swatch>, int columns)>;

/// All that writing a map would do, so that its losses can be told first.
struct Export {
    MapLocation place;
    std::vector<std::pair<QString, QByteArray>> files = {};
    Warnings losses = {};
    PackedFiles companions = {}; ///< By their paths: the map's scripts, art and sounds that its new folder lacks.
    QStringList removals = {};   ///< Files of the map that it no longer needs.

    /// Lists `what` once.
    void lose(const QString& what);
};

/// Fails for a map that the format cannot hold at all, and for packing one that has outside files.
Result<Export> prepareExport(const Map& map, const MapLocation& place, const SwatchPainter& painter,
                             const Progress& progress = {});
/// Writes all of the files or none. One that would not change is not touched.
Result<> writeExport(const Export& prepared);
/// The existing files that writing would change.
QStringList filesReplacedBy(const Export& prepared);

} // namespace fuseyard
