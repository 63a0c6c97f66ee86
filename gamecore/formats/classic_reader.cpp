#include "gamecore/formats/classic_reader.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"

#include <algorithm>

namespace fuseyard {
namespace {

constexpr int largest = limits::levelSide * unitsPerTile;

/// A classic tile has no identity but its place in the atlas.
struct AtlasTile {
    Cell place;
    const char* tileset;
    const char* tile;
};

constexpr std::array<AtlasTile, 23> atlasTiles{{
    {{96, 0}, "meadow", "ground"},     {{64, 32}, "meadow", "ground"},    {{287, 263}, "meadow", "ground"},
    {{192, 62}, "meadow", "brick"},    {{225, 0}, "meadow", "brick"},     {{192, 608}, "meadow", "brick"},
    {{511, 97}, "circuit", "ground"},  {{447, 320}, "circuit", "ground"}, {{384, 320}, "circuit", "ground"},
    {{479, 352}, "circuit", "ground"}, {{415, 192}, "circuit", "brick"},  {{398, 480}, "circuit", "brick"},
    {{511, 64}, "circuit", "brick"},   {{479, 64}, "circuit", "brick"},   {{543, 96}, "circuit", "brick"},
    {{543, 128}, "circuit", "brick"},  {{543, 64}, "circuit", "brick"},   {{869, 1312}, "castle", "ground"},
    {{710, 1312}, "castle", "ground"}, {{758, 1603}, "castle", "ground"}, {{735, 928}, "castle", "ground"},
    {{742, 1504}, "castle", "brick"},  {{838, 1369}, "castle", "brick"},
}};

/// Without these a classic map's ledges are out of reach: its jump is 300 units high.
Properties classicMovement() {
    return {{"platformer.walk-speed", "14"}, {"platformer.run-speed", "20"},
            {"platformer.air-speed", "7"},   {"platformer.acceleration", "20"},
            {"platformer.friction", "1"},    {"platformer.air-acceleration", "14"},
            {"platformer.gravity", "1"},     {"platformer.fall-speed", "9"},
            {"platformer.jump-speed", "25"}, {"platformer.short-jump-percent", "100"},
            {"platformer.view-tiles", "19"}};
}

int coordinate(const YamlNode& node, const char* key) {
    return node.require(key).integer(-largest, largest);
}

Cell placeOf(const YamlNode& rectangle) {
    return {coordinate(rectangle, "x"), coordinate(rectangle, "y")};
}

QString backdropOf(const YamlNode& root) {
    const YamlNode* background = root.find("background");
    const YamlNode* source = background ? background->find("s_rect") : nullptr;
    const Cell place = source ? placeOf(*source) : Cell{};
    if (place == Cell{646, 1152})
        return "castle";
    return place == Cell{319, 769} ? "circuit" : "meadow";
}

class ClassicReader {
public:
    explicit ClassicReader(Warnings& warnings) : m_warnings(warnings) {}

    Map read(const YamlNode& root) {
        const auto tilesAcross = [&](const char* key) {
            return (root.require(key).integer(1, largest) + unitsPerTile - 1) / unitsPerTile;
        };
        m_map.tilesets = valueOrRefuse(builtin::allTilesets());
        m_map.settings = classicMovement();
        m_level = {phrase("Level 1"), {tilesAcross("map_width"), tilesAcross("map_height")}, backdropOf(root)};
        m_level.layers = {{phrase("Scenery"), TileGrid(m_level.size), false},
                          {phrase("Ground"), TileGrid(m_level.size)}};
        for (const YamlNode& object : root.itemsOf("objects"))
            readObject(object);
        // The classic game tells what stands on a spawn point by the point's place in its list.
        readSpawns(root, "player_spawnpoints", {"spawn"});
        readSpawns(root, "enemy_spawnpoints", {"lizard-goon", "mad-hatter"});
        readSpawns(root, "item_spawnpoints", {"ammo1", "ammo2", "ammo3", "carrot", "meat", "coin"});
        reportOthers(root, {"map_width", "map_height", "background", "objects", "player_spawnpoints",
                            "enemy_spawnpoints", "item_spawnpoints"});
        m_map.levels = {m_level};
        return m_map;
    }

private:
    void reportOthers(const YamlNode& node, std::initializer_list<const char*> known) {
        for (const YamlNode* other : node.others(known))
            m_warnings.push_back(
                {phrase("the unknown key \"%1\" is left out", excerpt(other->name)), {}, {}, other->line});
    }

