#include "editor/tools/tile_tools.h"

#include "editor/document/objects.h"
#include "editor/tools/toolbox.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

#include <QRandomGenerator>

namespace fuseyard {
namespace {

/// Why the designer will not see a stroke on a cell; empty when they will.
QString whyUnseen(const Document& document, Cell cell) {
    const Layer& layer = document.layer();
    const QRegion& selected = document.selection().cells;
    if (!selected.isEmpty() && !selected.contains(toPoint(cell)))
        return phrase("Paint stays inside the selection. Esc drops it.");
    if (!layer.visible)
        return phrase("The layer \"%1\" is hidden, so this stroke does not show.", excerpt(layer.name));
    for (const Layer& above :
         std::span(document.level().layers).subspan(static_cast<std::size_t>(document.layerIndex()) + 1))
        if (above.visible && above.tiles.at(cell) != 0)
            return phrase("This stroke is on \"%1\", and \"%2\" covers it here.", excerpt(layer.name),
                          excerpt(above.name));
    return {};
}

int floorTo(int value, int step) {
    return value - (value % step + step) % step;
}

QRegion insideSelection(const Document& document, const QRegion& cells) {
    return document.selection().cells.isEmpty() ? cells : cells & document.selection().cells;
}

/// A stamp at `corner`, and its mirror images.
Ghost stampGhost(const Pointer& pointer, const TileGrid& stamp, Cell corner) {
    const GridSize level = pointer.document.level().size;
    const Cell last = corner + Cell{stamp.size().width - 1, stamp.size().height - 1};
    Ghost ghost;
    for (const Mirror image : pointer.toolbox.brush().mirror.images()) {
        const QRect cells = QRect::span(toPoint(image.apply(corner, level)), toPoint(image.apply(last, level)));
        TileGrid shown = image.horizontal ? turned(pointer.document.map(), stamp, Turning::FlipHorizontally) : stamp;
        shown = image.vertical ? turned(pointer.document.map(), shown, Turning::FlipVertically) : shown;
        if (!cells.intersects(cellsOf(level)))
            continue;
        ghost.outlines.push_back(unitsOf(cells));
        ghost.tiles.push_back({shown, toCell(cells.topLeft())});
    }
    return ghost;
}

} // namespace

bool TileTool::press(const Pointer& pointer) {
    Document& document = pointer.document;
    if (document.layer().locked) {
        emit document.noticed(
            {phrase("The layer \"%1\" is locked, so nothing was painted.", excerpt(document.layer().name))});
        return false;
    }
    if (pointer.toolbox.kind() != ToolKind::Eraser && pointer.toolbox.brush().stamp.storedCells() == 0) {
        emit document.noticed(
            {phrase("Choose a tile in the palette first. A layer of scenery needs a tileset: see the Tileset menu.")});
        return false;
    }
    if (const QString reason = whyUnseen(document, pointer.cell()); !reason.isEmpty())
        emit document.noticed({reason});
    m_start = pointer.cell();
    m_seed = QRandomGenerator::global()->generate();
    begin(pointer);
    return true;
}

void TileTool::release(const Pointer& pointer) {
    pointer.document.commit(m_label);
    editingOf(pointer.document.map().game).tilePainted(pointer.document, m_start);
}

Ghost TileTool::ghost(const Pointer& pointer, bool pressed) {
    return stampGhost(pointer, stampOf(pressed ? 0 : brush(pointer).stamp.at({})), pointer.cell());
}

Brush TileTool::brush(const Pointer& pointer) const {
    return pointer.toolbox.brush();
}

void TileTool::paintOn(Map& map, const Pointer& pointer, const QRegion& cells, Cell anchor) const {
    const Document& document = pointer.document;
    TileGrid& grid = at(at(map.levels, document.levelIndex()).layers, document.layerIndex()).tiles;
    const Brush used = brush(pointer);
    if (document.selection().cells.isEmpty() || (!used.terrain && used.mirror.images().size() == 1))
        return paint(map, grid, insideSelection(document, cells), anchor, used, m_seed);
    // Mirror images and the edges of a terrain reach beyond the cells that are painted.
    TileGrid painted = grid;
    paint(map, painted, insideSelection(document, cells), anchor, used, m_seed);
    QRect changed;
    painted.forEachDifference(grid, [&](Cell cell) { changed |= QRect(toPoint(cell), QSize(1, 1)); });
    forEachCell(insideSelection(document, changed), [&](Cell cell) { grid.set(cell, painted.at(cell)); });
}

GridSize BrushTool::dabSize(const Pointer& pointer) const {
    return brush(pointer).random ? GridSize{1, 1} : brush(pointer).stamp.size();
}

void BrushTool::begin(const Pointer& pointer) {
    const GridSize size = dabSize(pointer);
    if (!pointer.shift() || !m_last) {
        m_last = pointer.cell();
        m_anchor = pointer.cell() - Cell{size.width / 2, size.height / 2};
    }
    drag(pointer);
}

void BrushTool::drag(const Pointer& pointer) {
    const GridSize size = dabSize(pointer);
    QRegion dabs;
    forEachCell(lineCells(m_last.value_or(pointer.cell()), pointer.cell()), [&](Cell cell) {
        const Cell offset = cell - m_anchor;
        dabs += cellsOf(size).translated(
            toPoint(m_anchor + Cell{floorTo(offset.x, size.width), floorTo(offset.y, size.height)}));
    });
    pointer.document.change([&](Map& map) { paintOn(map, pointer, dabs, m_anchor); });
    m_last = pointer.cell();
}

Ghost BrushTool::ghost(const Pointer& pointer, bool pressed) {
    const GridSize size = dabSize(pointer);
    if (size.area() == 1)
        return TileTool::ghost(pointer, pressed);
    return pressed ? Ghost()
                   : stampGhost(pointer, brush(pointer).stamp, pointer.cell() - Cell{size.width / 2, size.height / 2});
}

bool EraserTool::press(const Pointer& pointer) {
    m_objects = objectAt(pointer.document, pointer.at) != nullptr;
    if (m_objects)
        drag(pointer);
    return m_objects || BrushTool::press(pointer);
}

void EraserTool::drag(const Pointer& pointer) {
    if (!m_objects)
        return BrushTool::drag(pointer);
    const QRectF level = unitsOf(cellsOf(pointer.document.level().size));
    for (const Mirror image : pointer.toolbox.brush().mirror.images()) {
        const QPointF point(image.horizontal ? level.width() - pointer.at.x() : pointer.at.x(),
                            image.vertical ? level.height() - pointer.at.y() : pointer.at.y());
        if (const Object* object = objectAt(pointer.document, point))
            removeObjects(pointer.document, {object->id});
    }
}

Ghost EraserTool::ghost(const Pointer& pointer, bool pressed) {
    const Object* object = pressed ? nullptr : objectAt(pointer.document, pointer.at);
    return object ? Ghost{{boundsOf(pointer.document, *object)}} : BrushTool::ghost(pointer, pressed);
}

Brush EraserTool::brush(const Pointer& pointer) const {
    return {stampOf(0), false, pointer.toolbox.brush().terrain, pointer.toolbox.brush().mirror};
}

const QRegion& BucketTool::areaAt(const Pointer& pointer) {
    const TileGrid& grid = pointer.document.layer().tiles;
    if (!m_area.contains(toPoint(pointer.cell())) || m_grid != grid)
        m_area = floodCells(grid, pointer.cell());
    m_grid = grid;
    return m_area;
}

void BucketTool::begin(const Pointer& pointer) {
    const QRegion area = areaAt(pointer);
    pointer.document.change([&](Map& map) { paintOn(map, pointer, area, pointer.cell()); });
}

Ghost BucketTool::ghost(const Pointer& pointer, bool pressed) {
    Ghost ghost = TileTool::ghost(pointer, pressed);
    const bool changesNothing = brush(pointer).stamp == stampOf(pointer.document.layer().tiles.at(pointer.cell()));
    if (!pressed && !changesNothing)
        ghost.area = insideSelection(pointer.document, areaAt(pointer));
    return ghost;
}

Cell ShapeTool::endOf(const Pointer& pointer) const {
    const Cell way{std::clamp(pointer.cell().x - m_start.x, -2 * limits::levelSide, 2 * limits::levelSide),
                   std::clamp(pointer.cell().y - m_start.y, -2 * limits::levelSide, 2 * limits::levelSide)};
    const int side = std::max(std::abs(way.x), std::abs(way.y));
    const auto snapped = [&](int length) {
        // A line may also be level or upright.
        return m_shape == lineCells && 2 * std::abs(length) < side ? 0 : length < 0 ? -side : side;
    };
    return m_start + (pointer.shift() ? Cell{snapped(way.x), snapped(way.y)} : way);
}

void ShapeTool::drag(const Pointer& pointer) {
    const QRegion cells = m_shape(m_start, endOf(pointer));
    pointer.document.changeAnew(
        [&](Map& map) { paintOn(map, pointer, cells, toCell(cells.boundingRect().topLeft())); });
}

Ghost ShapeTool::ghost(const Pointer& pointer, bool pressed) {
    if (!pressed)
        return TileTool::ghost(pointer, pressed);
    const QRect box = QRect::span(toPoint(m_start), toPoint(endOf(pointer)));
    return {.outlines = {unitsOf(box)}, .caption = phrase("%1 × %2", box.width(), box.height())};
}

} // namespace fuseyard
