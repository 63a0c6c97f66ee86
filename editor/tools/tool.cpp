#include "editor/tools/tool.h"

#include "editor/document/objects.h"
#include "editor/tools/link_tool.h"
#include "editor/tools/place_tools.h"
#include "editor/tools/select_tool.h"
#include "editor/tools/tile_tools.h"

namespace fuseyard {

Cell ToolContext::cell() const {
    return cellOf(position);
}

bool ToolContext::isOffGrid() const {
    return control() && !gameEditingFor(document.map().game).objectsOnCells();
}

std::unique_ptr<Tool> makeTool(ToolKind kind) {
    switch (kind) {
    case ToolKind::Brush:
        return std::make_unique<BrushTool>();
    case ToolKind::Eraser:
        return std::make_unique<EraserTool>();
    case ToolKind::Bucket:
        return std::make_unique<BucketTool>();
    case ToolKind::Rectangle:
        return std::make_unique<ShapeTool>(rectangleCells, phrase("Paint a rectangle"));
    case ToolKind::Line:
        return std::make_unique<ShapeTool>(lineCells, phrase("Paint a line"));
    case ToolKind::Ellipse:
        return std::make_unique<ShapeTool>(ellipseCells, phrase("Paint an ellipse"));
    case ToolKind::Place:
        return std::make_unique<PlaceTool>();
    case ToolKind::Paste:
        return std::make_unique<PasteTool>();
    case ToolKind::Link:
        return std::make_unique<LinkTool>();
    default:
        return std::make_unique<SelectTool>(kind);
    }
}

bool paintsWithStamp(ToolKind kind) {
    constexpr std::array kinds{ToolKind::Brush, ToolKind::Bucket, ToolKind::Rectangle, ToolKind::Line,
                               ToolKind::Ellipse};
    return std::ranges::count(kinds, kind) > 0;
}

bool allowsHandles(ToolKind kind) {
    constexpr std::array kinds{ToolKind::Place, ToolKind::Select, ToolKind::Wand, ToolKind::SameTile,
                               ToolKind::Objects};
    return std::ranges::count(kinds, kind) > 0;
}

QRectF unitsOf(const QRect& cells) {
    return {cells.topLeft() * unitsPerTile, cells.size() * unitsPerTile};
}

} // namespace fuseyard
