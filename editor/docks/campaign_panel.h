#pragma once

#include "editor/docks/document_panel.h"
#include "editor/games/game_editing.h"
#include "gamecore/scene/sprite_cache.h"

namespace fuseyard {

/// Shows a campaign's levels in a row, with arrows for their doors. Doors to later levels are above, doors to earlier
/// ones are below, and a closed door is dashed. A click goes to a level.
class CampaignPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit CampaignPanel(SpriteCache& sprites, QWidget* parent = nullptr);

    QRect cardOf(int level) const;

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// What is shown of one level. It is made again when `cells` no longer equals the back layer.
    struct Card {
        TileGrid cells;
        QImage picture;
        std::vector<LevelLink> links;
    };

    void drawLink(QPainter& painter, int from, const LevelLink& link) const;

    SpriteCache& m_sprites;
    Properties m_gameOptions;
    std::vector<Card> m_cards;
};

} // namespace fuseyard
