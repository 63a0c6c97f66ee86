#include "hostpanel/panel/match_preview_item.h"

#include "gamecore/rules/scoreboard.h"
#include "gamecore/scene/camera.h"
#include "gamecore/scene/world_scene.h"

#include <QPainter>

namespace fuseyard {
namespace {

/// Pixels for each world unit, which makes a tile 12 pixels wide.
constexpr double previewScale = 0.375;

} // namespace

/// A session that shows one preview and never advances. Its local player is the leader, so the camera follows them.
struct StillSession final : Session {
    const Content& content() const override { return *preview.content; }
    std::vector<PlayerId> localPlayers() const override {
        const auto rows = scoreboard.rank(*preview.content, preview.world).rows;
        return rows.empty() ? std::vector<PlayerId>() : std::vector{rows.front().player};
    }
    Events tick(std::span<const Controls>) override { return {}; }
    Frame frame() const override { return {preview.world, preview.world}; }
    Recording recording() const override {
        return Recorder(preview.content, preview.world, 0, Recorder::Source::Snapshots).recording(preview.world);
    }

    MatchPreviews::Preview preview;
    mutable Scoreboard scoreboard;
};

/// What is needed to draw one match. It is created anew when the match changes its map.
struct MatchPreviewItem::Renderer {
    explicit Renderer(SpriteCache& sprites) : scene(sprites) {}

    StillSession still;
    WorldScene scene;
    Camera camera;
    QRectF area;
};

MatchPreviewItem::MatchPreviewItem(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &MatchPreviewItem::changed, this, [this] { subscribe(m_wantedPreviews, m_wantedMatch); });
}

MatchPreviewItem::~MatchPreviewItem() {
    subscribe(nullptr, 0);
}

void MatchPreviewItem::subscribe(MatchPreviews* previews, int match) {
    if (m_previews) {
        m_previews->unwatch(m_match);
        m_previews->disconnect(this);
    }
    m_previews = match != 0 ? previews : nullptr;
    m_match = match;
    m_renderer.reset();
    update();
    if (m_previews) {
        m_previews->watch(match);
        connect(previews, &MatchPreviews::previewArrived, this, &MatchPreviewItem::show);
    }
}

void MatchPreviewItem::show(int match, const MatchPreviews::Preview& preview) {
    constexpr double seconds = 0.1;
    if (match != m_match)
        return;
    if (!m_renderer || m_renderer->still.preview.content != preview.content)
        m_renderer = std::make_unique<Renderer>(m_previews->sprites());
    auto& [still, scene, camera, area] = *m_renderer;
    still.preview = preview;
    scene.show(still, still.frame(), seconds);
    std::vector<Sprite> sprites = scene.sprites();
    for (Sprite& sprite : sprites)
        sprite.label.clear();
    scene.setSprites(std::move(sprites));
    area = camera.follow(scene.focus(), size() / previewScale, scene.levelRect(), seconds);
    scene.setVisibleArea(area);
    update();
}

void MatchPreviewItem::paint(QPainter* painter) {
    if (m_renderer)
        m_renderer->scene.render(painter, boundingRect(), m_renderer->area, Qt::IgnoreAspectRatio);
}

} // namespace fuseyard
