#pragma once

#include "editor/document/document.h"
#include "editor/document/painting.h"
#include "gamecore/base/text.h"

#include <QLineF>
#include <QRectF>

namespace fuseyard {

class Toolbox;

/// The mouse over a level, and what it acts with.
struct Pointer {
    Document& document;
    Toolbox& toolbox;
    QPointF at; ///< In units.
    Qt::KeyboardModifiers modifiers;
    double reach = 0; ///< How near, in units, counts as on a handle.

    Cell cell() const;
    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
};

/// What a tool shows under the mouse before it acts.
struct Ghost {
    struct Tiles {
        TileGrid grid;
        Cell corner;
    };
    struct Placed {
        Object object;
        QString objection;
    };

    std::vector<QRectF> outlines = {}; ///< In units.
    std::vector<Tiles> tiles = {};
    std::vector<Placed> objects = {};
    QRegion area = {};        ///< Cells to tint.
    const Map* map = nullptr; ///< Whose values `tiles` are, when not the document's.
    QString caption = {};
    std::vector<QLineF> arrows = {};
};

/// One way to act on a level with the left button. A press, its drags and its release are one undo step.
class Tool {
public:
    virtual ~Tool() = default;

    /// False when the tool refuses, and no gesture begins.
    virtual bool press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer&) {}
    virtual void release(const Pointer& pointer) = 0;
    virtual Ghost ghost(const Pointer& pointer, bool pressed) = 0;
};

/// Those up to `Ellipse` paint tiles.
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

/// In units.
QRectF unitsOf(const QRect& cells);

} // namespace fuseyard
