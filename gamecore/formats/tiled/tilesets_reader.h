#pragma once

#include "gamecore/formats/assets/attachments.h"
#include "gamecore/formats/tiled/xml_tree.h"

namespace fuseyard::tiled {

/// A tileset or template that a map names. Throws DiagnosticError, with that file's name.
void readNamedFile(const QString& path, const char* tag, Warnings& warnings, const std::function<void(Node)>& read);

/// Tells whether the designer has changed what a tileset's tiles do.
QString digestOfTiles(const Tileset& tileset);

/// The name of the note that holds such changes. `labelCounts` counts the labels so far, as tilesets may share one.
QString tilesMetadataName(const QString& label, std::map<QString, int>& labelCounts);

/// Reads a map's tilesets, and then knows what the file's tile numbers stand for.
class TilesetsReader {
public:
    /// Adds to the tilesets that `map` has from its notes. The map must outlive the reader, and keep them.
    TilesetsReader(Node root, Map& map, Attachments& attachments, Warnings& warnings);

    /// False when the map numbers every tile as the file does.
    bool renumbers() const { return m_renumbers; }
    TileValue valueOf(TileValue gid) const;
    /// For a tile that Fuseyard drew for one of its prefabs.
    std::optional<QString> prefabOf(TileValue gid) const;
    QString classOf(TileValue gid) const;
    /// Which point of a tile object its place is, such as "bottomleft".
    QString alignmentOf(TileValue gid) const;
    GridSize pixelsOf(TileValue gid) const;
    /// 0 when the map does not use that tileset file.
    TileValue firstGidOf(const QString& path) const;

private:
    struct GidRange {
        TileValue firstId = 0; ///< 0 for swatches.
        int columns = 0;       ///< In the file, for one of Fuseyard's own tilesets.
        QString path = {};
        QString alignment = {};
        std::map<int, QString> classes = {};
        std::map<int, TileValue> values = {};
        std::map<int, QString> prefabs = {};
    };

    bool readExported(Node node, GidRange& range);
    Tileset describe(Node node, const QString& folder, int room, GidRange& range);
    void readImported(Node node, TileValue firstGid, int room);
    /// With the tile's number in it.
    std::pair<const GidRange&, int> rangeOf(TileValue gid) const;

    Map& m_map;
    Attachments& m_attachments;
    Warnings& m_warnings;
    std::map<TileValue, GidRange> m_ranges;
    std::map<QString, int> m_labelCounts;
    bool m_renumbers = false;
};

} // namespace fuseyard::tiled
