#include "gamecore/games/platformer/formats/writer.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/losses.h"
#include "gamecore/formats/yaml/comments.h"
#include "gamecore/formats/yaml/yaml.h"
#include "gamecore/games/platformer/formats/config.h"
#include "gamecore/games/platformer/formats/sprites.h"

#include <set>

namespace fuseyard::classic {
namespace {

/// Writes some keys in the block style of the classic editor.
QByteArray keyLines(const char* indent, std::initializer_list<std::pair<const char*, int>> values) {
    QByteArray lines;
    for (const auto& [key, value] : values)
        lines += indent + (key + (": " + QByteArray::number(value))) + '\n';
    return lines;
}

QByteArray rectangleLines(const char* indent, const QRect& area) {
    return keyLines(indent, {{"x", area.x()}, {"y", area.y()}, {"w", area.width()}, {"h", area.height()}});
}

QByteArray spriteLines(const Sprite& sprite) {
    constexpr auto deep = "          ";
    return "  - " + (sprite.name.isEmpty() ? QByteArray() : "name: " + yamlScalar(sprite.name) + "\n    ") +
           "collision: " + (sprite.solid ? "true" : "false") + "\n    s_rect:\n" +
           rectangleLines("      ", sprite.source) + "    d_rect_list:\n      - d_rect:\n" +
           keyLines(deep, {{"repeat_h", sprite.across}, {"repeat_v", sprite.up}}) + rectangleLines(deep, sprite.first);
}

/// Produces the text of a classic map. The sprites of the file that the map came from stay if they are intact, and
/// every other solid tile becomes a sprite of its own.
class ClassicWriter {
public:
    ClassicWriter(const Map& map, Export& prepared)
        : m_map(map), m_level(map.levels.front()), m_export(prepared),
          m_prefabs(valueOrThrow(builtin::prefabs(map.game))), m_drawn{TileGrid(m_level.size), TileGrid(m_level.size)},
          m_written(m_drawn) {
        for (const Object& object : *m_level.objects)
            if (object.prefab == u"block" || object.prefab == u"barrier")
                m_blocks.push_back(boxOf(object));
    }

    QByteArray bytes() {
        SpriteList spriteList =
            SpriteList::fromText(m_map.roundTrip.format == roundTripFormat ? m_map.roundTrip.text : QString());
        for (const Sprite& sprite : spriteList.sprites)
            forEachTileOf(sprite, [&, id = tileFor(m_map, sprite, m_level.backdrop)](Cell cell) {
                m_drawn[int{sprite.solid}].set(cell, id);
            });
        std::erase_if(spriteList.sprites, [this](const Sprite& sprite) { return !takeIfIntact(sprite); });
        addTiles(spriteList.sprites);
        for (const QRect& box : m_blocks)
            spriteList.sprites.push_back({true, sourceFor(m_level.backdrop, false, false), box});
        if (cellsUnder({0, 0, spriteList.pixels.width, spriteList.pixels.height}).size() !=
            QSize(m_level.size.width, m_level.size.height))
            spriteList.pixels = {m_level.size.width * unitsPerTile, m_level.size.height * unitsPerTile};
        if (spriteList.background.isNull() || backdropFor(spriteList.background) != m_level.backdrop)
            spriteList.background = backgroundFor(m_level.backdrop);
        if (!m_level.backdrop.isEmpty() && backdropFor(spriteList.background) != m_level.backdrop)
            m_export.lose(phrase("the backdrop becomes one of the classic's"));
        if (std::ranges::count(*m_level.objects, QLatin1String("barrier"), &Object::prefab) > 0)
            m_export.lose(phrase("barriers become blocks, which can be seen"));

        QByteArray text =
            keyLines("", {{"map_width", spriteList.pixels.width}, {"map_height", spriteList.pixels.height}});
        text += "background:\n  s_rect:\n" + rectangleLines("    ", spriteList.background) + "  d_rect:\n" +
                rectangleLines("    ", spriteList.screen);
        text += spriteList.sprites.empty() ? "objects: []\n" : "objects:\n";
        for (const Sprite& sprite : spriteList.sprites)
            text += spriteLines(sprite);
        for (const SpawnList& list : spawnLists)
            text += spawnLines(list);
        listDroppedObjects();
        return text;
    }

private:
    QRect boxOf(const Object& object) {
        const Box box = m_map.boxOf(object, findNamed(m_prefabs, object.prefab));
        const QRectF exact(box.x.toDouble(), box.y.toDouble(), box.width.toDouble(), box.height.toDouble());
        const auto whole = [](double length, int least) { return std::clamp(qRound(length), least, largest); };
        const QRect rounded(whole(exact.x(), -largest), whole(exact.y(), -largest), whole(exact.width(), 1),
                            whole(exact.height(), 1));
        if (exact != QRectF(rounded))
            m_export.lose(phrase("the places of objects are rounded to whole pixels"));
        return rounded;
    }

