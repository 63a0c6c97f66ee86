#include "gamecore/games/platformer/analysis/move_simulator.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/analysis/move_controller.h"
#include "gamecore/games/platformer/rules/hero_tick.h"
#include "gamecore/games/platformer/rules/item_effects.h"
#include "gamecore/games/platformer/rules/platforms.h"

namespace fuseyard::platformer {

/// The `HeroEnvironment` of one simulated tick: one hero, and no enemies, bullets, points or events.
class MoveSimulator::Environment {
public:
    Environment(MoveSimulator& simulator, HeroState& state)
        : m_simulator(simulator), m_level(simulator.m_level), m_state(state) {}

    const TickOutcome& outcome() const { return m_outcome; }
    bool hitSpikes() const { return m_hitSpikes; }

    const PlatformerSettings& settings() const { return m_simulator.m_settings; }
    const Terrain& terrain() const { return m_simulator.m_terrain; }
    Tick now() const { return m_state.tick; }

    template <typename Visit>
    void forEachMovingHero(Visit visit) {
        visit(m_state.hero);
    }

    template <typename Visit>
    void forEachAttackingHero(Visit visit) {
        if (!m_hitSpikes)
            visit(m_state.hero);
    }

    template <typename Visit>
    void forEachContact(Visit visit) {
        if (m_hitSpikes)
            return;
        const Box box = m_state.box();
        for (const int index : m_level.interactablesNear(cellAt(box.centre()))) {
            const Entity& object = m_level.interactable(index);
            if (!object.body().box().overlaps(box))
                continue;
            std::vector<Touch>& touches = m_simulator.m_touches;
            // The frame of this tick has not been added yet.
            if (std::ranges::count(touches, index, &Touch::interactable) == 0)
                touches.push_back({index, countOf(m_simulator.m_frames) + 1});
            m_touched = index;
            visit(object, m_state.hero);
        }
    }

    bool isExposedToDanger(const Entity& hero) const {
        return m_level.isNearSpikes(cellAt(hero.body().box().centre()));
    }

    bool isItemPresent(const Entity&) const {
        const std::map<int, Tick>& returnsAt = m_state.level->itemReturnsAt;
        const auto taken = returnsAt.find(m_touched);
        return taken == returnsAt.end() || now() >= taken->second;
    }

    void movePlatformsAndRiders() {
        const std::span<const int> nearby = m_level.platformsNear(cellAt(m_state.box().centre()));
        if (!nearby.empty())
            ridePlatforms(nearby);
    }

    void moveEnemiesAndBullets() {}
    void attackWithEnemies() {}

    void onMoved(Entity&, const MovementResult&) {}
    void runMechanisms() {}

    void onDanger(Entity&, Collision danger) {
        m_hitSpikes = danger != Collision::Spikes || !m_simulator.m_ignoresSpikes;
    }
    void onFallenOut(Entity&) { m_hitSpikes = true; }
    void onHazard(const Entity&, Entity&) { m_hitSpikes = true; }
    void onAbility(const Entity&, Entity&) {}

    void onSpecialAttack(Entity&, const Box& area) {
        const std::vector<TileGrid>& layers = m_state.level->solidLayers;
        std::shared_ptr<LevelState> changed;
        forEachCell(area, [&](Cell cell) {
            for (std::size_t layer = 0; layer < layers.size(); ++layer) {
                if (terrain().kindOf(layers[layer].at(cell)) != Collision::Breakable)
                    continue;
                if (!changed)
                    changed = std::make_shared<LevelState>(*m_state.level);
                changed->solidLayers[layer].set(cell, 0);
                m_simulator.m_lastBrokenTile = 1 + static_cast<int>(m_level.size().indexOf(cell));
            }
        });
        if (changed)
            setLevelState(std::move(changed));
    }

    void onItem(const Entity& object, Entity&) {
        const auto& item = object.get<Item>();
        switch (infoOf(item.effect).movement) {
        case MovementInfluence::None:
            break;
        case MovementInfluence::MayIntoxicate:
            if (m_simulator.m_intoxication == Intoxication::WaitOut)
                takeIntoxicatingItem(item);
            break;
        case MovementInfluence::Undeclared:
            m_outcome.endsRoute = true;
            break;
        }
    }

    void onSpring(const Entity&, Entity&) { m_outcome.sprung = true; }
    void onCheckpoint(const Entity&, Entity&) {}
    void onGoal(const Entity&, Entity&) { m_outcome.endsRoute = true; }

private:
    void ridePlatforms(std::span<const int> nearby) {
        m_simulator.placePlatformsNear(m_state);
        Body& body = m_state.hero.body();
        if (body.vy < 0_u)
            return;
        const Box touching = grown(body.box(), 1_u);
        for (const int index : nearby) {
            const SearchLevel::Platform& platform = at(m_level.platforms(), index);
            if (!platform.sweep.overlaps(touching))
                continue;
            const Box before = moverBox(m_level.content(), platform.entity, now() - 1);
            const Box after = moverBox(m_level.content(), platform.entity, now());
            if (const std::optional<Vec> travel = riderTravel(body, before, after)) {
                carryRider(terrain(), m_state.hero, *travel);
                m_simulator.placePlatformsNear(m_state);
                return;
            }
        }
    }

