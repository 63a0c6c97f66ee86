#include "gamecore/formats/import/collision_baking.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/import/import_target.h"
#include "gamecore/formats/import/tile_shapes.h"
#include "gamecore/map/implied.h"
#include "gamecore/physics/polygon_cover.h"

#include <cmath>

namespace fuseyard {
namespace {

/// The rules test a body against every box of its level. With more than this, the boxes become whole cells.
constexpr std::size_t mostBoxes = 2000;

bool canHaveShapes(Collision kind) {
    return kind == Collision::Solid || kind == Collision::OneWay;
}

bool hasShapedTiles(const MapTileset& entry) {
    return std::ranges::any_of(entry.tileset->tiles, [](const Tile& tile) { return !tile.shapes.empty(); });
}

bool isArea(const Object& object) {
    return areaCollisionOf(object).has_value();
}

bool needsBaking(const Level& level) {
    const auto collidesAsAWhole = [](const Layer& layer) { return layer.solid && layer.collision; };
    return std::ranges::any_of(level.layers, collidesAsAWhole) || std::ranges::any_of(*level.objects, isArea);
}

/// The result is never saved, so the limit on the number of tilesets does not apply.
TileValue appendTileset(Map& map, Tileset tileset) {
    const TileValue firstId =
        map.tilesets.empty() ? 1 : map.tilesets.back().firstId + map.tilesets.back().tileset->idCount();
    map.tilesets.emplace_back(firstId).tileset.edit() = std::move(tileset);
    return firstId;
}

/// Returns the first and the last cell that a side of a box covers. One that it only grazes does not count.
std::pair<int, int> cellSpanOf(double from, double to, int cells) {
    const double margin = std::min(unitsPerTile / 4.0, (to - from) / 2);
    const auto cellOf = [cells](double place) {
        return static_cast<int>(std::clamp<double>(std::floor(place / unitsPerTile), -1, cells));
    };
    return {cellOf(from + margin), std::max(cellOf(from + margin), cellOf(to - margin - 0.01))};
}

/// Whether whole cells collide just as the box does. Of a ledge, only the top matters.
bool fitsTheGrid(const QRectF& box, Collision kind) {
    const auto isOnGrid = [](double place) { return std::fmod(place, unitsPerTile) == 0; };
    return isOnGrid(box.left()) && isOnGrid(box.right()) && isOnGrid(box.top()) &&
           (kind == Collision::OneWay || (kind == Collision::Solid && isOnGrid(box.bottom())));
}

/// Collects the cells and the boxes that stand in for the shapes of one level.
class LevelCover {
public:
    LevelCover(GridSize size, const ImportTarget& target) : m_size(size), m_target(target) {}

    bool hasSteps() const { return m_hasSteps && !m_isCoarse; }
    const std::map<Collision, TileGrid>& cells() const { return m_cells; }

    /// Adds a cover once for each of `count` cells, from `first` to the right.
    void add(const PolygonCover& cover, Collision kind, Cell first = {}, int count = 1) {
        m_hasSteps |= cover.hasSteps && canHaveShapes(kind);
        for (int index = 0; index < count; ++index) {
            const Cell cell = first + Cell{index, 0};
            for (const auto& [place, slope] : cover.slopes)
                cellsOf(canHaveShapes(kind) ? slope : kind).set(cell + place, 1);
            for (const QRectF& box : cover.boxes)
                addBox(box.translated(cell.x * unitsPerTile, cell.y * unitsPerTile), kind);
        }
    }

    /// Call it last but for `cells`. It returns the boxes that did not become cells.
    const std::map<Collision, std::vector<QRectF>>& finishBoxes() {
        compact();
        return m_boxes;
    }

private:
    TileGrid& cellsOf(Collision kind) { return m_cells.try_emplace(kind, m_size).first->second; }

    void addBox(const QRectF& box, Collision kind) {
        constexpr std::size_t mostUnjoined = 20 * mostBoxes;
        if (m_isCoarse || fitsTheGrid(box, kind) || m_target.boxFor(kind).prefab.isEmpty()) {
            fillCells(box, kind);
            return;
        }
        m_boxes[kind].push_back(box);
        if (m_boxes[kind].size() > mostUnjoined)
            compact();
    }

