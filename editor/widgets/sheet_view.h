#pragma once

#include "gamecore/scene/tile_sheet.h"

#include <QWidget>

namespace fuseyard {

/// Shows the tiles of a tileset's image in rows and columns. A drag, or Shift with the arrows, selects a rectangle.
class SheetView final : public QWidget {
    Q_OBJECT

public:
    /// `side` is the size in pixels at which a tile is shown.
    explicit SheetView(int side, QWidget* parent = nullptr);

    /// Cuts a sheet that is wider than this into bands of columns, which stand below each other. Call it before
    /// `setSheet`.
    void setWrapWidth(int pixels);
    void setSheet(const TileSheet& sheet);
    /// Draws what each tile collides as, where its terrain continues, and whether it is animated.
    void setMarks(const Tileset& tileset);
    QRect selection() const { return m_selection; }
    void setSelection(const QRect& tiles);
    /// Returns where a tile is drawn in this widget.
    QRect rectOf(Cell place) const;

signals:
    /// The designer has finished selecting.
    void tilesSelected(const QRect& tiles);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override { emit tilesSelected(m_selection); }

private:
    QPoint tileAt(QPointF point) const;
    /// Returns at least the tiles that lie in an area of this widget.
    QRegion tilesIn(const QRect& area) const;
    int bandHeight() const;

    int m_side;
    int m_wrapColumns = 1 << 20;
    TileSheet m_sheet;
    Tileset m_marks;
    QPoint m_start;
    QPoint m_end;
    QRect m_selection;
};

} // namespace fuseyard
