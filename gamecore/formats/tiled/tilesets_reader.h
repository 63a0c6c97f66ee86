#pragma once

#include "gamecore/formats/assets/attachments.h"
#include "gamecore/formats/import/tile_marks.h"
#include "gamecore/formats/tiled/xml_tree.h"

namespace fuseyard::tiled {

/// Parses a tileset or template file that a map names, and passes its root to `read`. `tag` is the root's expected tag.
/// Throws DiagnosticError, with that file's name.
void readNamedFile(const QString& path, const char* tag, Warnings& warnings, const std::function<void(Node)>& read);

/// Returns a hash of the collisions and animations of a tileset. It shows the writer whether the designer changed them.
QString digestOfTiles(const Tileset& tileset);

/// Returns the name of the metadata that holds such changes. `labelCounts` counts the labels so far, because tilesets
/// may share one.
QString tilesMetadataName(const QString& label, std::map<QString, int>& labelCounts);

/// A <tileset> has this attribute if only a template named it.
inline constexpr auto impliedMark = "fuseyard-implied";

/// Reads a map's tilesets, and then knows what the file's tile numbers, which Tiled calls gids, stand for.
class TilesetsReader {
public:
    /// Adds to the tilesets that `map` has from its metadata. The map must outlive the reader, and keep its tilesets.
    TilesetsReader(Node root, Map& map, Attachments& attachments, Warnings& warnings);

    /// Returns false if the map numbers every tile as the file does.
    bool renumbers() const { return m_renumbers; }
    TileValue valueOf(TileValue gid) const;
    /// Returns the prefab if the tile is a swatch that Fuseyard drew for one.
    std::optional<QString> prefabOf(TileValue gid) const;
    QString classOf(TileValue gid) const;
    /// Returns which point of a tile object its position refers to, such as "bottomleft".
    QString alignmentOf(TileValue gid) const;
    GridSize pixelsOf(TileValue gid) const;
    /// Returns an element with the properties of the tile, which the objects that show it inherit.
    Node propertyOwnerOf(TileValue gid) const;
    /// Returns the first gid of a tileset file that a template uses. It is added to the map if that does not list it.
    TileValue requireTileset(const QString& path);

private:
    /// Describes the gids of one tileset of the file. The tables are by the tile's number within it.
    struct GidRange {
        TileValue firstId = 0; ///< The tileset's first id in the map, or 0 for Fuseyard's swatches.
        int columns = 0;       ///< The columns that one of Fuseyard's own tilesets has in the file.
        QString path = {};
        QString alignment = {};
        std::map<int, QString> classes = {};
        std::map<int, Node> propertyOwners = {};
        std::map<int, TileValue> values = {}; ///< The cell that each swatch stands for.
        std::map<int, QString> prefabs = {};  ///< The prefab that each swatch stands for.
        std::map<int, TileEvidence> evidence = {};
        bool marksSolidTiles = false;
    };

    /// Returns false unless Fuseyard wrote this tileset, in which case the map has it from its metadata already.
    bool readExported(Node node, GidRange& range);
    Tileset describe(Node node, const QString& folder, int room, GidRange& range);
    void readImported(Node node, TileValue firstGid, int room);
    void finishCollisions();
    /// Also returns the tile's number within the range.
    std::pair<const GidRange&, int> rangeOf(TileValue gid) const;

    Node m_root;
    pugi::xml_document m_propertyStore;
    Map& m_map;
    Attachments& m_attachments;
    Warnings& m_warnings;
    std::map<TileValue, GidRange> m_ranges;
    std::map<QString, int> m_labelCounts;
    std::vector<std::pair<Node, TileValue>> m_unfinished; ///< The tilesets that `finishCollisions` has not seen yet.
    bool m_marksSolidTiles = false;
    bool m_renumbers = false;
};

} // namespace fuseyard::tiled
