#include "gamecore/games/platformer/rules/mechanisms.h"

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/passages.h"

namespace fuseyard::platformer {
namespace {

/// One tick of the mechanisms of one level.
class MechanismTick {
public:
    MechanismTick(TickContext& context, std::span<Entity* const> mechanisms)
        : m_context(context), m_mechanisms(mechanisms) {
        for (Entity& entity : context.world.entities) {
            const bool isWeight = entity.has<Crate>() || (entity.has<Health>() && inPlay(entity));
            if (!isWeight || entity.body().level != context.world.match.level)
                continue;
            m_weights.push_back(&entity);
            if (entity.has<Hero>())
                m_heroes.push_back(&entity);
        }
    }

    /// The walls come after all that works them, and the heroes are moved last.
    void run() {
        for (const Entity* entity : m_mechanisms)
            m_presentBits |= entity->components().activeBits();
        forEach<Key>(&MechanismTick::runKey);
        forEach<Lock>(&MechanismTick::runLock);
        forEach<Switch>(&MechanismTick::runSwitch);
        forEach<Plate>(&MechanismTick::runPlate);
        forEach<Gate>(&MechanismTick::runGate);
        forEach<OnOffBlock>(&MechanismTick::runOnOffBlock);
        forEach<Crumble>(&MechanismTick::runCrumble);
        for (Entity* hero : m_heroes)
            usePassages(m_context, m_mechanisms, *hero);
    }

    void runGate(Entity& entity) {
        const bool open = entity.get<Gate>().open;
        if (open == entity.get<Gate>().passable || !trySetSolid(entity, !open))
            return;
        entity.get<Gate>().passable = open;
        m_context.emitEvent(EventKind::Gate, entity);
    }

private:
    using Bodies = QVarLengthArray<Entity*, 32>;

    template <typename Component>
    void forEach(void (MechanismTick::*runOne)(Entity&)) {
        if ((m_presentBits & componentBits<Component>) == 0)
            return;
        for (Entity* entity : m_mechanisms)
            if (entity->has<Component>())
                (this->*runOne)(*entity);
    }

    static const Entity* firstIn(const Bodies& bodies, const Box& area) {
        for (const Entity* entity : bodies)
            if (entity->body().box().overlaps(area))
                return entity;
        return nullptr;
    }

    /// Nothing is ever shut into a wall. Returns whether the entity is now as solid as was asked.
    bool trySetSolid(Entity& entity, bool solid) const {
        if (solid && firstIn(m_weights, entity.body().box()))
            return false;
        if (solid)
            entity.add<Solid>();
        else
            entity.disable<Solid>();
        return true;
    }

    void runKey(Entity& entity) {
        auto& key = entity.get<Key>();
        const Entity* hero = key.state == KeyState::Lying ? firstIn(m_heroes, entity.body().box()) : nullptr;
        if (!hero)
            return;
        key.state = KeyState::Carried;
        m_context.emitEvent(EventKind::Pickup, entity, playerIdOf(*hero));
    }

    void runLock(Entity& entity) {
        auto& lock = entity.get<Lock>();
        const Entity* hero = lock.open ? nullptr : firstIn(m_heroes, grown(entity.body().box(), 1_u));
        if (!hero)
            return;
        m_context.forEach<Key>([&](Entity&, Key& key) {
            if (lock.open || key.state != KeyState::Carried || key.colour != lock.colour)
                return;
            key.state = KeyState::Spent;
            lock.open = true;
        });
        if (!lock.open)
            return;
        entity.disable<Solid>();
        m_context.emitEvent(EventKind::Unlock, entity, playerIdOf(*hero));
    }

    /// Each hero who enters flips it. One with a timer is switched on instead, and its timer starts again.
    void runSwitch(Entity& entity) {
        const Box box = entity.body().box();
        const auto touchesIt = [&](const Entity* hero) { return hero->body().box().overlaps(box); };
        const auto touching = static_cast<int>(std::ranges::count_if(m_heroes, touchesIt));
        auto& lever = entity.get<Switch>();
        const bool wasEntered = touching > lever.touchingHeroes && entity.has<Trigger>();
        lever.touchingHeroes = touching;
        if (wasEntered) {
            lever.resetsAt = lever.resetTicks > 0 ? m_context.now() + lever.resetTicks : 0;
            setSwitch(m_context, entity, lever.resetTicks > 0 || !lever.on);
        } else if (lever.resetsAt != 0 && m_context.now() >= lever.resetsAt) {
            lever.resetsAt = 0;
            setSwitch(m_context, entity, false);
        }
        if (lever.on && lever.gate == 0)
            at(m_flippedByLevers, static_cast<int>(lever.colour)) ^= true;
    }

    void runPlate(Entity& entity) {
        auto& plate = entity.get<Plate>();
        const bool isLoaded = firstIn(m_weights, entity.body().box()) != nullptr;
        if (isLoaded)
            plate.releasesAt = 0;
        else if (plate.pressed && plate.releasesAt == 0)
            plate.releasesAt = m_context.now() + plate.holdTicks;
        const bool pressed = isLoaded || m_context.now() < plate.releasesAt;
        if (pressed && plate.gate == 0)
            at(m_heldByPlates, static_cast<int>(plate.colour)) = true;
        if (pressed == plate.pressed)
            return;
        plate.pressed = pressed;
        m_context.emitEvent(EventKind::Plate, entity);
        const auto holdsSameGate = [&](const Entity* other) {
            return other->has<Plate>() && other->get<Plate>().pressed && other->get<Plate>().gate == plate.gate;
        };
        setLinkedGate(m_context, plate.gate, entity.body().level, std::ranges::any_of(m_mechanisms, holdsSameGate));
    }

