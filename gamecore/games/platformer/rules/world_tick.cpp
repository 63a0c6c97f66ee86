#include "gamecore/games/platformer/rules/world_tick.h"

#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/rules/checkpoints.h"
#include "gamecore/games/platformer/rules/crates.h"
#include "gamecore/games/platformer/rules/enemies.h"
#include "gamecore/games/platformer/rules/enemy_shots.h"
#include "gamecore/games/platformer/rules/hero_tick.h"
#include "gamecore/games/platformer/rules/heroes.h"
#include "gamecore/games/platformer/rules/mechanisms.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/games/platformer/rules/platforms.h"
#include "gamecore/games/platformer/rules/weapons.h"

namespace fuseyard::platformer {
namespace {

/// The part of a `HeroEnvironment` that play and prediction share: what a hero's actions do to a world.
class WorldEnvironment {
public:
    explicit WorldEnvironment(TickContext& context) : m_context(context), m_settings(settingsOf(context.content)) {
        for (const Entity& entity : context.world.entities)
            m_presentComponents |= entity.components().activeBits();
    }

    const PlatformerSettings& settings() const { return m_settings; }
    const Terrain& terrain() const { return m_terrain; }
    Tick now() const { return m_context.now(); }

    bool isItemPresent(const Entity& item) const { return now() >= item.get<Item>().returnsAt; }

    void movePlatformsAndRiders() {
        if (mayHave<Mover>())
            movePlatforms(m_context);
        if (mayHave<Crate>())
            moveCrates(m_context);
        m_terrain = terrainOf(m_context.content, m_context.world);
    }

    void onMoved(Entity& hero, const MovementResult& result) {
        if (result.jumped)
            m_context.emitEvent(EventKind::Jump, hero);
        if (result.landed)
            m_context.emitEvent(EventKind::Land, hero);
        if (result.beganSpecial) {
            hero.get<Player>().protectedUntil = 0;
            m_context.emitEvent(EventKind::Special, hero);
        }
        if (result.airJumped)
            m_context.emitEvent(EventKind::AirJump, hero);
        if (result.wallJumped)
            m_context.emitEvent(EventKind::WallJump, hero);
        if (result.splashed)
            m_context.emitEvent(EventKind::Splash, hero);
        if (result.passedRung)
            m_context.emitEvent(EventKind::Climb, hero);
        useWeapon(m_context, hero);
        updateTaunt(m_context, hero);
    }

    void runMechanisms() {
        if ((m_presentComponents & mechanismBits) != 0)
            platformer::runMechanisms(m_context);
    }

    void onDanger(Entity& hero, Collision danger) { hurtByTile(m_context, hero, danger); }
    void onFallenOut(Entity& hero) { kill(m_context, hero, 0); }
    void onHazard(const Entity& hazard, Entity& hero) { hurtByHazard(m_context, hero, hazard); }
    void onAbility(const Entity& powerUp, const Entity& hero) {
        m_context.emitEvent(EventKind::Pickup, powerUp, playerIdOf(hero));
    }

    void onSpecialAttack(Entity& hero, const Box& area) {
        breakTiles(m_context, m_terrain, hero.body().level, area);
        hitWithSpecial(m_context, m_fighters, hero, area);
    }

    void onItem(Entity& item, Entity& hero) { pickUpItem(m_context, item, hero); }
    void onSpring(Entity& spring, Entity& hero) { animateSpring(m_context, spring, hero); }
    void onCheckpoint(Entity& checkpoint, Entity& hero) { reachCheckpoint(m_context, checkpoint, hero); }
    void onGoal(const Entity& goal, Entity& hero) { modeOf(m_context.content).onGoal(m_context, goal, hero); }

protected:
    /// Most maps lack most kinds of object, and this spares a pass over all entities for each of those.
    template <typename... Components>
    bool mayHave() const {
        return (m_presentComponents & componentBits<Components...>) != 0;
    }

    template <typename Visit>
    void forEachHeroInPlay(Visit visit) {
        m_context.forEach<Hero>([&](Entity& hero, const Hero&) {
            if (inPlay(hero))
                visit(hero);
        });
    }

    /// A hero who is dead or has finished takes no input, but still falls.
    void letFall(Entity& hero) const {
        if (m_terrain.hasFallenOut(hero.body().box()))
            return;
        applyGravity(m_settings, hero);
        moveBody(m_terrain, hero.body());
    }

    TickContext& m_context;
    const PlatformerSettings& m_settings;
    std::uint64_t m_presentComponents = 0; ///< The bits of the components that the world had as the tick began.
    Terrain m_terrain{GridSize(), {}, {}}; ///< It is empty until the platforms have moved.
    Fighters m_fighters{std::vector<Fighters::Entry>()}; ///< It is empty until the enemies have moved.
};

/// The environment of real play, in which everything takes part.
class PlayEnvironment : public WorldEnvironment {
public:
    using WorldEnvironment::WorldEnvironment;

