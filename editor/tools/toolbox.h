#pragma once

#include "editor/tools/tool.h"

namespace fuseyard {

/// The tool in the designer's hand, and what it puts down. All open maps share it.
class Toolbox : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    ToolKind kind() const { return m_kind; }
    Tool& tool() { return *m_tool; }
    void setKind(ToolKind kind);

    /// The last prefab for the tool that places objects; else the last tile.
    const PaletteEntry& brush() const { return m_kind == ToolKind::Place ? m_prefab : m_tile; }
    /// Also takes up a tool that can put the entry down.
    void choose(const PaletteEntry& entry);
    /// Lets go of what another map's or level's palette held.
    void restrictTo(const std::vector<PaletteEntry>& palette);

signals:
    void changed();

private:
    ToolKind m_kind = ToolKind::Brush;
    std::unique_ptr<Tool> m_tool = makeTool(m_kind);
    PaletteEntry m_tile;
    PaletteEntry m_prefab;
};

} // namespace fuseyard
