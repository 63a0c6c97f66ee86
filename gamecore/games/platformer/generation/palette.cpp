#include "gamecore/games/platformer/generation/palette.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/generation/map_builder.h"
#include "gamecore/map/identity.h"
#include "gamecore/map/layer_tree.h"

namespace fuseyard::platformer::generation {
namespace {

/// The built-in tile of a material, and how it collides.
struct BuiltinTile {
    Material material;
    const char* name;
    Collision collision;
};

constexpr std::array builtinTiles{
    BuiltinTile{Material::Ground, "ground", Collision::Solid},
    BuiltinTile{Material::Brick, "brick", Collision::Solid},
    BuiltinTile{Material::Ledge, "ledge", Collision::OneWay},
    BuiltinTile{Material::SlopeUp, "slope-up", Collision::SlopeUp},
    BuiltinTile{Material::SlopeDown, "slope-down", Collision::SlopeDown},
    BuiltinTile{Material::Spikes, "spikes", Collision::Spikes},
    BuiltinTile{Material::Ice, "ice", Collision::Ice},
    BuiltinTile{Material::ConveyorLeft, "conveyor-left", Collision::ConveyorLeft},
    BuiltinTile{Material::ConveyorRight, "conveyor-right", Collision::ConveyorRight},
    BuiltinTile{Material::Ladder, "ladder", Collision::Ladder},
    BuiltinTile{Material::Water, "water", Collision::Water},
    BuiltinTile{Material::Lava, "lava", Collision::Lava},
    BuiltinTile{Material::Wall, "wall", Collision::None},
    BuiltinTile{Material::Cover, "ground", Collision::None},
    BuiltinTile{Material::Stone, "brick", Collision::None},
};

constexpr int anySides = -1;

/// Returns a bit for each side of the cell on which a block or a slope lies. Tilesets have a picture for each case.
int closedSidesOf(const Sketch& sketch, Cell cell) {
    int sides = 0;
    for (const Direction direction : allDirections) {
        const Sketch::Content neighbour = sketch.at(sketch.size().clamped(cell + offsetOf(direction)));
        const bool isSlope = neighbour.shape == Material::SlopeUp || neighbour.shape == Material::SlopeDown;
        sides = sides * 2 + (isBlock(neighbour.shape) || isSlope || neighbour.hasCover ? 1 : 0);
    }
    return sides;
}

/// Chooses the layer and the tile for each material in one level.
class Palette {
public:
    Palette(Map& map, int level, QString fallbackTileset)
        : m_map(map), m_level(at(map.levels, level)), m_tileset(std::move(fallbackTileset)) {
        countTiles(Sketch(map, level));
        const std::optional<Sample> ground = commonest(Collision::Solid, anySides);
        const Tileset* tileset = ground ? map.tileOf(ground->tile).tileset : nullptr;
        m_hasOwnArt = tileset && tileset->name.isEmpty();
        if (tileset && map.idOf(tileset->name, "spikes") != 0)
            m_tileset = tileset->name;
        if (ground)
            m_groundLayer = ground->layer;
    }

    bool lacksOwn(Collision collision) const { return m_hasOwnArt && !commonest(collision, anySides); }

    void paint(Cell cell, Material material, int closedSides) {
        const BuiltinTile& builtin = *std::ranges::find(builtinTiles, material, &BuiltinTile::material);
        // Built-in scenery would not go with a designer's own art.
        if (m_hasOwnArt && (material == Material::Wall || material == Material::Stone))
            return;
        const bool isCover = material == Material::Cover;
        std::optional<Sample> own;
        if (m_hasOwnArt)
            own = commonest(isCover ? Collision::Solid : builtin.collision, closedSides);
        Layer& layer = own && !isCover ? layerWithId(own->layer) : layerFor(builtin);
        layer.tiles.set(cell, own ? own->tile : builtinTile(m_map, m_tileset, builtin.name));
    }

private:
    struct Sample {
        QString layer;
        TileValue tile;

