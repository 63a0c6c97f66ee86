#pragma once

#include "editor/tools/tool.h"

namespace fuseyard {

/// Paints the present layer with the toolbox's brush, inside the selected cells if there are any.
class TileTool : public Tool {
public:
    explicit TileTool(QString label) : m_label(std::move(label)) {}

    bool press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    Ghost ghost(const Pointer& pointer, bool pressed) override;

protected:
    /// The first dab, once the layer is known to take paint.
    virtual void begin(const Pointer& pointer) { drag(pointer); }
    virtual Brush brush(const Pointer& pointer) const;
    void paintOn(Map& map, const Pointer& pointer, const QRegion& cells, Cell anchor) const;

    Cell m_start;

private:
    QString m_label;
    std::uint32_t m_seed = 0;
};

/// With Shift, it begins with a line from where the last stroke ended. A large stamp is laid side by side, not smeared.
class BrushTool : public TileTool {
public:
    explicit BrushTool(const QString& label = phrase("Paint")) : TileTool(label) {}

    void drag(const Pointer& pointer) override;
    Ghost ghost(const Pointer& pointer, bool pressed) override;

protected:
    void begin(const Pointer& pointer) override;

private:
    GridSize dabSize(const Pointer& pointer) const;

    std::optional<Cell> m_last;
    Cell m_anchor;
};

/// A stroke that begins on an object erases objects; any other erases tiles.
class EraserTool final : public BrushTool {
public:
    EraserTool() : BrushTool(phrase("Erase")) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    Ghost ghost(const Pointer& pointer, bool pressed) override;

protected:
    Brush brush(const Pointer& pointer) const override;

private:
    bool m_objects = false;
};

class BucketTool final : public TileTool {
public:
    BucketTool() : TileTool(phrase("Fill")) {}

    Ghost ghost(const Pointer& pointer, bool pressed) override;

protected:
    void begin(const Pointer& pointer) override;

private:
    /// Kept while the mouse stays inside it and the layer stays the same.
    const QRegion& areaAt(const Pointer& pointer);

    TileGrid m_grid;
    QRegion m_area;
};

/// Paints a shape between the press and the mouse. Shift makes its sides equal.
class ShapeTool final : public TileTool {
public:
    using Shape = QRegion (*)(Cell, Cell);

    ShapeTool(Shape shape, const QString& label) : TileTool(label), m_shape(shape) {}

    void drag(const Pointer& pointer) override;
    Ghost ghost(const Pointer& pointer, bool pressed) override;

private:
    Cell endOf(const Pointer& pointer) const;

    Shape m_shape;
};

} // namespace fuseyard
