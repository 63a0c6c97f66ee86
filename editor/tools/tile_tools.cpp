#include "editor/tools/tile_tools.h"

#include "editor/document/painting.h"
#include "editor/tools/object_tools.h"
#include "gamecore/base/indexing.h"
#include "gamecore/scene/canvas.h"

namespace fuseyard {
namespace {

void changeTiles(Document& document, const std::function<void(TileGrid&)>& apply) {
    document.changeLevel([&](Level& level) { apply(at(level.layers, document.layerIndex()).tiles); });
}

} // namespace

Ghost TileTool::ghost(const Pointer& pointer, bool pressed) const {
    return {toRect(boxOf(pointer.cell())), pressed ? 0 : pointer.brush.tile};
}

void BrushTool::press(const Pointer& pointer) {
    if (!pointer.modifiers.testFlag(Qt::ShiftModifier))
        m_last.reset();
    drag(pointer);
}

void BrushTool::drag(const Pointer& pointer) {
    changeTiles(pointer.document, [&](TileGrid& grid) {
        paintLine(grid, m_last.value_or(pointer.cell()), pointer.cell(), pointer.brush.tile);
    });
    m_last = pointer.cell();
}

void BrushTool::release(const Pointer& pointer) {
    pointer.document.commit(phrase("Paint"));
}

void EraserTool::press(const Pointer& pointer) {
    m_last = pointer.cell();
    m_objects = objectAt(pointer.document, pointer.at) != nullptr;
    drag(pointer);
}

void EraserTool::drag(const Pointer& pointer) {
    if (!m_objects)
        changeTiles(pointer.document, [&](TileGrid& grid) { paintLine(grid, m_last, pointer.cell(), 0); });
    else if (const Object* object = objectAt(pointer.document, pointer.at))
        removeObjects(pointer.document, {object->id});
    m_last = pointer.cell();
}

void EraserTool::release(const Pointer& pointer) {
    pointer.document.commit(phrase("Erase"));
}

Ghost EraserTool::ghost(const Pointer& pointer, bool pressed) const {
    const Object* object = pressed ? nullptr : objectAt(pointer.document, pointer.at);
    return {object ? boundsOf(pointer.document, *object) : toRect(boxOf(pointer.cell()))};
}

void BucketTool::press(const Pointer& pointer) {
    changeTiles(pointer.document, [&](TileGrid& grid) { floodFill(grid, pointer.cell(), pointer.brush.tile); });
}

void BucketTool::release(const Pointer& pointer) {
    pointer.document.commit(phrase("Fill"));
}

void RectangleTool::press(const Pointer& pointer) {
    m_corner = pointer.cell();
    m_before = pointer.document.layer().tiles;
    drag(pointer);
}

void RectangleTool::drag(const Pointer& pointer) {
    changeTiles(pointer.document, [&](TileGrid& grid) {
        grid = m_before;
        paintRectangle(grid, m_corner, pointer.cell(), pointer.brush.tile);
    });
}

void RectangleTool::release(const Pointer& pointer) {
    pointer.document.commit(phrase("Paint a rectangle"));
}

} // namespace fuseyard
