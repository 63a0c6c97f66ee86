#pragma once

#include "gamecore/formats/map_file.h"
#include "tests/support/drawn_game.h"

namespace fuseyard::test {

/// Builds a map as another game's designer would have saved it from Tiled. Its tiles are 32 pixels large.
class DrawnTmx {
public:
    /// In `rows`, `#` is the first tile of the tileset, and the digits 2 to 4 are the others.
    DrawnTmx& layer(const QString& name, const Drawing& rows, const QString& attributes = {});
    DrawnTmx& objects(const QString& layerName, const QString& xml);
    /// Adds a `tile` element to the tileset.
    DrawnTmx& tile(const QString& xml);

    /// Writes the map and its image, and returns the map's path.
    QString writeTo(const Folder& folder) const;
    Map open() const;

private:
    GridSize m_size;
    QString m_tiles;
    QString m_layers;
};

/// Returns an `object` element of that class which fills one cell. `inside` is what the element holds.
QString tmxObject(const QString& kind, Cell cell, const QString& inside = {}, const QString& name = {});
/// Returns a `properties` element with one property.
QString tmxProperty(const QString& name, const QString& value);

} // namespace fuseyard::test
