#include "gamecore/games/platformer/analysis/search_level.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/adventure_components.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/heroes.h"
#include "gamecore/games/platformer/rules/interactables.h"
#include "gamecore/games/platformer/rules/item_effects.h"
#include "gamecore/games/platformer/rules/mechanisms.h"
#include "gamecore/games/platformer/rules/passages.h"
#include "gamecore/games/platformer/rules/platforms.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/solids.h"

namespace fuseyard::platformer {

template <typename Visit>
void SearchLevel::forEachCellNear(const Box& box, Visit visit) const {
    const Vec margin{m_heroSize.x / 2 + 1_u, m_heroSize.y / 2 + 1_u};
    const Box area{box.x - margin.x, box.y - margin.y, box.width + margin.x * 2, box.height + margin.y * 2};
    forEachCell(area.within(boxOf(m_size)), [&](Cell cell) {
        if (m_size.contains(cell))
            visit(m_size.indexOf(cell));
    });
}

bool SearchLevel::isSearchable(const Content& content) {
    return at(content.map.levels, content.firstLevel).size.area() <= maxCells;
}

SearchLevel::SearchLevel(ContentPtr content, const World& world)
    : m_content(std::move(content)), m_size(at(m_content->map.levels, m_content->firstLevel).size),
      m_firstTick(world.tick),
      m_deadline(world.match.endsAt != 0 ? world.match.endsAt : std::numeric_limits<Tick>::max()),
      m_flags(m_size.area()), m_interactableListOfCell(m_size.area()) {
    for (const Prefab* character : charactersOf(*m_content)) {
        m_heroSize.x = std::max(m_heroSize.x, Fixed::units(character->width));
        m_heroSize.y = std::max(m_heroSize.y, Fixed::units(character->height));
    }
    for (const Entity& entity : m_content->placed)
        if (entity.has<Boss>() && entity.get<Boss>().gate != 0)
            m_bossGates.push_back(entity.get<Boss>().gate);
    for (const Entity& entity : world.entities)
        if (entity.body().level == m_content->firstLevel && !entity.has<Health>())
            addEntity(world, entity);
    for (const Entity& entity : world.entities) {
        const bool isOnLevel = entity.body().level == m_content->firstLevel;
        const bool matters =
            entity.hasAny<Door, LinkTarget, Adventure>() || (isOnLevel && entity.hasAny<Solid, Mover, Teleporter>());
        if (m_hasMechanisms && matters && !entity.has<Health>() && !isChangeable(entity))
            m_fixtures.push_back(entity);
    }
    m_tickRange = measureTickRange();
    m_initialState = stateIn(world);
    listTrips();
    indexObstacles();
    indexTiles();
    // Which items are tracked depends on the tiles.
    m_initialState = stateIn(world);
}

void SearchLevel::flagCellsNear(const Box& box, Flag flag) {
    forEachCellNear(box, [&](std::size_t index) { m_flags[index] |= flag; });
}

bool SearchLevel::isChangeable(const Entity& entity) const {
    if (entity.body().level == m_content->firstLevel)
        return entity.hasAny<Key, Lock, Switch, Plate, Gate, OnOffBlock, Crumble, Crate>() &&
               !entity.hasAny<Mover, Health>();
    if (entity.has<Gate>() && entity.has<LinkTarget>())
        return std::ranges::count(m_workedGates, entity.get<LinkTarget>().key) > 0;
    return entity.has<Key>() && entity.get<Key>().state == KeyState::Carried;
}

void SearchLevel::addEntity(const World& world, const Entity& entity) {
    const Box sweep = entity.has<Mover>() ? moverSweep(*m_content, entity) : entity.body().box();
    if (isPlatform(entity) || isMechanism(entity) || entity.hasAny<Hazard, Mover>())
        m_openAir.fill(grown(sweep, 2_u));
    else if (entity.has<Solid>() && !entity.has<Crate>())
        m_openAir.fill(sweep);
    if (isPlatform(entity))
        m_platforms.push_back({entity, sweep});
    else if (entity.has<Solid>() && !isChangeable(entity))
        m_blocks.push_back(entity.body().box());
    if (entity.has<Mover>() && entity.hasAny<Key, Lock, Switch, Plate, Gate, OnOffBlock, Crumble>()) {
        m_unmodelledAreas.push_back(grown(sweep, 2_u));
        flagCellsNear(m_unmodelledAreas.back(), NearDanger);
    }
    m_hasCrates |= entity.has<Crate>();
    m_hasMechanisms |= m_hasCrates || isMechanism(entity);
    if (isMechanism(entity))
        flagCellsNear(grown(sweep, 1_u), NearMechanisms);
    for (const TextKey link : {entity.getOrDefault<Switch>().gate, entity.getOrDefault<Plate>().gate})
        if (link != 0)
            m_workedGates.push_back(link);

    const Entity* otherEnd = entity.has<Door>() ? otherEndOf(world, entity) : nullptr;
    if (otherEnd && otherEnd->body().level != entity.body().level)
        m_exitDoors.push_back(countOf(m_interactables));
    if (entity.has<Hazard>()) {
        m_hazards.push_back({entity, sweep});
        flagCellsNear(sweep, NearDanger);
    } else if (isInteractable(entity) || entity.has<Key>() || otherEnd) {
        addInteractable(entity);
    }
}

void SearchLevel::addInteractable(const Entity& entity) {
    forEachCellNear(entity.body().box(), [&](std::size_t index) {
        if ((m_flags[index] & NearInteractables) == 0) {
            m_interactableListOfCell[index] = static_cast<std::uint32_t>(m_interactableLists.size());
            m_interactableLists.emplace_back();
        }
        m_flags[index] |= NearInteractables;
        m_interactableLists[m_interactableListOfCell[index]].push_back(countOf(m_interactables));
    });
    m_openAir.fill(entity.body().box());
    m_interactables.push_back(entity);
}

Fixed SearchLevel::measureTickRange() const {
    const PlatformerSettings& rules = settings();
    Fixed topSpeed = std::max({rules.walkSpeed, rules.runSpeed, rules.fallSpeed, rules.jumpSpeed, upwardHitLift(rules),
                               rules.climbSpeed, rules.swimSpeed});
    for (const Archetype& archetype : *m_content->catalogue) {
        const auto& special = archetype.entity.getOrDefault<Special>();
        topSpeed = std::max({topSpeed, special.speed, special.lift});
    }
    for (const Entity& entity : m_interactables)
        topSpeed = std::max(topSpeed, entity.getOrDefault<Spring>().strength);
    // The margin covers stepping up, following a slope down and standing up.
    return topSpeed + fastestKeptSpeed + rules.conveyorSpeed + tileLength * 2;
}

void SearchLevel::listTrips() {
    Tick room = 32'768;
    for (auto* travellers : {&m_platforms, &m_hazards}) {
        for (Traveller& traveller : *travellers) {
            const Mover* mover = traveller.entity.tryGet<Mover>();
            const Tick period = mover ? moverPeriod(*m_content, *mover) : 0;
            if (period > room)
                continue;
            room -= period;
            traveller.trip.reserve(static_cast<std::size_t>(period));
            for (Tick tick = 0; tick < period; ++tick)
                traveller.trip.push_back(moverBox(*m_content, traveller.entity, tick + period));
        }
    }
}

void SearchLevel::indexObstacles() {
    const Box whole = boxOf(m_size);
    const auto markObstacle = [this](Cell cell) { m_occupancy.addObstacle(cell); };
    for (const Box& block : m_blocks)
        forEachCell(block.within(whole), markObstacle);
    for (const Entity& entity : m_initialState->mechanisms)
        if (entity.hasAny<Lock, Gate, OnOffBlock, Crumble, Solid>() && entity.body().level == m_content->firstLevel)
            forEachCell(entity.body().box().within(whole), markObstacle);
    if (m_hasCrates)
        forEachCell(m_size, markObstacle);
    for (int platform = 0; platform < countOf(m_platforms); ++platform) {
        const Box& sweep = at(m_platforms, platform).sweep;
        forEachCell(sweep.within(whole), markObstacle);
        m_platformsByChunk.back().push_back(platform);
        forEachCellNear(grown(sweep, m_tickRange), [&](std::size_t index) {
            m_flags[index] |= NearPlatforms;
            std::vector<int>& nearby = m_platformsByChunk[index / chunkLength];
            if (nearby.empty() || nearby.back() != platform)
                nearby.push_back(platform);
        });
    }
}

void SearchLevel::indexTiles() {
    const Terrain terrain = terrainOf(*m_initialState);
    const auto indexRun = [&](Cell first, int length, TileValue value) {
        const Collision kind = terrain.kindOf(value);
        m_tileKinds.set(static_cast<std::size_t>(kind));
        if (kind == Collision::None)
            return;
        for (Cell cell = first; cell.x < first.x + length; ++cell.x) {
            m_occupancy.addTile(cell);
            if (kind == Collision::Solid && terrain.at(cell) == Collision::Solid)
                m_occupancy.addWall(cell);
        }
        const Box run = boxOf(first).swept({tileLength * (length - 1), 0_u});
        m_openAir.fill(run);
        if (kind == Collision::Water || kind == Collision::Ladder)
            flagCellsNear(run, NearMedia);
        if (kind == Collision::Spikes || kind == Collision::Lava)
            flagCellsNear(run, NearDanger);
        if (kind == Collision::Ladder)
            flagCellsNear(grown(run, tileLength * 8), NearLadder);
    };
    for (const TileGrid& layer : m_initialState->solidLayers)
        layer.forEachChangedRun(TileGrid(m_size), indexRun);
}

const Entity& SearchLevel::interactable(int index) const {
    return at(m_interactables, index);
}

Box SearchLevel::boxAt(const Traveller& traveller, Tick now) const {
    if (traveller.trip.empty() || now < 0)
        return moverBox(*m_content, traveller.entity, now);
    return at(traveller.trip, now % countOf(traveller.trip));
}

bool SearchLevel::mayTouchSomething(const Box& box) const {
    const Cell centre = cellAt(box.centre());
    const auto isTouched = [&](int index) { return interactable(index).body().box().overlaps(box); };
    return isNearDanger(centre) || isNearMechanisms(centre) ||
           std::ranges::any_of(interactablesNear(centre), isTouched);
}

bool SearchLevel::isExit(int interactable) const {
    return at(m_interactables, interactable).has<Goal>() || std::ranges::count(m_exitDoors, interactable) > 0;
}

bool SearchLevel::hasPain() const {
    const auto isSurvivable = [](const Traveller& hazard) { return !hazard.entity.get<Hazard>().deadly; };
    return m_tileKinds.test(static_cast<std::size_t>(Collision::Spikes)) ||
           std::ranges::any_of(m_hazards, isSurvivable);
}

bool SearchLevel::tracksItem(const Item& item) const {
    return infoOf(item.effect).movement == MovementInfluence::MayIntoxicate ||
           (item.effect == ItemEffect::Health && hasPain());
}

std::vector<Collision> SearchLevel::tileKinds() const {
    std::vector<Collision> kinds;
    for (std::size_t kind = 0; kind < m_tileKinds.size(); ++kind)
        if (m_tileKinds.test(kind))
            kinds.push_back(static_cast<Collision>(kind));
    return kinds;
}

std::shared_ptr<const LevelState> SearchLevel::stateIn(const World& world) const {
    LevelState state;
    const auto& layers = at(m_content->map.levels, m_content->firstLevel).layers;
    for (std::size_t layer = 0; layer < layers.size(); ++layer)
        if (layers[layer].solid)
            state.solidLayers.push_back(at(world.tiles, m_content->firstLevel)[layer]);
    for (int index = 0; index < countOf(m_interactables); ++index) {
        const Entity& original = interactable(index);
        if (!tracksItem(original.getOrDefault<Item>()))
            continue;
        const Entity* current = world.find(original.id);
        const Tick returnsAt = current ? current->getOrDefault<Item>().returnsAt : 0;
        if (returnsAt > world.tick)
            state.itemReturnsAt[index] = returnsAt;
    }
    for (const Entity& entity : world.entities) {
        if (isChangeable(entity)) {
            state.mechanisms.push_back(entity);
            state.mechanisms.back().id = 0;
        }
    }
    state.stage = stageIn(state);
    return std::make_shared<const LevelState>(std::move(state));
}

std::shared_ptr<const LevelState> SearchLevel::withMechanisms(const LevelState& state,
                                                              std::span<const Entity> mechanisms) const {
    LevelState changed{state.solidLayers, state.itemReturnsAt, {mechanisms.begin(), mechanisms.end()}};
    changed.stage = stageIn(changed);
    return std::make_shared<const LevelState>(std::move(changed));
}

/// A crate that was pushed against a wall can never be pushed back, so that is a fact of its own.
Stage SearchLevel::stageIn(const LevelState& state) const {
    Stage stage = stageOf(state.mechanisms, m_content->firstLevel, m_bossGates);
    if (!m_hasCrates)
        return stage;
    Terrain walls(m_size, state.layerPointers(), m_content->collisions);
    for (const Box& block : m_blocks)
        walls.add({block});
    for (const Entity& crate : state.mechanisms)
        for (const int side : {-1, 1})
            if (crate.has<Crate>() && walls.sweepX(crate.body().box(), 1_u * side) == 0_u &&
                walls.sweepX(crate.body().box().moved({0_u, -4_u}), 1_u * side) == 0_u)
                stage.facts.push_back(
                    hashOf({crate.get<Home>().x.raw(), crate.get<Home>().y.raw(), crate.body().x.raw(), side}));
    return stage;
}

Terrain SearchLevel::terrainOf(const LevelState& state) const {
    Terrain terrain(m_size, state.layerPointers(), m_content->collisions);
    for (const Traveller& platform : m_platforms)
        terrain.add({.box = platform.entity.body().box(), .oneWay = true});
    for (std::size_t count = 0; count < state.mechanisms.size(); ++count)
        terrain.add({});
    placeMechanisms(terrain, state.mechanisms);
    for (const Box& block : m_blocks)
        terrain.add({block});
    terrain.setOpenBottom(isBottomless(*m_content, m_content->firstLevel));
    if (m_tileKinds.any())
        terrain.limitKindsTo(tileKinds());
    terrain.setAccelerator(m_occupancy);
    return terrain;
}

void SearchLevel::placeMechanisms(Terrain& terrain, std::span<const Entity> mechanisms) const {
    constexpr Box outsideTheLevel{-tileLength * 1000, -tileLength * 1000, 0_u, 0_u};
    int obstacle = countOf(m_platforms);
    for (const Entity& entity : mechanisms) {
        const bool blocks = entity.has<Solid>() && entity.body().level == m_content->firstLevel;
        terrain.moveObstacle(obstacle, blocks ? entity.body().box() : outsideTheLevel);
        ++obstacle;
    }
}

std::vector<HeroState> SearchLevel::statesAt(const Entity& hero, std::span<const Box> places) const {
    const Terrain terrain = terrainOf(*m_initialState);
    std::vector<HeroState> states;
    for (const Box& place : places) {
        states.push_back({hero, m_firstTick, m_initialState});
        placeHero(terrain, states.back().hero.body(), place);
    }
    return states;
}

std::vector<Box> SearchLevel::spawnPoints() const {
    std::vector<Box> places;
    for (const Entity& spawn : m_content->spawns)
        if (spawn.body().level == m_content->firstLevel)
            places.push_back(spawn.body().box());
    return places;
}

} // namespace fuseyard::platformer
