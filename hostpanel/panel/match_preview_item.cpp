#include "hostpanel/panel/match_preview_item.h"

#include "gamecore/rules/scoreboard.h"
#include "gamecore/scene/camera.h"
#include "gamecore/scene/world_scene.h"
#include "hostpanel/panel/preview_session.h"

#include <QPainter>

namespace fuseyard {
namespace {

/// Pixels for each world unit, which makes a tile 12 pixels wide.
constexpr double previewScale = 0.375;

} // namespace

/// What is needed to draw one match. It is created anew when the match changes its map.
struct MatchPreviewItem::Renderer {
    Renderer(SpriteCache& sprites, const MatchPreviews::Preview& first) : session(first), scene(sprites) {}

    PreviewSession session;
    Scoreboard scoreboard;
    WorldScene scene;
    Camera camera;
    QRectF area;
};

MatchPreviewItem::MatchPreviewItem(QQuickItem* parent) : WatchingItem(parent) {}

MatchPreviewItem::~MatchPreviewItem() = default;

void MatchPreviewItem::clear() {
    m_renderer.reset();
}

void MatchPreviewItem::show(const MatchPreviews::Preview& preview) {
    constexpr double seconds = 0.1;
    if (!m_renderer || &m_renderer->session.content() != preview.content.get())
        m_renderer = std::make_unique<Renderer>(sprites(), preview);
    auto& [session, scoreboard, scene, camera, area] = *m_renderer;
    session.add(preview);
    const std::vector<Standing> rows = scoreboard.rank(*preview.content, preview.world).rows;
    session.follow(rows.empty() ? 0 : rows.front().player);
    scene.show(session, session.frame(), seconds);
    std::vector<Sprite> unlabelled = scene.sprites();
    for (Sprite& sprite : unlabelled)
        sprite.label.clear();
    scene.setSprites(std::move(unlabelled));
    area = camera.follow(scene.focus(), size() / previewScale, scene.levelRect(), seconds);
    scene.setVisibleArea(area);
    update();
}

void MatchPreviewItem::paint(QPainter* painter) {
    if (m_renderer)
        m_renderer->scene.render(painter, boundingRect(), m_renderer->area, Qt::IgnoreAspectRatio);
}

} // namespace fuseyard
