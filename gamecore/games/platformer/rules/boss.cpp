#include "gamecore/games/platformer/rules/boss.h"

#include "gamecore/base/angle.h"
#include "gamecore/games/platformer/rules/enemy_motion.h"
#include "gamecore/games/platformer/rules/enemy_shots.h"
#include "gamecore/games/platformer/rules/mechanisms.h"

namespace fuseyard::platformer {
namespace {

/// One tick of one boss. Its states follow each other as: roaring, resting, winding up, attacking, and resting again.
/// A charge leaves it dizzy first. It roars when it wakes and at each new phase, and falls asleep when no hero is near.
class BossTick {
public:
    BossTick(TickContext& context, const Terrain& terrain, const Fighters& fighters, Entity& entity)
        : m_context(context), m_terrain(terrain), m_entity(entity), m_body(entity.body()), m_boss(entity.get<Boss>()),
          m_enemy(entity.get<Enemy>()),
          m_hero(nearestHeroIn(fighters, grown(patrolAreaOf(entity), m_boss.wakeRange), entity)) {}

    void run() {
        constexpr Tick roarTicks = 70;
        const bool wakes = m_boss.state == BossState::Asleep && m_hero != nullptr;
        const bool hasNewPhase = m_boss.state != BossState::Asleep && phaseByHealth() > m_boss.phase;
        if (wakes || (hasNewPhase && m_boss.state != BossState::Attacking)) {
            m_boss.phase = phaseByHealth();
            enter(BossState::Roaring, roarTicks);
            m_context.emitEvent(EventKind::Roar, m_entity);
        }
        if (m_boss.state == BossState::Attacking)
            goOnAttacking();
        else if (m_boss.state != BossState::Asleep && m_context.now() >= m_boss.stateEndsAt)
            enterNextState();
        if (m_boss.state != BossState::Attacking && m_boss.state != BossState::Resting)
            standStill();
    }

private:
    int phaseByHealth() const {
        const auto& health = m_entity.get<Health>();
        return std::clamp((health.full - health.current) * m_boss.phases / health.full, 0, m_boss.phases - 1);
    }

    /// Each phase takes a sixth off the boss's delays.
    Tick hastened(Tick ticks) const { return ticks * (6 - m_boss.phase) / 6; }

    void enter(BossState state, Tick ticks) {
        m_boss.state = state;
        m_boss.stateEndsAt = m_context.now() + ticks;
    }

    void standStill() {
        m_body.vx = 0_u;
        if (m_entity.has<Flying>())
            m_body.vy = 0_u;
    }

    void enterNextState() {
        if (m_boss.state == BossState::WindingUp)
            beginAttack();
        else if (m_boss.state != BossState::Resting)
            enter(BossState::Resting, hastened(m_boss.restTicks));
        else if (m_hero)
            announceAttack();
        else
            enter(BossState::Asleep, 0);
    }

    /// The attacks come in turn. The leap joins them after the first phase, unless the boss flies.
    void announceAttack() {
        const bool leaps = (m_boss.phase > 0 || m_boss.phases == 1) && !m_entity.has<Flying>();
        m_boss.attack = static_cast<BossAttack>(m_boss.attacksMade % (leaps ? 3 : 2));
        ++m_boss.attacksMade;
        const bool heroIsLeft = m_hero->body().box().centre().x < m_body.box().centre().x;
        m_body.facing = heroIsLeft ? Direction::Left : Direction::Right;
        enter(BossState::WindingUp, hastened(m_boss.warningTicks));
        m_context.emitEvent(EventKind::Warning, m_entity);
    }

    void beginAttack() {
        constexpr Tick longestAttack = 150;
        constexpr Tick volleyTicks = 24;
        enter(BossState::Attacking, m_boss.attack == BossAttack::Volley ? volleyTicks : longestAttack);
        if (m_boss.attack == BossAttack::Volley)
            fireVolley();
        else if (m_boss.attack == BossAttack::Leap)
            leap();
    }