    template <typename Visit>
    void forEachTileOf(const Sprite& sprite, Visit visit) const {
        for (const QRect& area : sprite.areas()) {
            if (sprite.isBlock(area))
                continue;
            const QRect inside = cellsUnder(area) & QRect(0, 0, m_level.size.width, m_level.size.height);
            forEachCell(GridSize{inside.width(), inside.height()},
                        [&](Cell cell) { visit(cell + Cell{inside.left(), inside.top()}); });
        }
    }

    /// Returns whether everything that an original sprite drew is still there. If so, those cells and blocks count as
    /// written.
    bool takeIfIntact(const Sprite& sprite) {
        const TileGrid& drawn = m_drawn[int{sprite.solid}];
        bool intact = true;
        forEachTileOf(sprite, [&](Cell cell) {
            intact = intact && std::ranges::any_of(m_level.layers, [&](const Layer& layer) {
                         return layer.solid == sprite.solid && layer.tiles.at(cell) == drawn.at(cell);
                     });
        });
        std::vector<QRect> blocks = sprite.areas();
        std::erase_if(blocks, [&](const QRect& area) { return !sprite.isBlock(area); });
        if (!intact ||
            std::ranges::any_of(blocks, [&](const QRect& area) { return std::ranges::count(m_blocks, area) == 0; }))
            return false;
        for (const QRect& block : blocks)
            m_blocks.erase(std::ranges::find(m_blocks, block));
        forEachTileOf(sprite, [&, id = tileFor(m_map, sprite, m_level.backdrop)](Cell cell) {
            if (drawn.at(cell) == id)
                m_written[int{sprite.solid}].set(cell, 1);
        });
        return true;
    }

    /// Returns the frontmost tile of a cell that collides.
    TileRef solidAt(Cell cell) const {
        TileRef front;
        for (const Layer& layer : m_level.layers) {
            if (!layer.solid)
                continue;
            const TileRef found = m_map.tileOf(layer.tiles.at(cell));
            if (found.tile && found.tile->collision != Collision::None && !isMedium(found.tile->collision))
                front = found;
        }
        return front;
    }

    /// Adds the kinds of the cell's ladders, water and lava to `kinds`, and returns how many such tiles it has.
    int collectMedia(Cell cell, std::set<Collision>& kinds) const {
        int count = 0;
        for (const Layer& layer : m_level.layers) {
            const Tile* tile = layer.solid ? m_map.tileOf(layer.tiles.at(cell)).tile : nullptr;
            if (!tile || !isMedium(tile->collision))
                continue;
            kinds.insert(tile->collision);
            ++count;
        }
        return count;
    }

