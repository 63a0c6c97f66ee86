#include "editor/tools/tool.h"

#include "editor/tools/object_tools.h"
#include "editor/tools/tile_tools.h"

#include <cmath>

namespace fuseyard {

Cell Pointer::cell() const {
    return {static_cast<int>(std::floor(at.x() / unitsPerTile)), static_cast<int>(std::floor(at.y() / unitsPerTile))};
}

std::unique_ptr<Tool> makeTool(ToolKind kind) {
    switch (kind) {
    case ToolKind::Eraser:
        return std::make_unique<EraserTool>();
    case ToolKind::Bucket:
        return std::make_unique<BucketTool>();
    case ToolKind::Rectangle:
        return std::make_unique<RectangleTool>();
    case ToolKind::Place:
        return std::make_unique<PlaceTool>();
    case ToolKind::Select:
        return std::make_unique<SelectTool>();
    case ToolKind::Brush:
        break;
    }
    return std::make_unique<BrushTool>();
}

} // namespace fuseyard
