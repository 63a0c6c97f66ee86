#pragma once

#include "gamecore/scene/tile_sheet.h"

#include <QWidget>

namespace fuseyard {

/// The tiles of an image, in their rows and columns. A drag, or the arrows with Shift, choose a rectangle of them.
class SheetView final : public QWidget {
    Q_OBJECT

public:
    /// `side` is the pixels that a tile is shown at.
    explicit SheetView(int side, QWidget* parent = nullptr);

    void setSheet(const TileSheet& sheet);
    /// Draws what each tile collides as, where its terrain goes on, and whether it is animated.
    void setMarks(const Tileset& tileset);
    QRect choice() const { return m_choice; }
    void setChoice(const QRect& tiles);
    QRect rectOf(Cell place) const;

signals:
    void chosen(const QRect& tiles);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override { emit chosen(m_choice); }

private:
    QPoint placeAt(QPointF point) const;

    int m_side;
    TileSheet m_sheet;
    Tileset m_marks;
    QPoint m_start;
    QPoint m_end;
    QRect m_choice;
};

} // namespace fuseyard
