#include "gamecore/autotile/tile_stack.h"

#include "gamecore/base/indexing.h"

#include <cmath>

namespace fuseyard {

std::optional<std::vector<Layer>> stackTiles(std::span<const PositionedTile> tiles, const Layer& model,
                                             GridSize cellPixels, int most) {
    const GridSize size = model.tiles.size();
    const auto [width, height] = cellPixels;
    const QRect level(0, 0, size.width * width, size.height * height);
    std::vector<Layer> layers;
    // For each cell, how many layers a further tile there must lie over.
    TileGrid heights(size);
    for (const PositionedTile& tile : tiles) {
        const QRect shown = tile.pixels & level;
        if (shown.isEmpty())
            continue;
        const QRect covered(QPoint(shown.left() / width, shown.top() / height),
                            QPoint(shown.right() / width, shown.bottom() / height));
        // A tile stands on the bottom left corner of its cell.
        const Cell cell{covered.left(), covered.bottom()};
        const Offset offset{model.offset.x + tile.pixels.left() - cell.x * width,
                            model.offset.y + tile.pixels.bottom() + 1 - (cell.y + 1) * height};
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

void snapToGrid(std::span<PositionedTile> tiles, GridSize cellPixels) {
    const auto snapped = [](int place, int step) { return qRound(static_cast<double>(place) / step) * step; };
    for (PositionedTile& tile : tiles) {
        tile.pixels.moveTo(snapped(tile.pixels.left(), std::min(cellPixels.width, tile.pixels.width())),
                           snapped(tile.pixels.top(), std::min(cellPixels.height, tile.pixels.height())));
        tile.opacity = std::ceil(tile.opacity * 4) / 4;
    }
}

} // namespace fuseyard
