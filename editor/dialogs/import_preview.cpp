#include "editor/dialogs/import_preview.h"

#include "gamecore/base/indexing.h"
#include "gamecore/scene/canvas.h"

#include <QWheelEvent>

#include <cmath>

namespace fuseyard {
namespace {

/// Below this many pixels for a unit, a player's way can no longer be followed.
constexpr double leastOpeningScale = 0.25;

} // namespace

ImportPreview::ImportPreview(const Map& map, int level, SpriteCache& sprites, QWidget* parent)
    : QGraphicsView(parent), m_document({.map = map}, {}), m_scene(sprites, Audience::Designer) {
    setAccessibleName(tr("Preview"));
    setScene(&m_scene);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
    setViewportUpdateMode(FullViewportUpdate);
    m_document.setLevelIndex(level);
    connect(&m_validator, &BackgroundValidator::changed, this, &ImportPreview::showReport);
    showLevel();
}

void ImportPreview::setMap(const Map& map) {
    m_document.edit({}, [&](Map& shown) { shown = map; });
    showLevel();
}

void ImportPreview::showLevel() {
    m_scene.setLevel(m_document.map(), m_document.levelIndex());
    m_scene.showObjects(m_document.prefabs());
    setSceneRect(m_scene.levelRect());
}

void ImportPreview::showReport() {
    const auto& reaches = m_validator.report()->reach;
    const int level = m_document.levelIndex();
    m_shading.reset();
    if (isUpToDate() && hasIndex(reaches, level) && at(reaches, level))
        m_shading.emplace(*at(reaches, level), m_document.level().size);
    viewport()->update();
    emit verdictChanged();
}

QString ImportPreview::verdict() const {
    if (!isUpToDate())
        return tr("Finding out where players can get to...");
    const std::vector<Problem>& problems = m_validator.report()->problems;
    const auto isSerious = [](const Problem& problem) {
        return problem.severity == Problem::Error || problem.code == std::string_view("no-ground");
    };
    if (const auto worst = std::ranges::find_if(problems, isSerious); worst != problems.end())
        return messageWithLevel(m_document.map(), *worst);
    return m_shading ? tr("The map can be played. Players can get to the shaded places.")
                     : tr("The map has no errors.");
}

void ImportPreview::drawForeground(QPainter* painter, const QRectF& exposed) {
    if (m_shading)
        m_shading->drawTints(*painter, exposed);
}

/// It shows the whole level if that stays readable, and otherwise the part around the first spawn point.
void ImportPreview::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    // The scroll bars come and go with the zoom, and resize the viewport too.
    if (std::exchange(m_fittedTo, size()) == size()) {
        updateVisibleArea();
        return;
    }
    const QRectF level = m_scene.levelRect();
    const QSizeF room = QSizeF(maximumViewportSize()) - QSizeF(2, 2);
    const double fitting = std::min(room.width() / level.width(), room.height() / level.height());
    const double scale = std::clamp(fitting, leastOpeningScale, 2.0);
    setTransform(QTransform::fromScale(scale, scale));
    const std::vector<Object>& objects = *m_document.level().objects;
    if (const auto spawn = std::ranges::find(objects, "spawn", &Object::prefab); spawn != objects.end())
        centerOn(toPoint(m_document.map().toUnits(spawn->x, spawn->y)));
    updateVisibleArea();
}

void ImportPreview::wheelEvent(QWheelEvent* event) {
    constexpr double notch = 120;
    const double present = transform().m11();
    const double wanted = std::clamp(present * std::pow(1.25, event->angleDelta().y() / notch), 0.02, 4.0);
    scale(wanted / present, wanted / present);
    updateVisibleArea();
}

void ImportPreview::scrollContentsBy(int dx, int dy) {
    QGraphicsView::scrollContentsBy(dx, dy);
    updateVisibleArea();
}

void ImportPreview::updateVisibleArea() {
    m_scene.setVisibleArea(mapToScene(viewport()->rect()).boundingRect());
}

} // namespace fuseyard
