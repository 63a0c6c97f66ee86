#include "editor/operations/media_painting.h"

#include "editor/games/game_editing.h"
#include "editor/operations/painting.h"
#include "editor/operations/structure.h"
#include "gamecore/base/indexing.h"

#include <ranges>

namespace fuseyard {
namespace {

Collision collisionOf(const Map& map, TileValue value) {
    const Tile* tile = map.tileOf(value).tile;
    return tile ? tile->collision : Collision::None;
}

bool isLiquid(Collision kind) {
    return kind == Collision::Water || kind == Collision::Lava;
}

bool isSlope(Collision kind) {
    return kind == Collision::SlopeUp || kind == Collision::SlopeDown;
}

/// Whether a tile of the kind `other` must leave a cell when a medium comes into it.
bool displaces(Collision medium, Collision other) {
    return isWall(other) || medium == other || (isLiquid(medium) && isLiquid(other));
}

/// Returns the medium of a stamp that has only tiles of one.
std::optional<Collision> mediumOfStamp(const Map& map, const TileGrid& stamp) {
    const std::vector<TileValue> tiles = tilesIn(stamp);
    const Collision first = tiles.empty() ? Collision::None : collisionOf(map, tiles.front());
    const auto isAlike = [&](TileValue value) { return collisionOf(map, value) == first; };
    return isMedium(first) && std::ranges::all_of(tiles, isAlike) ? std::optional(first) : std::nullopt;
}

std::optional<int> currentGround(const Document& document) {
    if (!gameEditingFor(document.map().game).sideView())
        return std::nullopt;
    return groundLayerFor(document.level(), document.layerIndex());
}

/// Sorts what one stroke paints onto the ground and the medium layers of a level. It leaves locked layers alone.
class MediaStroke {
public:
    MediaStroke(const Map& map, Level& level, int ground) : m_map(map), m_level(level), m_ground(ground) {}

    /// The stroke is made on the medium's own layer, so that the edges of a terrain join there.
    void paintMedium(Collision medium, const GridEdit& edit) {
        const std::optional<int> existing = findMediumLayer(m_level, medium);
        const TileGrid before = existing ? at(m_level.layers, *existing).tiles : TileGrid(m_level.size);
        TileGrid after = before;
        edit(after);
        after.forEachDifference(before, [&](Cell cell) { putMedium(cell, after.at(cell)); });
    }

    void paintGround(const TileGrid& stamp, const GridEdit& edit) {
        const TileGrid before = at(m_level.layers, m_ground).tiles;
        edit(at(m_level.layers, m_ground).tiles);
        // A large fill is quick because it need not visit each cell.
        const auto isBlock = [this](TileValue value) { return isWall(collisionOf(m_map, value)); };
        if (std::ranges::all_of(tilesIn(stamp), isBlock) && m_media.empty())
            return;
        const TileGrid after = at(m_level.layers, m_ground).tiles;
        after.forEachDifference(before, [&](Cell cell) { settle(cell, before.at(cell), after.at(cell)); });
    }

private:
    void settle(Cell cell, TileValue old, TileValue painted) {
        const Collision kind = collisionOf(m_map, painted);
        if (isMedium(kind)) {
            at(m_level.layers, m_ground).tiles.set(cell, old);
            putMedium(cell, painted);
        } else if (isWall(kind)) {
            for (const int index : m_media)
                clear(index, cell);
        } else if (kind != Collision::None && isMedium(collisionOf(m_map, old))) {
            // A map from elsewhere may have its media on the ground.
            putMedium(cell, old);
        }
    }

    void putMedium(Cell cell, TileValue value) {
        const Collision medium = collisionOf(m_map, value);
        if (!isMedium(medium))
            return;
        const int own = layerOf(medium);
        if (stateOf(m_level, at(m_level.layers, own)).locked)
            return;
        const auto makeRoom = [&](int index) {
            if (displaces(medium, collisionOf(m_map, at(m_level.layers, index).tiles.at(cell))))
                clear(index, cell);
        };
        makeRoom(m_ground);
        std::ranges::for_each(m_media, makeRoom);
        at(m_level.layers, own).tiles.set(cell, value);
    }

    void clear(int index, Cell cell) {
        if (Layer& layer = at(m_level.layers, index); layer.tiles.at(cell) != 0 && !stateOf(m_level, layer).locked)
            layer.tiles.set(cell, 0);
    }

    /// A new layer goes on top, so that no index changes.
    int layerOf(Collision medium) {
        const auto [entry, isNew] = m_layerOfMedium.try_emplace(medium, countOf(m_level.layers));
        if (!isNew)
            return entry->second;
        if (const std::optional<int> existing = findMediumLayer(m_level, medium)) {
            entry->second = *existing;
        } else {
            insertLayer(m_level, entry->second, makeMediumLayer(medium, m_level.size));
            m_media.push_back(entry->second);
        }
        return entry->second;
    }

