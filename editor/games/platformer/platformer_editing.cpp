#include "editor/games/platformer/platformer_editing.h"

#include "editor/document/objects.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/physics/terrain.h"

namespace fuseyard::platformer {
namespace {

void addTiles(const MapTileset& entry, std::vector<PaletteEntry>& palette) {
    if (entry.tileset->image)
        return;
    TileValue id = entry.firstId;
    for (const Tile& tile : entry.tileset->tiles)
        palette.push_back({entry.tileset->label, tile.label, {}, id++});
}

void setLength(const Document& document, Object& object, const char* name, double units, double least, double most) {
    setProperty(document, object, name, formatNumber(std::round(std::clamp(units, least, most))));
}

class PlatformerEditing final : public GameEditing {
public:
    /// The level's own terrain, then the objects, then the other terrains.
    std::vector<PaletteEntry> palette(const Document& document) const override {
        const auto matchesBackdrop = [&](const MapTileset& entry) {
            return entry.tileset->name == document.level().backdrop;
        };
        std::vector<PaletteEntry> entries;
        for (const MapTileset& entry : document.map().tilesets)
            if (matchesBackdrop(entry))
                addTiles(entry, entries);
        for (const Prefab& prefab : document.prefabs())
            if (!prefab.group.isEmpty())
                entries.push_back(entryOf(prefab));
        for (const MapTileset& entry : document.map().tilesets)
            if (!matchesBackdrop(entry))
                addTiles(entry, entries);
        return entries;
    }

    bool objectsOnCells() const override { return false; }
    bool sideView() const override { return true; }

    QString objection(const Document& document, const Object& object) const override {
        const Map& map = document.map();
        const Entity entity = entityOf(document, object);
        const Prefab* own = findNamed(document.prefabs(), object.prefab);
        if (!own || own->anywhere || entity.has<Block>() || entity.has<Mover>())
            return {};
        std::vector<const TileGrid*> layers;
        for (const Layer& layer : document.level().layers)
            if (layer.solid)
                layers.push_back(&layer.tiles);
        const std::vector<Collision> kinds = map.collisions();
        Terrain terrain(document.level().size, std::move(layers), kinds);
        for (const Object& other : *document.level().objects)
            if (const Prefab* prefab = findNamed(document.prefabs(), other.prefab);
                prefab && (prefab->components.contains(Block::name) || prefab->components.contains(Mover::name)))
                terrain.add({map.boxOf(other, prefab), !prefab->components.contains(Block::name)});

        const Box box = map.boxOf(object, findNamed(document.prefabs(), object.prefab));
        if (terrain.blocks(box))
            return phrase("It is inside a wall");
        if (!entity.has<Item>() && terrain.touchesSpikes(box))
            return phrase("It is on spikes");
        return !entity.has<Item>() && terrain.sweepY(box, tileLength) == tileLength
                   ? phrase("It has no ground to stand on")
                   : QString();
    }

    std::vector<Handle> handles(const Document& document, const Object& object) const override {
        const Entity entity = entityOf(document, object);
        const QRectF box = boundsOf(document, object);
        const QPointF middle = box.center();
        std::vector<Handle> handles;
        for (const int side : {-1, 1}) {
            if (entity.has<Enemy>())
                handles.push_back(
                    {middle + QPointF(side * (entity.get<Enemy>().patrol.toDouble() + box.width() / 2), 0), middle,
                     [&document, box](Object& edited, QPointF to) {
                         setLength(document, edited, "patrol", std::abs(to.x() - box.center().x()) - box.width() / 2, 0,
                                   4096);
                     }});
        }
        if (const auto& mover = entity.get<Mover>(); entity.has<Mover>())
            handles.push_back({middle + QPointF(mover.travelX.toDouble(), mover.travelY.toDouble()), middle,
                               [&document, middle](Object& edited, QPointF to) {
                                   setLength(document, edited, "travel-x", to.x() - middle.x(), -8192, 8192);
                                   setLength(document, edited, "travel-y", to.y() - middle.y(), -8192, 8192);
                               }});

        return handles;
    }
};

} // namespace

const GameEditing& editing() {
    static const PlatformerEditing instance;
    return instance;
}

} // namespace fuseyard::platformer
