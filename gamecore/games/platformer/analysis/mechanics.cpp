#include "gamecore/games/platformer/analysis/mechanics.h"

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/item_effects.h"
#include "gamecore/world/components/script_input.h"
#include "gamecore/world/components/voices.h"

#include <set>

namespace fuseyard::platformer {
namespace {

bool isOnLevel(const Entity& entity, const SearchLevel& level) {
    return entity.body().level == level.content().firstLevel;
}

/// Declares that the component neither moves a player nor gives one anything to stand on.
void movesNoPlayer(const SearchLevel&, const ScriptEffects&, BoundFeatures&) {}

/// Declares that `FlightEnvelope` allows for the component.
void isPartOfFlight(const SearchLevel&, const ScriptEffects&, BoundFeatures&) {}

/// Declares that the component moves a player only when a script adds it, which `ScriptEffects` allows for.
void actsThroughScripts(const SearchLevel&, const ScriptEffects&, BoundFeatures&) {}

void addSpawnPoints(const SearchLevel& level, const ScriptEffects&, BoundFeatures& features) {
    for (const Entity& spawn : level.content().spawns)
        if (isOnLevel(spawn, level))
            features.respawnPoints.push_back(spawn.body().box());
}

/// Every block can be stood on, but only one that no script opens is a wall.
void addBlocks(const SearchLevel& level, const ScriptEffects& scripts, BoundFeatures& features) {
    for (const Entity& entity : level.content().placed)
        if (entity.has<Solid>() && isOnLevel(entity, level) && !scripts.mayOpen(entity))
            features.walls.push_back(entity.body().box());
    for (const Box& block : level.blocks())
        features.supports.push_back({.top = {block.x, block.y, block.width, 0_u}});
}

/// A moving platform counts as being at every point of its trip at once.
void addPlatforms(const SearchLevel& level, const ScriptEffects&, BoundFeatures& features) {
    for (const auto& [platform, sweep] : level.platforms()) {
        const Box top{sweep.x, sweep.y, sweep.width, sweep.height - platform.body().height};
        features.supports.push_back({.top = top, .moves = true});
    }
}

void addSprings(const SearchLevel& level, const ScriptEffects&, BoundFeatures& features) {
    for (const Entity& entity : level.interactables())
        if (const auto* spring = entity.tryGet<Spring>())
            features.launchers.push_back({entity.body().box(), spring->strength});
}

/// A hero who touches the edge of a checkpoint respawns at its foot, which may be somewhere new.
void addCheckpoints(const SearchLevel& level, const ScriptEffects&, BoundFeatures& features) {
    for (const Entity& entity : level.interactables())
        if (entity.has<Checkpoint>())
            features.passages.push_back(
                {.entrance = entity.body().box(), .exit = entity.body().box(), .respawns = true});
}

/// The enemies come from the map, because a check makes its world without them.
void addEnemies(const SearchLevel& level, const ScriptEffects&, BoundFeatures& features) {
    for (const Entity& entity : level.content().placed) {
        const auto* enemy = entity.tryGet<Enemy>();
        if (enemy && isOnLevel(entity, level))
            features.attackers.push_back(
                {entity.body().box(), std::max(enemy->speed, enemy->chargeSpeed), enemy->patrol});
    }
}

/// Each item effect has its own declaration, in rules/item_effects.cpp. None of the declared ones adds to the bound.
void addItems(const SearchLevel& level, const ScriptEffects&, BoundFeatures& features) {
    for (const Entity& entity : level.interactables()) {
        const auto* item = entity.tryGet<Item>();
        if (item && infoOf(item->effect).movement == MovementInfluence::Undeclared)
            features.undeclared << QLatin1String(at(itemEffectNames, static_cast<int>(item->effect)));
    }
}

constexpr std::array componentMechanics{
    ComponentMechanic{&Player::info, isPartOfFlight},
    ComponentMechanic{&Hero::info, isPartOfFlight},
    ComponentMechanic{&Special::info, isPartOfFlight},
    ComponentMechanic{&Spawn::info, addSpawnPoints},
    ComponentMechanic{&Solid::info, addBlocks},
    ComponentMechanic{&Mover::info, addPlatforms},
    ComponentMechanic{&Spring::info, addSprings, {.whenChanged = Power::ChangesMovers}},
    ComponentMechanic{&Enemy::info, addEnemies, {.whenChanged = Power::ChangesMovers}},
    ComponentMechanic{&Checkpoint::info, addCheckpoints, {.whenAdded = Power::Teleports}},
    ComponentMechanic{&Item::info, addItems},
    ComponentMechanic{&Goal::info, movesNoPlayer, {.whenAdded = Power::AddsGoals}},
    // The bound is for a hero who plays alone, and a bullet never hits its owner.
    ComponentMechanic{&Bullet::info, movesNoPlayer},
    ComponentMechanic{&Health::info, movesNoPlayer},
    ComponentMechanic{&Home::info, movesNoPlayer},
    ComponentMechanic{&Appearance::info, movesNoPlayer},
    ComponentMechanic{&Light::info, movesNoPlayer},
    ComponentMechanic{&Emitter::info, movesNoPlayer},
    ComponentMechanic{&Trigger::info, actsThroughScripts},
    ComponentMechanic{&Physics::info, actsThroughScripts},
    ComponentMechanic{&Child::info, actsThroughScripts},
    ComponentMechanic{&Inactive::info, actsThroughScripts},
    ComponentMechanic{&ScriptInput::info, actsThroughScripts},
    ComponentMechanic{&Voices::info, movesNoPlayer},
};

constexpr std::array tileMechanics{
    TileMechanic{.kind = Collision::None},
    TileMechanic{.kind = Collision::Solid, .blocks = true, .supports = true},
    TileMechanic{.kind = Collision::OneWay, .supports = true},
    TileMechanic{.kind = Collision::SlopeUp, .supports = true, .isSlope = true},
    TileMechanic{.kind = Collision::SlopeDown, .supports = true, .isSlope = true},
    TileMechanic{.kind = Collision::Spikes, .hurts = true},
    TileMechanic{.kind = Collision::Breakable, .supports = true, .breaks = true},
};

/// Returns the numbers of the components that an entity of the level may have.
std::set<int> componentsIn(const SearchLevel& level) {
    const Content& content = level.content();
    std::set<int> numbers;
    const auto addComponentsOf = [&](const Entity& entity) {
        for (const ComponentStorage::Slot& slot : entity.components().stored())
            numbers.insert(slot.number);
    };
    for (const std::vector<Entity>* entities : {&content.placed, &content.spawns})
        for (const Entity& entity : *entities)
            if (isOnLevel(entity, level))
                addComponentsOf(entity);
    // The rules bring in the heroes and their bullets, and a script may spawn any prefab.
    for (const Archetype& archetype : *content.catalogue)
        if (content.scripts || archetype.entity.has<Player>() || archetype.entity.has<Bullet>())
            addComponentsOf(archetype.entity);
    return numbers;
}

QString nameOfTileKind(Collision kind) {
    const auto number = static_cast<int>(kind);
    return hasIndex(collisionNames, number) ? QString(at(collisionNames, number)) : QString::number(number);
}

} // namespace

const ComponentMechanic* findMechanic(const QString& component) {
    for (const ComponentMechanic& mechanic : componentMechanics)
        if (component == QLatin1String(mechanic.component->name))
            return &mechanic;
    return nullptr;
}

const TileMechanic* findMechanic(Collision kind) {
    for (const TileMechanic& mechanic : tileMechanics)
        if (mechanic.kind == kind)
            return &mechanic;
    return nullptr;
}

BoundFeatures boundFeaturesOf(const SearchLevel& level, const ScriptEffects& scripts) {
    BoundFeatures features;
    for (const ComponentMechanic& mechanic : componentMechanics)
        mechanic.addFeatures(level, scripts, features);
    for (const ScriptEffects::Teleporter& teleporter : scripts.teleporters) {
        // A script is told of everything that comes within one unit of a block.
        if (teleporter.level == level.content().firstLevel)
            features.passages.push_back({.entrance = grown(teleporter.entrance, 1_u), .exit = teleporter.exit});
    }

    for (const int number : componentsIn(level)) {
        const QString name = findComponentType(number)->name;
        if (!findMechanic(name))
            features.undeclared << name;
    }
    for (const Collision kind : level.tileKinds())
        if (!findMechanic(kind))
            features.undeclared << nameOfTileKind(kind);
    features.undeclared.removeDuplicates();
    return features;
}

} // namespace fuseyard::platformer
