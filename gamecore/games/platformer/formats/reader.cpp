#include "gamecore/games/platformer/formats/reader.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/cell_limit.h"
#include "gamecore/games/platformer/formats/config.h"
#include "gamecore/games/platformer/formats/sprites.h"

namespace fuseyard::classic {
namespace {

int coordinate(const YamlNode& node, const char* key) {
    return node.require(key).integer(-largest, largest);
}

/// Reads the sprites of a classic map, and then draws them into a layer of scenery and a solid one.
class ClassicReader {
public:
    explicit ClassicReader(Warnings& warnings) : m_warnings(warnings) {}

    Map read(const YamlNode& root) {
        m_spriteList.pixels = {root.require("map_width").integer(1, largest),
                               root.require("map_height").integer(1, largest)};
        readBackground(root);
        for (const YamlNode& object : root.itemsOf("objects"))
            readObject(object);

        m_map.tilesets = valueOrThrow(builtin::allTilesets());
        m_map.settings = movement();
        const QRect cells = cellsUnder({0, 0, m_spriteList.pixels.width, m_spriteList.pixels.height});
        m_level = {phrase("Level 1"), {cells.width(), cells.height()}, backdropFor(m_spriteList.background)};
        m_level.layers = {{phrase("Scenery"), TileGrid(m_level.size), false},
                          {phrase("Ground"), TileGrid(m_level.size)}};
        for (int index = 0; index < countOf(m_spriteList.sprites); ++index)
            draw(at(m_spriteList.sprites, index), at(m_lines, index));
        for (const SpawnList& list : spawnLists)
            readSpawns(root, list);
        reportOthers(root, {"map_width", "map_height", "background", "objects", "player_spawnpoints",
                            "enemy_spawnpoints", "item_spawnpoints"});
        m_map.levels = {m_level};
        m_map.roundTrip = {roundTripFormat, m_spriteList.toText()};
        return m_map;
    }

private:
    void reportOthers(const YamlNode& node, std::initializer_list<const char*> known) {
        for (const YamlNode* other : node.others(known))
            m_warnings.push_back(
                {.cause = phrase("the unknown key \"%1\" is left out", excerpt(other->name)), .line = other->line});
    }

    QRect rectangleOf(const YamlNode& node) {
        reportOthers(node, {"x", "y", "w", "h", "repeat_h", "repeat_v"});
        return {coordinate(node, "x"), coordinate(node, "y"), node.require("w").integer(1, largest),
                node.require("h").integer(1, largest)};
    }

    void readBackground(const YamlNode& root) {
        const YamlNode* background = root.find("background");
        const YamlNode* source = background ? background->find("s_rect") : nullptr;
        m_spriteList.background = source ? rectangleOf(*source) : backgroundFor({});
        if (!background)
            return;
        if (const YamlNode* screen = background->find("d_rect"))
            m_spriteList.screen = rectangleOf(*screen);
        reportOthers(*background, {"s_rect", "d_rect"});
    }

    void readObject(const YamlNode& object) {
        Sprite sprite{object.require("collision").flag(), rectangleOf(object.require("s_rect")), {}};
        sprite.name = object.textOr("name");
        for (const YamlNode& entry : object.require("d_rect_list").items()) {
            const YamlNode& rectangle = entry.require("d_rect");
            sprite.first = rectangleOf(rectangle);
            sprite.across = rectangle.require("repeat_h").integer(0, largest / sprite.first.width());
            sprite.up = rectangle.require("repeat_v").integer(0, largest / sprite.first.height());
            for (const QRect& area : sprite.areas()) {
                if (sprite.isBlock(area))
                    continue;
                const QRect cells = cellsUnder(area);
                m_cells += std::int64_t{cells.width()} * cells.height();
                checkCellCount(m_cells, rectangle.line);
            }
            m_spriteList.sprites.push_back(sprite);
            m_lines.push_back(rectangle.line);
            reportOthers(entry, {"d_rect"});
        }
        reportOthers(object, {"name", "collision", "s_rect", "d_rect_list"});
    }

    void add(int line, const char* prefab, const QRectF& box) {
        if (countOf(*m_level.objects) >= limits::objectsPerLevel)
            throwAtLine(line, phrase("there are more objects than the limit of %1", limits::objectsPerLevel));
        m_level.addObject(
            {.id = {}, .prefab = prefab, .x = box.x(), .y = box.y(), .width = box.width(), .height = box.height()}, 0);
    }

    void readSpawns(const YamlNode& root, const SpawnList& list) {
        std::size_t index = 0;
        for (const YamlNode& node : root.itemsOf(list.key)) {
            add(node.line, list.prefabs[index % list.prefabs.size()],
                QRect(coordinate(node, "x"), coordinate(node, "y"), 0, 0));
            reportOthers(node, {"x", "y"});
            ++index;
        }
    }

    void draw(const Sprite& sprite, int line) {
        const TileValue id = tileFor(m_map, sprite, m_level.backdrop);
        for (const QRect& area : sprite.areas()) {
            if (sprite.isBlock(area)) {
                add(line, "block", area);
                continue;
            }
            const QRect cells = cellsUnder(area);
            for (int y = cells.top(); y <= cells.bottom(); ++y)
                m_level.layers[sprite.solid ? 1 : 0].tiles.fill({cells.left(), y}, cells.width(), id);
            if (!QRect(0, 0, m_level.size.width, m_level.size.height).contains(cells))
                m_warnings.push_back({.cause = phrase("tiles beyond the map's edge are left out"), .line = line});
        }
    }

    Warnings& m_warnings;
    SpriteList m_spriteList;
    std::vector<int> m_lines; ///< The line of each sprite.
    Map m_map{{}, "platformer"};
    Level m_level;
    std::int64_t m_cells = 0;
};

} // namespace

Map read(const YamlNode& root, Warnings& warnings) {
    return ClassicReader(warnings).read(root);
}

} // namespace fuseyard::classic
