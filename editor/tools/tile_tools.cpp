#include "editor/tools/tile_tools.h"

#include "editor/document/objects.h"
#include "editor/tools/toolbox.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

#include <QRandomGenerator>

namespace fuseyard {
namespace {

/// Returns why a stroke on a cell will not be seen, or an empty text if it will.
QString whyStrokeIsHidden(const Document& document, int layerIndex, Cell cell) {
    const Layer& layer = at(document.level().layers, layerIndex);
    const QRegion& selected = document.selection().cells;
    if (!selected.isEmpty() && !selected.contains(toPoint(cell)))
        return phrase("Only the selected cells are painted. Press Esc to clear the selection.");
    if (!stateOf(document.level(), layer).visible)
        return phrase("The layer \"%1\" is hidden, so this stroke does not show.", excerpt(layer.name));
    for (const Layer& above : std::span(document.level().layers).subspan(static_cast<std::size_t>(layerIndex) + 1))
        if (stateOf(document.level(), above).visible && !above.front && !layer.front && !mediumOf(above) &&
            above.tiles.at(cell) != 0)
            return phrase("This stroke is on \"%1\", and \"%2\" covers it here.", excerpt(layer.name),
                          excerpt(above.name));
    return {};
}

int roundDownToMultiple(int value, int step) {
    return value - (value % step + step) % step;
}

QRegion insideSelection(const Document& document, const QRegion& cells) {
    return document.selection().cells.isEmpty() ? cells : cells & document.selection().cells;
}

/// Previews a stamp at `corner`, and its mirrored copies.
ToolPreview stampPreview(const ToolContext& context, const TileGrid& stamp, Cell corner) {
    const GridSize level = context.document.level().size;
    const Cell last = corner + Cell{stamp.size().width - 1, stamp.size().height - 1};
    ToolPreview preview;
    for (const Mirror copy : context.toolbox.brush().mirror.copies()) {
        const QRect cells = QRect::span(toPoint(copy.apply(corner, level)), toPoint(copy.apply(last, level)));
        if (!cells.intersects(cellsOf(level)))
            continue;
        TileGrid shown = stamp;
        if (copy.horizontal)
            shown = transformedStamp(context.document.map(), shown, StampTransform::FlipHorizontally);
        if (copy.vertical)
            shown = transformedStamp(context.document.map(), shown, StampTransform::FlipVertically);
        preview.outlines.push_back(unitsOf(cells));
        preview.tiles.push_back({shown, toCell(cells.topLeft())});
    }
    return preview;
}

} // namespace

bool TileTool::press(const ToolContext& context) {
    Document& document = context.document;
    const int layerIndex = layerForStamp(document, brush(context).stamp);
    if (const Layer& layer = at(document.level().layers, layerIndex); stateOf(document.level(), layer).locked) {
        emit document.noticeRequested(
            {phrase("The layer \"%1\" is locked, so nothing was painted.", excerpt(layer.name))});
        return false;
    }
    if (context.toolbox.kind() != ToolKind::Eraser && context.toolbox.brush().stamp.storedCells() == 0) {
        emit document.noticeRequested(
            {phrase("Choose a tile in the palette first. A layer of scenery needs a tileset: see the Tileset menu.")});
        return false;
    }
    if (const QString reason = whyStrokeIsHidden(document, layerIndex, context.cell()); !reason.isEmpty())
        emit document.noticeRequested({reason});
    m_startCell = context.cell();
    m_seed = QRandomGenerator::global()->generate();
    begin(context);
    return true;
}

void TileTool::release(const ToolContext& context) {
    context.document.commit(m_label);
    gameEditingFor(context.document.map().game).tilePainted(context.document, m_startCell);
}

ToolPreview TileTool::preview(const ToolContext& context, bool pressed) {
    return stampPreview(context, stampOf(pressed ? 0 : brush(context).stamp.at({})), context.cell());
}

Brush TileTool::brush(const ToolContext& context) const {
    return context.toolbox.brush();
}

void TileTool::paintOn(Map& map, const ToolContext& context, const QRegion& cells, Cell anchor) const {
    applyStroke(map, context, [&](TileGrid& grid) { paintGrid(grid, context, cells, anchor); });
}

void TileTool::applyStroke(Map& map, const ToolContext& context, const GridEdit& edit) const {
    paintWithMedia(context.document, map, brush(context).stamp, edit);
}

void TileTool::paintGrid(TileGrid& grid, const ToolContext& context, const QRegion& cells, Cell anchor) const {
    const Document& document = context.document;
    const Map& map = document.map();
    const Brush used = brush(context);
    if (document.selection().cells.isEmpty() || (!used.joinsTerrains() && used.mirror.copies().size() == 1)) {
        paint(map, grid, insideSelection(document, cells), anchor, used, m_seed);
        return;
    }
    // Mirrored copies and the edges of a terrain reach beyond the cells that are painted.
    TileGrid painted = grid;
    paint(map, painted, insideSelection(document, cells), anchor, used, m_seed);
    QRect changed;
    painted.forEachDifference(grid, [&](Cell cell) { changed |= QRect(toPoint(cell), QSize(1, 1)); });
    forEachCell(insideSelection(document, changed), [&](Cell cell) { grid.set(cell, painted.at(cell)); });
}

GridSize BrushTool::footprintSize(const ToolContext& context) const {
    return brush(context).random ? GridSize{1, 1} : brush(context).stamp.size();
}

void BrushTool::begin(const ToolContext& context) {
    const GridSize size = footprintSize(context);
    if (!context.shift() || !m_lastCell) {
        m_lastCell = context.cell();
        m_anchor = context.cell() - Cell{size.width / 2, size.height / 2};
    }
    drag(context);
}

void BrushTool::drag(const ToolContext& context) {
    const GridSize size = footprintSize(context);
    QRegion footprints;
    forEachCell(lineCells(m_lastCell.value_or(context.cell()), context.cell()), [&](Cell cell) {
        const Cell offset = cell - m_anchor;
        footprints += cellsOf(size).translated(toPoint(
            m_anchor + Cell{roundDownToMultiple(offset.x, size.width), roundDownToMultiple(offset.y, size.height)}));
    });
    context.document.change([&](Map& map) { paintOn(map, context, footprints, m_anchor); });
    m_lastCell = context.cell();
}

ToolPreview BrushTool::preview(const ToolContext& context, bool pressed) {
    const GridSize size = footprintSize(context);
    if (size.area() == 1)
        return TileTool::preview(context, pressed);
    return pressed
               ? ToolPreview()
               : stampPreview(context, brush(context).stamp, context.cell() - Cell{size.width / 2, size.height / 2});
}

bool EraserTool::press(const ToolContext& context) {
    m_levelAtPress = context.document.level();
    m_erasesObjects = objectAt(context.document, context.position) != nullptr;
    if (m_erasesObjects)
        drag(context);
    return m_erasesObjects || BrushTool::press(context);
}

void EraserTool::drag(const ToolContext& context) {
    if (!m_erasesObjects) {
        BrushTool::drag(context);
        return;
    }
    const QRectF level = unitsOf(cellsOf(context.document.level().size));
    for (const Mirror copy : context.toolbox.brush().mirror.copies()) {
        const QPointF point(copy.horizontal ? level.width() - context.position.x() : context.position.x(),
                            copy.vertical ? level.height() - context.position.y() : context.position.y());
        if (const Object* object = objectAt(context.document, point))
            removeObjects(context.document, {object->id});
    }
}

ToolPreview EraserTool::preview(const ToolContext& context, bool pressed) {
    const Object* object = pressed ? nullptr : objectAt(context.document, context.position);
    return object ? ToolPreview{{boundsOf(context.document, *object)}} : BrushTool::preview(context, pressed);
}

Brush EraserTool::brush(const ToolContext& context) const {
    return {.stamp = stampOf(0),
            .terrain = context.toolbox.brush().joinsTerrains(),
            .mirror = context.toolbox.brush().mirror};
}

void EraserTool::applyStroke(Map& map, const ToolContext& context, const GridEdit& edit) const {
    const Document& document = context.document;
    eraseTopTiles(at(map.levels, document.levelIndex()), m_levelAtPress, document.layerIndex(), edit);
}

const QRegion& BucketTool::areaAt(const ToolContext& context) {
    const Document& document = context.document;
    const Cell cell = context.cell();
    Inputs inputs{.layer = document.layerIndex()};
    for (const Layer& layer : document.level().layers)
        inputs.layers.emplace_back(layer.tiles, stateOf(document.level(), layer).visible);
    if (poursAt(document, brush(context).stamp, cell))
        inputs.surfaceRow = cell.y;
    if (!m_area.contains(toPoint(cell)) || m_inputs != inputs)
        m_area = inputs.surfaceRow ? basinCells(document, cell)
                                   : floodCells(topTiles(document.level(), document.layerIndex()), cell);
    m_inputs = std::move(inputs);
    return m_area;
}

void BucketTool::begin(const ToolContext& context) {
    const QRegion area = areaAt(context);
    context.document.change([&](Map& map) { paintOn(map, context, area, context.cell()); });
}

ToolPreview BucketTool::preview(const ToolContext& context, bool pressed) {
    ToolPreview preview = TileTool::preview(context, pressed);
    const Level& level = context.document.level();
    const Layer& top = at(level.layers, topLayerAt(level, context.document.layerIndex(), context.cell()));
    const bool changesNothing = brush(context).stamp == stampOf(top.tiles.at(context.cell()));
    if (!pressed && !changesNothing)
        preview.area = insideSelection(context.document, areaAt(context));
    return preview;
}

Cell ShapeTool::endOf(const ToolContext& context) const {
    const Cell extent{std::clamp(context.cell().x - m_startCell.x, -2 * limits::levelSide, 2 * limits::levelSide),
                      std::clamp(context.cell().y - m_startCell.y, -2 * limits::levelSide, 2 * limits::levelSide)};
    const int side = std::max(std::abs(extent.x), std::abs(extent.y));
    const auto snapped = [&](int length) {
        // A line may also be horizontal or vertical.
        if (m_shape == lineCells && 2 * std::abs(length) < side)
            return 0;
        return length < 0 ? -side : side;
    };
    return m_startCell + (context.shift() ? Cell{snapped(extent.x), snapped(extent.y)} : extent);
}

void ShapeTool::drag(const ToolContext& context) {
    const QRegion cells = m_shape(m_startCell, endOf(context));
    context.document.replaceGesture(
        [&](Map& map) { paintOn(map, context, cells, toCell(cells.boundingRect().topLeft())); });
}

ToolPreview ShapeTool::preview(const ToolContext& context, bool pressed) {
    if (!pressed)
        return TileTool::preview(context, pressed);
    const QRect box = QRect::span(toPoint(m_startCell), toPoint(endOf(context)));
    return {.outlines = {unitsOf(box)}, .caption = phrase("%1 × %2", box.width(), box.height())};
}

} // namespace fuseyard