    void fillCells(const QRectF& box, Collision kind) {
        const auto [left, right] = cellSpanOf(box.left(), box.right(), m_size.width);
        auto [top, bottom] = cellSpanOf(box.top(), box.bottom(), m_size.height);
        if (kind == Collision::OneWay)
            bottom = top;
        for (int y = std::max(top, 0); y <= std::min(bottom, m_size.height - 1); ++y)
            cellsOf(kind).fill({left, y}, right - left + 1, 1);
    }

    void compact() {
        std::size_t count = 0;
        for (auto& [kind, boxes] : m_boxes) {
            joinBoxes(boxes);
            count += boxes.size();
        }
        if (count <= mostBoxes)
            return;
        m_isCoarse = true;
        for (const auto& [kind, boxes] : std::exchange(m_boxes, {}))
            for (const QRectF& box : boxes)
                fillCells(box, kind);
    }

    GridSize m_size;
    const ImportTarget& m_target;
    std::map<Collision, TileGrid> m_cells;
    std::map<Collision, std::vector<QRectF>> m_boxes;
    bool m_hasSteps = false;
    bool m_isCoarse = false;
};

/// Bakes the levels of one map.
class CollisionBaker {
public:
    CollisionBaker(const Map& map, const ImportTarget& target)
        : m_source(map), m_target(target), m_hasShapedTiles(std::ranges::any_of(map.tilesets, hasShapedTiles)),
          m_baked{map} {}

    BakedMap run() {
        for (MapTileset& entry : m_baked.map.tilesets)
            if (hasShapedTiles(entry))
                switchShapedTilesOff(entry.tileset.edit());
        for (Level& level : m_baked.map.levels)
            bakeLevel(level);
        return std::move(m_baked);
    }

private:
    static void switchShapedTilesOff(Tileset& tileset) {
        for (Tile& tile : tileset.tiles)
            if (!tile.shapes.empty() && canHaveShapes(tile.collision))
                tile.collision = Collision::None;
    }

    void bakeLevel(Level& level) {
        LevelCover cover(level.size, m_target);
        for (Layer& layer : level.layers) {
            if (layer.solid && m_hasShapedTiles)
                coverShapedTiles(layer, cover);
            if (layer.solid && layer.collision)
                renumber(layer.tiles, *layer.collision);
        }
        const QRectF bounds(0, 0, level.size.width * unitsPerTile, level.size.height * unitsPerTile);
        for (const Object& object : *level.objects)
            if (const std::optional<Collision> kind = areaCollisionOf(object); kind && kind != Collision::None)
                for (Polygon& shape : shapesOfFigure(m_source, object))
                    cover.add(coverPolygon(std::move(shape), bounds), *kind);
        for (const auto& [kind, boxes] : cover.finishBoxes())
            for (const QRectF& box : boxes)
                addBoxObject(level, box, kind);
        for (const auto& [kind, cells] : cover.cells())
            addLayer(level, cells, kind);
        m_baked.hasSteps |= cover.hasSteps();
    }

    const std::vector<PolygonCover>& coversOf(TileValue value) {
        constexpr double farthest = 16 * unitsPerTile;
        const auto [entry, isNew] = m_tileCovers.try_emplace(value);
        if (!isNew)
            return entry->second;
        for (Polygon& shape : shapesOfTile(m_source, value)) {
            for (QPointF& point : shape)
                point *= unitsPerTile;
            entry->second.push_back(coverPolygon(std::move(shape), {0, -farthest, 0, 2 * farthest}));
        }
        return entry->second;
    }

    void coverShapedTiles(const Layer& layer, LevelCover& cover) {
        layer.tiles.forEachChangedRun(TileGrid(layer.tiles.size()), [&](Cell first, int length, TileValue value) {
            for (const PolygonCover& piece : coversOf(value))
                if (const Collision kind = layer.collision.value_or(m_source.tileOf(value).tile->collision);
                    canHaveShapes(kind))
                    cover.add(piece, kind, first, length);
        });
    }

    /// Replaces each tile by its twin in a copy of its tileset, in which all tiles have that collision.
    void renumber(TileGrid& tiles, Collision kind) {
        const TileGrid original = tiles;
        original.forEachChangedRun(TileGrid(tiles.size()), [&](Cell first, int length, TileValue value) {
            if (const TileRef found = m_source.tileOf(value); found.tileset)
                tiles.fill(first, length, twinOf(value, found, kind));
        });
    }

