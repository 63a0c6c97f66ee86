#include "gamecore/games/platformer/analysis/course.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/fixtures.h"
#include "gamecore/games/platformer/rules/heroes.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {

template <class Visit>
void Course::forEachCellNear(const Box& box, Visit visit) const {
    forEachCell(Box{box.x - m_margin.x, box.y - m_margin.y, box.width + m_margin.x * 2, box.height + m_margin.y * 2},
                [&](Cell cell) {
                    if (m_size.contains(cell))
                        visit(m_size.indexOf(cell));
                });
}

Course::Course(ContentPtr content, const World& world)
    : m_content(std::move(content)), m_size(at(m_content->map.levels, m_content->firstLevel).size),
      m_deadline(world.match.endsAt != 0 ? world.match.endsAt : std::numeric_limits<Tick>::max()),
      m_flags(m_size.area()) {
    for (const Prefab* character : charactersOf(*m_content))
        m_margin = {std::max(m_margin.x, Fixed::units(character->width / 2 + 1)),
                    std::max(m_margin.y, Fixed::units(character->height / 2 + 1))};
    for (const Entity& entity : world.entities) {
        if (entity.has<Mover>())
            m_platforms.push_back(
                {entity, platformBox(entity, 0).swept({entity.get<Mover>().travelX, entity.get<Mover>().travelY})});
        else if (entity.has<Solid>())
            m_blocks.push_back(entity.body().box());
        if (!entity.has<Item>() && !entity.has<Spring>() && !entity.has<Goal>() && !entity.has<Checkpoint>())
            continue;
        forEachCellNear(entity.body().box(), [&](std::size_t index) {
            m_flags[index] |= Furnished;
            m_fixturesByCell[index].push_back(countOf(m_fixtures));
        });
        m_fixtures.push_back(entity);
    }
    m_furthest = std::max({settings().walkSpeed, settings().runSpeed, settings().fallSpeed, settings().jumpSpeed,
                           settings().knockBack * 2});
    for (const Archetype& archetype : *m_content->catalogue)
        m_furthest = std::max({m_furthest, archetype.entity.getOrDefault<Special>().speed,
                               archetype.entity.getOrDefault<Special>().lift});
    for (const Entity& fixture : m_fixtures)
        m_furthest = std::max(m_furthest, fixture.getOrDefault<Spring>().strength);
    m_furthest += tileLength * 2;
    const Box level = boxOf(m_size);
    const auto fill = [this](Cell cell) { m_clearance.addObstacle(cell); };
    for (const Box& block : m_blocks)
        forEachCell(block.within(level), fill);
    for (int platform = 0; platform < countOf(m_platforms); ++platform) {
        const Box& sweep = at(m_platforms, platform).sweep;
        forEachCell(sweep.within(level), fill);
        m_platformsByPatch.back().push_back(platform);
        forEachCellNear(grown(sweep, m_furthest), [&](std::size_t index) {
            m_flags[index] |= Platforms;
            if (auto& nearby = m_platformsByPatch[index / patchLength]; nearby.empty() || nearby.back() != platform)
                nearby.push_back(platform);
        });
    }
    m_scenery = sceneryOf(world);
    const Terrain terrain = terrainOver(*m_scenery);
    for (const TileGrid& layer : m_scenery->layers)
        layer.forEachChangedRun(TileGrid(m_size), [&](Cell first, int length, TileValue value) {
            for (int x = 0; x < length && terrain.kindOf(value) != Collision::None; ++x)
                m_clearance.addTile(first + Cell{x, 0});
            if (terrain.kindOf(value) == Collision::Spikes)
                forEachCellNear(boxOf(first).swept({tileLength * (length - 1), 0_u}),
                                [this](std::size_t index) { m_flags[index] |= Spiky; });
        });
}

std::shared_ptr<const Scenery> Course::sceneryOf(const World& world) const {
    Scenery scenery;
    const auto& layers = at(m_content->map.levels, m_content->firstLevel).layers;
    for (std::size_t layer = 0; layer < layers.size(); ++layer)
        if (layers[layer].solid)
            scenery.layers.push_back(at(world.tiles, m_content->firstLevel)[layer]);
    for (int index = 0; index < countOf(m_fixtures); ++index)
        if (const Entity& fixture = at(m_fixtures, index); fixture.getOrDefault<Item>().effect == ItemEffect::Gamble)
            if (const Entity* now = world.find(fixture.id); now && now->getOrDefault<Item>().returnsAt > world.tick)
                scenery.returnsAt[index] = now->getOrDefault<Item>().returnsAt;
    return std::make_shared<const Scenery>(std::move(scenery));
}

Terrain Course::terrainOver(const Scenery& scenery) const {
    std::vector<const TileGrid*> layers;
    layers.reserve(scenery.layers.size());
    for (const TileGrid& layer : scenery.layers)
        layers.push_back(&layer);
    Terrain terrain(m_size, std::move(layers), m_content->collisions);
    for (const Platform& platform : m_platforms)
        terrain.add({platform.entity.body().box(), true});
    for (const Box& block : m_blocks)
        terrain.add({block});
    terrain.quicken(m_clearance);
    return terrain;
}

std::vector<Runner> Course::starts(const Entity& hero) const {
    const Terrain terrain = terrainOver(*m_scenery);
    std::vector<Runner> runners;
    for (const Entity& spawn : m_content->spawns)
        if (spawn.body().level == m_content->firstLevel)
            standHero(terrain, runners.emplace_back(Runner{hero, 0, m_scenery}).hero.body(), spawn.body().box());
    if (runners.empty())
        runners.push_back({hero, 0, m_scenery});
    return runners;
}

} // namespace fuseyard::platformer
