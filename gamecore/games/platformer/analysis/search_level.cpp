#include "gamecore/games/platformer/analysis/search_level.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/heroes.h"
#include "gamecore/games/platformer/rules/interactables.h"
#include "gamecore/games/platformer/rules/item_effects.h"
#include "gamecore/games/platformer/rules/platforms.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/solids.h"

namespace fuseyard::platformer {

template <typename Visit>
void SearchLevel::forEachCellNear(const Box& box, Visit visit) const {
    const Box area{box.x - m_halfHero.x, box.y - m_halfHero.y, box.width + m_halfHero.x * 2,
                   box.height + m_halfHero.y * 2};
    forEachCell(area, [&](Cell cell) {
        if (m_size.contains(cell))
            visit(m_size.indexOf(cell));
    });
}

bool SearchLevel::isSearchable(const Content& content) {
    return at(content.map.levels, content.firstLevel).size.area() <= maxCells;
}

SearchLevel::SearchLevel(ContentPtr content, const World& world)
    : m_content(std::move(content)), m_size(at(m_content->map.levels, m_content->firstLevel).size),
      m_deadline(world.match.endsAt != 0 ? world.match.endsAt : std::numeric_limits<Tick>::max()),
      m_flags(m_size.area()) {
    for (const Prefab* character : charactersOf(*m_content)) {
        m_halfHero.x = std::max(m_halfHero.x, Fixed::units(character->width / 2 + 1));
        m_halfHero.y = std::max(m_halfHero.y, Fixed::units(character->height / 2 + 1));
    }
    for (const Entity& entity : world.entities)
        addEntity(entity);
    m_tickRange = measureTickRange();
    m_initialState = stateIn(world);
    indexObstacles();
    indexTiles();
}

void SearchLevel::addEntity(const Entity& entity) {
    if (entity.body().level != m_content->firstLevel)
        return;
    if (isPlatform(entity))
        m_platforms.push_back({entity, moverSweep(*m_content, entity)});
    else if (entity.has<Solid>())
        m_blocks.push_back(entity.body().box());
    if (!isInteractable(entity))
        return;
    forEachCellNear(entity.body().box(), [&](std::size_t index) {
        m_flags[index] |= NearInteractables;
        m_interactablesByCell[index].push_back(countOf(m_interactables));
    });
    m_interactables.push_back(entity);
}

Fixed SearchLevel::measureTickRange() const {
    const PlatformerSettings& rules = settings();
    Fixed topSpeed =
        std::max({rules.walkSpeed, rules.runSpeed, rules.fallSpeed, rules.jumpSpeed, upwardHitLift(rules)});
    for (const Archetype& archetype : *m_content->catalogue) {
        const auto& special = archetype.entity.getOrDefault<Special>();
        topSpeed = std::max({topSpeed, special.speed, special.lift});
    }
    for (const Entity& entity : m_interactables)
        topSpeed = std::max(topSpeed, entity.getOrDefault<Spring>().strength);
    // The margin covers stepping up, following a slope down and standing up.
    return topSpeed + tileLength * 2;
}

void SearchLevel::indexObstacles() {
    const Box whole = boxOf(m_size);
    const auto markObstacle = [this](Cell cell) { m_occupancy.addObstacle(cell); };
    for (const Box& block : m_blocks)
        forEachCell(block.within(whole), markObstacle);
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
        for (int x = 0; x < length; ++x)
            m_occupancy.addTile(first + Cell{x, 0});
        if (kind == Collision::Spikes || kind == Collision::Lava) {
            const Box run = boxOf(first).swept({tileLength * (length - 1), 0_u});
            forEachCellNear(run, [this](std::size_t index) { m_flags[index] |= NearSpikes; });
        }
    };
    for (const TileGrid& layer : m_initialState->solidLayers)
        layer.forEachChangedRun(TileGrid(m_size), indexRun);
}

const Entity& SearchLevel::interactable(int index) const {
    return at(m_interactables, index);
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
        if (infoOf(original.getOrDefault<Item>().effect).movement != MovementInfluence::MayIntoxicate)
            continue;
        const Entity* current = world.find(original.id);
        const Tick returnsAt = current ? current->getOrDefault<Item>().returnsAt : 0;
        if (returnsAt > world.tick)
            state.itemReturnsAt[index] = returnsAt;
    }
    return std::make_shared<const LevelState>(std::move(state));
}

Terrain SearchLevel::terrainOf(const LevelState& state) const {
    Terrain terrain(m_size, state.layerPointers(), m_content->collisions);
    for (const Platform& platform : m_platforms)
        terrain.add({.box = platform.entity.body().box(), .oneWay = true});
    for (const Box& block : m_blocks)
        terrain.add({block});
    terrain.setOpenBottom(isBottomless(*m_content, m_content->firstLevel));
    if (m_tileKinds.any())
        terrain.limitKindsTo(tileKinds());
    terrain.setAccelerator(m_occupancy);
    return terrain;
}

std::vector<HeroState> SearchLevel::startStates(const Entity& hero) const {
    const Terrain terrain = terrainOf(*m_initialState);
    const HeroState unplaced{.hero = hero, .level = m_initialState};
    std::vector<HeroState> starts;
    for (const Entity& spawn : m_content->spawns) {
        if (spawn.body().level != m_content->firstLevel)
            continue;
        starts.push_back(unplaced);
        placeHero(terrain, starts.back().hero.body(), spawn.body().box());
    }
    if (starts.empty())
        starts.push_back(unplaced);
    return starts;
}

} // namespace fuseyard::platformer
