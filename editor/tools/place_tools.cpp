#include "editor/tools/place_tools.h"

#include "editor/document/clips.h"
#include "editor/document/objects.h"
#include "editor/document/prefabs.h"
#include "editor/tools/toolbox.h"
#include "gamecore/base/indexing.h"

namespace fuseyard {
namespace {

bool freehand(const Pointer& pointer) {
    return pointer.control() && !editingOf(pointer.document.map().game).objectsOnCells();
}

/// The one under the mouse comes after its mirror images.
std::vector<Object> objectsFor(const Pointer& pointer) {
    const Document& document = pointer.document;
    const Prefab* prefab = findNamed(document.prefabs(), pointer.toolbox.prefab());
    if (!prefab || !document.level().size.contains(pointer.cell()))
        return {};
    const QRectF level = unitsOf(cellsOf(document.level().size));
    const QRectF cell = unitsOf({toPoint(pointer.cell()), QSize(1, 1)});
    const QPointF middle = freehand(pointer) ? pointer.at : cell.center();
    const double drop =
        freehand(pointer) || !editingOf(document.map().game).sideView() ? prefab->height / 2.0 : cell.height() / 2;
    std::vector<Object> objects;
    for (const Mirror image : pointer.toolbox.brush().mirror.images()) {
        const QPointF feet(image.horizontal ? level.width() - middle.x() : middle.x(),
                           (image.vertical ? level.height() - middle.y() : middle.y()) + drop);
        const QPointF corner =
            toPixels(document.map(), (feet - QPointF(prefab->width / 2.0, prefab->height)).toPoint());
        objects.push_back({{}, prefab->name, corner.x(), corner.y()});
    }
    return objects;
}

Cell clipCorner(const Pointer& pointer) {
    const GridSize size = pointer.toolbox.clip().levels.front().size;
    return pointer.cell() - Cell{size.width / 2, size.height / 2};
}

} // namespace

bool PlaceTool::press(const Pointer& pointer) {
    m_placed.clear();
    drag(pointer);
    return true;
}

void PlaceTool::drag(const Pointer& pointer) {
    Document& document = pointer.document;
    if (freehand(pointer) && !m_placed.isEmpty())
        return;
    const int before = countOf(*document.level().objects);
    // Dragging lays a row, one to a cell.
    for (const Object& object : objectsFor(pointer)) {
        const auto isTwin = [&](const Object& other) {
            return other.prefab == object.prefab && other.x == object.x && other.y == object.y;
        };
        if (std::ranges::any_of(*document.level().objects, isTwin))
            continue;
        document.change([&](Map& map) {
            m_placed = addLinked(at(map.levels, document.levelIndex()), withOtherParts(map, object), [&] {
                           editingOf(map.game).objectPlaced(map, document.levelIndex());
                       }).front();
        });
    }
    // A playtest begins at the first spawn point, which should be the one that was clicked and not its mirror image.
    if (countOf(*document.level().objects) > before + 1 && !modelOf(document.map(), document.level().objects->back()))
        document.changeLevel(
            [&](Level& level) { std::swap(at(level.objects.edit(), before), level.objects.edit().back()); });
}

void PlaceTool::release(const Pointer& pointer) {
    Document& document = pointer.document;
    if (!m_placed.isEmpty())
        document.select({{m_placed}});
    document.commit(phrase("Place %1", pointer.toolbox.label()));
}

Ghost PlaceTool::ghost(const Pointer& pointer, bool pressed) {
    Ghost ghost;
    for (const Object& object : pressed ? std::vector<Object>() : objectsFor(pointer)) {
        ghost.caption = editingOf(pointer.document.map().game).objection(pointer.document, object);
        for (const Object& part : withOtherParts(pointer.document.map(), object))
            ghost.objects.push_back({part, ghost.caption});
    }
    return ghost;
}

void PasteTool::release(const Pointer& pointer) {
    if (const auto pasted = pasteClip(pointer.document, pointer.toolbox.clip(), clipCorner(pointer)); !pasted) {
        emit pointer.document.noticed({phrase("Nothing was pasted: %1.", pasted.error().cause)});
        return;
    }
    pointer.document.commit(phrase("Paste"));
    // Later, because it ends this tool.
    QMetaObject::invokeMethod(
        &pointer.toolbox, [&toolbox = pointer.toolbox] { toolbox.setKind(ToolKind::Select); }, Qt::QueuedConnection);
}

Ghost PasteTool::ghost(const Pointer& pointer, bool) {
    const Map& clip = pointer.toolbox.clip();
    const Level& piece = clip.levels.front();
    const Cell corner = clipCorner(pointer);
    Ghost ghost{.outlines = {unitsOf(cellsOf(piece.size).translated(toPoint(corner)))}, .map = &clip};
    for (const Layer& layer : piece.layers)
        ghost.tiles.push_back({layer.tiles, corner});
    for (const Object& object : *piece.objects)
        ghost.objects.push_back({moved(clip, object, toPoint(corner) * unitsPerTile), {}});
    return ghost;
}

} // namespace fuseyard
