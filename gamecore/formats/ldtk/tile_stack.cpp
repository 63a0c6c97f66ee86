#include "gamecore/formats/ldtk/tile_stack.h"

#include "gamecore/base/indexing.h"

namespace fuseyard::ldtk {

std::optional<std::vector<Layer>> stackTiles(std::span<const PositionedTile> tiles, const Layer& model, int cellSide,
                                             int most) {
    const GridSize size = model.tiles.size();
    const QRect level(0, 0, size.width * cellSide, size.height * cellSide);
    std::vector<Layer> layers;
    // For each cell, how many layers a further tile there must lie over.
    TileGrid heights(size);
    for (const PositionedTile& tile : tiles) {
        const QRect shown = tile.pixels & level;
        if (shown.isEmpty())
            continue;
        const QRect covered(QPoint(shown.left() / cellSide, shown.top() / cellSide),
                            QPoint(shown.right() / cellSide, shown.bottom() / cellSide));
        // A tile stands on the bottom left corner of its cell.
        const Cell cell{covered.left(), covered.bottom()};
        const Offset offset{model.offset.x + tile.pixels.left() - cell.x * cellSide,
                            model.offset.y + tile.pixels.bottom() + 1 - (cell.y + 1) * cellSide};
        const double opacity = model.opacity * tile.opacity;
        int index = 0;
        for (int y = covered.top(); y <= covered.bottom(); ++y)
            for (int x = covered.left(); x <= covered.right(); ++x)
                index = std::max(index, static_cast<int>(heights.at({x, y})));
        while (index < countOf(layers) && (at(layers, index).offset != offset || at(layers, index).opacity != opacity))
            ++index;
        if (index >= most)
            return std::nullopt;
        if (index == countOf(layers)) {
            Layer& added = layers.emplace_back(model);
            if (index > 0)
                added.name += ' ' + QString::number(index + 1);
            added.offset = offset;
            added.opacity = opacity;
        }
        at(layers, index).tiles.set(cell, tile.value);
        for (int y = covered.top(); y <= covered.bottom(); ++y)
            heights.fill({covered.left(), y}, covered.width(), static_cast<TileValue>(index + 1));
    }
    return layers;
}

} // namespace fuseyard::ldtk
