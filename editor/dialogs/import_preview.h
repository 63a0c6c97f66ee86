#pragma once

#include "editor/canvas/reach_shading.h"
#include "editor/document/background_validator.h"
#include "gamecore/scene/level_scene.h"

#include <QGraphicsView>

namespace fuseyard {

/// Shows one level of a map as the answers about it would leave it, and shades where players can get to. The mouse
/// drags it, and the wheel zooms.
class ImportPreview final : public QGraphicsView {
    Q_OBJECT

public:
    ImportPreview(const Map& map, int level, SpriteCache& sprites, QWidget* parent);

    void setMap(const Map& map);
    /// Whether the shading and the verdict are those of the map that is shown.
    bool isUpToDate() const { return m_validator.isUpToDate(); }
    /// Says in a sentence how playable the map is.
    QString verdict() const;
    /// It is null if nothing is shaded.
    const ReachShading* shading() const { return m_shading ? &*m_shading : nullptr; }

signals:
    void verdictChanged();

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void showLevel();
    void showReport();
    void updateVisibleArea();

    Document m_document; ///< It holds a copy of the map, which is never saved.
    BackgroundValidator m_validator{m_document};
    LevelScene m_scene;
    std::optional<ReachShading> m_shading;
    QSize m_fittedTo; ///< The widget's size when the zoom was last chosen for it.
};

} // namespace fuseyard