    /// Each lever that is on flips the blocks once, and the pressed plates together flip them once more.
    void runOnOffBlock(Entity& entity) {
        const auto& block = entity.get<OnOffBlock>();
        const auto colour = static_cast<int>(block.colour);
        const bool isFlipped = at(m_flippedByLevers, colour) != at(m_heldByPlates, colour);
        const bool solid = block.solidAtFirst != isFlipped;
        if (solid != entity.has<Solid>())
            trySetSolid(entity, solid);
    }

    void runCrumble(Entity& entity) {
        const Tick now = m_context.now();
        const Box box = entity.body().box();
        const auto isOnTop = [&](const Entity* hero) {
            return hero->body().box().overlaps(grown(box, 1_u)) && hero->body().box().centre().y < box.centre().y;
        };
        // It is a copy, because making the entity solid may move its components.
        Crumble crumble = entity.get<Crumble>();
        if (crumble.returnsAt != 0) {
            if (now >= crumble.returnsAt && trySetSolid(entity, true))
                crumble.returnsAt = 0;
        } else if (crumble.fallsAt != 0 && now >= crumble.fallsAt) {
            crumble.fallsAt = 0;
            crumble.returnsAt = now + crumble.returnTicks;
            entity.disable<Solid>();
        } else if (crumble.fallsAt == 0 && std::ranges::any_of(m_heroes, isOnTop)) {
            crumble.fallsAt = now + crumble.holdTicks;
            m_context.emitEvent(EventKind::Crumble, entity);
        }
        entity.get<Crumble>() = crumble;
    }

    TickContext& m_context;
    std::span<Entity* const> m_mechanisms;
    std::uint64_t m_presentBits = 0; ///< The `activeBits` of all mechanisms together.
    Bodies m_heroes;
    Bodies m_weights; ///< The heroes, the enemies and the crates.
    std::array<bool, colourNames.size()> m_flippedByLevers{};
    std::array<bool, colourNames.size()> m_heldByPlates{};
};

} // namespace

void runMechanisms(TickContext& context) {
    QVarLengthArray<Entity*, 64> mechanisms;
    for (Entity& entity : context.world.entities)
        if (isMechanism(entity) && entity.body().level == context.world.match.level && !entity.markedForRemoval)
            mechanisms.push_back(&entity);
    if (!mechanisms.empty())
        MechanismTick(context, {mechanisms.begin(), mechanisms.end()}).run();
}

void initMechanism(Entity& entity) {
    if (Gate* gate = entity.tryGet<Gate>())
        gate->passable = gate->open;
    const bool isOpenGate = entity.has<Gate>() && entity.get<Gate>().open;
    const bool isOffBlock = entity.has<OnOffBlock>() && !entity.get<OnOffBlock>().solidAtFirst;
    if (isOpenGate || isOffBlock)
        entity.disable<Solid>();
    else if (entity.has<Gate>())
        entity.add<Solid>();
}

void setSwitch(TickContext& context, Entity& lever, bool on) {
    // A script can also move a lever that is disabled.
    Switch* state = lever.findStored<Switch>();
    if (!state)
        return;
    state->on = on;
    context.emitEvent(EventKind::Switch, lever);
    setLinkedGate(context, state->gate, lever.body().level, on);
}

void setLinkedGate(TickContext& context, TextKey link, int level, bool open) {
    Entity* target = link != 0 ? context.world.findLinked(link, level) : nullptr;
    if (Gate* gate = target ? target->tryGet<Gate>() : nullptr)
        gate->open = open;
    else if (target && context.content.scripts)
        context.scriptCalls.push_back({target->id, Gate::info.name, "setOpen", open});
}

void setGate(TickContext& context, Entity& gate, bool open) {
    if (Gate* state = gate.findStored<Gate>())
        state->open = open;
    if (gate.has<Gate>())
        MechanismTick(context, {}).runGate(gate);
}

QString mechanismArt(const Entity& entity, const QString& ownArt) {
    const auto choose = [&](const char* resting, const char* active, bool isActive) -> QString {
        const QString animation = ownArt.section(u'/', -1);
        if (!ownArt.isEmpty() && animation != QLatin1String(resting) && animation != QLatin1String(active))
            return ownArt;
        const QString folder = ownArt.isEmpty() ? QString("props/") : ownArt.chopped(animation.size());
        return folder + QLatin1String(isActive ? active : resting);
    };
    if (const auto* gate = entity.tryGet<Gate>())
        return choose("gate", "gate-open", gate->passable);
    if (const auto* lever = entity.findStored<Switch>())
        return choose("switch", "switch-on", lever->on);
    if (const auto* crumble = entity.tryGet<Crumble>())
        return choose("crumble", "crumble-shaking", crumble->fallsAt != 0);
    return ownArt;
}

int keysCarried(const World& world, Colour colour) {
    const auto isCarried = [colour](const Entity& entity) {
        const Key* key = entity.tryGet<Key>();
        return key != nullptr && key->state == KeyState::Carried && key->colour == colour;
    };
    return static_cast<int>(std::ranges::count_if(world.entities, isCarried));
}

} // namespace fuseyard::platformer
