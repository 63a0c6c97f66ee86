#include "gamecore/scene/world_scene.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/map/own_art.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/player_colours.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/world/components/plane.h"

#include <cmath>

namespace fuseyard {
namespace {

constexpr double markerSeconds = 2.5;

/// A child is drawn from where its parent is drawn, which may be ahead of the server.
QRectF boxAt(const Frame& frame, const Entity& entity, int depth = 0) {
    QRectF box(toPoint(frame.cornerOf(entity)), toRect(entity.body().box()).size());
    const auto* child = entity.tryGet<Child>();
    if (const Entity* parent = child && depth < limits::ancestors ? frame.later.find(child->parent) : nullptr)
        box.moveCenter(boxAt(frame, *parent, depth + 1).center() + toPoint({child->x, child->y}));
    return box;
}

/// Green where the order can be carried out; else red, with the reason.
void addPreview(const Content& content, const World& world, const Entity& player, Cell cell,
                std::vector<Sprite>& into) {
    const std::optional<OrderCommand> order = content.game->orderAt(player, cell);
    const Prefab* prefab = order ? findNamed(content.prefabs, order->name) : nullptr;
    if (!order || !prefab)
        return;
    Sprite& sprite = into.emplace_back(spriteOf(*prefab, toRect(boxOf(cell))));
    sprite.label = content.game->whyRefused(content, world, player, *order);
    sprite.tint = sprite.label.isEmpty() ? QColor(0x2b, 0xf0, 0x55, 200) : QColor(0xff, 0x30, 0x38, 200);
    sprite.opacity = 0.5;
    sprite.depth = 7;
}

void applyAppearance(const Entity& entity, const SpriteContext& context, Sprite& sprite) {
    const auto& appearance = entity.getOrDefault<Appearance>();
    sprite.opacity *= appearance.opacity / 100.0;
    if (appearance.art == 0)
        return;
    const QString art = context.world.presentation->assetName(appearance.art);
    applyArt(sprite, context.content.map, context.content.game->artInState(entity, art).art,
             frameAt(context.now - appearance.since));
}

void applyPrefabArt(const QString& art, const SpriteContext& context, SpriteCache& cache, Sprite& sprite) {
    const Art posed = sprite.art;
    applyArt(sprite, context.content.map, art, frameAt(context.now));
    if (!sprite.picture.isEmpty())
        return;
    // Art that is missing must not make a player invisible, and another character's sheet has the same animations.
    if (cache.frameCount(sprite.art.sheet, sprite.art.animation) == 0)
        sprite.art = posed;
    else if (sprite.art.sheet != posed.sheet && cache.frameCount(sprite.art.sheet, posed.animation) > 0)
        sprite.art = {sprite.art.sheet, posed.animation, posed.index};
}

/// Among others, a player has its name and its colour. It flickers while it is protected.
void showAsPlayer(const Player& player, const SpriteContext& context, Sprite& sprite) {
    sprite.colour = colourOf(player.team, player.colour);
    if (context.now < player.protectedUntil)
        sprite.opacity = context.now / 5 % 2 == 0 ? 0.45 : 0.8;
    if (context.world.roster.size() < 2)
        return;
    sprite.label = context.world.nameOf(player.id);
    sprite.hasRing = true;
    sprite.pointer = player.out ? Sprite::Pointer::None : Sprite::Pointer::Player;
}

/// Between two snapshots, a sprite turns the shorter way round.
void applyTransform(const Appearance& appearance, const SpriteContext& context, Sprite& sprite) {
    const Appearance& before = context.before ? context.before->getOrDefault<Appearance>() : appearance;
    const double turnBack = std::remainder(before.rotation - appearance.rotation, Appearance::stepsPerTurn);
    sprite.rotation = (appearance.rotation + turnBack * (1 - context.blend)) / Appearance::stepsPerDegree;
    sprite.magnification = std::lerp(before.scale, appearance.scale, context.blend) / Appearance::naturalScale;
}

} // namespace

WorldScene::WorldScene(SpriteCache& sprites, QObject* parent)
    : LevelScene(sprites, Audience::Player, parent), m_particles(std::make_unique<ParticlesItem>()),
      m_pointers(std::make_unique<PointersItem>(*this, sprites)) {
    m_particles->setZValue(2);
    addItem(m_particles.get());
    m_pointers->setZValue(std::numeric_limits<int>::max());
    addItem(m_pointers.get());
}

void WorldScene::reset() {
    m_level = -1;
    m_ghosts.clear();
    m_watched = 0;
    m_pointed = {-1, -1};
    m_secondsOut = 0;
    m_markerSeconds = markerSeconds;
}

void WorldScene::addEvents(const Events& events, const Session& session) {
    const auto locals = session.localPlayers();
    for (const Event& event : events) {
        if (event.level == m_level)
            m_particles->burst(event);
        if ((event.kind == EventKind::Appear || event.kind == EventKind::Door) &&
            std::ranges::count(locals, event.player) > 0)
            m_markerSeconds = markerSeconds;
    }
}

void WorldScene::chooseWatched(const Session& session, const World& world, double seconds) {
    constexpr double secondsOnTheFallen = 1.5;
    const auto playing = [&](PlayerId id) {
        const Entity* player = world.findPlayer(id);
        return player != nullptr && !player->get<Player>().out;
    };
    const auto locals = session.localPlayers();
    if (const auto local = std::ranges::find_if(locals, playing); local != locals.end()) {
        m_watched = *local;
        m_secondsOut = 0;
        return;
    }
    m_secondsOut = playing(m_watched) ? 0 : m_secondsOut + seconds;
    if (playing(m_watched) || (m_secondsOut < secondsOnTheFallen && world.findPlayer(m_watched)))
        return;
    if (const auto other = std::ranges::find_if(world.roster, playing, &Profile::id); other != world.roster.end())
        m_watched = other->id;
    else if (!locals.empty())
        m_watched = locals.front();
}

void WorldScene::watchNext(const World& world) {
    auto next = std::ranges::find(world.roster, m_watched, &Profile::id);
    if (next != world.roster.end())
        ++next;
    if (next == world.roster.end())
        next = world.roster.begin();
    if (next != world.roster.end())
        m_watched = next->id;
}

void WorldScene::show(const Session& session, const Frame& frame, double seconds) {
    const Content& content = session.content();
    const World& world = frame.later;
    const GameVisuals& look = visualsOf(content.map.game);
    chooseWatched(session, world, seconds);
    const Entity* watched = world.findPlayer(m_watched);
    if (const int level = watched ? watched->body().level : world.match.level; std::exchange(m_level, level) != level) {
        setLevel(content.map, level);
        m_prefabArt = prefabArtOf(content.map);
        m_prefabTiles.setLevel(content, level);
        m_particles->clear();
        m_focus = levelRect().center();
    }
    aimCamera(session, frame, watched, seconds);
    if (!world.match.paused)
        m_particles->age(seconds);
    if (!world.match.paused && world.match.countdown == 0)
        m_markerSeconds -= seconds;

    std::vector<TileGrid> layers = at(world.tiles, m_level);
    look.hideCells(world, m_level, layers);
    setTiles(layers, world.tick);
    fadeAroundPlayers(session, frame, seconds);

    showEntities(session, frame, watched);
}

void WorldScene::aimCamera(const Session& session, const Frame& frame, const Entity* watched, double seconds) {
    m_spread = {0, 0};
    const CameraOverride shot = frame.later.presentation->cameraOf(m_watched);
    m_zoom = shot.zoomPercent / 100.0;
    if (const Entity* target = frame.later.find(shot.target); target && target->body().level == m_level)
        m_focus = boxAt(frame, *target).center();
    else if (shot.fixed)
        m_focus = toPoint({shot.x, shot.y});
    else if (watched) {
        const auto spotOf = [&](const Entity& player) {
            return boxAt(frame, player).bottomLeft() + QPointF(player.body().width.toDouble() / 2, -unitsPerTile);
        };
        QPolygonF spots{spotOf(*watched)};
        std::vector<PlayerId> inView = session.localPlayers();
        std::erase_if(inView, [&](PlayerId id) {
            const Entity* own = frame.later.findPlayer(id);
            return !own || own->get<Player>().out || own->body().level != m_level;
        });
        for (const PlayerId id : inView)
            spots << spotOf(*frame.later.findPlayer(id));
        const Entity* followed = frame.later.findPlayer(m_turns.choose(frame.later, inView, seconds));
        m_focusOnOne = spotOf(followed ? *followed : *watched);
        m_focus = spots.boundingRect().center();
        m_spread = spots.boundingRect().size();
    }
}

void WorldScene::fadeAroundPlayers(const Session& session, const Frame& frame, double seconds) {
    std::vector<PlayerId> viewers = session.localPlayers();
    viewers.push_back(m_watched);
    std::vector<Cell> occupied;
    for (const PlayerId id : viewers) {
        const Entity* player = frame.later.findPlayer(id);
        if (!player || player->body().level != m_level || (player->get<Player>().out && id != m_watched))
            continue;
        const QPointF centre = boxAt(frame, *player).center() / unitsPerTile;
        occupied.push_back({static_cast<int>(std::floor(centre.x())), static_cast<int>(std::floor(centre.y()))});
    }
    fadeFrontLayers(occupied, seconds);
}

void WorldScene::showEntities(const Session& session, const Frame& frame, const Entity* watched) {
    const Content& content = session.content();
    const World& world = frame.later;
    const GameVisuals& look = visualsOf(content.map.game);
    const auto locals = session.localPlayers();
    std::vector<Sprite> sprites = m_ghosts;
    look.addMarks(content, world, sprites);
    std::vector<Glow> lights;
    m_prefabTiles.clear();
    for (const Entity& entity : world.entities) {
        if (entity.body().level != m_level || entity.has<Inactive>())
            continue;
        if (const auto* light = entity.tryGet<Light>())
            lights.push_back(
                {boxAt(frame, entity).center(), light->radius.toDouble(), static_cast<QRgb>(light->colour)});
        const Prefab* prefab = findNamed(content.prefabs, world.prefabName(entity.prefab));
        const auto& appearance = entity.getOrDefault<Appearance>();
        if (!prefab || appearance.hidden || (appearance.art == 0 && (prefab->sheet.isEmpty() || prefab->designerOnly)))
            continue;
        const SpriteContext context = frame.isPredicted(entity.id)
                                          ? SpriteContext{content, world, watched, frame.predictedTick}
                                          : SpriteContext{content,
                                                          world,
                                                          watched,
                                                          world.tick,
                                                          frame.earlier.find(entity.id),
                                                          frame.blend,
                                                          (1 - frame.blend) * (world.tick - frame.earlier.tick)};
        Sprite sprite = spriteOf(*prefab, boxAt(frame, entity));
        sprite.art.index = frameAt(context.now) + entity.id;
        sprite.depth = entity.has<Child>() ? 6 : 0;
        if (const auto* player = entity.tryGet<Player>()) {
            showAsPlayer(*player, context, sprite);
            sprite.mine = std::ranges::count(locals, player->id) > 0;
            sprite.marked = sprite.mine && !player->out && m_markerSeconds > 0;
        }
        const std::size_t before = sprites.size();
        look.addSprites(context, entity, std::move(sprite), sprites);
        if (sprites.size() > before && m_prefabTiles.standsInFor(entity, *prefab, sprites.back()))
            sprites.back().opacity = 0;
        if (sprites.size() == before)
            continue;
        if (const auto* plane = entity.tryGet<Plane>())
            for (Sprite& added : std::span(sprites).subspan(before))
                added.plane = plane->layersBehind;
        if (const auto art = m_prefabArt.find(prefab->name); art != m_prefabArt.end() && appearance.art == 0)
            applyPrefabArt(art->second, context, spriteCache(), sprites.back());
        applyAppearance(entity, context, sprites.back());
        if (entity.has<Appearance>())
            for (Sprite& added : std::span(sprites).subspan(before))
                applyTransform(appearance, context, added);
    }
    if (const Entity* own = locals.empty() || m_pointed == Cell{-1, -1} ? nullptr : world.findPlayer(locals.front()))
        addPreview(content, world, *own, m_pointed, sprites);
    setTilePlaces(m_prefabTiles.places());
    setSprites(std::move(sprites));
    setLighting(world.presentation->darkness >= 0 ? world.presentation->darkness
                                                  : at(content.levelSettings, m_level).darkness,
                std::move(lights));
}

} // namespace fuseyard
