#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/analysis/move_simulator.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/hero_tick.h"
#include "gamecore/games/platformer/rules/item_effects.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/games/platformer/rules/platforms.h"

namespace fuseyard::platformer {

/// The `HeroEnvironment` of one simulated tick: one hero, and no enemies, bullets, points or events.
class MoveSimulator::Environment {
public:
    Environment(MoveSimulator& simulator, HeroState& state)
        : m_simulator(simulator), m_level(simulator.m_level), m_state(state) {}

    const TickOutcome& outcome() const { return m_outcome; }
    bool isHurt() const { return m_isHurt; }

    const PlatformerSettings& settings() const { return m_simulator.m_settings; }
    const Terrain& terrain() const { return m_simulator.m_terrain; }
    Tick now() const { return m_state.tick; }

    template <typename Visit>
    void forEachMovingHero(Visit visit) {
        visit(m_state.hero);
    }

    template <typename Visit>
    void forEachAttackingHero(Visit visit) {
        if (!m_isHurt)
            visit(m_state.hero);
    }

    template <typename Visit>
    void forEachContact(Visit visit) {
        const Box box = m_state.box();
        const Cell centre = cellAt(box.centre());
        if (m_level.isNearDanger(centre))
            touchHazards(box);
        if (m_isHurt)
            return;
        for (const int index : m_level.interactablesNear(centre)) {
            const Entity& object = m_level.interactable(index);
            if (!object.body().box().overlaps(box) || (object.has<Door>() && m_level.isExit(index)))
                continue;
            // In play, the order of the two would depend on their ids.
            m_isHurt |= m_wasHitByHazard && object.hasAny<Spring, Item>();
            if (m_isHurt)
                return;
            addTouch(index);
            m_touched = index;
            visit(object, m_state.hero);
        }
    }

    bool isExposedToDanger(const Entity& hero) const {
        return m_level.isNearDanger(cellAt(hero.body().box().centre()));
    }

    bool isItemPresent(const Entity&) const {
        const std::map<int, Tick>& returnsAt = m_state.level->itemReturnsAt;
        const auto taken = returnsAt.find(m_touched);
        return taken == returnsAt.end() || now() >= taken->second;
    }

    void movePlatformsAndRiders() {
        if (m_level.hasCrates() && moveCratesToo())
            return;
        const std::span<const int> nearby = m_level.platformsNear(cellAt(m_state.box().centre()));
        if (!nearby.empty())
            ridePlatforms(nearby);
    }

    void moveEnemiesAndBullets() {}
    void attackWithEnemies() {}

    void onMoved(Entity&, const MovementResult&) {}

    /// Most ticks skip this, because the mechanisms rest and the hero is not near one.
    void runMechanisms() {
        if (!m_level.hasMechanisms() || m_isHurt || m_outcome.endsRoute)
            return;
        const bool isNear = m_level.isNearMechanisms(cellAt(m_state.box().centre()));
        if (now() < m_state.mechanismsWakeAt && !isNear && !m_stirredCrates)
            return;
        MechanismWorld& mechanisms = m_simulator.m_mechanisms;
        const MechanismWorld::Outcome outcome = mechanisms.runMechanisms(m_state);
        ++m_simulator.m_ticksWithMechanisms;
        if (outcome.changedBlocks)
            m_level.placeMechanisms(m_simulator.m_terrain, mechanisms.mechanismsOf(m_state));
        const bool isCalm = !isNear && !m_stirredCrates && !outcome.changedBlocks;
        m_state.mechanismsWakeAt = isCalm ? mechanisms.nextChange(m_state) : 0;
        m_outcome.usedPassage = outcome.movedHero;
        if (outcome.exitDoor != 0)
            leaveBy(outcome.exitDoor);
    }

    void onDanger(Entity&, Collision danger) {
        if (danger == Collision::Spikes)
            touchPain({.damage = settings().spikeDamage});
        else
            m_isHurt = true;
    }
    void onFallenOut(Entity&) { m_isHurt = true; }
    /// `touchHazards` stands in for this, because hazards move.
    void onHazard(const Entity&, Entity&) {}
    void onAbility(const Entity&, Entity&) {}

