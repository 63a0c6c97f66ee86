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

/// The tiles and objects that can be put onto the present layer, in groups, with a search.
class PalettePanel final : public DocumentPanel {
    Q_OBJECT

public:
    PalettePanel(Toolbox& toolbox, SpriteCache& sprites, QWidget* parent = nullptr);

    /// Takes up tiles or a prefab that were picked from the level.
    void pick(const TileGrid& stamp, const QString& prefab);
    void focusSearch();

signals:
    void tilesetEditRequested(fuseyard::TileValue firstId);
    /// The designer has chosen by the keyboard, and wants the canvas back.
    void finished();

protected:
    void refresh() override;

private:
    void build();
    void addSheet(QBoxLayout& page, const MapTileset& entry);
    QAbstractButton* makeSwatch(const PaletteEntry& entry, QWidget* page);
    QIcon iconOf(const PaletteEntry& entry);
    void choose(const PaletteEntry& entry);
    void showBrush();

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