        bool operator<(const Sample& other) const { return std::tie(layer, tile) < std::tie(other.layer, other.tile); }
    };

    void countTiles(const Sketch& before) {
        const QStringList ids = idsOf(m_level.layers);
        for (int index = 0; index < countOf(m_level.layers); ++index) {
            const Layer& layer = at(m_level.layers, index);
            if (!layer.solid || stateOf(m_level, layer).locked)
                continue;
            layer.tiles.forEachDifference(TileGrid(m_level.size), [&](Cell cell) {
                const Sample sample{ids[index], layer.tiles.at(cell)};
                const Tile* tile = m_map.tileOf(sample.tile).tile;
                if (!tile || !tile->shapes.empty())
                    return;
                const Collision collision = layer.collision.value_or(tile->collision);
                ++m_counts[{collision, closedSidesOf(before, cell)}][sample];
                ++m_counts[{collision, anySides}][sample];
            });
        }
    }

    std::optional<Sample> commonest(Collision collision, int closedSides) const {
        for (const int sides : {closedSides, anySides})
            if (const auto found = m_counts.find({collision, sides}); found != m_counts.end())
                return std::ranges::max_element(found->second, {}, [](auto& entry) { return entry.second; })->first;
        return std::nullopt;
    }

    Layer& layerWithId(const QString& id) {
        return at(m_level.layers, static_cast<int>(idsOf(m_level.layers).indexOf(id)));
    }

    /// Returns the first unlocked layer that fits, or else adds `model`.
    Layer& findOrAdd(Layer model, const std::function<bool(const Layer&)>& fits, bool isBehindGround = false) {
        for (Layer& layer : m_level.layers)
            if (!layer.rules && !layer.image && !stateOf(m_level, layer).locked && fits(layer))
                return layer;
        auto place = m_level.layers.end();
        if (isBehindGround)
            place = std::ranges::find_if(m_level.layers, [](const Layer& layer) { return layer.solid || layer.rules; });
        while (idsOf(m_level.layers).contains(model.name) || findNamed(m_level.layers, model.name))
            model.name += u'+';
        model.tiles = TileGrid(m_level.size);
        return *m_level.layers.insert(place, std::move(model));
    }

    Layer& layerFor(const BuiltinTile& builtin) {
        if (isMedium(builtin.collision)) {
            const Properties medium{{"medium", builtin.name}};
            const QString name = builtin.material == Material::Ladder  ? "Ladders"
                                 : builtin.material == Material::Water ? "Water"
                                                                       : "Lava";
            return findOrAdd({.name = name, .tiles = {}, .properties = medium},
                             [&](const Layer& layer) { return layer.solid && layer.properties == medium; });
        }
        if (builtin.material == Material::Cover)
            return findOrAdd({.name = "Secrets", .tiles = {}, .solid = false, .front = true, .fades = true},
                             [](const Layer& layer) { return layer.front && layer.fades; });
        if (builtin.material == Material::Stone)
            return findOrAdd({.name = "Stones", .tiles = {}, .solid = false, .opacity = 0.3},
                             [](const Layer& layer) { return !layer.solid && layer.name == u"Stones"; });
        if (builtin.material == Material::Wall)
            return findOrAdd(
                {.name = "Scenery", .tiles = {}, .solid = false},
                [](const Layer& layer) { return !layer.solid && layer.name == u"Scenery"; }, true);
        if (!m_groundLayer.isEmpty() && !layerWithId(m_groundLayer).collision)
            return layerWithId(m_groundLayer);
        return findOrAdd({.name = "Ground", .tiles = {}}, [](const Layer& layer) {
            return layer.solid && !layer.collision && !layer.properties.contains("medium");
        });
    }

