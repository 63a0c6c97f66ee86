#pragma once

#include "editor/panels/document_panel.h"
#include "editor/tools/toolbox.h"
#include "gamecore/scene/sprite_cache.h"

class QAbstractButton;
class QLabel;
class QScrollArea;

namespace fuseyard {

/// The tiles and objects that can be put into the present level, in groups.
class PalettePanel final : public DocumentPanel {
    Q_OBJECT

public:
    PalettePanel(Toolbox& toolbox, SpriteCache& sprites, QWidget* parent = nullptr);

    /// Takes up a tile or a prefab that was picked from the level.
    void pick(TileValue tile, const QString& prefab);

protected:
    void refresh() override;

private:
    QIcon iconOf(const PaletteEntry& entry);
    void showBrush();

    Toolbox& m_toolbox;
    SpriteCache& m_sprites;
    QScrollArea* m_scroll;
    QLabel* m_caption;
    std::vector<PaletteEntry> m_entries;
    QList<QAbstractButton*> m_buttons;
};

} // namespace fuseyard
