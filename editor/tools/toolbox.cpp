#include "editor/tools/toolbox.h"

#include <algorithm>

namespace fuseyard {

void Toolbox::setKind(ToolKind kind) {
    if (std::exchange(m_kind, kind) != kind)
        m_tool = makeTool(kind);
    emit changed();
}

void Toolbox::choose(const PaletteEntry& entry) {
    const bool isPrefab = !entry.prefab.isEmpty();
    (isPrefab ? m_prefab : m_tile) = entry;
    if (isPrefab)
        setKind(ToolKind::Place);
    else
        setKind(m_kind == ToolKind::Bucket || m_kind == ToolKind::Rectangle ? m_kind : ToolKind::Brush);
}

void Toolbox::restrictTo(const std::vector<PaletteEntry>& palette) {
    for (PaletteEntry* held : {&m_tile, &m_prefab}) {
        if (std::ranges::count(palette, *held) > 0)
            continue;
        const auto first = std::ranges::find_if(
            palette, [&](const PaletteEntry& entry) { return entry.prefab.isEmpty() == (held == &m_tile); });
        *held = first != palette.end() ? *first : PaletteEntry{};
    }
    emit changed();
}

} // namespace fuseyard