    void add(const YamlNode& node, Object object) {
        if (countOf(*m_level.objects) >= limits::objectsPerLevel)
            node.refuse(phrase("there are more objects than the limit of %1", limits::objectsPerLevel));
        m_level.addObject(std::move(object), 0);
    }

    void readSpawns(const YamlNode& root, const char* key, const QStringList& prefabs) {
        qsizetype index = 0;
        for (const YamlNode& node : root.itemsOf(key)) {
            const Cell place = placeOf(node);
            add(node,
                {{}, prefabs[index++ % prefabs.size()], static_cast<double>(place.x), static_cast<double>(place.y)});
            reportOthers(node, {"x", "y"});
        }
    }

    void readObject(const YamlNode& object) {
        const bool solid = object.require("collision").flag();
        const auto known = std::ranges::find(atlasTiles, placeOf(object.require("s_rect")), &AtlasTile::place);
        const QString tileset = known != atlasTiles.end() ? known->tileset : m_level.backdrop;
        const TileValue id = m_map.idOf(tileset, !solid ? "wall" : known != atlasTiles.end() ? known->tile : "ground");
        for (const YamlNode& entry : object.require("d_rect_list").items()) {
            const YamlNode& rectangle = entry.require("d_rect");
            const Cell place = placeOf(rectangle);
            const GridSize size{rectangle.require("w").integer(1, largest), rectangle.require("h").integer(1, largest)};
            // Repeats draw an L: a row to the right, and a column upwards from its first tile.
            const int across = rectangle.require("repeat_h").integer(0, largest / size.width);
            const int above = rectangle.require("repeat_v").integer(0, largest / size.height) - 1;
            if (across > 0 || above >= 0)
                fill(rectangle, place, {size.width * std::max(across, 1), size.height}, id, solid);
            if (above > 0)
                fill(rectangle, {place.x, place.y - size.height * above}, {size.width, size.height * above}, id, solid);
        }
        reportOthers(object, {"name", "collision", "s_rect", "d_rect_list"});
    }

    /// `place` and `size` are in pixels. What is solid and off the grid becomes a block, to keep its exact edges.
    void fill(const YamlNode& node, Cell place, GridSize size, TileValue id, bool solid) {
        const auto onGrid = [](int pixels) { return pixels % unitsPerTile == 0; };
        if (solid && !std::ranges::all_of(std::array{place.x, place.y, size.width, size.height}, onGrid)) {
            add(node, {{},
                       "block",
                       static_cast<double>(place.x),
                       static_cast<double>(place.y),
                       static_cast<double>(size.width),
                       static_cast<double>(size.height)});
            return;
        }
        const Box box{Fixed::units(place.x), Fixed::units(place.y), Fixed::units(size.width),
                      Fixed::units(size.height)};
        bool outside = false;
        forEachCell(box, [&](Cell cell) {
            if (++m_cells > limits::paintedCells)
                node.refuse(phrase("the map has more painted cells than the limit of %1", limits::paintedCells));
            outside |= !m_level.size.contains(cell);
            m_level.layers[solid ? 1 : 0].tiles.set(cell, id);
        });
        if (outside)
            m_warnings.push_back({phrase("tiles beyond the map's edge are left out"), {}, {}, node.line});
    }

    Warnings& m_warnings;
    Map m_map{{}, "platformer"};
    Level m_level;
    std::int64_t m_cells = 0;
};

} // namespace

Map readClassic(const YamlNode& root, Warnings& warnings) {
    return ClassicReader(warnings).read(root);
}

} // namespace fuseyard