    void addTiles(std::vector<Sprite>& sprites) {
        bool scenery = false;
        std::set<Collision> changed;
        bool ownImages = false;
        forEachCell(m_level.size, [&](Cell cell) {
            const TileRef solid = solidAt(cell);
            const auto painted =
                std::ranges::count_if(m_level.layers, [&](const Layer& layer) { return layer.tiles.at(cell) != 0; });
            const int media = collectMedia(cell, changed);
            scenery |= painted > media + int{solid.tile != nullptr} + int{m_written[0].at(cell) != 0};
            if (!solid.tile || m_written[1].at(cell) != 0)
                return;
            changed.insert(solid.tile->collision);
            ownImages |= solid.tileset->image.has_value();
            if (solid.tile->collision == Collision::Spikes)
                return;
            if (countOf(sprites) >= limits::values / 20)
                throwAtLine(0, phrase("the level has more solid tiles than the %1 that a classic map may have",
                                      limits::values / 20));
            const bool ground =
                solid.tile->name == u"ground" || solid.tile->name.startsWith("slope") || solid.tileset->image;
            sprites.push_back({true,
                               sourceFor(solid.tileset->name, ground, solidAt(cell + Cell{0, -1}).tile != nullptr),
                               QRect(QPoint(cell.x, cell.y) * unitsPerTile, QSize(unitsPerTile, unitsPerTile))});
        });
        changed.erase(Collision::Solid);
        for (const Collision kind : changed) {
            const char* name = collisionNames[static_cast<std::size_t>(kind)];
            if (kind == Collision::Spikes)
                m_export.lose(phrase("spikes are left out"));
            else if (isMedium(kind))
                m_export.lose(phrase("%1 tiles are left out", name));
            else
                m_export.lose(phrase("%1 tiles become plain solid ones", name));
        }
        if (scenery)
            m_export.lose(phrase("tiles that are only scenery are left out"));
        if (ownImages)
            m_export.lose(phrase("the map's own images are replaced by the classic's"));
    }

    /// Writes a list of spawn points, in an order that gives as many as possible their own prefab.
    QByteArray spawnLines(const SpawnList& list) {
        std::vector<const Object*> waiting;
        for (const Object& object : *m_level.objects)
            if (std::ranges::any_of(list.prefabs,
                                    [&](const char* name) { return object.prefab == QLatin1String(name); }))
                waiting.push_back(&object);
        std::vector<const Object*> order(waiting.size());
        for (std::size_t index = 0; index < order.size(); ++index) {
            const auto fitting =
                std::ranges::find(waiting, QLatin1String(list.prefabs[index % list.prefabs.size()]), &Object::prefab);
            if (fitting != waiting.end()) {
                order[index] = *fitting;
                waiting.erase(fitting);
            }
        }
        if (!waiting.empty())
            m_export.lose(phrase("%1 of the %2 become something else, as the classic game deals their kinds in turn",
                                 waiting.size(), list.key));
        if (order.empty() || countOf(order) > list.most)
            m_export.lose(phrase("the classic game needs from 1 to %1 %2, and the map has %3", list.most, list.key,
                                 order.size()));
        QByteArray lines = list.key + QByteArray(order.empty() ? ": []\n" : ":\n");
        auto spare = waiting.begin();
        for (const Object* object : order) {
            if (!object) {
                object = *spare;
                ++spare;
            }
            const QRect box = boxOf(*object);
            lines += keyLines("  - ", {{"x", box.x()}}) + keyLines("    ", {{"y", box.y()}});
        }
        return lines;
    }

    void listDroppedObjects() {
        QStringList held{"block", "barrier"};
        for (const SpawnList& list : spawnLists)
            held += QStringList(list.prefabs.begin(), list.prefabs.end());
        listLostObjects(m_map, held, m_export);
    }

    const Map& m_map;
    const Level& m_level;
    Export& m_export;
    std::vector<Prefab> m_prefabs;
    std::vector<QRect> m_blocks;
    // Each of these has a grid for scenery and one for solid sprites.
    std::array<TileGrid, 2> m_drawn;   ///< What the original sprites drew, each over the ones before.
    std::array<TileGrid, 2> m_written; ///< The cells that are drawn by the original sprites which stay.
};

} // namespace

void write(const Map& map, Export& prepared) {
    if (map.game != "platformer")
        throwAtLine(0, phrase("the classic format holds only platformer maps, and this is a %1 map", map.game));
    if (map.levels.size() > 1)
        throwAtLine(0, phrase("the classic format holds one level, and the map has %1", map.levels.size()));
    prepared.files = {{prepared.place.path, withComments(ClassicWriter(map, prepared).bytes(), map.comments)}};
    if (map.settings != movement())
        prepared.lose(phrase("the map's settings are left out: the classic game moves by its config.yaml"));
    listLostMetadata(map, roundTripFormat, prepared);
}

} // namespace fuseyard::classic
