#pragma once

#include "gamecore/scene/camera_turns.h"
#include "gamecore/scene/level_scene.h"
#include "gamecore/scene/particles_item.h"
#include "gamecore/scene/pointers_item.h"
#include "gamecore/scene/prefab_tiles.h"
#include "gamecore/session/session.h"

namespace fuseyard {

/// Draws the frames of a session. It changes no world.
class WorldScene final : public LevelScene {
public:
    explicit WorldScene(SpriteCache& sprites, QObject* parent = nullptr);

    /// Forgets the session before.
    void reset();
    void addEvents(const Events& events, const Session& session);
    /// Where the first local player points, for the preview of what a click would order.
    void pointAt(Cell cell) { m_pointed = cell; }
    /// Shows these with the sprites of the next frames.
    void setGhosts(std::vector<Sprite> ghosts) { m_ghosts = std::move(ghosts); }
    /// `seconds` have passed since the frame before.
    void show(const Session& session, const Frame& frame, double seconds);

    int level() const { return m_level; }
    /// Where the camera should be, in units.
    QPointF focus() const { return m_focus; }
    /// Where it should be if the view cannot hold all local players.
    QPointF focusOnOne() const { return m_focusOnOne; }
    /// How far the local players are apart, whom the view should all hold.
    QSizeF spread() const { return m_spread; }
    /// How much closer than usual a script wants the camera.
    double zoom() const { return m_zoom; }
    /// The local player, or one who is still playing while that one is out.
    PlayerId watched() const { return m_watched; }
    /// It lasts only while no local player is playing.
    void watchNext(const World& world);

private:
    void chooseWatched(const Session& session, const World& world, double seconds);

    void aimCamera(const Session& session, const Frame& frame, const Entity* watched, double seconds);
    void fadeAroundPlayers(const Session& session, const Frame& frame, double seconds);
    void showEntities(const Session& session, const Frame& frame, const Entity* watched);

    std::unique_ptr<ParticlesItem> m_particles;
    std::unique_ptr<PointersItem> m_pointers;
    std::vector<Sprite> m_ghosts;
    Properties m_prefabArt; ///< The art that the map gives to whole prefabs, by their names.
    PrefabTiles m_prefabTiles;
    double m_zoom = 1;
    Cell m_pointed{-1, -1};
    int m_level = -1;
    QPointF m_focus;
    QPointF m_focusOnOne;
    CameraTurns m_turns;
    QSizeF m_spread{0, 0};
    PlayerId m_watched = 0;
    double m_secondsOut = 0;
    double m_markerSeconds = 0;
};

} // namespace fuseyard
