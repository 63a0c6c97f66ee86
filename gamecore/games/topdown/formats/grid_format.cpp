#include "gamecore/games/topdown/formats/grid_format.h"

#include "gamecore/formats/builtin.h"
#include "gamecore/formats/map_format.h"
#include "gamecore/formats/movingai/movingai.h"
#include "gamecore/formats/text/text_encoding.h"
#include "gamecore/games/topdown/formats/unity_grid.h"

#include <QRegularExpression>

namespace fuseyard::topdown {

namespace {

/// Returns enough of the file's text to hold its first line.
QString headerOf(const QByteArray& bytes) {
    // The length is even, so that UTF-16 is cut between code units.
    constexpr qsizetype length = 1000;
    return QString::fromUtf8(normaliseText(bytes.left(length), Undecodable::Replace).value_or(QByteArray()));
}

/// Reads both kinds of walkability grid.
class GridFormat final : public MapFormat {
public:
    using MapFormat::MapFormat;

    bool probe(MapSource& source) const override {
        const QString header = headerOf(source.bytes());
        return movingai::looksLikeGrid(header) || looksLikeUnityGrid(header);
    }

    void read(MapSource& source, const OpenOptions&, OpenedMap& opened) const override {
        opened.map = valueOrThrow(readGrid(source.bytes(), mapNameOf(source.path())));
    }
};

} // namespace

Map blankMap(const QString& name, GridSize size) {
    const Map starter = valueOrThrow(builtin::starterMap("topdown"));
    Level level{.name = name, .size = size, .backdrop = importTerrain};
    level.layers.push_back({.name = phrase("Paths"), .tiles = TileGrid(size), .solid = false});
    level.layers.push_back({.name = phrase("Walls"), .tiles = TileGrid(size)});
    return {.name = name,
            .game = starter.game,
            .tilePixels = starter.tilePixels,
            .tilesets = starter.tilesets,
            .levels = {level}};
}

Result<Map> readGrid(const QByteArray& bytes, const QString& name) {
    return catchDiagnostic({}, [&] {
        Properties properties;
        const movingai::Grid grid = looksLikeUnityGrid(headerOf(bytes)) ? readUnityGrid(bytes, properties)
                                                                        : valueOrThrow(movingai::parseGrid(bytes));
        Map map = blankMap(name, grid.size);
        map.properties = properties;
        const TileValue wall = map.idOf(importTerrain, "wall");
        TileGrid& walls = map.levels.front().layers.back().tiles;
        forEachCell(grid.size, [&](Cell cell) {
            if (!grid.passable[grid.size.indexOf(cell)])
                walls.set(cell, wall);
        });
        return map;
    });
}

void registerFormats() {
    static const GridFormat format(
        {.format = Format("grid"), .label = QT_TRANSLATE_NOOP("Fuseyard", "Walkability grid"), .writable = false});
    registerFormat(format);
}

} // namespace fuseyard::topdown
