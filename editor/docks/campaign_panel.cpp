#include "editor/docks/campaign_panel.h"

#include "editor/widgets/icons.h"
#include "gamecore/base/indexing.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace fuseyard {
namespace {

constexpr QSize numberedCardSize(60, 52);
constexpr QSize namedCardSize(96, 52);
constexpr int cardGap = 24;
constexpr int arcRoom = 28;
constexpr int crownSide = 40;
constexpr int legendWidth = 110;

/// Ends a line at `tip`, coming from `direction`, which is one unit long.
void drawArrowHead(QPainter& painter, QPointF tip, QPointF direction, const QPen& pen) {
    const QPointF across = QPointF(direction.y(), -direction.x()) * (2.4 + pen.widthF());
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF({tip, tip + direction * 7 + across, tip + direction * 7 - across}));
}

void drawStraightArrow(QPainter& painter, QPointF start, QPointF end, const QPen& pen) {
    painter.setPen(pen);
    painter.drawLine(start, end - QPointF(6, 0));
    drawArrowHead(painter, end, {-1, 0}, pen);
}

} // namespace

CampaignPanel::CampaignPanel(SpriteCache& sprites, QWidget* parent) : DocumentPanel(parent), m_thumbnailer(sprites) {
    setAccessibleName(tr("Campaign"));
    setToolTip(
        tr("The ways to later levels are above, and those to earlier levels are below. A closed door is dashed."));
}

QRect CampaignPanel::cardOf(int level) const {
    const QSize size = m_showsNames ? namedCardSize : numberedCardSize;
    const QRect card(QPoint(14 + level * (size.width() + cardGap), (height() - size.height()) / 2), size);
    return level < countOf(m_cards) ? card : card.adjusted(0, 0, crownSide - size.width(), 0);
}

std::set<LevelLink> CampaignPanel::linksFrom(int level) const {
    const Card& card = at(m_cards, level);
    std::set<LevelLink> links = card.objectLinks;
    links.insert(card.cellLinks.begin(), card.cellLinks.end());
    return links;
}

void CampaignPanel::refresh() {
    const Map& map = document().map();
    const GameEditing& game = gameEditingFor(map.game);
    // The options say what the cells mean.
    if (m_gameOptions != map.gameOptions)
        m_cards.clear();
    m_gameOptions = map.gameOptions;
    m_showsNames = !game.showsLevelNumbers();
    m_cards.resize(game.isCampaign(map) ? map.levels.size() : 0);
    for (int index = 0; index < countOf(m_cards); ++index) {
        const Level& level = at(map.levels, index);
        std::vector<TileGrid> layers;
        std::ranges::transform(level.layers, std::back_inserter(layers), &Layer::tiles);
        Card& card = at(m_cards, index);
        if (card.layers != layers || card.backdrop != level.backdrop || card.objects != level.objects)
            card = {layers, level.backdrop, level.objects,
                    m_thumbnailer.render(document(), index, cardOf(index).size()), game.links(map, index)};
        card.objectLinks.clear();
    }
    for (const LevelExit& exit : game.exits(document()))
        at(m_cards, exit.object.level).objectLinks.insert(exit.link);
    const QRect crown = cardOf(countOf(m_cards));
    setMinimumSize(m_showsNames ? crown.right() + cardGap + legendWidth : crown.left(), crown.height() + 2 * arcRoom);
    update();
}

QPen CampaignPanel::penFor(LevelLink::Kind kind, bool isOpen) const {
    if (kind != LevelLink::Kind::Door)
        return {palette().color(QPalette::Link), 3.2, Qt::SolidLine, Qt::FlatCap};
    return {palette().color(isOpen ? QPalette::PlaceholderText : QPalette::Link), 1.6,
            isOpen ? Qt::SolidLine : Qt::DashLine};
}

