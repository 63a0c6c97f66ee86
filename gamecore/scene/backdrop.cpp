#include "gamecore/scene/backdrop.h"

#include "gamecore/map/own_art.h"
#include "gamecore/scene/canvas.h"

#include <cmath>

namespace fuseyard {
namespace {

constexpr QSizeF landscapeSize(960, 540);
/// A view much wider than a screen, such as a picture of a whole race course, repeats the backdrop instead.
constexpr double widestScreen = 2.5;

QRect devicePixelsOf(const Canvas& canvas, const QRectF& area) {
    return {canvas.toDevice(area.topLeft()), canvas.toDevice(area.bottomRight()) - QPoint(1, 1)};
}

} // namespace

void Backdrop::setLevel(const Map& map, const Level& level) {
    m_level = toRect(level.size);
    m_picture.setFile({.bytes = backdropFileOf(map, level)});
    m_colour = level.backdrop.startsWith(u'#') ? QColor::fromString(level.backdrop) : QColor();
    m_kind = Kind::None;
    if (!m_picture.original().isNull()) {
        m_kind = Kind::Picture;
    } else if (m_colour.isValid()) {
        m_kind = Kind::Colour;
    } else if (m_sprites.frameCount("backdrop/" + level.backdrop, "sky") > 0) {
        m_kind = Kind::Landscape;
        m_sheet = "backdrop/" + level.backdrop;
    } else if (m_sprites.frameCount("terrain/" + level.backdrop, "floor") > 0) {
        m_kind = Kind::Floor;
        m_sheet = "terrain/" + level.backdrop;
    }
}

void Backdrop::draw(QPainter& painter, const QRectF& visible, const QRectF& exposed, const QColor& surround) {
    const bool fillsView = (m_kind == Kind::Landscape || m_kind == Kind::Picture) && !visible.isEmpty();
    if (!fillsView || !m_level.contains(visible) || m_picture.original().hasAlphaChannel())
        painter.fillRect(exposed, surround);
    if (m_kind == Kind::Colour)
        painter.fillRect(exposed & m_level, m_colour);
    if (!fillsView && m_kind != Kind::Floor)
        return;
    Canvas canvas(painter, m_sprites);
    if (m_kind == Kind::Floor) {
        drawFloor(canvas, exposed);
        return;
    }
    const QRect level = devicePixelsOf(canvas, m_level);
    painter.setClipRect(devicePixelsOf(canvas, m_level & visible.adjusted(-1, -1, 1, 1)), Qt::IntersectClip);
    QRect view(canvas.toDevice(visible.topLeft()), (visible.size() * canvas.scale()).toSize());
    view.moveBottom(std::min(view.bottom(), level.bottom()));
    if (m_kind == Kind::Picture)
        drawPicture(painter, view, level);
    else
        drawLandscape(painter, view, visible.left() * canvas.scale());
}

void Backdrop::drawFloor(Canvas& canvas, const QRectF& exposed) {
    canvas.painter().setBrushOrigin(canvas.toDevice({}));
    canvas.painter().fillRect(devicePixelsOf(canvas, exposed & m_level),
                              m_sprites.picture({m_sheet, "floor"}, canvas.scale(), AsTile).image);
}

void Backdrop::drawLandscape(QPainter& painter, const QRect& view, double scroll) {
    // In steps, so that resizing the window seldom rasterises anew and the strips are whole pixels wide.
    constexpr double step = 12;
    constexpr double largest = 4;
    const double wanted =
        std::max(view.height() / landscapeSize.height(),
                 std::min<double>(view.width(), view.height() * widestScreen) / landscapeSize.width());
    const double scale = std::min(std::ceil(wanted * step - 1e-6) / step, largest);
    const QSize size = (landscapeSize * scale).toSize();
    if (wanted > largest) {
        painter.translate(view.bottomLeft());
        painter.scale(wanted / largest, wanted / largest);
        painter.translate(-view.bottomLeft());
    }
    const int top = view.bottom() + 1 - size.height();
    constexpr std::array parallax{0.0, 0.12, 0.3};
    const std::array strips{m_sprites.picture({m_sheet, "sky"}, scale), m_sprites.picture({m_sheet, "far"}, scale),
                            m_sprites.picture({m_sheet, "near"}, scale)};
    for (std::size_t index = 0; index < strips.size(); ++index) {
        const Picture& strip = strips[index];
        // What a nearer strip covers is not drawn.
        QRect shown = strip.image.rect();
        for (const Picture& nearer : std::span(strips).subspan(index + 1))
            if (nearer.opaqueRows > 0)
                shown.setHeight(std::min(shown.height(), nearer.offset.y() + nearer.image.height() - nearer.opaqueRows -
                                                             strip.offset.y()));
        const int shift = (qRound(scroll * parallax[index]) % size.width() + size.width()) % size.width();
        for (int left = view.left() - shift; left <= view.right() && !shown.isEmpty(); left += size.width())
            painter.drawImage(QPoint(left, top) + strip.offset, strip.image, shown);
    }
}

void Backdrop::drawPicture(QPainter& painter, const QRect& view, const QRect& level) {
    // The picture covers the view, or the level where that is smaller. Its size stays the same while the view moves.
    const QSize covered = view.size().boundedTo(level.size());
    if (covered.isEmpty())
        return;
    const QPoint corner(std::clamp(view.left(), level.left(), level.right() + 1 - covered.width()),
                        std::clamp(view.top(), level.top(), level.bottom() + 1 - covered.height()));
    const QSize whole = m_picture.original().size();
    const bool repeats = covered.width() > covered.height() * widestScreen;
    const int wholeWidth = qRound(double{1} * whole.width() * covered.height() / whole.height());
    const QSize size(repeats ? std::clamp(wholeWidth, 1, covered.width()) : covered.width(), covered.height());
    // What does not fit is cut from both sides, or from the top.
    const QSize kept = size.scaled(whole, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QRect part(QPoint((whole.width() - kept.width()) / 2, whole.height() - kept.height()), kept);
    for (int left = 0; left < covered.width(); left += size.width())
        painter.drawImage(corner + QPoint(left, 0), m_picture.scaled(part, size));
}

} // namespace fuseyard