    Map& m_map;
    Level& m_level;
    QString m_tileset;
    QString m_groundLayer;
    bool m_hasOwnArt = false;
    /// How often each tile occurs, by its collision and its closed sides.
    std::map<std::pair<Collision, int>, std::map<Sample, int>> m_counts;
};

bool carries(const Sketch& sketch, Cell cell) {
    return isBlock(sketch.at(cell).shape) || sketch.at(cell).shape == Material::Ledge;
}

/// Whether the cell has a single tile of scenery that stands on a floor, such as a flower.
bool isOrnament(const Sketch& sketch, Cell cell) {
    const Sketch::Content above = sketch.at(cell - Cell{0, 1});
    return sketch.at(cell).hasWall && sketch.at(cell).isOpen() && above.isOpen() && !above.hasWall &&
           carries(sketch, cell + Cell{0, 1});
}

std::vector<Material> materialsIn(const Sketch::Content& content) {
    std::vector<Material> materials{content.shape, content.medium};
    if (content.hasWall && !isBlock(content.shape))
        materials.push_back(Material::Wall);
    if (content.hasStone)
        materials.push_back(Material::Stone);
    if (content.hasCover)
        materials.push_back(Material::Cover);
    std::erase(materials, Material::Air);
    return materials;
}

void addProps(Map& map, Level& level, std::span<const Prop> props, Dice& dice) {
    const std::vector<Prefab> prefabs = valueOrThrow(builtin::prefabsFor(map));
    const auto pixels = [](int units, int tileSide) { return static_cast<double>(units) * tileSide / unitsPerTile; };
    std::map<int, QString> gates;
    std::vector<std::pair<std::size_t, int>> openers;
    for (const Prop& prop : props) {
        // A map's own prefab hides the built-in one of its name.
        const QString shadowed = "builtin:" + prop.prefab;
        Object object{.id = {}, .prefab = findNamed(prefabs, shadowed) ? shadowed : prop.prefab};
        const Box box = map.boxOf(object, findNamed(prefabs, object.prefab));
        object.x = pixels(prop.centre - box.width.raw() / Fixed::scale / 2, map.tilePixels.width);
        object.y = pixels(prop.foot - box.height.raw() / Fixed::scale, map.tilePixels.height);
        object.properties = prop.properties;
        if (prop.link != 0 && prop.prefab != u"gate")
            openers.emplace_back(level.objects->size(), prop.link);
        const QString id = level.addObject(std::move(object), dice.next());
        if (prop.prefab == u"gate")
            gates[prop.link] = id;
    }
    for (const auto& [index, link] : openers) {
        Object& opener = level.objects.edit()[index];
        opener.properties[opener.prefab == u"switch" ? "switch.gate" : "gate"] = gates[link];
    }
}

} // namespace

bool lacksOwnSlopes(const Map& map, int level) {
    Map copy = map;
    const Palette palette(copy, level, {});
    return palette.lacksOwn(Collision::SlopeUp) || palette.lacksOwn(Collision::SlopeDown);
}

void paintSketch(Map& map, int level, const Sketch& sketch, const QString& fallbackTileset, Dice& dice) {
    Level& painted = at(map.levels, level);
    Q_ASSERT(painted.size == sketch.size());
    Palette palette(map, level, fallbackTileset);
    const Sketch before(map, level);
    forEachCell(sketch.size(), [&](Cell cell) {
        const bool isStranded = isOrnament(before, cell) && !carries(sketch, cell + Cell{0, 1});
        if (!sketch.drawnCells().contains(cell) && !isStranded)
            return;
        for (Layer& layer : painted.layers)
            if ((layer.solid || isNearScenery(layer)) && layer.tiles.at(cell) != 0)
                layer.tiles.set(cell, 0);
        Sketch::Content content = sketch.at(cell);
        if (isStranded && !sketch.at(cell - Cell{0, 1}).hasWall)
            content.hasWall = false;
        for (const Material material : materialsIn(content))
            palette.paint(cell, material, closedSidesOf(sketch, cell));
    });
    addProps(map, painted, sketch.props, dice);
}

} // namespace fuseyard::platformer::generation
