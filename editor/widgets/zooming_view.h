#pragma once

#include <QGraphicsView>

namespace fuseyard {

/// A view of a level that zooms in steps at the cursor, and scrolls.
class ZoomingView : public QGraphicsView {
    Q_OBJECT

public:
    /// What to do about an area that fits into the view only at a zoom at which tiles cannot be made out.
    enum class IfTooLarge : std::uint8_t { ZoomOut, Stay };

    explicit ZoomingView(QWidget* parent = nullptr);

    double zoom() const { return transform().m11(); }
    void zoomBy(int steps);
    void zoomToFit();
    /// Zooms in until a single cell can be seen.
    void zoomInToCells();
    /// These three are in units.
    QRectF visibleArea() const;
    void lookAt(QPointF point);
    /// Scrolls and zooms out until all of the area is in view. It does nothing if that is so already.
    void bringIntoView(const QRectF& area, IfTooLarge ifTooLarge = IfTooLarge::ZoomOut);

signals:
    void viewMoved();

protected:
    /// A level of another size is fitted into the view.
    void setLevelRect(const QRectF& level);
    void panBy(QPointF pixels);
    /// Sets a bar below the level and any earlier bars, or takes its room back if it is hidden. Call it again when the
    /// bar's height changes.
    void placeBar(QWidget& bar);

    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void setZoom(double zoom, QPointF anchor);
    void stepZoom(int steps, QPointF anchor);
    void layOutBars();

    QRectF m_level;
    QList<QWidget*> m_bars;
    bool m_isMakingRoom = false; ///< The viewport is being resized for the bars.
    bool m_fitted = true;        ///< The level is kept fitted to the window until the designer zooms or pans.
    int m_wheelRemainder = 0;    ///< The turn of the wheel that is too small for a step so far.
};

} // namespace fuseyard
