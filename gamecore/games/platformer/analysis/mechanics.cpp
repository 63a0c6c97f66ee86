#include "gamecore/games/platformer/analysis/mechanics.h"

#include "gamecore/games/platformer/adventure_components.h"
#include "gamecore/games/platformer/analysis/component_features.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/rules/swimming.h"
#include "gamecore/games/platformer/team_components.h"
#include "gamecore/world/components/plane.h"
#include "gamecore/world/components/script_input.h"
#include "gamecore/world/components/tally.h"
#include "gamecore/world/components/voices.h"

#include <set>

namespace fuseyard::platformer {
namespace {

bool isOnLevel(const Entity& entity, const SearchLevel& level) {
    return entity.body().level == level.content().firstLevel;
}

/// Declares that the component neither moves a player nor gives one anything to stand on.
void movesNoPlayer(const BoundSources&, BoundFeatures&) {}

/// Declares that `FlightEnvelope` allows for the component.
void isPartOfFlight(const BoundSources&, BoundFeatures&) {}

/// Declares that the component moves a player only when a script adds it, which `ScriptEffects` allows for.
void actsThroughScripts(const BoundSources&, BoundFeatures&) {}

/// Declares that the component only opens, shuts or moves blocks, which `addBlocks` allows for.
void isPartOfBlocks(const BoundSources&, BoundFeatures&) {}

/// Declares that `addEnemies` allows for the component.
void isPartOfEnemy(const BoundSources&, BoundFeatures&) {}

constexpr ComponentPowers opening{.whenChanged = Power::Removes};
/// Any entity that gets one of these components may be made solid by it.
constexpr ComponentPowers openingAndShutting{.whenChanged = Power::Removes, .whenAdded = Power::AddsBlocks};
constexpr ComponentPowers moving{.whenChanged = Power::ChangesMovers};

constexpr std::array componentMechanics{
    ComponentMechanic{&Player::info, isPartOfFlight},
    ComponentMechanic{&Hero::info, addHeroAbilities},
    ComponentMechanic{&Special::info, isPartOfFlight},
    ComponentMechanic{&PowerUp::info, addPowerUps, moving},
    ComponentMechanic{&Spawn::info, addSpawnPoints},
    ComponentMechanic{&Solid::info, addBlocks},
    ComponentMechanic{&Crate::info, isPartOfBlocks, {.whenAdded = Power::AddsBlocks}},
    ComponentMechanic{&Mover::info, addPlatforms},
    ComponentMechanic{&Spring::info, addSprings, moving},
    ComponentMechanic{&Hazard::info, addHazards, {.whenChanged = Power::Hurts}},
    ComponentMechanic{&Checkpoint::info, addCheckpoints, {.whenAdded = Power::Teleports}},
    ComponentMechanic{&Teleporter::info, addTeleporters, {.whenChanged = Power::Teleports}},
    ComponentMechanic{&Door::info, addDoors, {.whenChanged = Power::Teleports | Power::ChangesExits}},
    ComponentMechanic{&Item::info, addItems},
    ComponentMechanic{&Goal::info, movesNoPlayer, {.whenChanged = Power::ChangesExits, .whenAdded = Power::AddsGoals}},

    ComponentMechanic{&Key::info, isPartOfBlocks, opening},
    ComponentMechanic{&Lock::info, isPartOfBlocks, opening},
    ComponentMechanic{&Switch::info, isPartOfBlocks, opening},
    ComponentMechanic{&Plate::info, isPartOfBlocks, opening},
    ComponentMechanic{&Gate::info, isPartOfBlocks, openingAndShutting},
    ComponentMechanic{&OnOffBlock::info, isPartOfBlocks, openingAndShutting},
    ComponentMechanic{&Crumble::info, isPartOfBlocks, openingAndShutting},

    ComponentMechanic{&Enemy::info, addEnemies, moving},
    ComponentMechanic{&Flying::info, isPartOfEnemy, moving},
    ComponentMechanic{&Hopping::info, isPartOfEnemy, moving},
    ComponentMechanic{&Shooting::info, isPartOfEnemy, moving},
    ComponentMechanic{&Shielded::info, isPartOfEnemy},
    ComponentMechanic{&Boss::info, isPartOfEnemy, {.whenChanged = Power::ChangesMovers | Power::Removes}},
    ComponentMechanic{&EnemyShot::info, isPartOfEnemy, {.whenAdded = Power::Hurts}},

    // The bound is for a hero who plays alone, and a bullet never hits its owner.
    ComponentMechanic{&Bullet::info, movesNoPlayer},
    // It hands on only the abilities that `addPowerUps` counts.
    ComponentMechanic{&Adventure::info, movesNoPlayer},
    ComponentMechanic{&Secret::info, movesNoPlayer},
    ComponentMechanic{&Sign::info, movesNoPlayer},
    ComponentMechanic{&TeamFlag::info, movesNoPlayer},
    ComponentMechanic{&Tally::info, movesNoPlayer},
    ComponentMechanic{&LinkTarget::info, movesNoPlayer},
    ComponentMechanic{&Plane::info, movesNoPlayer},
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

/// The fine bound has a model of its own, in bound/level_model.cpp. It is not used on a level that has a component with
/// any other declaration, or a later kind of tile.
constexpr std::array knownToTheFineBound{
    movesNoPlayer,  isPartOfFlight, actsThroughScripts, isPartOfBlocks, isPartOfEnemy, addHeroAbilities,
    addPowerUps,    addSpawnPoints, addBlocks,          addPlatforms,   addSprings,    addHazards,
    addCheckpoints, addTeleporters, addDoors,           addItems,       addEnemies};
constexpr Collision lastTileKnownToTheFineBound = Collision::ConveyorRight;

void addClimbing(const PlatformerSettings& settings, BoundFeatures& features) {
    features.mediumSpeed = std::max(features.mediumSpeed, settings.climbSpeed);
}

/// A hero who is faster than a swimmer loses speed to the drag instead of to gravity. So the flight that it came in on
/// still bounds it, unless gravity is the stronger of the two.
void addSwimming(const PlatformerSettings& settings, BoundFeatures& features) {
    features.mediumSpeed = std::max(features.mediumSpeed, settings.swimSpeed);
    features.fliesFreely |= settings.gravity > waterDrag;
}

/// A hero can stand on a platform and a belt at once, so their speeds add up.
void addBelt(const PlatformerSettings& settings, BoundFeatures& features) {
    features.beltSpeed = settings.conveyorSpeed;
}

constexpr std::array tileMechanics{
    TileMechanic{.kind = Collision::None},
    TileMechanic{.kind = Collision::Solid, .blocks = true, .supports = true},
    TileMechanic{.kind = Collision::OneWay, .supports = true},
    TileMechanic{.kind = Collision::SlopeUp, .supports = true, .isSlope = true},
    TileMechanic{.kind = Collision::SlopeDown, .supports = true, .isSlope = true},
    TileMechanic{.kind = Collision::Spikes, .hurts = true},
    TileMechanic{.kind = Collision::Breakable, .supports = true, .breaks = true},
    TileMechanic{.kind = Collision::Ladder, .supports = true, .holds = true, .addFeatures = addClimbing},
    TileMechanic{.kind = Collision::Water, .holds = true, .addFeatures = addSwimming},
    // An invincible hero can wade through it.
    TileMechanic{.kind = Collision::Lava, .kills = true},
    // It only makes a hero's speed change more slowly.
    TileMechanic{.kind = Collision::Ice, .blocks = true, .supports = true},
    TileMechanic{.kind = Collision::ConveyorLeft, .blocks = true, .supports = true, .addFeatures = addBelt},
    TileMechanic{.kind = Collision::ConveyorRight, .blocks = true, .supports = true, .addFeatures = addBelt},
};

/// `SurfaceGrid` goes on below a bottomless level for as far as a hero can be there alive.
constexpr std::array<std::string_view, 1> declaredLevelSettings{"bottomless"};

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

bool isDeclaredLevelSetting(std::string_view name) {
    return std::ranges::count(declaredLevelSettings, name) > 0;
}

BoundFeatures boundFeaturesOf(const SearchLevel& level, const ScriptEffects& scripts) {
    BoundFeatures features;
    const MapLinks links(level.content());
    for (const ComponentMechanic& mechanic : componentMechanics)
        mechanic.addFeatures({level, scripts, links}, features);
    for (const FieldInfo& setting : PlatformerLevelSettings::fields())
        if (!isDeclaredLevelSetting(setting.name))
            features.undeclared << QLatin1String(setting.name);
    for (const int number : componentsIn(level)) {
        const QString name = findComponentType(number)->name;
        const ComponentMechanic* mechanic = findMechanic(name);
        if (!mechanic)
            features.undeclared << name;
        else if (std::ranges::count(knownToTheFineBound, mechanic->addFeatures) == 0)
            features.suitsTheFineBound = false;
    }
    for (const Collision kind : level.tileKinds()) {
        const TileMechanic* mechanic = findMechanic(kind);
        features.suitsTheFineBound &= kind <= lastTileKnownToTheFineBound;
        if (!mechanic)
            features.undeclared << nameOfTileKind(kind);
        else if (mechanic->addFeatures)
            mechanic->addFeatures(level.settings(), features);
    }
    features.undeclared.removeDuplicates();
    return features;
}

} // namespace fuseyard::platformer
