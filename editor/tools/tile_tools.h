#pragma once

#include "editor/operations/media_painting.h"
#include "editor/tools/tool.h"

namespace fuseyard {

/// Paints the current layer with the toolbox's brush, inside the selected cells if there are any. Media go onto layers
/// of their own; see media_painting.h.
class TileTool : public Tool {
public:
    explicit TileTool(QString label) : m_label(std::move(label)) {}

    bool press(const ToolContext& context) override;
    void release(const ToolContext& context) override;
    ToolPreview preview(const ToolContext& context, bool pressed) override;

protected:
    /// Paints at the press, once the layer is known to take paint.
    virtual void begin(const ToolContext& context) { drag(context); }
    virtual Brush brush(const ToolContext& context) const;
    void paintOn(Map& map, const ToolContext& context, const QRegion& cells, Cell anchor) const;
    /// Applies `edit` to the layers that the tool works on.
    virtual void applyStroke(Map& map, const ToolContext& context, const GridEdit& edit) const;

    Cell m_startCell;

private:
    void paintGrid(TileGrid& grid, const ToolContext& context, const QRegion& cells, Cell anchor) const;

    QString m_label;
    std::uint32_t m_seed = 0;
};

/// Paints along the path of the mouse. With Shift, it begins with a line from where the last stroke ended.
/// A large stamp is repeated side by side instead of being smeared.
class BrushTool : public TileTool {
public:
    explicit BrushTool(const QString& label = phrase("Paint")) : TileTool(label) {}

    void drag(const ToolContext& context) override;
    ToolPreview preview(const ToolContext& context, bool pressed) override;

protected:
    void begin(const ToolContext& context) override;

private:
    GridSize footprintSize(const ToolContext& context) const;

    std::optional<Cell> m_lastCell;
    Cell m_anchor; ///< The stamp is repeated from this cell.
};

/// A stroke that begins on an object erases objects; any other erases the top tile of each cell.
class EraserTool final : public BrushTool {
public:
    EraserTool() : BrushTool(phrase("Erase")) {}

    bool press(const ToolContext& context) override;
    void drag(const ToolContext& context) override;
    ToolPreview preview(const ToolContext& context, bool pressed) override;

protected:
    Brush brush(const ToolContext& context) const override;
    void applyStroke(Map& map, const ToolContext& context, const GridEdit& edit) const override;

private:
    Level m_levelAtPress;
    bool m_erasesObjects = false;
};

/// Fills the connected area of equal cells under the mouse. A liquid fills a basin up to the mouse.
class BucketTool final : public TileTool {
public:
    BucketTool() : TileTool(phrase("Fill")) {}

    ToolPreview preview(const ToolContext& context, bool pressed) override;

protected:
    void begin(const ToolContext& context) override;

private:
    /// All that the area depends on.
    struct Inputs {
        int layer = 0;
        std::vector<std::pair<TileGrid, bool>> layers = {}; ///< Their tiles, and whether they are visible.
        std::optional<int> surfaceRow = {};

        bool operator==(const Inputs&) const = default;
    };

    /// The area is cached while the mouse stays inside it and the inputs stay the same.
    const QRegion& areaAt(const ToolContext& context);

    Inputs m_inputs;
    QRegion m_area;
};

/// Paints a shape between the press and the mouse. Shift makes its sides equal.
class ShapeTool final : public TileTool {
public:
    using Shape = QRegion (*)(Cell, Cell);

    ShapeTool(Shape shape, const QString& label) : TileTool(label), m_shape(shape) {}

    void drag(const ToolContext& context) override;
    ToolPreview preview(const ToolContext& context, bool pressed) override;

private:
    Cell endOf(const ToolContext& context) const;

    Shape m_shape;
};

} // namespace fuseyard
