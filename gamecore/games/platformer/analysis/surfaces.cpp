#include "gamecore/games/platformer/analysis/surfaces.h"

#include "gamecore/games/platformer/components.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {
namespace {

constexpr Fixed thin = Fixed::fromRaw(1);

std::vector<Collision> withoutBreakables(std::vector<Collision> kinds) {
    std::ranges::replace(kinds, Collision::Breakable, Collision::None);
    return kinds;
}

std::vector<const TileGrid*> layersOf(const Scenery& scenery) {
    std::vector<const TileGrid*> layers;
    layers.reserve(scenery.layers.size());
    for (const TileGrid& layer : scenery.layers)
        layers.push_back(&layer);
    return layers;
}

void lower(float& least, Fixed y) {
    least = std::min(least, toFloat(y));
}

} // namespace

Surfaces::Surfaces(const Course& course, const ScriptEffects& scripts)
    : m_size(course.size()), m_lastingKinds(withoutBreakables(course.content().collisions)),
      m_intact(course.terrainOver(*course.scenery())), m_lasting(m_size, layersOf(*course.scenery()), m_lastingKinds),
      m_spots(m_size.area()) {
    const Content& content = course.content();
    for (const Prefab* character : charactersOf(content))
        m_body = {std::max(m_body.x, Fixed::units(character->width)),
                  std::max(m_body.y, Fixed::units(character->height))};
    for (const Entity& entity : content.placed)
        if (entity.has<Solid>() && entity.body().level == content.firstLevel && !scripts.mayOpen(entity))
            addWall(entity.body().box());
    bool hidesTiles = false;
    forEachCell(m_size, [&](Cell cell) {
        const Collision kind = m_intact.at(cell);
        const Collision below = m_intact.at(cell + Cell{0, 1});
        const Collision uncovered = kind == Collision::Breakable ? m_lasting.at(cell) : kind;
        hidesTiles = hidesTiles || (uncovered != kind && uncovered != Collision::None);
        Spot& spot = edit(cell);
        spot.solid = spot.solid || uncovered == Collision::Solid;
        spot.floor = !spot.solid && kind != Collision::Spikes && kind != Collision::SlopeUp &&
                     kind != Collision::SlopeDown &&
                     (below == Collision::Solid || below == Collision::OneWay || below == Collision::Breakable);
    });
    addTakeOffs(m_intact);
    // Breaking a tile may lay bare a slope or spikes on a layer behind it.
    if (hidesTiles)
        addTakeOffs(m_lasting);
    for (const Box& block : course.blocks())
        addDeck({block.x, block.y, block.width, 0_u}, true);
    for (const auto& [platform, sweep] : course.platforms())
        addDeck({sweep.x, sweep.y, sweep.width, sweep.height - platform.body().height}, false);
    for (const Entity& fixture : course.fixtures()) {
        if (!fixture.has<Spring>())
            continue;
        forEachCellTouching(fixture.body().box(), [&](Cell cell) {
            edit(cell).springy = true;
            m_springs[m_size.indexOf(cell)].push_back(&fixture);
        });
    }
}

std::span<const Entity* const> Surfaces::springsAt(Cell cell) const {
    if (!at(cell).springy)
        return {};
    return m_springs.at(m_size.indexOf(cell));
}

void Surfaces::addWall(const Box& block) {
    m_lasting.add({block});
    // The middle of the feet keeps half a body from its sides, and may be just that far from the left one.
    const Box barred{block.x - m_body.x / 2 + thin, block.y, block.width + m_body.x - thin, block.height};
    forEachCell(barred.within(boxOf(m_size)), [&](Cell cell) {
        if (boxOf(cell).within(barred) == boxOf(cell))
            edit(cell).solid = true;
    });
}

void Surfaces::addTakeOffs(const Terrain& terrain) {
    forEachCell(m_size, [&](Cell cell) {
        const Box box = boxOf(cell);
        const Collision kind = terrain.at(cell);
        const Collision below = terrain.at(cell + Cell{0, 1});
        if (kind == Collision::SlopeUp || kind == Collision::SlopeDown)
            lower(edit(cell).standing, box.y);
        else if (below != Collision::None && below != Collision::Spikes)
            lower(edit(cell).standing, box.bottom());
        if (kind == Collision::Spikes)
            forEachCellTouching(box, [&](Cell feet) { lower(edit(feet).onSpikes, box.centre().y); });
    });
}

void Surfaces::addDeck(const Box& top, bool fixed) {
    const Box feet{top.x - m_body.x / 2, top.y - thin, top.width + m_body.x, top.height + thin};
    forEachCell(feet.within(boxOf(m_size)), [&](Cell cell) {
        lower(edit(cell).standing, std::max(top.y, boxOf(cell).y));
        if (fixed && isOpen(cell) && cellIndex(top.centre().x) == cell.x)
            edit(cell).floor = true;
    });
}

} // namespace fuseyard::platformer
