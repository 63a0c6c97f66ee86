#pragma once

#include "editor/tools/toolbox.h"
#include "gamecore/scene/level_scene.h"

#include <QGraphicsView>

namespace fuseyard {

/// The canvas of one document: it draws the present level, pans, zooms, and hands the mouse to the tool.
class MapView : public QGraphicsView {
    Q_OBJECT

public:
    MapView(std::unique_ptr<Document> document, Toolbox& toolbox, SpriteCache& sprites, QWidget* parent = nullptr);

    Document& document() { return *m_document; }
    double zoom() const { return transform().m11(); }
    void zoomBy(int steps);
    void zoomToFit();
    void setGridShown(bool shown);
    /// Takes back a gesture in progress, before anything else changes the map or the tool.
    void cancelGesture();

signals:
    /// Where the mouse is, and the zoom.
    void statusChanged(const QString& text);
    void picked(fuseyard::TileValue tile, const QString& prefab);
    void noticed(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Tool, Pan };

    void refresh();
    void setZoom(double zoom, QPointF anchor);
    void stepZoom(int steps, QPointF anchor);
    void scrollBy(QPointF pixels);
    void setPanning(bool ready);
    void pick();
    void track(const QMouseEvent& event);
    Pointer pointer() const;

    std::unique_ptr<Document> m_document;
    Toolbox& m_toolbox;
    SpriteCache& m_sprites;
    LevelScene m_scene;
    int m_shownLevel = -1;
    bool m_fitted = true; ///< Follows the window's size until the designer zooms or pans.
    bool m_grid = true;
    bool m_spaceHeld = false;
    bool m_hovered = false;
    Drag m_drag = Drag::None;
    QPointF m_mouse;
    Qt::KeyboardModifiers m_modifiers;
    int m_wheel = 0;
};

} // namespace fuseyard
