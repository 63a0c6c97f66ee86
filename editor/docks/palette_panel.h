#pragma once

#include "editor/docks/document_panel.h"
#include "editor/tools/toolbox.h"
#include "gamecore/scene/sprite_cache.h"

class QAbstractButton;
class QBoxLayout;
class QLabel;
class QLineEdit;
class QScrollArea;

namespace fuseyard {

class SheetView;

/// Shows the tiles and prefabs that can be put on the current layer, in groups, with a search field.
class PalettePanel final : public DocumentPanel {
    Q_OBJECT

public:
    PalettePanel(Toolbox& toolbox, SpriteCache& sprites, QWidget* parent = nullptr);

    /// Gives the toolbox the tiles or the prefab that were picked from the level.
    void pick(const TileGrid& stamp, const QString& prefab);
    void focusSearch();

signals:
    void tilesetEditRequested(fuseyard::TileValue firstId);
    /// The designer has chosen an entry, so the canvas should get the focus back.
    void finished();

protected:
    void refresh() override;

private:
    void build();
    void addSheet(QBoxLayout& page, const MapTileset& entry);
    QAbstractButton* makeSwatch(const PaletteEntry& entry, QWidget* page);
    QIcon iconOf(const PaletteEntry& entry);
    /// With Ctrl, a tile is appended to the stamp instead of replacing it.
    void choose(const PaletteEntry& entry);
    void showBrush();
    QString caption() const;

    Toolbox& m_toolbox;
    SpriteCache& m_sprites;
    QLineEdit* m_search;
    QScrollArea* m_scroll;
    QLabel* m_caption;
    std::vector<PaletteEntry> m_entries;
    std::vector<MapTileset> m_images;
    std::vector<std::pair<PaletteEntry, QAbstractButton*>> m_swatches;
    std::vector<std::pair<MapTileset, SheetView*>> m_sheets;
};

} // namespace fuseyard
