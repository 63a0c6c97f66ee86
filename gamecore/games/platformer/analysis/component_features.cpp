#include "gamecore/games/platformer/analysis/component_features.h"

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/rules/item_effects.h"
#include "gamecore/games/platformer/rules/platforms.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {
namespace {

/// The objects come from the map and not from a world, which may lack its enemies or have changed in play.
template <typename Component, typename Visit>
void forEachPlaced(const BoundSources& sources, Visit visit) {
    const Content& content = sources.level.content();
    for (const Entity& entity : content.placed)
        if (entity.has<Component>() && entity.body().level == content.firstLevel)
            visit(entity, entity.get<Component>());
}

/// Whether players may have been on the entity's level before they come to the one that is searched.
bool mayComeBefore(const BoundSources& sources, const Entity& entity) {
    return sources.links.leadsTo(entity.body().level, sources.level.content().firstLevel);
}

/// A wall jump lifts a hero as far as the walls go, so it leaves no limit. `FlightEnvelope` knows the double jump.
void addAbility(Ability ability, BoundFeatures& features) {
    if (ability == Ability::DoubleJump)
        features.jumpsInTheAir = true;
    else
        features.fliesFreely = true;
}

bool opensGate(const MapLinks& links, const Entity& opener, const Entity& gate) {
    const auto namesGate = [&](TextKey link) { return links.names(link, opener.body().level, gate); };
    return opener.hasAny<Switch, Plate, Boss>() &&
           (namesGate(opener.getOrDefault<Switch>().gate) || namesGate(opener.getOrDefault<Plate>().gate) ||
            namesGate(opener.getOrDefault<Boss>().gate));
}

/// It does not ask whether players can get to what opens the block.
bool mayOpen(const BoundSources& sources, const Entity& block) {
    const Content& content = sources.level.content();
    // A lever also works a script that takes the place of a gate.
    const bool mayBeAGate = block.has<LinkTarget>() && (block.has<Gate>() || content.scripts);
    const auto opensIt = [&](const Entity& other) {
        const Key* key = other.tryGet<Key>();
        if (key && block.has<Lock>() && key->colour == block.get<Lock>().colour)
            return mayComeBefore(sources, other);
        return mayBeAGate && opensGate(sources.links, other, block);
    };
    if (sources.scripts.mayOpen(block) || block.has<Crumble>() || block.getOrDefault<Gate>().open)
        return true;
    if (const auto* onOff = block.tryGet<OnOffBlock>())
        if (!onOff->solidAtFirst || isFlipped(content, block.body().level, onOff->colour))
            return true;
    return (block.has<Lock>() || mayBeAGate) && std::ranges::any_of(content.placed, opensIt);
}

/// Returns the most that a platform moves in one tick, on each axis.
Vec topSpeedOf(const Content& content, const Mover& mover) {
    Vec length{mover.travelX.abs(), mover.travelY.abs()};
    if (const Path* path = content.texts.path(mover.path)) {
        // It moves evenly along the path, which is no longer than the sides of its lines together.
        constexpr std::int64_t longest = std::numeric_limits<std::int32_t>::max() / 2;
        std::int64_t sides = 0;
        Vec last = mover.loops ? path->points().back() : path->points().front();
        for (const Vec point : path->points()) {
            sides += (point.x - last.x).abs().raw() + (point.y - last.y).abs().raw();
            last = point;
        }
        const Fixed perTick = Fixed::fromRaw(static_cast<std::int32_t>(std::min(sides / mover.travelTicks, longest)));
        const Fixed speed = std::min(perTick + 1_u, fastestKeptSpeed);
        return {path->bounds().width > 0_u ? speed : 0_u, path->bounds().height > 0_u ? speed : 0_u};
    }
    const auto perTick = [&](Fixed distance) {
        const Fixed rounding = Fixed::fromRaw(distance.sign());
        return std::min(distance / mover.travelTicks + rounding, fastestKeptSpeed);
    };
    return {perTick(length.x), perTick(length.y)};
}

/// A passage whose end moves may put a hero anywhere that it passes, even inside a wall.
void addPassage(const BoundSources& sources, const Entity& entrance, const Entity& exit, BoundFeatures& features) {
    const ScriptAdapter& rules = sources.level.content().game->scriptAdapter();
    features.passesWalls |= rules.moves(entrance) || rules.moves(exit);
    if (entrance.body().level == exit.body().level)
        features.passages.push_back({entrance.body().box(), exit.body().box(), true});
    else
        features.arrivals.push_back({{}, exit.body().box(), true});
}

} // namespace

bool isFlipped(const Content& content, int level, Colour colour) {
    const auto flips = [colour](const auto* part) { return part && part->gate == 0 && part->colour == colour; };
    return std::ranges::any_of(content.placed, [&](const Entity& entity) {
        return entity.body().level == level && (flips(entity.tryGet<Switch>()) || flips(entity.tryGet<Plate>()));
    });
}

void addHeroAbilities(const BoundSources& sources, BoundFeatures& features) {
    for (const Archetype& archetype : *sources.level.content().catalogue)
        for (const Ability ability : {Ability::DoubleJump, Ability::WallJump})
            if (hasAbility(archetype.entity.getOrDefault<Hero>(), ability))
                addAbility(ability, features);
}

/// The hero is taken to have from the start every ability that lies on this level or on one before it.
void addPowerUps(const BoundSources& sources, BoundFeatures& features) {
    for (const Entity& entity : sources.level.content().placed)
        if (entity.has<PowerUp>() && mayComeBefore(sources, entity))
            addAbility(entity.get<PowerUp>().ability, features);
}

