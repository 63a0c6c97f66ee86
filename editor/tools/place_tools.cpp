#include "editor/tools/place_tools.h"

#include "editor/document/links.h"
#include "editor/document/objects.h"
#include "editor/document/prefabs.h"
#include "editor/operations/paste.h"
#include "editor/tools/toolbox.h"
#include "gamecore/base/indexing.h"

namespace fuseyard {
namespace {

/// Returns the objects that a click would place. The one under the mouse comes after its mirrored copies.
std::vector<Object> objectsFor(const ToolContext& context) {
    const Document& document = context.document;
    const Prefab* prefab = findNamed(document.prefabs(), context.toolbox.prefab());
    if (!prefab || !document.level().size.contains(context.cell()))
        return {};
    const QRectF level = unitsOf(cellsOf(document.level().size));
    const QRectF cell = unitsOf({toPoint(context.cell()), QSize(1, 1)});
    const QPointF middle = context.isOffGrid() ? context.position : cell.center();
    // Seen from the side, an object stands on the cell's bottom edge. Otherwise it is centred.
    const bool isCentred = context.isOffGrid() || !gameEditingFor(document.map().game).sideView();
    const double centreToFeet = isCentred ? prefab->height / 2.0 : cell.height() / 2;
    std::vector<Object> objects;
    for (const Mirror copy : context.toolbox.brush().mirror.copies()) {
        const QPointF feet(copy.horizontal ? level.width() - middle.x() : middle.x(),
                           (copy.vertical ? level.height() - middle.y() : middle.y()) + centreToFeet);
        const QPointF corner =
            toPixels(document.map(), (feet - QPointF(prefab->width / 2.0, prefab->height)).toPoint());
        objects.push_back({.id = {}, .prefab = prefab->name, .x = corner.x(), .y = corner.y()});
    }
    return objects;
}

Cell clipCorner(const ToolContext& context) {
    const GridSize size = context.toolbox.clip().levels.front().size;
    return context.cell() - Cell{size.width / 2, size.height / 2};
}

} // namespace

bool PlaceTool::press(const ToolContext& context) {
    const Result<QString> layer = layerForNewObjects(context.document);
    if (!layer) {
        emit context.document.noticeRequested({phrase("Nothing was placed: %1.", layer.error().cause)});
        return false;
    }
    m_layer = *layer;
    m_placed.clear();
    m_lastCell = context.cell();
    place(context);
    return true;
}

/// A drag places one object on each cell that it passes, however fast the mouse moves.
void PlaceTool::drag(const ToolContext& context) {
    const QPoint from = toPoint(std::exchange(m_lastCell, context.cell()));
    const QPoint way = toPoint(context.cell()) - from;
    const int steps = context.isOffGrid() ? 0 : std::max(std::abs(way.x()), std::abs(way.y()));
    for (int step = 1; step < steps; ++step) {
        ToolContext passed = context;
        passed.position = unitsOf({from + way * step / steps, QSize(1, 1)}).center();
        place(passed);
    }
    place(context);
}

void PlaceTool::place(const ToolContext& context) {
    Document& document = context.document;
    if (context.isOffGrid() && !m_placed.isEmpty())
        return;
    const int before = countOf(*document.level().objects);
    for (const Object& object : objectsFor(context)) {
        const auto isDuplicate = [&](const Object& other) {
            return other.prefab == object.prefab && other.x == object.x && other.y == object.y;
        };
        if (std::ranges::any_of(*document.level().objects, isDuplicate))
            continue;
        document.change([&](Map& map) {
            const auto onAdded = [&] { gameEditingFor(map.game).objectPlaced(map, document.levelIndex()); };
            std::vector<Object> parts = withOtherParts(map, object);
            for (Object& part : parts)
                part.layer = m_layer;
            m_placed = addObjectsKeepingLinks(at(map.levels, document.levelIndex()), parts, onAdded).front();
        });
    }
    // A playtest begins at the first spawn point, which should be the one that was clicked and not a mirrored copy.
    if (countOf(*document.level().objects) > before + 1 &&
        !ownPrefabOf(document.map(), document.level().objects->back()))
        document.changeLevel(
            [&](Level& level) { std::swap(at(level.objects.edit(), before), level.objects.edit().back()); });
}

void PlaceTool::release(const ToolContext& context) {
    Document& document = context.document;
    if (!m_placed.isEmpty())
        document.select({{m_placed}});
    document.commit(phrase("Place %1", context.toolbox.label()));
}

ToolPreview PlaceTool::preview(const ToolContext& context, bool pressed) {
    if (pressed)
        return {};
    ToolPreview preview;
    for (const Object& object : objectsFor(context)) {
        preview.caption = gameEditingFor(context.document.map().game).placementProblem(context.document, object);
        for (const Object& part : withOtherParts(context.document.map(), object))
            preview.objects.push_back({part, preview.caption});
    }
    return preview;
}

void PasteTool::release(const ToolContext& context) {
    if (const auto pasted = pasteClip(context.document, context.toolbox.clip(), clipCorner(context)); !pasted) {
        emit context.document.noticeRequested({phrase("Nothing was pasted: %1.", pasted.error().cause)});
        return;
    }
    context.document.commit(phrase("Paste"));
    // This is queued, because changing the tool destroys this one.
    QMetaObject::invokeMethod(
        &context.toolbox, [&toolbox = context.toolbox] { toolbox.setKind(ToolKind::Select); }, Qt::QueuedConnection);
}

ToolPreview PasteTool::preview(const ToolContext& context, bool) {
    const Map& clip = context.toolbox.clip();
    const Level& piece = clip.levels.front();
    const Cell corner = clipCorner(context);
    ToolPreview preview{.outlines = {unitsOf(cellsOf(piece.size).translated(toPoint(corner)))}, .map = &clip};
    for (const Layer& layer : piece.layers)
        preview.tiles.push_back({layer.tiles, corner});
    for (const Object& object : *piece.objects)
        preview.objects.push_back({movedObject(clip, object, toPoint(corner) * unitsPerTile), {}});
    return preview;
}

} // namespace fuseyard
