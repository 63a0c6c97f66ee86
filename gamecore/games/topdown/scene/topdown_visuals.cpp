#include "gamecore/games/topdown/scene/topdown_visuals.h"

#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/modes.h"
#include "gamecore/games/topdown/settings.h"
#include "gamecore/map/assets.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/tile_art.h"

namespace fuseyard::topdown {
namespace {

bool isRecent(Tick event, Tick now, Tick ticks) {
    return event > 0 && now - event < ticks;
}

/// Interpolates an angle between two snapshots, the short way round.
template <class Heading>
int blendedAngle(const SpriteContext& context, const Entity& entity, Heading heading) {
    const int turn = context.before ? (heading(*context.before) - heading(entity) + 540) % fullTurn - 180 : 0;
    return heading(entity) + qRound(turn * (1 - context.blend));
}

void posePilot(const SpriteContext& context, const Entity& entity, Sprite& sprite) {
    const auto& pilot = entity.get<Pilot>();
    const Tick now = context.now;
    const bool moving = entity.body().vx != 0_u || entity.body().vy != 0_u;
    sprite.degrees = blendedAngle(context, entity, [](const Entity& each) { return each.get<Player>().aim; });
    sprite.depth = sprite.mine ? 4 : 3;
    if (pilot.health == 0) {
        sprite.art = {sprite.art.sheet, "death", std::min(3, frameAt(now - pilot.hurtAt))};
        sprite.opacity = std::clamp((45 - (now - pilot.hurtAt)) / 20.0, 0.0, 1.0);
        sprite.label.clear();
        return;
    }
    if (modeOf(context.content).traits.playersFly)
        sprite.art = {sprite.art.sheet, "fly", now / 3};
    else if (isRecent(pilot.shotAt, now, 8))
        sprite.art = {sprite.art.sheet, "shoot", (now - pilot.shotAt) / 4};
    else
        sprite.art = {sprite.art.sheet, moving ? "walk" : "idle", frameAt(moving ? now : now / 4)};
    sprite.style = isRecent(pilot.hurtAt, now, 6) ? Flash : Plain;
    sprite.gauge = 1.0 * pilot.health / settingsOf(context.content).health;
}

void poseMonster(const SpriteContext& context, const Entity& entity, Sprite& sprite) {
    const auto& monster = entity.get<Monster>();
    sprite.degrees = blendedAngle(context, entity, [](const Entity& each) { return each.get<Monster>().heading; });
    if (isRecent(monster.attackedAt, context.now, 16))
        sprite.art = {sprite.art.sheet, sprite.art.animation + "-attack", context.now - monster.attackedAt < 8 ? 1 : 0};
    else if (monster.chilled || (entity.body().vx == 0_u && entity.body().vy == 0_u))
        sprite.art.index = frameAt(context.now / 3) + entity.id;
    sprite.style = isRecent(monster.hurtAt, context.now, 4) ? Flash : Plain;
    sprite.gauge = 1.0 * monster.health / monster.fullHealth;
    sprite.depth = 2;
}

void poseProjectile(const SpriteContext& context, const Entity& entity, Sprite& sprite) {
    const Vec speed{entity.body().vx, entity.body().vy};
    sprite.degrees = angleOf(speed);
    sprite.depth = 5;
    // A shot that is new in this snapshot has no earlier position to blend from, so it is traced back along its path.
    const double ticksBack = context.before ? 0 : context.ticksAhead;
    sprite.box.translate(-toPoint(speed) * ticksBack);
    sprite.opacity = context.now - ticksBack <= entity.get<Projectile>().firedAt ? 0 : 1;
}

/// Draws tiles from the map's tilesets, and turns each sprite to where its entity is heading.
class TopdownVisuals final : public GameVisuals {
public:
    CellArt cellArt(const CellContext& context, Cell cell) const override { return tilesetArt(context, cell); }

    void addSprites(const SpriteContext& context, const Entity& entity, Sprite sprite,
                    std::vector<Sprite>& into) const override {
        if (entity.has<Pilot>()) {
            posePilot(context, entity, sprite);
        } else if (entity.has<Monster>()) {
            poseMonster(context, entity, sprite);
        } else if (entity.has<Projectile>()) {
            poseProjectile(context, entity, sprite);
        } else if (entity.has<Blast>()) {
            sprite.art.index = std::clamp((context.now - entity.get<Blast>().beganAt) * 4 / Blast::ticks, 0, 3);
            sprite.opacity = 0.8;
            sprite.depth = 6;
        } else if (const auto* trap = entity.tryGet<Trap>()) {
            sprite.art.index =
                trap->freezes ? frameAt(context.now / 4) : int{isRecent(trap->struckAt, context.now, 12)};
            sprite.depth = -1;
        }
        if (sprite.opacity > 0)
            into.push_back(std::move(sprite));
    }

    void poseObject(const Prefab& prefab, const Properties& properties, Sprite& sprite) const override {
        if (!prefab.components.contains(NumberedSpawn::info.name))
            return;
        sprite.degrees = propertyOf(properties, "facing").toInt() % fullTurn;
        sprite.label = QString::number(std::max(1, propertyOf(properties, "number").toInt()));
    }

    QSizeF viewSize(const Settings& settings, GridSize) const override {
        const double height = static_cast<double>(settings.of<TopdownSettings>().viewTiles) * unitsPerTile;
        return {height * 4 / 3, height};
    }
};

} // namespace

const GameVisuals& visuals() {
    static const TopdownVisuals instance;
    return instance;
}

} // namespace fuseyard::topdown