void addSpawnPoints(const BoundSources& sources, BoundFeatures& features) {
    const Content& content = sources.level.content();
    for (const Entity& spawn : content.spawns)
        if (spawn.body().level == content.firstLevel)
            features.arrivals.push_back({{}, spawn.body().box()});
}

/// Every block can be stood on, but only one that nothing opens is a wall. This covers locks, gates, on/off blocks and
/// crumbling platforms, and the keys, levers, plates and bosses that open them.
///
/// Crates can be pushed, carried and stacked, so a block that moves may be anywhere to stand on. None moves a hero.
void addBlocks(const BoundSources& sources, BoundFeatures& features) {
    const Content& content = sources.level.content();
    for (const Entity& entity : content.placed) {
        if (!entity.hasAny<Solid, Gate, OnOffBlock, Crumble>() || entity.body().level != content.firstLevel)
            continue;
        const Box box = entity.body().box();
        if (content.game->scriptAdapter().moves(entity)) {
            features.fliesFreely = true;
            features.blocksMove = true;
        } else if (entity.has<Solid>() && !mayOpen(sources, entity)) {
            features.walls.push_back(box);
        }
        features.blocks.push_back(box);
        features.supports.push_back({.top = {box.x, box.y, box.width, 0_u}});
    }
}

/// A moving platform counts as being at every point of the area that it sweeps at once. A jump keeps its speed until
/// the hero lands, however far away that is, so every flight is given the speed of the fastest platform.
void addPlatforms(const BoundSources& sources, BoundFeatures& features) {
    for (const auto& [platform, sweep, trip] : sources.level.platforms()) {
        const Box top{sweep.x, sweep.y, sweep.width, sweep.height - platform.body().height};
        features.supports.push_back({.top = top, .moves = true});
        const Vec speed = topSpeedOf(sources.level.content(), platform.get<Mover>());
        features.floorSpeed = {std::max(features.floorSpeed.x, speed.x), std::max(features.floorSpeed.y, speed.y)};
    }
}

void addSprings(const BoundSources& sources, BoundFeatures& features) {
    for (const Entity& entity : sources.level.interactables())
        if (const auto* spring = entity.tryGet<Spring>())
            features.launchers.push_back({entity.body().box(), spring->strength});
}

/// A hero who touches the edge of a checkpoint respawns at its foot, which may be somewhere new.
void addCheckpoints(const BoundSources& sources, BoundFeatures& features) {
    for (const Entity& entity : sources.level.interactables())
        if (entity.has<Checkpoint>())
            features.passages.push_back({.entrance = entity.body().box(), .exit = entity.body().box()});
}

void addTeleporters(const BoundSources& sources, BoundFeatures& features) {
    forEachPlaced<Teleporter>(sources, [&](const Entity& entity, const Teleporter& teleporter) {
        const Entity* exit = sources.links.targetOf(teleporter.target, entity.body().level);
        if (exit && exit->body().level == entity.body().level)
            addPassage(sources, entity, *exit, features);
    });
}

/// A touch is taken to be enough to enter a door. Players may arrive by every door that leads here from another level.
void addDoors(const BoundSources& sources, BoundFeatures& features) {
    const int level = sources.level.content().firstLevel;
    for (const auto& [door, exit] : sources.links.doorways()) {
        if (exit->body().level == level)
            addPassage(sources, *door, *exit, features);
        else if (door->body().level == level)
            features.exits.push_back(door->body().box());
    }
}

/// A saw counts as being at every point of the area that it sweeps at once.
void addHazards(const BoundSources& sources, BoundFeatures& features) {
    for (const auto& [hazard, sweep, trip] : sources.level.hazards())
        features.dangers.push_back({sweep, !hazard.get<Hazard>().deadly});
}

/// The flood of an enemy uses the hero's grid, so it holds only for one that fits nowhere that a hero does not, and
/// that overhangs a ledge by at most a tile. A shield only delays its turns. Any other enemy, and any that flies,
/// shoots or is a boss, is taken to hit a hero anywhere. Each hit lifts the hero a little, so that leaves no limit.
void addEnemies(const BoundSources& sources, BoundFeatures& features) {
    const Vec heroSize = sources.level.heroSize();
    forEachPlaced<Enemy>(sources, [&](const Entity& entity, const Enemy& enemy) {
        const Box box = entity.body().box();
        const bool isHeroSized = box.width >= heroSize.x && box.width <= tileLength && box.height <= heroSize.y;
        if (!isHeroSized || entity.hasAny<Flying, Shooting, Boss>()) {
            features.fliesFreely = true;
            features.dangerIsAnywhere = true;
            return;
        }
        const Fixed hopSpeed = entity.has<Hopping>() ? entity.get<Hopping>().hopSpeed : 0_u;
        features.attackers.push_back({box, std::max(enemy.speed, enemy.chargeSpeed), enemy.patrol, hopSpeed});
    });
}

/// Each item effect has its own declaration, in rules/item_effects.cpp. None of the declared ones adds to the bound.
void addItems(const BoundSources& sources, BoundFeatures& features) {
    for (const Entity& entity : sources.level.interactables()) {
        const auto* item = entity.tryGet<Item>();
        if (item && infoOf(item->effect).movement == MovementInfluence::Undeclared)
            features.undeclared << QLatin1String(at(itemEffectNames, static_cast<int>(item->effect)));
    }
}

} // namespace fuseyard::platformer
