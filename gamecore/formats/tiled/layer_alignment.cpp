#include "gamecore/formats/tiled/layer_alignment.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/tiled/layer_attributes.h"

#include <QRect>

namespace fuseyard::tiled {
namespace {

/// How one layer is changed. The two parts together move its picture as far as all else in the level moves.
struct LayerMove {
    Cell cells;
    Offset offset; ///< It is added to the layer's offset.
};

QRect paintedCellsOf(const TileGrid& grid) {
    QRect painted;
    grid.forEachChangedRun(TileGrid(grid.size()), [&](Cell first, int length, TileValue value) {
        if (value != 0)
            painted |= QRect(first.x, first.y, length, 1);
    });
    return painted;
}

void shiftPoint(double& x, double& y, Offset by) {
    x = std::clamp(unshifted(x, -by.x), -limits::coordinate, limits::coordinate);
    y = std::clamp(unshifted(y, -by.y), -limits::coordinate, limits::coordinate);
}

/// Gives the level another size, and moves all that is in it by `shift` pixels.
void moveContents(Level& level, GridSize size, Offset shift, std::span<const LayerMove> moves) {
    const auto moveOrigin = [&](LayerStyle& style) {
        if (style.parallaxOrigin)
            shiftPoint(style.parallaxOrigin->x, style.parallaxOrigin->y, shift);
    };
    level.size = size;
    for (int index = 0; index < countOf(level.layers); ++index) {
        Layer& layer = at(level.layers, index);
        layer.tiles = layer.tiles.resized(size, at(moves, index).cells);
        shiftPoint(layer.offset.x, layer.offset.y, at(moves, index).offset);
        moveOrigin(layer.style);
    }
    for (ObjectLayer& layer : level.objectLayers)
        moveOrigin(layer.style);
    for (Object& object : level.objects.edit())
        shiftPoint(object.x, object.y, shift);
}

/// The move of a layer that is not aligned itself. `growth` is where the level's first cell goes.
LayerMove passiveMoveOf(const Layer& layer, Cell growth, Offset shift, GridSize tilePixels) {
    if (layer.image)
        return {growth, shift};
    return {growth, {shift.x - growth.x * tilePixels.width, shift.y - growth.y * tilePixels.height}};
}

std::map<int, Node> tileLayersById(Node root) {
    std::map<int, Node> layers;
    for (const Node node : descendantsOf(root))
        if (is(node, "layer"))
            layers[node.attribute("id").as_int()] = node;
    return layers;
}

void setMark(Node node, std::initializer_list<double> numbers) {
    QStringList texts;
    std::ranges::transform(numbers, std::back_inserter(texts), formatNumber);
    set(node, alignedMark, texts.join(u' '));
}

/// The numbers of a mark. Those that it lacks are 0.
class Mark {
public:
    explicit Mark(Node node) : m_texts(textOf(node, alignedMark).split(u' ')) {}

    Offset offsetAt(int index) const { return {number(index), number(index + 1)}; }
    Cell cellAt(int index) const { return {static_cast<int>(number(index)), static_cast<int>(number(index + 1))}; }
    GridSize sizeAt(int index) const {
        const Cell sides = cellAt(index);
        return {std::clamp(sides.x, 1, limits::levelSide), std::clamp(sides.y, 1, limits::levelSide)};
    }

private:
    double number(int index) const {
        return std::clamp(parseNumber(m_texts.value(index)).value_or(0), -limits::coordinate, limits::coordinate);
    }

