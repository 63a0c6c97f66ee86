#include "editor/docks/campaign_panel.h"

#include "editor/docks/minimap.h"
#include "gamecore/base/indexing.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace fuseyard {
namespace {

constexpr QSize cardSize(60, 52);
constexpr int cardPitch = 84;
constexpr int arcRoom = 28;

} // namespace

CampaignPanel::CampaignPanel(SpriteCache& sprites, QWidget* parent) : DocumentPanel(parent), m_sprites(sprites) {
    setAccessibleName(tr("Campaign"));
    setToolTip(tr("Doors to later levels are above, and doors to earlier levels are below. A closed door is dashed."));
}

QRect CampaignPanel::cardOf(int level) const {
    return {QPoint(14 + level * cardPitch, (height() - cardSize.height()) / 2), cardSize};
}

void CampaignPanel::refresh() {
    const Map& map = document().map();
    const GameEditing& game = gameEditingFor(map.game);
    // The options say what the cells mean.
    if (m_gameOptions != map.gameOptions)
        m_cards.clear();
    m_gameOptions = map.gameOptions;
    m_cards.resize(game.hasCampaigns() ? map.levels.size() : 0);
    for (int level = 0; level < countOf(m_cards); ++level) {
        const TileGrid& cells = at(map.levels, level).layers.front().tiles;
        if (at(m_cards, level).cells != cells)
            at(m_cards, level) = {cells, renderLevelThumbnail(m_sprites, map, level, cardSize), game.links(map, level)};
    }
    setMinimumSize(28 + countOf(m_cards) * cardPitch, cardSize.height() + 2 * arcRoom);
    update();
}

void CampaignPanel::drawLink(QPainter& painter, int from, const LevelLink& link) const {
    const bool leadsNowhere = !hasIndex(m_cards, link.target);
    const int side = link.target > from ? -1 : 1;
    const auto edge = [&](int level, int shift) {
        return QPointF(cardOf(level).center()) + QPointF(shift, side * (cardSize.height() / 2.0 + 2));
    };
    const QPointF start = edge(from, -12 * side);
    const QPointF end = leadsNowhere ? start + QPointF(-24 * side, 10 * side) : edge(link.target, 12 * side);
    const QPointF rise(0, side * std::min(arcRoom + 4, 14 + 6 * std::abs(link.target - from)));
    QPainterPath arc(start);
    arc.cubicTo(start + rise, end + rise, end);
    const QColor colour = leadsNowhere ? QColor(0xe8, 0x48, 0x4f)
                                       : palette().color(link.open ? QPalette::PlaceholderText : QPalette::Link);
    painter.strokePath(arc, QPen(colour, 1.6, link.open ? Qt::SolidLine : Qt::DashLine));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({end, end + QPointF(-4, 7 * side), end + QPointF(4, 7 * side)}));
}

void CampaignPanel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int level = 0; level < countOf(m_cards) && isEnabled(); ++level) {
        const Card& card = at(m_cards, level);
        for (const LevelLink& link : card.links)
            drawLink(painter, level, link);
        QRect picture({}, card.picture.size().scaled(cardSize, Qt::KeepAspectRatio));
        picture.moveCenter(cardOf(level).center());
        painter.drawImage(picture, card.picture);
        const bool isCurrent = level == document().levelIndex();
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(palette().color(isCurrent ? QPalette::Highlight : QPalette::Mid), 2));
        painter.drawRoundedRect(cardOf(level), 3, 3);
        const QRect badge(cardOf(level).topLeft(), QSize(20, 16));
        painter.fillRect(badge, palette().color(isCurrent ? QPalette::Highlight : QPalette::Mid));
        painter.setPen(palette().color(isCurrent ? QPalette::HighlightedText : QPalette::Text));
        painter.drawText(badge, Qt::AlignCenter, QString::number(level));
    }
}

void CampaignPanel::mousePressEvent(QMouseEvent* event) {
    for (int level = 0; level < countOf(m_cards); ++level)
        if (cardOf(level).contains(event->position().toPoint()))
            document().setLevelIndex(level);
}

} // namespace fuseyard
