#pragma once

#include "editor/games/game_editing.h"
#include "editor/operations/linking.h"
#include "editor/tools/tool.h"

#include <QVariantMap>

namespace fuseyard {

/// A link that waits for a click on its target, which may be on another level.
struct PendingLink {
    QUuid document;
    LinkSource source;
    std::optional<ToolKind> toolAfterwards = {};
};

/// The active tool, and the brush, prefab and clip that the tools use. All open maps share it.
class Toolbox : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    ToolKind kind() const { return m_kind; }
    Tool& tool() { return *m_tool; }
    void setKind(ToolKind kind);

    const Brush& brush() const { return m_brush; }
    void changeBrush(const std::function<void(Brush&)>& change);
    const QString& prefab() const { return m_prefab.prefab; }
    /// The label of the prefab while objects are placed, and otherwise that of the stamp.
    const QString& label() const { return m_kind == ToolKind::Place ? m_prefab.label : m_stampLabel; }
    const Map& clip() const { return m_clip; }

    /// These three also switch to a tool that can use what they are given.
    void choose(const PaletteEntry& entry);
    void chooseStamp(const TileGrid& stamp, const QString& label, std::optional<TerrainId> terrain = {});
    void beginPaste(const Map& clip);

    /// Switches to the link tool, whose next click then picks the target. Choosing another tool ends that.
    void beginLink(const PendingLink& link);
    /// Goes back to the link's `toolAfterwards`, which may destroy the active tool.
    void endLink();
    /// Returns null unless a link of that document waits, and its objects are still there.
    const LinkSource* pendingLink(const Document& document) const;

    /// Renumbers the stamp for the palette of another map, level or layer. A stamp or a prefab that the palette lacks
    /// is replaced by its first one. `images` are the palette's tilesets that are images.
    void adaptToPalette(const std::vector<PaletteEntry>& palette, std::span<const MapTileset> images);

    /// Saves the stamp as a clip. Each game has its own slots.
    void storeStamp(int slot, const Map& map);
    /// Fails for an empty slot. The document gains any tileset that it lacks.
    Result<> recallStamp(int slot, Document& document);
    QVariantMap storedStamps() const { return m_stored; }
    void setStoredStamps(const QVariantMap& stamps) { m_stored = stamps; }

signals:
    void changed();

private:
    /// Returns the value that a tile of the current palette has in another palette, if that has the tile.
    std::optional<TileValue> counterpartOf(TileValue value, const std::vector<PaletteEntry>& palette,
                                           std::span<const MapTileset> images) const;

    /// These two say what the stamp's values mean.
    std::vector<PaletteEntry> m_palette;
    std::vector<MapTileset> m_images;
    ToolKind m_kind = ToolKind::Brush;
    std::unique_ptr<Tool> m_tool = makeTool(m_kind);
    Brush m_brush;
    QString m_stampLabel;
    PaletteEntry m_prefab;
    Map m_clip;
    std::optional<PendingLink> m_pendingLink;
    QVariantMap m_stored;
};

} // namespace fuseyard
