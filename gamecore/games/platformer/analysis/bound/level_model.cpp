#include "gamecore/games/platformer/analysis/bound/level_model.h"

#include "gamecore/games/platformer/analysis/bound/placements.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/rules/mechanisms.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/games/platformer/rules/platforms.h"
#include "gamecore/games/platformer/rules/swimming.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {
namespace {

bool changesInPlay(const Entity& entity) {
    return entity.hasAny<Key, Lock, Switch, Plate, Gate, OnOffBlock, Crumble, Crate>();
}

/// Returns the objects of the level as they are in the situation.
std::vector<Entity> partsOf(const Content& content, const Situation& situation) {
    std::vector<Entity> parts;
    for (const Entity& entity : content.placed) {
        if (entity.body().level != content.firstLevel || (situation.state && changesInPlay(entity)))
            continue;
        if (situation.isPlain && entity.has<Enemy>() && !entity.has<Boss>())
            continue;
        Entity& part = parts.emplace_back(entity);
        initMechanism(part);
        if (part.has<Crate>())
            part.get<Home>() = {part.body().x, part.body().y};
    }
    if (situation.state)
        std::ranges::copy_if(situation.state->mechanisms, std::back_inserter(parts),
                             [&](const Entity& entity) { return entity.body().level == content.firstLevel; });
    return parts;
}

/// The model has no place for a part that moves and also does something else, apart from platforms and saws.
bool isTooLively(const Entity& entity) {
    const bool acts = isMechanism(entity) || entity.hasAny<Spring, Checkpoint, Goal, Item, PowerUp>();
    if (entity.has<Crate>())
        return acts || entity.hasAny<Mover, Health, Hazard>();
    return (entity.hasAny<Mover, Health>() && (acts || entity.has<Solid>())) ||
           (entity.has<Health>() && entity.has<Hazard>());
}

/// Builds the model of one level.
class ModelBuilder {
public:
    ModelBuilder(const ReachUpperBound& coarse, const MapLinks& links, const Situation& situation,
                 const BodyShape& body, int health)
        : m_coarse(coarse), m_level(coarse.level()), m_content(m_level.content()), m_settings(m_level.settings()),
          m_scripts(situation.isPlain ? ScriptEffects() : coarse.scripts()), m_links(links), m_situation(situation),
          m_body(body), m_health(health), m_parts(partsOf(m_content, situation)),
          m_scenery(m_level, coarse.surfaces().initialTerrain(), coarse.surfaces().permanentTerrain(),
                    boxOf(m_level.size()), m_scripts.can(Power::Removes | Power::ChangesMovers)) {
        for (const Box& breakable : m_scenery.breakables)
            m_scenery.solids.addPossible(breakable);
        for (const Entity& part : m_parts) {
            const bool isBlock = part.hasAny<Solid, Gate, OnOffBlock, Crumble>() && !part.has<Crate>();
            if (isBlock && !changesInPlay(part) && !m_scripts.mayOpen(part) && !part.has<LinkTarget>())
                m_blocks.certain.push_back(part.body().box());
            if (isBlock)
                m_blocks.addPossible(part.body().box());
            if (part.has<Crate>())
                m_crateParts.push_back(part);
        }
    }

    std::optional<LevelModel> build() {
        if (std::ranges::any_of(m_parts, isTooLively) || topSpeed() >= m_body.width)
            return std::nullopt;
        ConfigurationSpace space =
            ConfigurationSpace(m_scenery.size, m_scenery.isBottomless, m_body).with(m_scenery.solids);
        if (!findRanges(space) || !addPassages())
            return std::nullopt;
        addHarms();
        addHolds();
        addPickUps();
        const Wiring::Surroundings surroundings{m_level,      m_links,         m_scripts,       m_crates,
                                                m_enemyBoxes, topSpeedIfAny(), soonestRespawn()};
        std::vector<Box> walls;
        std::ranges::transform(m_scenery.solids.possible, std::back_inserter(walls), &Solids::Possible::area);
        return LevelModel{.space = std::move(space),
                          .walls = std::move(walls),
                          .strictWiring = Wiring(m_parts, m_situation.supplies, surroundings, true),
                          .looseWiring = Wiring(m_parts, m_situation.supplies, surroundings, false),
                          .contacts = std::move(m_contacts),
                          .isBottomless = m_scenery.isBottomless,
                          .height = boxOf(m_scenery.size).height,
                          .groundSpeed = groundSpeed(),
                          .floorSpeed = floorSpeed(),
                          .liftSpeed = m_coarse.features().floorSpeed.y};
    }

private:
    Fixed floorSpeed() const { return m_coarse.features().floorSpeed.x + m_coarse.features().beltSpeed; }