void CampaignPanel::drawLink(QPainter& painter, int from, const LevelLink& link) const {
    const bool wins = link.kind == LevelLink::Kind::WinningGoal;
    const int to = wins ? countOf(m_cards) : link.target;
    const bool leadsNowhere = !wins && !hasIndex(m_cards, to);
    QPen pen = penFor(link.kind, link.open);
    if (leadsNowhere)
        pen.setColor({0xe8, 0x48, 0x4f});
    if (link.kind != LevelLink::Kind::Door && to == from + 1) {
        const double y = QRectF(cardOf(from)).center().y();
        drawStraightArrow(painter, {cardOf(from).right() + 2.0, y}, {cardOf(to).left() - 2.0, y}, pen);
        return;
    }
    const int side = to > from ? -1 : 1;
    // A goal and a door between the same two levels must not share one arc.
    const int spread = link.kind == LevelLink::Kind::Door ? 12 : 30;
    const auto edge = [&](int level, int shift) {
        const QRect card = cardOf(level);
        return QPointF(card.center()) +
               QPointF(level == countOf(m_cards) ? 0 : shift, side * (card.height() / 2.0 + 2));
    };
    const QPointF start = edge(from, -spread * side);
    const QPointF end = leadsNowhere ? start + QPointF(-24 * side, 10 * side) : edge(to, spread * side);
    const QPointF rise(0, side * std::min(arcRoom + 4, 14 + 6 * std::abs(to - from)));
    QPainterPath arc(start);
    arc.cubicTo(start + rise, end + rise, end + QPointF(0, 3 * side));
    painter.strokePath(arc, pen);
    drawArrowHead(painter, end, QPointF(0, side), pen);
}

void CampaignPanel::drawCard(QPainter& painter, int level) const {
    const QRect box = cardOf(level);
    const QImage& picture = at(m_cards, level).picture;
    QRect fitted({}, picture.size().scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(box.center());
    if (m_showsNames)
        fitted.moveBottom(box.bottom());
    painter.drawImage(fitted, picture);
    const bool isCurrent = level == document().levelIndex();
    const QColor frame = palette().color(isCurrent ? QPalette::Highlight : QPalette::Mid);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(frame, 2));
    painter.drawRoundedRect(box, 3, 3);
    const QRect badge(box.topLeft(), QSize(m_showsNames ? box.width() : 20, 16));
    const QString name =
        fontMetrics().elidedText(at(document().map().levels, level).name, Qt::ElideRight, badge.width() - 4);
    painter.fillRect(badge, frame);
    painter.setPen(palette().color(isCurrent ? QPalette::HighlightedText : QPalette::Text));
    painter.drawText(badge, Qt::AlignCenter | Qt::TextSingleLine, m_showsNames ? name : QString::number(level + 1));
}

void CampaignPanel::drawEndAndLegend(QPainter& painter) const {
    const auto hasWinningGoal = [](const Card& card) {
        return std::ranges::count(card.objectLinks, LevelLink::Kind::WinningGoal, &LevelLink::kind) > 0;
    };
    const bool canBeWon = std::ranges::any_of(m_cards, hasWinningGoal);
    const QColor colour = canBeWon ? palette().color(QPalette::Link) : QColor(0xe8, 0x48, 0x4f);
    const QRect end = cardOf(countOf(m_cards));
    const QRect crown(end.left() + 4, end.top() + 2, crownSide - 8, crownSide - 8);
    painter.drawImage(crown, tintedIcon("crown", crown.size() * devicePixelRatio(), colour));
    painter.setPen(colour);
    painter.drawText(end.adjusted(-cardGap, 0, cardGap, 0), Qt::AlignHCenter | Qt::AlignBottom,
                     canBeWon ? tr("The end") : tr("No end yet"));

    QPointF start(end.right() + cardGap + 12, end.top() + 14);
    for (const LevelLink::Kind kind : {LevelLink::Kind::Goal, LevelLink::Kind::Door}) {
        drawStraightArrow(painter, start, start + QPointF(24, 0), penFor(kind, true));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRectF(start + QPointF(30, -10), QSizeF(legendWidth, 20)), Qt::AlignVCenter,
                         kind == LevelLink::Kind::Goal ? tr("Goal") : tr("Door"));
        start.ry() += 22;
    }
}

void CampaignPanel::paintEvent(QPaintEvent*) {
    // While a level is being removed, the cards are not yet up to date.
    if (!hasDocument() || m_cards.size() != document().map().levels.size())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int level = 0; level < countOf(m_cards); ++level) {
        for (const LevelLink& link : linksFrom(level))
            drawLink(painter, level, link);
        drawCard(painter, level);
    }
    if (m_showsNames)
        drawEndAndLegend(painter);
}

void CampaignPanel::mousePressEvent(QMouseEvent* event) {
    for (int level = 0; level < countOf(m_cards); ++level)
        if (cardOf(level).contains(event->position().toPoint()))
            document().setLevelIndex(level);
}

} // namespace fuseyard
