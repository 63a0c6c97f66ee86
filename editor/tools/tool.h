#pragma once

#include "editor/document/document.h"
#include "editor/games/game_editing.h"

#include <QRectF>

namespace fuseyard {

/// The mouse over a level, and what it acts with.
struct Pointer {
    Document& document;
    const PaletteEntry& brush;
    QPointF at; ///< In units.
    Qt::KeyboardModifiers modifiers;

    Cell cell() const;
};

/// What a tool shows under the mouse before it acts.
struct Ghost {
    QRectF outline = {}; ///< In units.
    TileValue tile = 0;  ///< Drawn in the outline's first cell.
    std::optional<Object> object = {};
};

/// One way to act on a level with the left button. A press, its drags and its release are one undo step.
class Tool {
public:
    virtual ~Tool() = default;

    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer&) {}
    virtual void release(const Pointer& pointer) = 0;
    virtual Ghost ghost(const Pointer& pointer, bool pressed) const = 0;
};

enum class ToolKind : std::uint8_t { Brush, Eraser, Bucket, Rectangle, Place, Select };

std::unique_ptr<Tool> makeTool(ToolKind kind);

} // namespace fuseyard