    Fixed groundSpeed() const {
        Fixed speed = std::max({m_settings.runSpeed, m_settings.walkSpeed, m_coarse.features().mediumSpeed});
        for (const Entity& crate : m_crateParts)
            speed = std::max(speed, crate.get<Crate>().pushSpeed);
        return speed;
    }

    /// A platform that is faster than a jump can keep counts as infinitely fast.
    Fixed topSpeed() const {
        const Vec platforms = m_coarse.features().floorSpeed;
        if (std::max(platforms.x, platforms.y) >= fastestKeptSpeed)
            return m_body.width;
        Fixed speed = std::max(groundSpeed(), m_settings.knockBack);
        for (const Archetype& archetype : *m_content.catalogue)
            speed = std::max(speed, archetype.entity.getOrDefault<Special>().speed);
        return speed + floorSpeed();
    }

    std::optional<Fixed> topSpeedIfAny() const {
        const auto leadsElsewhere = [](const Entity& entity) { return entity.getOrDefault<Goal>().level != 0; };
        if (!m_contacts.passages.empty() || !m_situation.doorsIn.empty() ||
            m_scripts.can(Power::ChangesExits | Power::Wins) || std::ranges::any_of(m_content.placed, leadsElsewhere))
            return std::nullopt;
        return topSpeed();
    }

    Tick soonestRespawn() const {
        const bool mayDie = m_scenery.isBottomless || !m_enemyBoxes.empty() || !m_scenery.spikes.possible.empty() ||
                            !m_scenery.hazards.possible.empty() || !m_scenery.deadly.possible.empty() ||
                            m_scripts.can(Power::Hurts | Power::ChangesMovers);
        // An adventure brings a hero back sooner than its own time says.
        constexpr Tick soonestInAnAdventure = ticksPerSecond;
        Tick soonest = modeOf(m_content).spansLevels() ? soonestInAnAdventure : neverTick;
        for (const Archetype& archetype : *m_content.catalogue)
            if (archetype.entity.has<Hero>())
                soonest = std::min(soonest, archetype.entity.get<Health>().returnTicks);
        return mayDie ? soonest : neverTick;
    }

    std::vector<Box> rangeOfEnemies() const {
        std::vector<BoundFeatures::Attacker> walkers;
        for (const Entity& part : m_parts) {
            const Enemy* enemy = part.tryGet<Enemy>();
            if (!enemy || m_situation.isPlain)
                continue;
            if (part.hasAny<Flying, Shooting, Boss>() || m_coarse.surfaces().initialTerrain().blocks(part.body().box()))
                return {grown(boxOf(m_scenery.size), tileLength * 2)};
            const Fixed hopSpeed = part.has<Hopping>() ? part.get<Hopping>().hopSpeed : 0_u;
            walkers.push_back({part.body().box(), std::max(enemy->speed, enemy->chargeSpeed), enemy->patrol, hopSpeed});
        }
        Solids solids = m_blocks;
        for (const CrateRange& crate : m_crates)
            for (const Box& area : crate.moved)
                solids.possible.push_back({area, crate.box.height});
        return enemyRange(walkers, m_scenery, solids, m_settings);
    }

    /// Crates and enemies can stand on each other. Returns false if their ranges do not settle.
    bool findRanges(const ConfigurationSpace& space) {
        constexpr int mostRounds = 6;
        m_enemyBoxes = rangeOfEnemies();
        if (m_crateParts.empty())
            return true;
        const ConfigurationSpace withBlocks = space.with(m_blocks);
        for (int round = 0; round < mostRounds; ++round) {
            Solids solids = m_blocks;
            for (const Box& area : m_enemyBoxes)
                solids.possible.push_back({area, 0_u});
            std::optional<std::vector<CrateRange>> crates = crateRanges(m_crateParts, m_scenery, solids, withBlocks);
            if (!crates)
                return false;
            m_crates = *std::move(crates);
            if (std::exchange(m_enemyBoxes, rangeOfEnemies()) == m_enemyBoxes)
                return true;
        }
        return false;
    }

