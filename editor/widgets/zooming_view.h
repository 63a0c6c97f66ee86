#pragma once

#include <QGraphicsView>

namespace fuseyard {

/// A view of a level that zooms in steps at the cursor, and scrolls.
class ZoomingView : public QGraphicsView {
    Q_OBJECT

public:
    explicit ZoomingView(QWidget* parent = nullptr);

    double zoom() const { return transform().m11(); }
    void zoomBy(int steps);
    void zoomToFit();
    /// These two are in units.
    QRectF visibleArea() const;
    void lookAt(QPointF point);

signals:
    void viewMoved();

protected:
    /// A level of another size is fitted into the view.
    void setLevelRect(const QRectF& level);
    void panBy(QPointF pixels);

    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void setZoom(double zoom, QPointF anchor);
    void stepZoom(int steps, QPointF anchor);

    QRectF m_level;
    bool m_fitted = true;     ///< The level is kept fitted to the window until the designer zooms or pans.
    int m_wheelRemainder = 0; ///< The turn of the wheel that is too small for a step so far.
};

} // namespace fuseyard
