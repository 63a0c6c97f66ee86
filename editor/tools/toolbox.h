#pragma once

#include "editor/games/game_editing.h"
#include "editor/tools/tool.h"

#include <QVariantMap>

namespace fuseyard {

/// The tool in the designer's hand, and what it puts down. All open maps share it.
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
    /// Of the prefab for the tool that places objects; else of the stamp.
    const QString& label() const { return m_kind == ToolKind::Place ? m_prefab.label : m_stampLabel; }
    const Map& clip() const { return m_clip; }

    /// These also take up a tool that can put the thing down.
    void choose(const PaletteEntry& entry);
    void chooseStamp(const TileGrid& stamp, const QString& label);
    void carry(const Map& clip);

    /// Keeps the same things in hand under the numbers that they have in this palette, and lets go of what only another
    /// map's, level's or layer's palette held.
    void restrictTo(const std::vector<PaletteEntry>& palette, std::span<const MapTileset> images);

    /// Stamps are kept as clips, for each game by a digit.
    void storeStamp(int slot, const Map& map);
    /// Fails for an empty slot. The document gains any tileset that it lacks.
    Result<> recallStamp(int slot, Document& document);
    QVariantMap storedStamps() const { return m_stored; }
    void setStoredStamps(const QVariantMap& stamps) { m_stored = stamps; }

signals:
    void changed();

private:
    /// What a value of the present palette is in another one.
    std::optional<TileValue> counterpartOf(TileValue value, const std::vector<PaletteEntry>& palette,
                                           std::span<const MapTileset> images) const;

    std::vector<PaletteEntry> m_palette; ///< What the stamp's values mean, with `m_images`.
    std::vector<MapTileset> m_images;
    ToolKind m_kind = ToolKind::Brush;
    std::unique_ptr<Tool> m_tool = makeTool(m_kind);
    Brush m_brush;
    QString m_stampLabel;
    PaletteEntry m_prefab;
    Map m_clip;
    QVariantMap m_stored;
};

/// A clip as the text of a map file, which names its tilesets by their absolute paths.
QByteArray clipText(const Map& clip);
Result<Map> parseClip(const QByteArray& text);

} // namespace fuseyard