    TileValue twinOf(TileValue value, const TileRef& found, Collision kind) {
        return (firstIdOfCopy(*found.tileset, kind) + static_cast<TileValue>(found.number)) | (value & ~tile::idMask);
    }

    TileValue firstIdOfCopy(const Tileset& tileset, Collision kind) {
        TileValue& firstId = m_copies[{&tileset, kind}];
        if (firstId != 0)
            return firstId;
        Tileset copy = tileset;
        copy.defaultCollision = kind;
        for (Tile& tile : copy.tiles)
            tile.collision = kind;
        switchShapedTilesOff(copy);
        firstId = appendTileset(m_baked.map, std::move(copy));
        return firstId;
    }

    void addBoxObject(Level& level, const QRectF& box, Collision kind) const {
        const double across = static_cast<double>(m_source.tilePixels.width) / unitsPerTile;
        const double down = static_cast<double>(m_source.tilePixels.height) / unitsPerTile;
        Object object = m_target.boxFor(kind);
        object.id = "box " + QString::number(level.objects->size());
        object.x = box.x() * across;
        object.y = box.y() * down;
        object.width = box.width() * across;
        object.height = box.height() * down;
        object.figure = {.shape = "rectangle", .implied = {{implied::unseen, "true"}, {implied::size, "true"}}};
        level.objects.edit().push_back(std::move(object));
    }

    /// The tiles keep their pictures.
    void openWalls(Level& level, Cell cell) {
        for (Layer& layer : level.layers) {
            const TileValue value = layer.tiles.at(cell);
            const TileRef found = m_baked.map.tileOf(value);
            if (layer.solid && found.tile && isWall(found.tile->collision))
                layer.tiles.set(cell, twinOf(value, found, Collision::None));
        }
    }

    void addLayer(Level& level, const TileGrid& cells, Collision kind) {
        static const Tileset palette = valueOrThrow(builtin::tileset("meadow"));
        if (m_firstIdOfPalette == 0)
            m_firstIdOfPalette = appendTileset(m_baked.map, palette);
        const auto number = std::ranges::find(palette.tiles, kind, &Tile::collision) - palette.tiles.begin();
        Q_ASSERT(number < std::ssize(palette.tiles));
        Layer layer{.name = nameOfCollision(kind), .tiles = TileGrid(level.size)};
        layer.designerOnly = kind != Collision::Water && kind != Collision::Lava && kind != Collision::Breakable;
        const auto isTaken = [&](Cell cell) {
            return std::ranges::any_of(level.layers, [&](const Layer& other) {
                const Tile* tile = other.solid ? m_baked.map.tileOf(other.tiles.at(cell)).tile : nullptr;
                return tile != nullptr && isWall(tile->collision);
            });
        };
        const auto leadsThroughAFloor = [&](Cell cell) {
            const Cell below = cell + Cell{0, 1};
            return kind == Collision::Ladder && cells.at(below) != 0 && !isTaken(below) && !isTaken(cell - Cell{0, 1});
        };
        // The frontmost tile decides, and no shape but a ladder may make a hole in a wall.
        cells.forEachDifference(TileGrid(level.size), [&](Cell cell) {
            if (leadsThroughAFloor(cell))
                openWalls(level, cell);
            if (isWall(kind) || !isTaken(cell))
                layer.tiles.set(cell, m_firstIdOfPalette + static_cast<TileValue>(number));
        });
        level.layers.push_back(std::move(layer));
    }

    const Map& m_source;
    const ImportTarget& m_target;
    bool m_hasShapedTiles;
    BakedMap m_baked;
    std::map<TileValue, std::vector<PolygonCover>> m_tileCovers;
    std::map<std::pair<const Tileset*, Collision>, TileValue> m_copies; ///< The first id of each copy.
    TileValue m_firstIdOfPalette = 0;
};

} // namespace

BakedMap bakeCollisions(const Map& map) {
    const ImportTarget* target = findImportTarget(map.game);
    if (!target ||
        (std::ranges::none_of(map.tilesets, hasShapedTiles) && std::ranges::none_of(map.levels, needsBaking)))
        return {map};
    return CollisionBaker(map, *target).run();
}

} // namespace fuseyard
