#include "hostpanel/panel/miniature.h"

#include "gamecore/rules/scoreboard.h"
#include "gamecore/scene/camera.h"
#include "gamecore/scene/world_scene.h"

#include <QPainter>

namespace fuseyard {
namespace {

/// Pixels a unit: twelve to a tile.
constexpr double miniatureScale = 0.375;

} // namespace

/// A session that stands still at one glimpse.
struct StillSession final : Session {
    const Content& content() const override { return *glimpse.content; }
    std::vector<PlayerId> localPlayers() const override {
        const auto rows = scoreboard.rank(*glimpse.content, glimpse.world).rows;
        return rows.empty() ? std::vector<PlayerId>() : std::vector{rows.front().player};
    }
    Events tick(std::span<const Controls>) override { return {}; }
    Frame frame() const override { return {glimpse.world, glimpse.world}; }
    Recording recording() const override {
        return Recorder(glimpse.content, glimpse.world, 0, Recorder::Source::Snapshots).recording(glimpse.world);
    }

    MatchPreviews::Glimpse glimpse;
    mutable Scoreboard scoreboard;
};

struct Miniature::Parts {
    explicit Parts(SpriteCache& sprites) : scene(sprites) {}

    StillSession still;
    WorldScene scene;
    Camera camera;
    QRectF area;
};

Miniature::Miniature(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &Miniature::changed, this, [this] { subscribe(m_wantedGlimpses, m_wantedMatch); });
}

Miniature::~Miniature() {
    subscribe(nullptr, 0);
}

void Miniature::subscribe(MatchPreviews* glimpses, int match) {
    if (m_glimpses) {
        m_glimpses->unwatch(m_match);
        m_glimpses->disconnect(this);
    }
    m_glimpses = match != 0 ? glimpses : nullptr;
    m_match = match;
    m_parts.reset();
    update();
    if (m_glimpses) {
        m_glimpses->watch(match);
        connect(glimpses, &MatchPreviews::glimpsed, this, &Miniature::show);
    }
}

void Miniature::show(int match, const MatchPreviews::Glimpse& glimpse) {
    constexpr double seconds = 0.1;
    if (match != m_match)
        return;
    if (!m_parts || m_parts->still.glimpse.content != glimpse.content)
        m_parts = std::make_unique<Parts>(m_glimpses->sprites());
    auto& [still, scene, camera, area] = *m_parts;
    still.glimpse = glimpse;
    scene.show(still, still.frame(), seconds);
    std::vector<Sprite> sprites = scene.sprites();
    for (Sprite& sprite : sprites)
        sprite.label.clear();
    scene.setSprites(std::move(sprites));
    area = camera.follow(scene.focus(), size() / miniatureScale, scene.levelRect(), seconds);
    scene.setVisibleArea(area);
    update();
}

void Miniature::paint(QPainter* painter) {
    if (m_parts)
        m_parts->scene.render(painter, boundingRect(), m_parts->area, Qt::IgnoreAspectRatio);
}

} // namespace fuseyard
