#pragma once

#include "gamecore/generation/generator.h"
#include "gamecore/map/map.h"

namespace fuseyard::platformer::generation {

using namespace fuseyard::generation;

/// What a generator draws with. A `Palette` turns it into the tiles of a map.
enum class Material : std::uint8_t {
    Air,
    Ground,
    Brick,
    Ledge,
    SlopeUp,
    SlopeDown,
    Spikes,
    Ice,
    ConveyorLeft,
    ConveyorRight,
    Ladder,
    Water,
    Lava,
    Wall,   ///< Scenery behind the players.
    Window, ///< It takes a wall away.
    Cover,  ///< It looks like ground, and hides a secret.
    Stone,  ///< Scenery that is set into the ground.
};

/// Whether the material fills its cell.
bool isBlock(Material material);
/// Returns the material as it is in a mirror.
Material mirrorOf(Material material);

/// An object of a sketch. Lengths are units.
struct Prop {
    QString prefab;
    int centre = 0;
    int foot = 0; ///< The edge that it stands on.
    Properties properties = {};
    int link = 0; ///< A switch or a boss opens the gate that has the same number, unless that is 0.

    /// Reverses the way in which it travels.
    void turnRound();
};

/// The tiles and the new objects of a level, in materials. It knows which of its cells were drawn on.
class Sketch {
public:
    /// All that one cell holds.
    struct Content {
        Material shape = Material::Air;
        Material medium = Material::Air;
        bool hasWall = false;
        bool hasCover = false;
        bool hasStone = false;

        bool isOpen() const { return shape == Material::Air && medium == Material::Air; }
    };

    explicit Sketch(GridSize size) : m_size(size), m_cells(size.area()), m_drawn(size) {}
    /// Reads how a level's tiles collide, and where it has scenery. No cell counts as drawn.
    Sketch(const Map& map, int level);

    GridSize size() const { return m_size; }
    /// Beyond the level, there is air.
    Content at(Cell cell) const { return m_size.contains(cell) ? m_cells[m_size.indexOf(cell)] : Content(); }
    const CellSet& drawnCells() const { return m_drawn; }
    /// Whether a player can stand in the cell, upright, dry and unhurt.
    bool isFooting(Cell cell) const;

    /// These two do nothing beyond the level.
    void clear(Cell cell);
    void draw(Cell cell, Material material);

    std::vector<Prop> props;

private:
    GridSize m_size;
    std::vector<Content> m_cells;
    CellSet m_drawn;
    bool m_bottomIsFloor = false;
};

/// Whether a layer holds painted scenery that belongs to the cells that it is on, unlike a distant background.
bool isNearScenery(const Layer& layer);

} // namespace fuseyard::platformer::generation
