#include "gamecore/games/platformer/scene/platformer_visuals.h"

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/rules/flags.h"
#include "gamecore/games/platformer/scene/enemy_sprites.h"
#include "gamecore/games/platformer/scene/part_sprites.h"
#include "gamecore/games/platformer/settings.h"
#include "gamecore/games/platformer/team_components.h"
#include "gamecore/rules/player_colours.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/tile_art.h"

#include <cmath>

namespace fuseyard::platformer {
namespace {

/// Whether the entity is in the first ticks of a stun, during which it flashes.
bool justHit(const Entity& entity, Tick now) {
    constexpr Tick stunTicksAfterFlash = 8;
    return entity.getOrDefault<Health>().stunnedUntil - now > stunTicksAfterFlash;
}

/// Chooses a hero's animation. The first state that applies wins.
void poseHero(const Entity& entity, Tick now, Sprite& sprite) {
    const Body& body = entity.body();
    const auto& hero = entity.get<Hero>();
    const auto& health = entity.get<Health>();
    const auto& special = entity.get<Special>();
    const auto pose = [&](const char* animation, int index) { sprite.art = {sprite.art.sheet, animation, index}; };
    const bool moving = body.vx.abs() > 0.5_u;
    const Tick sinceShot = hero.shotAt > 0 ? now - hero.shotAt : ticksPerSecond;

    if (health.current == 0) {
        const Tick sinceDeath = now - (health.returnsAt - health.returnTicks);
        pose("death", std::min(3, frameAt(sinceDeath)));
        sprite.opacity = std::clamp((std::min(120, health.returnTicks) - sinceDeath) / 30.0, 0.0, 1.0);
        sprite.label.clear();
    } else if (now < health.stunnedUntil) {
        pose("hurt", frameAt(now));
    } else if (now < special.endsAt) {
        pose("special", std::min(2, (now - (special.endsAt - special.ticks)) / 3));
    } else if (hero.climbing) {
        pose("climb", std::abs(static_cast<int>((sprite.box.x() + sprite.box.y()) / 12)));
    } else if (hero.wallSliding) {
        pose("wall-slide", frameAt(now));
    } else if (hero.swimming && !body.grounded && sinceShot >= 12) {
        pose("swim", moving || body.vy < 0_u ? frameAt(now) : frameAt(now / 2));
    } else if (hero.pushing) {
        pose("push", frameAt(now * 2 / 3));
    } else if (hero.ducking) {
        pose("duck", moving ? frameAt(now) : frameAt(now / 4));
    } else if (now < hero.intoxicatedUntil) {
        pose("intoxicated", frameAt(now));
    } else if (hero.lookingUp && (sinceShot < 12 || (body.grounded && !moving))) {
        pose("look-up", frameAt(now / 3));
    } else if (sinceShot < 12 && (sinceShot < 4 || (body.grounded && !moving))) {
        pose("shoot", sinceShot < 4 ? 0 : 1);
    } else if (!body.grounded) {
        pose(body.vy < 0_u ? "jump" : "fall", frameAt(now));
    } else if (moving) {
        // The frame follows the position instead of the time, so that the feet keep up at any speed.
        pose("run", std::abs(static_cast<int>(sprite.box.x() / 18)));
    } else {
        const bool taunts = now < hero.tauntingUntil || entity.get<Player>().out;
        pose(taunts ? "taunt" : "idle", frameAt(now * 2 / 3));
    }
    const bool invincible = now < hero.invincibleUntil || entity.get<Player>().invincible;
    if (health.current > 0 && invincible && now / 5 % 3 == 0)
        sprite.style |= Flash;
    sprite.depth = sprite.mine ? 4 : 3;
}

void poseBullet(const Entity& entity, Sprite& sprite) {
    if (entity.body().facing == Direction::Up) {
        sprite.style = Transposed | Flipped;
        sprite.offset = {sprite.box.width() / 2, -sprite.box.height() / 2};
    }
    sprite.depth = 5;
}

/// A carried flag is drawn with its carrier, whose place may be predicted. Its empty stand stays behind.
void addFlagSprites(const Entity& entity, Sprite sprite, std::vector<Sprite>& into) {
    const auto& flag = entity.get<TeamFlag>();
    if (!flag.isAtHome()) {
        const QRectF home(toPoint({flag.homeX, flag.homeY}), sprite.box.size());
        into.push_back({.art = {sprite.art.sheet, sprite.art.animation + "-stand"}, .box = home});
        sprite.art.animation += "-loose";
    }
    sprite.depth = 2;
    sprite.colour = colourOf(flag.team, 0);
    sprite.pointer = Sprite::Pointer::Flag;
    if (flag.carrier == 0)
        into.push_back(std::move(sprite));
}

void addCarriedFlag(const World& world, const Entity& hero, Sprite& carrier, std::vector<Sprite>& into) {
    if (!carriesAFlag(world, hero))
        return;
    const Team team = opponentsOf(hero.get<Player>().team);
    const QString animation = team == Team::Red ? "red-flag-loose" : "blue-flag-loose";
    const bool facesLeft = hero.body().facing == Direction::Left;
    Sprite& flag =
        into.emplace_back(Sprite{.art = {"platformer/teams", animation, frameAt(world.tick)}, .box = carrier.box});
    flag.style = facesLeft ? Plain : Mirrored;
    flag.offset = {facesLeft ? 14.0 : -14.0, -12};
    flag.depth = 2;
    flag.colour = colourOf(team, 0);
    flag.pointer = carrier.mine ? Sprite::Pointer::None : Sprite::Pointer::Flag;
    carrier.pointer = Sprite::Pointer::None;
}

/// Chooses the sprites and the view of a platformer world.
class PlatformerVisuals final : public GameVisuals {
public:
    CellArt cellArt(const CellContext& context, Cell cell) const override { return tilesetArt(context, cell); }

