#pragma once

#include "editor/docks/document_panel.h"
#include "editor/games/game_editing.h"
#include "gamecore/scene/sprite_cache.h"

namespace fuseyard {

/// The levels in a row, joined by their doors: onward above, back below. A closed door is dashed. A click goes to a
/// level.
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
