#pragma once

#include "gamecore/formats/export.h"
#include "gamecore/formats/tiled/xml_tree.h"

#include <set>

namespace fuseyard::tiled {

/// Numbers a map's tiles for Tiled. Tiles from images keep their ids. All others, and the prefabs, are drawn as the
/// swatches of one more tileset.
class TilesetsWriter {
public:
    /// Paths are written relative to `folder`. The arguments must outlive the writer.
    TilesetsWriter(Node root, const Map& map, QString folder, Export& prepared);

    /// Returns whether the tileset came from Tiled, and is written as it was read.
    bool isRoundTripped(const MapTileset& entry) const { return m_roundTripped.contains(entry.firstId); }
    /// Returns whether the reader would need the map's metadata to get the same tilesets back.
    bool needsMetadata() const { return m_needsMetadata || m_swatches.size() > m_optionalSwatches; }

    /// `raw` says that the layer holds the game's own cell values instead of tile ids.
    TileGrid gidsOf(const TileGrid& grid, bool raw);
    TileValue gidOf(TileValue value);
    TileValue gidOfPrefab(const QString& prefab);
    /// Returns the "objectalignment" of the tileset that the tile is written with, if that is known.
    std::optional<QString> alignmentOf(TileValue value) const;
    /// Makes an <image> name the file, which is written beside the map if it has no place.
    void nameImage(Node image, const ImageFile& file);

    /// Call last: adds the swatches that were asked for.
    void finish(const SwatchPainter& painter);

private:
    void describe(const MapTileset& entry);
    void addPaletteSwatches();
    /// Returns the label that the tileset has when the file is read again.
    QString writeLabel(Node node, const QString& label);
    void removeUnusedImpliedTilesets();
    Node addTileset(TileValue firstGid, const QString& name, GridSize tile);
    TileValue gidOfSwatch(const Swatch& swatch);
    /// Returns nothing for a tile that Tiled cannot take from an image.
    std::optional<TileValue> directGid(TileValue value) const;

    Node m_root;
    const Map& m_map;
    QString m_folder;
    Export& m_export;
    std::map<TileValue, Node> m_roundTripped;
    std::map<TileValue, GridSize> m_sheets; ///< The tiles across and down of each described image, by its first id.
    std::vector<Swatch> m_swatches;
    std::map<std::tuple<TileValue, int, bool, std::optional<QString>>, int> m_swatchNumbers;
    std::size_t m_optionalSwatches = 0; ///< If no more swatches than these are asked for, none is written.
    TileValue m_firstSwatch = 1;
    bool m_needsMetadata = false;
    bool m_renumbers = false;
};

} // namespace fuseyard::tiled
