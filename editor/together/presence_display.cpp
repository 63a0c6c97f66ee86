#include "editor/together/presence_display.h"

#include "editor/together/own_presence.h"
#include "gamecore/base/indexing.h"
#include "gamecore/collaboration/extents.h"
#include "gamecore/map/identity.h"

#include <QEvent>

namespace fuseyard {
namespace {

constexpr QColor noteColour(0xff, 0xe0, 0x7a);

QRectF cellsInUnits(const collab::Area& cells) {
    const QRectF rect = rectOf(cells);
    return {rect.topLeft() * unitsPerTile, rect.size() * unitsPerTile};
}

QColor translucent(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

/// The shape is in pixels from `tip`, so it has the same size at every zoom.
void drawMarker(QPainter& painter, QPointF tip, const QPolygonF& shape, const QColor& colour) {
    painter.save();
    const QPointF onScreen = painter.worldTransform().map(tip);
    painter.setWorldTransform(QTransform::fromTranslate(onScreen.x(), onScreen.y()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPolygon(shape);
    painter.restore();
}

} // namespace

QColor colourOfDesigner(int designer) {
    static constexpr std::array<QRgb, 8> colours{0xff6b9a, 0x4fd6ff, 0x8be05a, 0xff9a3d,
                                                 0xc29bff, 0x3de0c0, 0xff7468, 0x8fb0ff};
    return QColor(colours[static_cast<std::size_t>(designer) % colours.size()]);
}

PresenceDisplay::PresenceDisplay(MapView& view, SpriteCache& sprites) : m_view(view), m_sprites(sprites) {
    m_delay.setSingleShot(true);
    m_delay.setTimerType(Qt::PreciseTimer);
    m_sinceAnnouncement.start();
    connect(&m_delay, &QTimer::timeout, this, &PresenceDisplay::announce);
    connect(&view, &MapView::foregroundDrawn, this,
            [this](QPainter* painter, const QRectF& exposed) { draw(*painter, exposed); });
    connect(&view, &MapView::statusChanged, this, &PresenceDisplay::scheduleAnnouncement);
    connect(&view.document(), &Document::changed, this, &PresenceDisplay::scheduleAnnouncement);
    view.viewport()->installEventFilter(this);
}

void PresenceDisplay::update(const collab::Presence& presence) {
    constexpr qsizetype longestName = 60;
    const auto known = m_others.find(presence.designer);
    if (known == m_others.end() && countOf(m_others) >= 2 * collab::mostDesigners)
        return;
    const bool isNews = known == m_others.end() || known->second.level != presence.level;
    m_others[presence.designer] = presence;
    m_others[presence.designer].name.truncate(longestName);
    if (presence.designer == m_followed)
        lookThrough(presence);
    if (isNews)
        emit peopleChanged();
    if (isNews || presence.level == currentLevelId())
        m_view.viewport()->update();
}

void PresenceDisplay::remove(int designer) {
    m_others.erase(designer);
    follow(designer == m_followed ? 0 : m_followed);
}

void PresenceDisplay::reset() {
    m_others.clear();
    m_announced = {};
    scheduleAnnouncement();
    follow(0);
}

void PresenceDisplay::follow(int designer) {
    m_followed = m_others.contains(designer) ? designer : 0;
    if (m_followed != 0)
        lookThrough(m_others.at(designer));
    m_view.viewport()->update();
    emit peopleChanged();
}

void PresenceDisplay::lookThrough(const collab::Presence& presence) {
    constexpr int mostZoomSteps = 30;
    // The steps of the zoom are at most twice apart, so one of them is within this.
    constexpr double tolerance = 1.5;
    Document& document = m_view.document();
    if (presence.view.width == 0 || document.inGesture() || m_view.isDragging())
        return;
    document.setLevelIndex(static_cast<int>(idsOf(document.map().levels).indexOf(presence.level)));
    for (int steps = 0; steps < mostZoomSteps; ++steps) {
        const double ratio = m_view.visibleArea().width() / presence.view.width;
        if (ratio <= tolerance && ratio >= 1 / tolerance)
            break;
        m_view.zoomBy(ratio > 1 ? 1 : -1);
    }
    const QRectF level = toRect(document.level().size);
    const QPointF centre = rectOf(presence.view).center();
    m_view.lookAt({std::clamp(centre.x(), 0.0, level.width()), std::clamp(centre.y(), 0.0, level.height())});
}

bool PresenceDisplay::eventFilter(QObject*, QEvent* event) {
    if (m_followed != 0 && (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::Wheel))
        follow(0);
    if (event->type() == QEvent::Leave || event->type() == QEvent::MouseButtonRelease)
        scheduleAnnouncement();
    return false;
}

void PresenceDisplay::scheduleAnnouncement() {
    constexpr qint64 leastMillisecondsApart = 16;
    if (!m_delay.isActive())
        m_delay.start(static_cast<int>(std::max<qint64>(0, leastMillisecondsApart - m_sinceAnnouncement.elapsed())));
}

void PresenceDisplay::announce() {
    collab::Presence presence = presenceIn(m_view);
    if (presence == m_announced)
        return;
    m_announced = std::move(presence);
    m_sinceAnnouncement.restart();
    emit ownPresenceChanged(m_announced);
}

void PresenceDisplay::setNotes(std::vector<collab::Note> notes) {
    m_notes = std::move(notes);
    for (collab::Note& note : m_notes)
        note.text.truncate(collab::longestNote);
    m_view.viewport()->update();
    emit notesChanged();
}

collab::Note PresenceDisplay::noteAt(QPointF point, const QString& text) const {
    const Level& level = m_view.document().level();
    const Cell cell =
        level.size.clamped({static_cast<int>(point.x() / unitsPerTile), static_cast<int>(point.y() / unitsPerTile)});
    const QRect extent = collab::extentOf(level);
    return {.text = text, .level = currentLevelId(), .x = extent.x() + cell.x, .y = extent.y() + cell.y};
}

void PresenceDisplay::reveal(const collab::Note& note) {
    Document& document = m_view.document();
    document.setLevelIndex(static_cast<int>(idsOf(document.map().levels).indexOf(note.level)));
    if (note.level != currentLevelId()) {
        emit document.noticeRequested({tr("The level of this note was removed.")});
        return;
    }
    m_view.zoomInToCells();
    m_view.lookAt(placeOf(note));
}

QString PresenceDisplay::currentLevelId() const {
    return idsOf(m_view.document().map().levels).at(m_view.document().levelIndex());
}

/// A note on a part that was cut off stands at the level's edge.
QPointF PresenceDisplay::placeOf(const collab::Note& note) const {
    const QRect extent = collab::extentOf(m_view.document().level());
    const QPoint cell(static_cast<int>(std::clamp<qint64>(note.x, extent.left(), extent.right())),
                      static_cast<int>(std::clamp<qint64>(note.y, extent.top(), extent.bottom())));
    return (QPointF(cell - extent.topLeft()) + QPointF(0.5, 0.5)) * unitsPerTile;
}

void PresenceDisplay::draw(QPainter& painter, const QRectF& exposed) {
    static const QPolygonF arrow(
        QList<QPointF>{{0, 0}, {0, 17}, {4.5, 13}, {7.5, 19.5}, {10.5, 18}, {7.5, 12}, {13, 12}});
    static const QPolygonF pin(QList<QPointF>{{0, 0}, {-4, -7}, {-9, -7}, {-9, -20}, {9, -20}, {9, -7}, {4, -7}});
    constexpr double pinPixels = 22;
    constexpr qsizetype longestCaption = 40;
    const QString level = currentLevelId();
    const double pixel = 1 / m_view.zoom();
    std::vector<CanvasLabel> labels;
    for (const auto& [id, other] : m_others) {
        if (other.level != level)
            continue;
        drawWork(painter, other, exposed);
        const QPointF tip = rectOf(other.cursor).topLeft();
        if (!other.hasCursor || !m_view.visibleArea().contains(tip))
            continue;
        drawMarker(painter, tip, arrow, colourOfDesigner(id));
        labels.push_back({other.name, tip - QPointF(0, 3 * pixel), colourOfDesigner(id)});
    }
    for (const collab::Note& note : m_notes) {
        if (note.level != level || !m_view.visibleArea().contains(placeOf(note)))
            continue;
        const QPointF place = placeOf(note);
        drawMarker(painter, place, pin, noteColour);
        const bool isPointedAt =
            m_view.isHovered() && QLineF(place, m_view.cursorPosition()).length() < pinPixels * pixel;
        const QString caption = note.text.size() > longestCaption ? note.text.left(longestCaption) + "..." : note.text;
        labels.push_back({isPointedAt ? excerpt(note.author) + ": " + note.text : caption,
                          place - QPointF(0, pinPixels * pixel), noteColour});
    }
    drawLabels(painter, m_sprites, labels, m_view.visibleArea());
    if (m_followed == 0)
        return;
    painter.save();
    painter.setPen(QPen(colourOfDesigner(m_followed), 6 * pixel));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(m_view.visibleArea());
    painter.restore();
}

void PresenceDisplay::drawWork(QPainter& painter, const collab::Presence& presence, const QRectF& exposed) {
    constexpr double leastTilePixels = 8;
    constexpr int mostTilesDrawn = 1000;
    const QColor colour = colourOfDesigner(presence.designer);
    if (!presence.stroke.empty() && m_view.zoom() * unitsPerTile >= leastTilePixels) {
        Canvas canvas(painter, m_sprites);
        int tilesLeft = mostTilesDrawn;
        for (const collab::Area& run : presence.stroke) {
            const QRectF area = cellsInUnits(run);
            for (int index = 0; index < run.width && run.tile != 0 && tilesLeft > 0 && area.intersects(exposed);
                 ++index) {
                drawLoneTile(canvas, m_view.document(), static_cast<TileValue>(run.tile),
                             area.topLeft() + QPointF(index * unitsPerTile, 0));
                --tilesLeft;
            }
        }
    }
    for (const collab::Area& run : presence.stroke)
        painter.fillRect(cellsInUnits(run) & exposed, translucent(colour, 90));
    for (const collab::Area& cells : presence.selection)
        painter.fillRect(cellsInUnits(cells) & exposed, translucent(colour, 70));
    painter.save();
    painter.setPen(QPen(colour, 2 / m_view.zoom()));
    painter.setBrush(Qt::NoBrush);
    const QRectF nearView = exposed.adjusted(-exposed.width(), -exposed.height(), exposed.width(), exposed.height());
    for (const collab::Area& outline : presence.outlines)
        if (rectOf(outline).intersects(exposed))
            painter.drawRect(rectOf(outline) & nearView);
    painter.restore();
}

} // namespace fuseyard