    void addSprites(const SpriteContext& context, const Entity& entity, Sprite sprite,
                    std::vector<Sprite>& into) const override {
        const Tick now = context.now;
        const Tick springTicksLeft = entity.getOrDefault<Spring>().sprungUntil - now;

        if (entity.body().facing == Direction::Left)
            sprite.style |= Mirrored;
        if (justHit(entity, now))
            sprite.style |= Flash;

        if (entity.has<Hero>()) {
            poseHero(entity, now, sprite);
            addCarriedFlag(context.world, entity, sprite, into);
        } else if (entity.has<TeamFlag>()) {
            addFlagSprites(entity, std::move(sprite), into);
            return;
        } else if (entity.has<Enemy>()) {
            addEnemySprites(entity, now, std::move(sprite), into);
            return;
        } else if (entity.has<EnemyShot>()) {
            sprite.depth = 5;
        } else if (isPart(entity)) {
            addPartSprites(context, entity, std::move(sprite), into);
            return;
        } else if (entity.has<Bullet>()) {
            poseBullet(entity, sprite);
        } else if (entity.has<Item>()) {
            sprite.opacity = now < entity.get<Item>().returnsAt ? 0 : 1;
            sprite.offset.ry() = 2 * std::sin(now * 0.07 + sprite.box.x() * 0.02);
            sprite.depth = 1;
        } else if (springTicksLeft > 0) {
            sprite.art = {sprite.art.sheet, "spring-sprung", springTicksLeft > 6 ? 0 : 1};
        } else if (entity.has<Checkpoint>() && context.watched &&
                   context.watched->getOrDefault<Hero>().checkpoint == entity.id) {
            sprite.art.animation = "checkpoint-reached";
        }
        if (sprite.opacity > 0)
            into.push_back(std::move(sprite));
    }

    void poseObject(const Prefab& prefab, const Properties& properties, Sprite& sprite) const override {
        posePartForDesigner(prefab, properties, sprite);
    }

    QSizeF viewSize(const Settings& settings, GridSize) const override {
        const double height = static_cast<double>(settings.of<PlatformerSettings>().viewTiles) * unitsPerTile;
        return {height * 4 / 3, height};
    }
};

} // namespace

const GameVisuals& visuals() {
    static const PlatformerVisuals instance;
    return instance;
}

} // namespace fuseyard::platformer
