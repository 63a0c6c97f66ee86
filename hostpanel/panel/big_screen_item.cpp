#include "hostpanel/panel/big_screen_item.h"

#include "gamecore/rules/game.h"
#include "gamecore/rules/player_colours.h"
#include "gamecore/rules/scoreboard.h"
#include "gamecore/scene/camera.h"
#include "gamecore/scene/models/image_urls.h"
#include "gamecore/scene/models/score_text.h"
#include "gamecore/scene/world_scene.h"
#include "hostpanel/panel/camera_director.h"
#include "hostpanel/panel/preview_session.h"

#include <QElapsedTimer>
#include <QPainter>
#include <QQuickWindow>

namespace fuseyard {
namespace {

/// The names of players in the top row stand above the level.
QRectF withRoomForNames(const QRectF& level) {
    return level.adjusted(0, -unitsPerTile, 0, 0);
}

} // namespace

/// What is needed to draw one match. It is created anew for each game.
struct BigScreenItem::Renderer {
    Renderer(SpriteCache& sprites, const MatchPreviews::Preview& first) : session(first), scene(sprites) {}

    PreviewSession session;
    Scoreboard scoreboard;
    CameraDirector director;
    WorldScene scene;
    Camera camera;
    QRectF area;      ///< What is in view, in units.
    double scale = 1; ///< Pixels for each unit.
    QElapsedTimer sincePreview;
};

BigScreenItem::BigScreenItem(QQuickItem* parent) : WatchingItem(parent) {
    m_frameTimer.setInterval(std::chrono::milliseconds(25));
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_frameTimer, &QTimer::timeout, this, &BigScreenItem::animate);
}

BigScreenItem::~BigScreenItem() = default;

void BigScreenItem::clear() {
    m_frameTimer.stop();
    m_renderer.reset();
    m_players.setRecords({});
}

void BigScreenItem::show(const MatchPreviews::Preview& preview) {
    const bool isSameGame = m_renderer && &m_renderer->session.content() == preview.content.get() &&
                            m_renderer->session.world().steps <= preview.world.steps;
    if (!isSameGame)
        m_renderer = std::make_unique<Renderer>(sprites(), preview);
    m_renderer->session.add(preview);
    m_renderer->sincePreview.start();
    const Standings standings = m_renderer->scoreboard.rank(*preview.content, preview.world);
    const PlayerId followed = m_renderer->director.choose(preview.world, standings);
    m_renderer->session.follow(followed);
    showPlayers(preview, standings, followed);
    if (!m_frameTimer.isActive())
        m_frameTimer.start();
    if (!isSameGame)
        animate();
}

void BigScreenItem::showPlayers(const MatchPreviews::Preview& preview, const Standings& standings, PlayerId followed) {
    const auto& [content, world] = preview;
    QList<QVariantMap> records;
    for (const Standing& row : standings.rows) {
        const Entity* entity = world.findPlayer(row.player);
        const QJsonObject state = entity ? content->game->describePlayer(*content, world, *entity) : QJsonObject();
        const double full = state["full_health"].toDouble();
        records << QVariantMap{{"id", records.size()},
                               {"place", row.place},
                               {"name", row.name},
                               {"portrait", portraitUrl(content->map.game, row.character)},
                               {"score", scoreText(row, standings.byTime, world.match.status != Status::Playing)},
                               {"colour", QColor(colourOf(row.team, row.colour)).name()},
                               {"health", full > 0 ? state["health"].toDouble() / full : -1},
                               {"lives", state["lives"].toInt(-1)},
                               {"out", !entity || (entity->get<Player>().out && row.finishedAt == 0)},
                               {"followed", row.player == followed && !m_wholeLevel}};
    }
    m_players.setRecords(records);

    QVariantMap teams;
    if (content->mode->hasTeams)
        teams = {{"red", world.match.redScore}, {"blue", world.match.blueScore}};
    if (std::exchange(m_teams, teams) != teams)
        emit teamsChanged();
}

void BigScreenItem::animate() {
    constexpr QSizeF leastInView(24 * unitsPerTile, 17 * unitsPerTile);
    if (!window() || size().isEmpty())
        return;
    Renderer& shown = *m_renderer;
    const double seconds = m_frameTimer.interval() / 1000.0;
    const double stepsSince = static_cast<double>(shown.sincePreview.elapsed()) / 1000 * ticksPerSecond;
    shown.session.setBlend(std::min(1.0, stepsSince / std::max(1, shown.session.stepsBetween())));
    shown.scene.show(shown.session, shown.session.frame(), seconds);

    const QRectF level = withRoomForNames(shown.scene.levelRect());
    const QSizeF wanted = m_wholeLevel ? level.size() : leastInView.boundedTo(level.size());
    shown.scale = Camera::scaleFor(size(), wanted, window()->effectiveDevicePixelRatio());
    shown.area = shown.camera.follow(shown.scene.focus(), size() / shown.scale, level, seconds);
    // Tiles must lie on whole pixels, or seams would show between them.
    shown.area.moveTopLeft(QPointF((shown.area.topLeft() * shown.scale).toPoint()) / shown.scale);
    shown.scene.setVisibleArea(shown.area);
    update();
}

void BigScreenItem::paint(QPainter* painter) {
    if (!m_renderer)
        return;
    const QRectF& area = m_renderer->area;
    const QRectF visible = area & withRoomForNames(m_renderer->scene.levelRect());
    const double scale = m_renderer->scale;
    const QRectF target((visible.topLeft() - area.topLeft()) * scale, visible.size() * scale);
    m_renderer->scene.render(painter, target, visible, Qt::IgnoreAspectRatio);
}

} // namespace fuseyard
