#pragma once

#include "editor/docks/document_panel.h"
#include "editor/docks/level_thumbnailer.h"
#include "editor/games/game_editing.h"
#include "gamecore/scene/sprite_cache.h"

namespace fuseyard {

/// Shows a campaign's levels in a row, with thin arrows for their doors and thick ones for their goals. Arrows to later
/// levels are above, those to earlier ones are below, and a closed door is dashed. Winning goals lead to a crown after
/// the last level. A click goes to a level.
class CampaignPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit CampaignPanel(SpriteCache& sprites, QWidget* parent = nullptr);

    /// The crown takes the place of one more level.
    QRect cardOf(int level) const;
    /// Returns the arrows that leave a level.
    std::set<LevelLink> linksFrom(int level) const;

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// What is shown of one level.
    struct Card {
        /// The picture and the links of the cells are made again when these three no longer equal the level's.
        std::vector<TileGrid> layers = {};
        QString backdrop = {};
        Shared<std::vector<Object>> objects = {};
        QImage picture = {};
        std::vector<LevelLink> cellLinks = {};
        std::set<LevelLink> objectLinks = {};
    };

    void drawLink(QPainter& painter, int from, const LevelLink& link) const;
    void drawCard(QPainter& painter, int level) const;
    void drawEndAndLegend(QPainter& painter) const;
    QPen penFor(LevelLink::Kind kind, bool isOpen) const;

    LevelThumbnailer m_thumbnailer;
    Properties m_gameOptions;
    std::vector<Card> m_cards;
    bool m_showsNames = false; ///< The cards are then wider, and the crown and a legend follow them.
};

} // namespace fuseyard
