#include "gamecore/games/platformer/generation/sketch.h"

#include "gamecore/games/platformer/generation/objects.h"

namespace fuseyard::platformer::generation {
namespace {

Material materialOf(Collision collision) {
    using enum Material;
    constexpr std::array materials{Air,    Ground, Ledge, SlopeUp, SlopeDown,    Spikes,       Brick,
                                   Ladder, Water,  Lava,  Ice,     ConveyorLeft, ConveyorRight};
    static_assert(materials.size() == collisionNames.size());
    return at(materials, static_cast<int>(collision));
}

} // namespace

bool isBlock(Material material) {
    using enum Material;
    return material == Ground || material == Brick || material == Ice || material == ConveyorLeft ||
           material == ConveyorRight;
}

Material mirrorOf(Material material) {
    using enum Material;
    for (const auto& [one, other] : {std::pair{SlopeUp, SlopeDown}, std::pair{ConveyorLeft, ConveyorRight}})
        if (material == one || material == other)
            return material == one ? other : one;
    return material;
}

void Prop::turnRound() {
    if (const auto travel = properties.find("travel-x"); travel != properties.end())
        travel->second = QString::number(-travel->second.toInt());
}

Sketch::Sketch(const Map& map, int level) : Sketch(fuseyard::at(map.levels, level).size) {
    for (const Layer& layer : fuseyard::at(map.levels, level).layers)
        layer.tiles.forEachDifference(TileGrid(m_size), [&](Cell cell) {
            const Tile* tile = map.tileOf(layer.tiles.at(cell)).tile;
            const Collision collision = tile ? layer.collision.value_or(tile->collision) : Collision::None;
            if (layer.solid && collision != Collision::None)
                draw(cell, materialOf(collision));
            else if (isNearScenery(layer))
                draw(cell, Material::Wall);
        });
    m_drawn = CellSet(m_size);
    m_bottomIsFloor = !hasNoBottom(fuseyard::at(map.levels, level));
}

bool Sketch::isFooting(Cell cell) const {
    const Material floor = at(cell + Cell{0, 1}).shape;
    const bool hasRoom = at(cell).isOpen() && at(cell - Cell{0, 1}).isOpen();
    const bool isOnBottom = m_bottomIsFloor && cell.y + 1 == m_size.height;
    return m_size.contains(cell) && cell.y > 0 && hasRoom && (isOnBottom || isBlock(floor) || floor == Material::Ledge);
}

void Sketch::clear(Cell cell) {
    if (!m_size.contains(cell))
        return;
    m_cells[m_size.indexOf(cell)] = {};
    m_drawn.add(QRect(cell.x, cell.y, 1, 1));
}

void Sketch::draw(Cell cell, Material material) {
    if (!m_size.contains(cell))
        return;
    Content& content = m_cells[m_size.indexOf(cell)];
    m_drawn.add(QRect(cell.x, cell.y, 1, 1));
    switch (material) {
    case Material::Ladder:
    case Material::Water:
    case Material::Lava:
        content.shape = Material::Air;
        content.medium = material;
        break;
    case Material::Wall:
    case Material::Window:
        content.hasWall = material == Material::Wall;
        break;
    case Material::Cover:
        content.hasCover = true;
        break;
    case Material::Stone:
        content.hasStone = true;
        break;
    default:
        content.shape = material;
        if (isBlock(material))
            content.medium = Material::Air;
    }
}

bool isNearScenery(const Layer& layer) {
    return !layer.solid && !layer.designerOnly && layer.parallax == 1;
}

} // namespace fuseyard::platformer::generation