    /// The other heroes respawn or fall in the same pass, because the choice of a spawn depends on who has moved.
    template <typename Visit>
    void forEachMovingHero(Visit visit) {
        m_context.forEach<Hero>([&](Entity& hero, const Hero&) {
            const auto& health = hero.get<Health>();
            if (inPlay(hero)) {
                visit(hero);
            } else if (health.current == 0 && now() >= health.returnsAt && modeOf(m_context.content).mayRespawn(hero)) {
                spawnHero(m_context, m_terrain, hero, SpawnChoice::Random);
                hero.get<Player>().protectedUntil = now() + m_context.content.settings.match.protectionTicks;
                m_context.emitEvent(EventKind::Appear, hero);
            } else {
                letFall(hero);
            }
        });
    }

    template <typename Visit>
    void forEachAttackingHero(Visit visit) {
        forEachHeroInPlay(visit);
    }

    template <typename Visit>
    void forEachContact(Visit visit) {
        if ((m_presentComponents & interactableBits) == 0)
            return;
        for (Entity& object : m_context.world.entities) {
            if (!isInteractable(object) || object.body().level != m_context.world.match.level)
                continue;
            m_heroes.forEachOverlap(object.body().box(), [&](Entity* hero) {
                if (inPlay(*hero))
                    visit(object, *hero);
            });
        }
    }

    bool isExposedToDanger(const Entity&) const { return true; }

    void moveEnemiesAndBullets() {
        // The heroes have moved for this tick, so their index holds until the mechanisms run.
        m_heroes = heroesOf(m_context);
        if (mayHave<Enemy>())
            moveEnemies(m_context, m_terrain, m_heroes);
        m_fighters = fightersOf(m_context);
        if (mayHave<Bullet>())
            moveBullets(m_context, m_terrain, m_fighters);
    }

    void attackWithEnemies() {
        if (mayHave<EnemyShot>())
            moveEnemyShots(m_context, m_terrain, m_heroes);
        if (mayHave<Enemy>())
            hitWithEnemies(m_context, m_heroes);
    }

private:
    Fighters m_heroes{std::vector<Fighters::Entry>()};
};

/// The environment of a client's prediction. It moves one hero, that hero's bullets, and the platforms, crates and
/// mechanisms. Enemies, damage, items and respawning are left to the server.
class PredictionEnvironment : public WorldEnvironment {
public:
    PredictionEnvironment(TickContext& context, Entity& hero) : WorldEnvironment(context), m_hero(hero) {}

    template <typename Visit>
    void forEachMovingHero(Visit visit) {
        if (inPlay(m_hero))
            visit(m_hero);
        else
            letFall(m_hero);
    }

    /// While the hero's own special lasts, those of the others count too, because a clash can cut it short.
    template <typename Visit>
    void forEachAttackingHero(Visit visit) {
        if (now() < m_hero.get<Special>().endsAt)
            forEachHeroInPlay(visit);
    }

    /// Only springs and power-ups change how a hero moves, so only they have to be predicted.
    template <typename Visit>
    void forEachContact(Visit visit) {
        for (Entity& object : m_context.world.entities) {
            const bool movesHero = object.hasAny<Spring, PowerUp>() && object.body().level == m_hero.body().level;
            if (movesHero && inPlay(m_hero) && object.body().box().overlaps(m_hero.body().box()))
                visit(object, m_hero);
        }
    }

    bool isExposedToDanger(const Entity&) const { return false; }

    void moveEnemiesAndBullets() {
        m_context.forEach<Bullet>([&](Entity& entity, Bullet& bullet) {
            entity.markedForRemoval = !isPredictedFor(entity, playerIdOf(m_hero));
            // Clients are not sent the time at which a bullet expires.
            bullet.expiresAt = std::max(bullet.expiresAt, now() + 1);
        });
        m_fighters = fightersOf(m_context);
        moveBullets(m_context, m_terrain, m_fighters);
    }

    void attackWithEnemies() {}

private:
    Entity& m_hero;
};

} // namespace

void advanceWorld(TickContext& context) {
    PlayEnvironment environment(context);
    runHeroTick(environment);
}

void predictWorld(TickContext& context, Entity& hero) {
    // Clients are not sent the time of the next shot, but it follows from that of the last.
    auto& state = hero.get<Hero>();
    if (state.nextShotAt == 0 && state.shotAt > 0)
        state.nextShotAt = state.shotAt + weaponOf(context.content, state.weapon).get<Bullet>().reloadTicks;

    const int points = hero.get<Player>().points;
    PredictionEnvironment environment(context, hero);
    runHeroTick(environment);
    // Only the server decides who scores.
    hero.get<Player>().points = points;
}

bool isPredictedFor(const Entity& entity, PlayerId player) {
    const auto* bullet = entity.tryGet<Bullet>();
    return entity.hasAny<Mover, Spring, Crate>() || isMechanism(entity) ||
           (bullet != nullptr && bullet->owner == player);
}

} // namespace fuseyard::platformer