    /// While the hero holds no keys, it moves the same whether it is intoxicated or not.
    void takeIntoxicatingItem(const Item& item) {
        auto changed = std::make_shared<LevelState>(*m_state.level);
        changed->itemReturnsAt[m_touched] = now() + item.returnTicks;
        setLevelState(std::move(changed));
        auto& hero = m_state.hero.get<Hero>();
        hero.intoxicatedUntil = 0;
        m_outcome.mayBeIntoxicated = true;
        // The exception is a buffered jump, which would happen or not by luck.
        if (now() + 1 < hero.wantsJumpUntil)
            m_outcome.endsRoute = true;
    }

    void setLevelState(std::shared_ptr<const LevelState> changed) {
        m_state.level = std::move(changed);
        m_simulator.loadTerrain(m_state);
    }

    MoveSimulator& m_simulator;
    const SearchLevel& m_level;
    HeroState& m_state;
    TickOutcome m_outcome;
    bool m_hitSpikes = false;
    int m_touched = -1; ///< The index of the interactable that `forEachContact` is visiting.
};

MoveSimulator::MoveSimulator(const SearchLevel& level, Intoxication intoxication)
    : m_level(level), m_settings(level.settings()), m_intoxication(intoxication), m_levelState(level.initialState()),
      m_terrain(level.terrainOf(*m_levelState)) {}

void MoveSimulator::loadTerrain(const HeroState& state) {
    Q_ASSERT(state.level);
    if (m_levelState != state.level) {
        m_levelState = state.level;
        m_terrain = m_level.terrainOf(*m_levelState);
    }
    placePlatformsNear(state);
}

/// The platforms that are out of the hero's range stay wherever they last were, which cannot affect it.
void MoveSimulator::placePlatformsNear(const HeroState& state) {
    const Box range = grown(state.box(), m_level.tickRange());
    for (const int index : m_level.platformsNear(cellAt(range.centre()))) {
        const SearchLevel::Platform& platform = at(m_level.platforms(), index);
        if (platform.sweep.overlaps(range))
            m_terrain.moveObstacle(index, moverBox(m_level.content(), platform.entity, state.tick));
    }
}

int MoveSimulator::platformUnder(const Box& box, Tick now) const {
    const Box touching = grown(box, 1_u);
    for (int index = 0; index < countOf(m_level.platforms()); ++index) {
        const SearchLevel::Platform& platform = at(m_level.platforms(), index);
        if (!platform.sweep.overlaps(touching))
            continue;
        const Box place = moverBox(m_level.content(), platform.entity, now);
        if (place.y == box.bottom() && place.overlaps(box.moved({0_u, 1_u})))
            return index;
    }
    return -1;
}

int MoveSimulator::platformWithinAJump(const Box& box) const {
    const Box range = grown(box, tileLength * 5);
    for (int index = 0; index < countOf(m_level.platforms()); ++index)
        if (at(m_level.platforms(), index).sweep.overlaps(range))
            return index;
    return -1;
}

int MoveSimulator::phaseOf(int platform, Tick now) const {
    constexpr Tick shortestPhase = 30;
    const Tick period = moverPeriod(m_level.content(), at(m_level.platforms(), platform).entity.get<Mover>());
    const int phases = std::clamp(period / shortestPhase, 2, maxPhases);
    return platform * maxPhases + static_cast<int>(std::int64_t{now % period} * phases / period);
}

int MoveSimulator::platformOf(const NodeKey& key) {
    Q_ASSERT(key.kind == NodeKey::Riding || key.kind == NodeKey::Waiting);
    return key.detail / maxPhases;
}

NodeKey MoveSimulator::keyOf(const HeroState& state) const {
    const Body& body = state.body();
    const Box box = body.box();
    const int platform = body.grounded ? platformUnder(box, state.tick) : -1;
    if (platform >= 0) {
        const Fixed along =
            box.centre().x - moverBox(m_level.content(), at(m_level.platforms(), platform).entity, state.tick).x;
        return {.kind = NodeKey::Riding, .cell = {cellIndex(along), 0}, .detail = phaseOf(platform, state.tick)};
    }
    const bool runs = body.vx.abs() * 3 > m_settings.runSpeed;
    return {.kind = body.grounded ? NodeKey::Ground : NodeKey::Air,
            .heading = runs ? body.vx.sign() : 0,
            .cell = {cellIndex(box.centre().x), cellIndex(box.bottom() * 2)}};
}

NodeKey MoveSimulator::keyAfter(const HeroState& state, const Move& move, bool sprung, int awaitedPlatform) const {
    NodeKey key = keyOf(state);
    if (sprung)
        key.kind = NodeKey::Sprung;
    if (key.kind != NodeKey::Ground)
        return key;
    if (m_lastBrokenTile != 0) {
        key.kind = NodeKey::Breaking;
        key.detail = m_lastBrokenTile;
    } else if (awaitedPlatform >= 0) {
        key.kind = NodeKey::Waiting;
        key.heading = 0;
        key.detail = phaseOf(awaitedPlatform, state.tick);
    } else if (move.kind == Move::Centre) {
        key.kind = NodeKey::Centred;
    }
    return key;
}

bool MoveSimulator::isWorthTrying(const HeroState& state, const NodeKey& key, const Move& move) {
    if (key.isAirborne())
        return move.kind == Move::Jump && move.holdsJumpUntil == Move::apex;
    if (key.heading != 0)
        return move.kind == Move::Brake || (move.atSpeed && move.side == key.heading);
    const Box box = state.box();
    const auto hasNoFloorAt = [&](Fixed distance) {
        return m_terrain.sweepY(box.moved({distance * move.side, 0_u}), 1_u) > 0_u;
    };
    switch (move.kind) {
    case Move::Brake:
        return false;
    case Move::LateJump:
        return key.kind == NodeKey::Riding;
    case Move::Run:
        // The runs differ only in how they steer a fall, so on level ground one of them is enough.
        loadTerrain(state);
        return move.steersUntil == Move::never || hasNoFloorAt(tileLength + box.width) || hasNoFloorAt(box.width);
    case Move::Drop:
        loadTerrain(state);
        return m_terrain.sweepY(box, 1_u, true) > 0_u;
    case Move::Crawl:
        loadTerrain(state);
        return m_terrain.sweepX(box, tileLength * move.side).abs() < tileLength;
    case Move::Wait: {
        // To begin waiting is a fine move, and to go on with it is a plain one.
        const bool goesOn = key.kind == NodeKey::Riding || key.kind == NodeKey::Waiting;
        return goesOn == (move.tier == Move::Plain) && platformWithinAJump(box) >= 0;
    }
    case Move::Jump:
    case Move::Centre:
        break;
    }
    return true;
}

MoveSimulator::TickOutcome MoveSimulator::playTick(HeroState& state, Actions held) {
    auto& player = state.hero.get<Player>();
    player.pressed = without(held, player.held);
    player.held = held;
    ++state.tick;

    Environment environment(*this, state);
    runHeroTick(environment);
    if (environment.hitSpikes())
        return {.endsRoute = true};

    m_frames.push_back({held, state.box()});
    TickOutcome outcome = environment.outcome();
    if (state.tick >= m_level.deadline())
        outcome.endsRoute = true;
    return outcome;
}

std::optional<NodeKey> MoveSimulator::play(HeroState& state, const Move& move) {
    constexpr Tick longestMove = 30 * ticksPerSecond;
    m_frames.clear();
    m_touches.clear();
    m_lastBrokenTile = 0;
    loadTerrain(state);
    const int awaitedPlatform = move.kind == Move::Wait ? platformWithinAJump(state.box()) : -1;
    const int firstPhase = awaitedPlatform >= 0 ? phaseOf(awaitedPlatform, state.tick) : 0;
    MoveController controller(m_settings, move, state);
    // Once this is set, the hero abandons the move and waits until then.
    Tick soberAt = 0;
    for (Tick ticks = 0; ticks < longestMove; ++ticks) {
        Actions held = Actions::None;
        if (soberAt == 0)
            held = controller.nextActions(state);
        const TickOutcome outcome = playTick(state, held);
        if (outcome.endsRoute)
            break;
        if (outcome.mayBeIntoxicated)
            soberAt = state.tick + m_settings.intoxicatedTicks + 1;
        const MoveStatus status = soberAt == 0 ? controller.status(state) : MoveStatus::Done;
        if (status == MoveStatus::Stuck)
            break;
        const bool hasArrived = status == MoveStatus::Done && state.body().grounded &&
                                (awaitedPlatform < 0 || phaseOf(awaitedPlatform, state.tick) != firstPhase);
        if (!hasArrived && !outcome.sprung)
            continue;
        const Tick inControlAt = std::max(soberAt, state.hero.get<Special>().endsAt);
        if (state.tick >= inControlAt)
            return keyAfter(state, move, outcome.sprung, awaitedPlatform);
    }
    return std::nullopt;
}

} // namespace fuseyard::platformer
