#pragma once

#include "editor/document/document.h"
#include "editor/operations/painting.h"

#include <QLineF>
#include <QRectF>

namespace fuseyard {

class Toolbox;

/// All that a tool acts on: the document, the toolbox, and the state of the mouse.
struct ToolContext {
    Document& document;
    Toolbox& toolbox;
    QPointF position; ///< Where the mouse is in the level, in units.
    Qt::KeyboardModifiers modifiers;
    double grabRadius = 0; ///< Within this many units, the mouse is on a handle.

    Cell cell() const;
    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
    /// Whether the designer wants objects off the grid, and the game allows it.
    bool isOffGrid() const;
};

/// What a tool shows under the mouse before it acts.
struct ToolPreview {
    /// Tiles that would be painted.
    struct Tiles {
        TileGrid grid;
        Cell corner;
    };
    /// An object that would be placed.
    struct Placed {
        Object object;
        QString problem; ///< Why it cannot stand there. It is empty if it can.
    };

    std::vector<QRectF> outlines = {}; ///< In units.
    std::vector<Tiles> tiles = {};
    std::vector<Placed> objects = {};
    QRegion area = {};        ///< The cells to tint.
    const Map* map = nullptr; ///< The map that the tiles and objects belong to, if it is not the document's.
    QString caption = {};
    std::vector<QLineF> arrows = {};
};

/// One way to act on a level with the left button. A press, its drags and its release are one undo step.
class Tool {
public:
    virtual ~Tool() = default;

    /// Returns false if the tool refuses. Then no drag and no release follows.
    virtual bool press(const ToolContext& context) = 0;
    virtual void drag(const ToolContext&) {}
    virtual void release(const ToolContext& context) = 0;
    virtual ToolPreview preview(const ToolContext& context, bool pressed) = 0;
};

enum class ToolKind : std::uint8_t {
    Brush,
    Eraser,
    Bucket,
    Rectangle,
    Line,
    Ellipse,
    Place,
    Select,
    Wand,
    SameTile,
    Objects,
    Link,
    Paste
};

std::unique_ptr<Tool> makeTool(ToolKind kind);
/// Whether the tool paints with the brush's stamp.
bool paintsWithStamp(ToolKind kind);
/// Whether the selected object's handles can be dragged while this tool is active.
bool allowsHandles(ToolKind kind);

/// Converts a rectangle from cells to units.
QRectF unitsOf(const QRect& cells);

} // namespace fuseyard