    QStringList m_texts;
};

} // namespace

void alignSolidLayers(Node root, Level& level, GridSize tilePixels, const std::set<int>& ignored, Warnings& warnings) {
    const auto isAligned = [&](const Layer& layer) {
        return layer.solid && !layer.image && !ignored.contains(layer.roundTripId);
    };
    const auto isOffGrid = [&](const Layer& layer) { return isAligned(layer) && layer.offset != Offset(); };
    if (std::ranges::none_of(level.layers, isOffGrid))
        return;
    const auto weightOf = [&](const Layer& layer) { return isAligned(layer) ? layer.tiles.storedCells() : -1; };
    const Offset largest = std::ranges::max_element(level.layers, {}, weightOf)->offset;
    const Offset between{std::remainder(largest.x, tilePixels.width), std::remainder(largest.y, tilePixels.height)};
    const auto cellsOf = [&](const Layer& layer) {
        return Cell{qRound((layer.offset.x - between.x) / tilePixels.width),
                    qRound((layer.offset.y - between.y) / tilePixels.height)};
    };

    QRect extent(0, 0, level.size.width, level.size.height);
    for (const Layer& layer : level.layers)
        if (isAligned(layer))
            extent |= paintedCellsOf(layer.tiles).translated(cellsOf(layer).x, cellsOf(layer).y);
    const GridSize size{extent.width(), extent.height()};
    const std::int64_t addedCells =
        (std::int64_t{size.width} * size.height - std::int64_t{level.size.width} * level.size.height) *
        countOf(level.layers);
    if (std::max(size.width, size.height) > limits::levelSide || addedCells > limits::cells / limits::levels) {
        warnings.push_back({phrase("the offsets of solid layers are ignored, as the level would become too large")});
        return;
    }

    const Cell growth{-extent.x(), -extent.y()};
    const Offset shift{growth.x * tilePixels.width - between.x, growth.y * tilePixels.height - between.y};
    std::map<int, Node> nodes = tileLayersById(root);
    std::vector<LayerMove> moves;
    for (const Layer& layer : level.layers) {
        if (!isAligned(layer)) {
            moves.push_back(passiveMoveOf(layer, growth, shift, tilePixels));
            continue;
        }
        const Cell cells = cellsOf(layer);
        const Node node = nodes[layer.roundTripId];
        const double error = std::hypot(layer.offset.x - between.x - cells.x * tilePixels.width,
                                        layer.offset.y - between.y - cells.y * tilePixels.height);
        if (error >= 0.5)
            warnings.push_back(
                {.cause = phrase("the solid layer \"%1\" lies between cells, and is moved to the nearest",
                                 excerpt(layer.name)),
                 .line = lineOf(node)});
        moves.push_back({growth + cells, {-layer.offset.x, -layer.offset.y}});
        setMark(node, {1.0 * moves.back().cells.x, 1.0 * moves.back().cells.y, layer.offset.x, layer.offset.y});
    }
    setMark(root, {shift.x, shift.y, 1.0 * growth.x, 1.0 * growth.y, 1.0 * level.size.width, 1.0 * level.size.height,
                   1.0 * size.width, 1.0 * size.height});
    moveContents(level, size, shift, moves);
}

Map withOffsetsRestored(Map map, Node root) {
    for (Level& level : map.levels)
        for (Layer& layer : level.layers)
            if (layer.solid && !layer.image && layer.offset != Offset())
                layer.properties[QString("fuseyard.") + ignoredOffsetMetadata] = "true";
    const Mark ofMap(root);
    if (!root.attribute(alignedMark) || map.levels.size() != 1 || map.levels.front().size != ofMap.sizeAt(6))
        return map;

    Level& level = map.levels.front();
    const Offset shift{-ofMap.offsetAt(0).x, -ofMap.offsetAt(0).y};
    const GridSize size = ofMap.sizeAt(4);
    std::map<int, Node> nodes = tileLayersById(root);
    std::vector<LayerMove> moves;
    for (const Layer& layer : level.layers) {
        const Node node = nodes[layer.roundTripId];
        const Mark ofLayer(node);
        const LayerMove move = node.attribute(alignedMark)
                                   ? LayerMove{Cell{} - ofLayer.cellAt(0), ofLayer.offsetAt(2)}
                                   : passiveMoveOf(layer, Cell{} - ofMap.cellAt(2), shift, map.tilePixels);
        const QRect painted = paintedCellsOf(layer.tiles).translated(move.cells.x, move.cells.y);
        if (!painted.isEmpty() && !QRect(0, 0, size.width, size.height).contains(painted))
            return map;
        moves.push_back(move);
    }
    moveContents(level, size, shift, moves);
    return map;
}

} // namespace fuseyard::tiled
