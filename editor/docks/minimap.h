#pragma once

#include "editor/docks/document_panel.h"
#include "editor/docks/level_thumbnailer.h"
#include "gamecore/scene/sprite_cache.h"

namespace fuseyard {

class ZoomingView;

/// Shows the whole level, with a frame around what the canvas shows. A click or a drag scrolls the canvas.
class Minimap final : public DocumentPanel {
    Q_OBJECT

public:
    explicit Minimap(SpriteCache& sprites, QWidget* parent = nullptr);

    void setView(ZoomingView* view);
    QSize sizeHint() const override { return {200, 80}; }

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { m_picture = {}; }
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// Returns the transform from units to this widget's pixels.
    QTransform levelToWidget() const;

    LevelThumbnailer m_thumbnailer;
    QPointer<ZoomingView> m_view;
    QImage m_picture;
};

} // namespace fuseyard