    const Map& m_map;
    Level& m_level;
    int m_ground;
    std::vector<int> m_media = visibleMediumLayers(m_level);
    std::map<Collision, int> m_layerOfMedium;
};

} // namespace

int layerForStamp(const Document& document, const TileGrid& stamp) {
    const std::optional<int> ground = currentGround(document);
    if (!ground)
        return document.layerIndex();
    const std::optional<Collision> medium = mediumOfStamp(document.map(), stamp);
    return medium ? findMediumLayer(document.level(), *medium).value_or(*ground) : *ground;
}

void paintWithMedia(const Document& document, Map& map, const TileGrid& stamp, const GridEdit& edit) {
    Level& level = at(map.levels, document.levelIndex());
    const std::optional<int> ground = currentGround(document);
    if (!ground)
        edit(at(level.layers, document.layerIndex()).tiles);
    else if (const std::optional<Collision> medium = mediumOfStamp(map, stamp))
        MediaStroke(map, level, *ground).paintMedium(*medium, edit);
    else
        MediaStroke(map, level, *ground).paintGround(stamp, edit);
}

void eraseTopTiles(Level& level, const Level& before, int layer, const GridEdit& edit) {
    const std::optional<int> ground = groundLayerFor(level, layer);
    std::vector<int> layers = ground ? visibleMediumLayers(level) : std::vector<int>();
    std::erase_if(layers, [&](int index) { return stateOf(level, at(level.layers, index)).locked; });
    layers.push_back(ground.value_or(layer));
    const auto topAt = [&](Cell cell) {
        const auto top =
            std::ranges::find_if(layers, [&](int index) { return at(before.layers, index).tiles.at(cell) != 0; });
        return top == layers.end() ? -1 : *top;
    };
    for (const int index : layers) {
        TileGrid& tiles = at(level.layers, index).tiles;
        const TileGrid old = tiles;
        TileGrid erased = old;
        edit(erased);
        // A terrain also changes the tiles around those that are erased.
        erased.forEachDifference(old, [&](Cell cell) {
            if (erased.at(cell) != 0 || topAt(cell) == index)
                tiles.set(cell, erased.at(cell));
        });
    }
}

TileGrid pickedStamp(const Level& level, int layer, const QRect& cells) {
    const GridSize size{cells.width(), cells.height()};
    std::vector<int> layers = isGround(at(level.layers, layer)) ? visibleMediumLayers(level) : std::vector<int>();
    if (stateOf(level, at(level.layers, layer)).visible)
        layers.insert(size.area() == 1 ? layers.end() : layers.begin(), layer);
    TileGrid stamp(size);
    for (const int index : std::views::reverse(layers)) {
        const TileGrid part = at(level.layers, index).tiles.resized(size, toCell(-cells.topLeft()));
        part.forEachChangedRun(TileGrid(size), [&](Cell first, int length, TileValue value) {
            if (value != 0)
                stamp.fill(first, length, value);
        });
    }
    return stamp;
}

bool poursAt(const Document& document, const TileGrid& stamp, Cell cell) {
    if (!currentGround(document) || !isLiquid(mediumOfStamp(document.map(), stamp).value_or(Collision::None)))
        return false;
    const Level& level = document.level();
    const Layer& top = at(level.layers, topLayerAt(level, document.layerIndex(), cell));
    const Collision kind = collisionOf(document.map(), top.tiles.at(cell));
    return !isWall(kind) && kind != Collision::Breakable && !isLiquid(kind);
}

QRegion basinCells(const Document& document, Cell start) {
    constexpr TileValue barrier = 1;
    const Level& level = document.level();
    if (!level.size.contains(start))
        return {};
    TileGrid barriers(level.size);
    std::vector<Cell> slopes;
    for (const Layer& layer : level.layers) {
        if (!isGround(layer))
            continue;
        layer.tiles.forEachChangedRun(TileGrid(level.size), [&](Cell first, int length, TileValue value) {
            const Collision kind = collisionOf(document.map(), value);
            if (isWall(kind) || isSlope(kind) || kind == Collision::Breakable)
                barriers.fill(first, length, barrier);
            for (int step = 0; step < length && isSlope(kind) && first.y >= start.y; ++step)
                slopes.push_back(first + Cell{step, 0});
        });
    }
    barriers.fill({0, start.y - 1}, level.size.width, barrier);
    barriers.set(start, 0);
    // The liquid lies over the slopes of its banks, but does not flow through them.
    const QRegion open = floodCells(barriers, start);
    QRegion basin = open;
    for (const Cell slope : slopes) {
        const auto isOpen = [&](Cell side) { return open.contains(toPoint(slope + side)); };
        if (isOpen({-1, 0}) || isOpen({1, 0}) || isOpen({0, -1}))
            basin += QRect(toPoint(slope), QSize(1, 1));
    }
    return basin;
}

} // namespace fuseyard