    /// A teleporter spares a hero who has just come out of it.
    bool alwaysTeleports(const Entity& teleporter) const {
        const auto leadsToIt = [&](const Entity& other) {
            return m_links.names(other.getOrDefault<Teleporter>().target, other.body().level, teleporter) ||
                   m_links.names(other.getOrDefault<Door>().target, other.body().level, teleporter);
        };
        return teleporter.has<Trigger>() && !teleporter.has<Door>() && !m_scripts.can(Power::All) &&
               (!teleporter.has<LinkTarget>() || std::ranges::none_of(m_content.placed, leadsToIt));
    }

    /// Returns false if a hero may come out inside a wall.
    bool addPassages() {
        const Placements placements(m_coarse.surfaces(), m_crates, m_body);
        bool isKnown = true;
        const auto placesAt = [&](const Box& exit, bool mayDuck) {
            std::optional<Region> places = placements.at(exit, mayDuck);
            isKnown = isKnown && places;
            return places.value_or(Region());
        };
        const auto passage = [&](const Entity& entrance, const Entity& exit, bool mayDuck) {
            return Contacts::Passage{Area::touching(entrance.body().box(), m_body.standing()),
                                     placesAt(exit.body().box(), mayDuck)};
        };
        const int level = m_content.firstLevel;
        std::vector<Box> exits;
        for (const Entity& part : m_parts) {
            const Entity* exit = m_links.targetOf(part.getOrDefault<Teleporter>().target, level);
            if (part.has<Teleporter>() && exit && exit->body().level == level) {
                m_contacts.passages.push_back(passage(part, *exit, true));
                isKnown = isKnown && !m_content.game->scriptAdapter().moves(*exit);
                if (alwaysTeleports(part))
                    m_contacts.teleporters |= mustTouch(std::array{part.body().box()}, m_body.ducked());
            }
            if (part.has<Checkpoint>())
                m_contacts.checkpoints.push_back(passage(part, part, false));
            if (part.has<Goal>() && modeOf(m_content).spansLevels())
                exits.push_back(part.body().box());
        }
        for (const auto& [door, exit] : m_links.doorways()) {
            if (door->body().level == level && exit->body().level == level)
                m_contacts.passages.emplace_back(passage(*door, *exit, true)).needsGround = true;
            else if (door->body().level == level)
                exits.push_back(door->body().box());
        }
        m_contacts.exits = mayTouch(exits, m_body.standing());
        std::vector<Box> spawns = m_level.spawnPoints();
        // This is where the rules put a hero on a level without a spawn point.
        if (spawns.empty())
            spawns.push_back(boxOf(Cell{2, 2}));
        for (const Box& spawn : m_situation.beginsAtSpawns ? spawns : std::vector<Box>())
            m_contacts.spawns |= placesAt(spawn, false);
        for (const Box& door : m_situation.doorsIn)
            m_contacts.arrivals |= placesAt(door, true);
        return isKnown;
    }

    Contacts::Harm harmOf(const Dangers& dangers, int damage) const {
        constexpr int mostHitsCounted = 8;
        const bool isCounted = damage * mostHitsCounted >= m_health && !m_scripts.can(Power::Heals);
        return {mayTouch(dangers.possible, m_body.standing()), mustTouch(dangers.certain, m_body.ducked()),
                isCounted ? damage : 0};
    }

    void addHarms() {
        int hazardDamage = m_health;
        int enemyDamage = m_health;
        for (const Entity& part : m_parts) {
            if (part.has<Hazard>() && !part.get<Hazard>().deadly)
                hazardDamage = std::min(hazardDamage, part.get<Hazard>().damage);
            if (part.has<Enemy>())
                enemyDamage = std::min(enemyDamage, part.get<Enemy>().damage);
            if (part.has<Shooting>())
                enemyDamage = std::min(enemyDamage, part.get<Shooting>().shotDamage);
        }
        if (m_scripts.can(Power::Hurts | Power::ChangesMovers)) {
            m_scenery.deadly.add(boxOf(m_scenery.size), false);
            // A script's hit spares nobody from spikes, but the hero may be anywhere before the next.
            m_scenery.spikes.certain.clear();
            m_scenery.hazards.certain.clear();
        }
        m_contacts.spikes = harmOf(m_scenery.spikes, m_settings.spikeDamage);
        m_contacts.hazards = harmOf(m_scenery.hazards, hazardDamage);
        m_contacts.enemies = harmOf({{}, m_enemyBoxes}, enemyDamage);
        m_contacts.deadly = harmOf(m_scenery.deadly, m_health);
        const std::vector<Box>& walls = m_scenery.solids.certain;
        m_contacts.deadly.certain = mustTouchAmongWalls(m_scenery.deadly.certain, walls, m_body.ducked());
        m_contacts.deadlyIfStanding = mustTouchAmongWalls(m_scenery.deadly.certain, walls, m_body.standing());
    }