    void onSpecialAttack(Entity&, const Box& area) {
        if (!terrain().mayHave<Collision::Breakable>())
            return;
        const std::shared_ptr<const LevelState> before = m_state.level;
        const std::vector<TileGrid>& layers = before->solidLayers;
        std::shared_ptr<LevelState> changed;
        forEachCell(area, [&](Cell cell) {
            for (std::size_t layer = 0; layer < layers.size(); ++layer) {
                if (terrain().kindOf(layers[layer].at(cell)) != Collision::Breakable)
                    continue;
                if (!changed)
                    changed = copyOfLevelState();
                changed->solidLayers[layer].set(cell, 0);
                m_simulator.m_lastBrokenTile = 1 + static_cast<int>(m_level.size().indexOf(cell));
            }
        });
        if (!changed)
            return;
        setLevelState(std::move(changed));
        // A crate may have lain on the tile.
        m_stirredCrates = true;
    }

    void onItem(const Entity& object, Entity&) {
        const auto& item = object.get<Item>();
        if (item.effect == ItemEffect::Health && m_level.tracksItem(item))
            takeHealingItem(item);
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
    void addTouch(int interactable) {
        std::vector<Touch>& touches = m_simulator.m_touches;
        // The frame of this tick has not been added yet.
        if (std::ranges::count(touches, interactable, &Touch::interactable) == 0)
            touches.push_back({interactable, countOf(m_simulator.m_frames) + 1});
    }

    void leaveBy(EntityId door) {
        m_outcome.endsRoute = true;
        const auto found = std::ranges::find(m_level.interactables(), door, &Entity::id);
        if (found != m_level.interactables().end())
            addTouch(static_cast<int>(found - m_level.interactables().begin()));
    }

    void touchHazards(const Box& box) {
        for (const Box& area : m_level.unmodelledAreas())
            m_isHurt |= area.overlaps(box) && m_simulator.m_pain != Pain::Ignore;
        for (const SearchLevel::Traveller& traveller : m_level.hazards()) {
            if (!traveller.sweep.overlaps(box))
                continue;
            const Entity& hazard = traveller.entity;
            const Box place = hazard.has<Mover>() ? m_level.boxAt(traveller, now()) : traveller.sweep;
            if (!place.overlaps(box))
                continue;
            if (hazard.get<Hazard>().deadly)
                m_isHurt = true;
            else
                m_wasHitByHazard |= touchPain(hitOfHazard(hazard, place, m_state.hero));
        }
    }

    /// Returns whether the hero suffered the hit.
    bool touchPain(const Hit& hit) {
        m_isHurt |= m_simulator.m_pain == Pain::Avoid;
        auto& hero = m_state.hero.get<Hero>();
        if (m_simulator.m_pain != Pain::Suffer || !beginTouchProof(now(), hero))
            return false;
        // Whether a carrot has made the hero invincible is a matter of luck.
        m_isHurt |= now() < hero.invincibleUntil || hit.damage >= m_state.hero.get<Health>().current;
        if (m_isHurt)
            return false;
        sufferHit(settings(), now(), m_state.hero, hit);
        m_state.healthSpent += hit.damage;
        return true;
    }

    /// Moves the platforms and the crates, unless the crates rest and the hero is at none. Returns whether it did.
    bool moveCratesToo() {
        MechanismWorld& mechanisms = m_simulator.m_mechanisms;
        const Box around = grown(m_state.box(), SearchLevel::pushingRange);
        const auto isAtHand = [&](const Entity& each) {
            return each.has<Crate>() && each.body().box().overlaps(around);
        };
        m_stirredCrates = std::ranges::any_of(mechanisms.mechanismsOf(m_state), isAtHand);
        if (now() < m_state.mechanismsWakeAt && !m_stirredCrates)
            return false;
        m_simulator.m_crateWork = std::max(m_simulator.m_crateWork, CrateWork::Checked);
        const int returnsBefore = mechanisms.crateReturns();
        const bool hasMoved = mechanisms.movePlatformsAndCrates(m_state);
        // A crate whose home is blocked looks at thousands of places, perhaps in every tick.
        constexpr Tick costOfAReturn = 400;
        m_simulator.m_ticksWithMechanisms += (mechanisms.crateReturns() - returnsBefore) * costOfAReturn;
        if (hasMoved) {
            m_simulator.m_crateWork = CrateWork::Moved;
            m_stirredCrates = true;
            m_level.placeMechanisms(m_simulator.m_terrain, mechanisms.mechanismsOf(m_state));
        }
        m_simulator.placePlatformsNear(m_state);
        return true;
    }

    void ridePlatforms(std::span<const int> nearby) {
        m_simulator.placePlatformsNear(m_state);
        Body& body = m_state.hero.body();
        if (body.vy < 0_u || m_state.hero.get<Hero>().climbing)
            return;
        const Box touching = grown(body.box(), 1_u);
        for (const int index : nearby) {
            const SearchLevel::Traveller& platform = at(m_level.platforms(), index);
            if (!platform.sweep.overlaps(touching))
                continue;
            const Box before = m_level.boxAt(platform, now() - 1);
            const Box after = m_level.boxAt(platform, now());
            if (const std::optional<Vec> travel = riderTravel(body, before, after)) {
                carryRider(terrain(), m_state.hero, *travel);
                m_simulator.placePlatformsNear(m_state);
                return;
            }
        }
    }

    /// An adventure's items never return.
    void markTaken(const Item& item) {
        std::shared_ptr<LevelState> changed = copyOfLevelState();
        const bool returns = !modeOf(m_level.content()).spansLevels();
        changed->itemReturnsAt[m_touched] = returns ? now() + item.returnTicks : neverTick;
        setLevelState(std::move(changed));
    }

    void takeHealingItem(const Item& item) {
        markTaken(item);
        auto& health = m_state.hero.get<Health>();
        health.current = std::min(health.current + item.amount, health.full);
        m_state.healthSpent = std::max(0, m_state.healthSpent - item.amount);
    }

    /// While the hero holds no keys, it moves the same whether it is intoxicated or not.
    void takeIntoxicatingItem(const Item& item) {
        markTaken(item);
        auto& hero = m_state.hero.get<Hero>();
        hero.invincibleUntil = now() + 1 + settings().invincibleTicks;
        hero.intoxicatedUntil = 0;
        m_outcome.mayBeIntoxicated = true;
        // The exception is a buffered jump, which would happen or not by luck.
        if (now() + 1 < hero.wantsJumpUntil)
            m_outcome.endsRoute = true;
    }

    std::shared_ptr<LevelState> copyOfLevelState() {
        m_simulator.m_mechanisms.save(m_state);
        return std::make_shared<LevelState>(*m_state.level);
    }

    void setLevelState(std::shared_ptr<const LevelState> changed) {
        m_state.level = std::move(changed);
        m_simulator.terrainAt(m_state);
    }

    MoveSimulator& m_simulator;
    const SearchLevel& m_level;
    HeroState& m_state;
    TickOutcome m_outcome;
    bool m_isHurt = false;
    bool m_wasHitByHazard = false;
    bool m_stirredCrates = false; ///< Whether a crate has moved, or the hero is at one.
    int m_touched = -1;           ///< The index of the interactable that `forEachContact` is visiting.
};

[[gnu::flatten, gnu::noinline]] MoveSimulator::TickOutcome MoveSimulator::playTick(HeroState& state, Actions held) {
    auto& player = state.hero.get<Player>();
    player.pressed = without(held, player.held);
    player.held = held;
    ++state.tick;

    Environment environment(*this, state);
    runHeroTick(environment);
    if (environment.isHurt())
        return {.endsRoute = true};

    m_frames.push_back({held, state.box()});
    TickOutcome outcome = environment.outcome();
    if (state.tick >= m_level.deadline())
        outcome.endsRoute = true;
    return outcome;
}

} // namespace fuseyard::platformer