    /// The shots fan out around the line to the hero, with room to stand between them.
    void fireVolley() {
        constexpr int degreesApart = 24;
        const Vec from = m_body.box().centre();
        const Vec ahead{tileLength * offsetOf(m_body.facing).x, 0_u};
        const int middle = angleOf(m_hero ? m_hero->body().box().centre() - from : ahead);
        const int eachSide = 1 + m_boss.phase / 2;
        const Fixed speed = 3.5_u + 0.5_u * m_boss.phase;
        for (int shot = -eachSide; shot <= eachSide; ++shot) {
            const Vec velocity = vectorAtAngle((middle + shot * degreesApart + fullTurn) % fullTurn, speed);
            fireEnemyShot(m_context, QLatin1String("enemy-shot"), from, velocity, m_enemy.damage);
        }
    }

    /// It aims at where the hero stands now, but lands within its range.
    void leap() {
        const Fixed gravity = std::max(settingsOf(m_context.content).gravity, 0.125_u);
        const int flightTicks = std::max(1, 2 * bossLeapSpeed.raw() / gravity.raw());
        const Fixed home = m_entity.get<Home>().x;
        const Fixed wanted = m_hero ? m_hero->body().box().centre().x - m_body.width / 2 : m_body.x;
        const Fixed landing = std::clamp(wanted, home - m_enemy.patrol, home + m_enemy.patrol);
        m_body.vx = std::clamp((landing - m_body.x) / flightTicks, -bossLeapStride, bossLeapStride);
        m_body.vy = -bossLeapSpeed;
        m_body.grounded = false;
    }

    void slam() {
        constexpr Fixed waveSpeed = 4.5_u;
        const Box box = m_body.box();
        const Fixed waveHeight = m_context.content.archetype(QLatin1String("shockwave")).body().height;
        for (const int side : {-1, 1})
            fireEnemyShot(m_context, QLatin1String("shockwave"), {box.centre().x, box.bottom() - waveHeight / 2},
                          {waveSpeed * side, 0_u}, m_enemy.damage);
        m_context.emitEvent(EventKind::Slam, m_entity);
    }

    bool canChargeOn(Fixed step) const {
        const Box box = m_body.box();
        const bool hasFloor = m_entity.has<Flying>() || hasFloorAhead(m_terrain, box, step.sign(), step.abs());
        return hasFloor && !leavesPatrolArea(m_entity, step) && m_terrain.sweepX(box, step) == step;
    }

    void goOnAttacking() {
        constexpr Tick dizzyTicks = 80;
        const bool isOver = m_context.now() >= m_boss.stateEndsAt;
        if (m_boss.attack == BossAttack::Charge) {
            m_body.vx = m_enemy.chargeSpeed * offsetOf(m_body.facing).x;
            if (!isOver && canChargeOn(m_body.vx))
                return;
            enter(BossState::Dizzy, hastened(dizzyTicks));
            m_context.emitEvent(EventKind::Slam, m_entity);
        } else if (m_boss.attack == BossAttack::Leap && m_body.grounded) {
            slam();
            enter(BossState::Dizzy, hastened(dizzyTicks / 2));
        } else if (isOver) {
            enter(BossState::Resting, hastened(m_boss.restTicks));
        }
    }

    TickContext& m_context;
    const Terrain& m_terrain;
    Entity& m_entity;
    Body& m_body;
    Boss& m_boss;
    const Enemy& m_enemy;
    const Entity* m_hero; ///< The nearest hero that it fights, or null.
};

} // namespace

bool runBoss(TickContext& context, const Terrain& terrain, const Fighters& fighters, Entity& entity) {
    BossTick(context, terrain, fighters, entity).run();
    return entity.get<Boss>().state != BossState::Resting;
}

void onBossDefeated(TickContext& context, Entity& entity) {
    auto& boss = entity.get<Boss>();
    boss.state = BossState::Asleep;
    boss.stateEndsAt = context.now();
    entity.get<Health>().returnsAt = neverTick;
    setLinkedGate(context, boss.gate, entity.body().level, true);
    context.forEach<EnemyShot>([](Entity& shot, const EnemyShot&) { shot.markedForRemoval = true; });
}

const Entity* findFightingBoss(const World& world, int level) {
    for (const Entity& entity : world.entities)
        if (entity.has<Boss>() && entity.has<Enemy>() && entity.body().level == level &&
            entity.get<Boss>().state != BossState::Asleep)
            return &entity;
    return nullptr;
}

} // namespace fuseyard::platformer