    /// The middle of a hero decides whether it climbs or swims, and a step may take it just off a ladder.
    void addHolds() {
        const auto withMiddleIn = [this](const Box& tiles) {
            return Area{tiles.x - m_body.width / 2, tiles.right() - m_body.width / 2, tiles.y + m_body.duckedHeight / 2,
                        tiles.bottom() + m_body.height / 2};
        };
        std::vector<Region::Run> runs;
        for (const Box& water : m_scenery.water)
            withMiddleIn(water).addOuterRuns(runs);
        m_contacts.water = Region(runs).indexed();
        for (const Box& ladder : m_scenery.ladders) {
            Area area = withMiddleIn(grown(ladder, m_settings.climbSpeed));
            area.top = ladder.y;
            area.addOuterRuns(runs);
        }
        const bool outswimsItsFlight = !m_scenery.water.empty() && m_settings.gravity > waterDrag;
        if (outswimsItsFlight || m_scripts.can(Power::Hurts | Power::ChangesMovers))
            Area::touching(boxOf(m_scenery.size), m_body.standing()).addOuterRuns(runs);
        m_contacts.holds = Region(std::move(runs)).indexed();

        std::vector<Box> tops = m_scenery.belts;
        std::ranges::copy(m_scenery.solids.lifts, std::back_inserter(tops));
        for (const CrateRange& crate : m_scenery.solids.lifts.empty() ? std::vector<CrateRange>() : m_crates)
            std::ranges::copy(crate.moved, std::back_inserter(tops));
        std::vector<Region::Run> moving;
        for (const Box& top : tops)
            standingOn(top, m_body.width).addOuterRuns(moving);
        m_contacts.movingFloors = Region(std::move(moving)).indexed();
    }

    void addPickUps() {
        std::map<Fixed, std::vector<Box>> springs;
        std::vector<Box> healing;
        for (const Entity& part : m_parts) {
            if (part.has<Spring>())
                springs[part.get<Spring>().strength].push_back(part.body().box());
            if (part.has<Item>() && part.get<Item>().effect == ItemEffect::Health)
                healing.push_back(part.body().box());
        }
        for (const auto& [strength, boxes] : springs)
            m_contacts.springs.emplace_back(strength, mayTouch(boxes, m_body.standing()));
        m_contacts.healing = mayTouch(healing, m_body.standing());
    }

    const ReachUpperBound& m_coarse;
    const SearchLevel& m_level;
    const Content& m_content;
    const PlatformerSettings& m_settings;
    ScriptEffects m_scripts;
    const MapLinks& m_links;
    const Situation& m_situation;
    BodyShape m_body;
    int m_health;
    std::vector<Entity> m_parts;
    Scenery m_scenery;
    Solids m_blocks; ///< The objects other than crates that may ever be solid.
    std::vector<Entity> m_crateParts;
    std::vector<CrateRange> m_crates;
    std::vector<Box> m_enemyBoxes;
    Contacts m_contacts;
};

} // namespace

std::optional<LevelModel> buildLevelModel(const ReachUpperBound& coarse, const MapLinks& links,
                                          const Situation& situation, const BodyShape& body, int health) {
    // With less gravity or a slower fall, a flight would have too many phases.
    const PlatformerSettings& settings = coarse.level().settings();
    const bool fallsSoon = settings.gravity >= 0.0625_u && settings.fallSpeed >= 1_u;
    const bool hasNoLimits = coarse.provesNothing() || coarse.scripts().can(Power::Pushes | Power::AddsBlocks);
    if (!fallsSoon || !coarse.features().suitsTheFineBound || (hasNoLimits && !situation.isPlain))
        return std::nullopt;
    return ModelBuilder(coarse, links, situation, body, health).build();
}

} // namespace fuseyard::platformer
