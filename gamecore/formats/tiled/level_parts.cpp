#include "gamecore/formats/tiled/level_parts.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/cell_limit.h"
#include "gamecore/formats/tiled/properties.h"

#include <set>

namespace fuseyard::tiled {

namespace {

/// Adds `node` if it is a layer or a group, and then all that is inside it.
void collectLayers(Node node, std::vector<Node>& into) {
    if (isLayerOrGroup(node))
        into.push_back(node);
    if (is(node, "group"))
        for (const Node child : childrenOf(node))
            collectLayers(child, into);
}

void giveLayersUniqueIds(Node root) {
    std::set<int> ids;
    std::vector<Node> unnumbered;
    for (const Node node : descendantsOf(root)) {
        // An object layer inside a tile holds that tile's collision shapes, and is not a layer of the map.
        if (!isLayerOrGroup(node) || is(node.parent(), "tile"))
            continue;
        const int id = integerOf(node, "id", 0, 1'000'000'000, 0);
        if (id == 0 || ids.contains(id))
            unnumbered.push_back(node);
        else
            ids.insert(id);
    }
    int lastId = ids.empty() ? 0 : *ids.rbegin();
    for (const Node node : unnumbered) {
        ++lastId;
        if (!node.attribute("id"))
            set(node, madeUpIdMark, 1);
        set(node, "id", lastId);
    }
}

/// Layers outside the groups of the levels belong to the first level.
std::vector<LevelPart> splitIntoLevels(Node root, bool hasMetadata) {
    std::vector<LevelPart> parts(1);
    bool hasLevelGroup = false;
    for (Node node : childrenOf(root)) {
        std::optional<QString> level;
        if (hasMetadata && is(node, "group"))
            level = takeMetadata(node, "level");
        if (!level) {
            collectLayers(node, parts.front().layers);
            continue;
        }
        if (hasLevelGroup)
            parts.emplace_back();
        hasLevelGroup = true;
        parts.back().header = level->toInt();
        set(node, "fuseyard-own", 1);
        // The writer hides these groups only so that the levels do not cover each other in Tiled.
        node.remove_attribute("visible");
        for (const Node child : childrenOf(node))
            collectLayers(child, parts.back().layers);
    }
    if (countOf(parts) > limits::levels)
        refuse(root, phrase("there are more levels than the limit of %1", limits::levels));
    return parts;
}

/// Finds the regions of a part's layers and the area that they cover, and adds their cells to `regionCells`. Returns
/// the number of its tile and image layers.
int measureLayers(LevelPart& part, GridSize statedSize, std::int64_t& regionCells) {
    int layers = 0;
    int objects = 0;
    for (const Node node : part.layers) {
        if (is(node, "layer") || is(node, "imagelayer"))
            ++layers;
        objects += countOf(childrenOf(node, "object"));
        if (layers > limits::layers)
            refuse(node, phrase("there are more layers than the limit of %1", limits::layers));
        if (objects > limits::objectsPerLevel)
            refuse(node, phrase("there are more objects than the limit of %1", limits::objectsPerLevel));
        if (!is(node, "layer"))
            continue;
        part.regions[node] = regionsOf(node, statedSize);
        for (const CellRegion& region : part.regions[node]) {
            part.cells |= QRect(region.corner.x, region.corner.y, region.size.width, region.size.height);
            regionCells += static_cast<std::int64_t>(region.size.area());
            checkCellCount(regionCells, lineOf(region.node));
        }
    }
    return layers;
}

bool fitsInALevel(const QRect& area) {
    return std::max(area.width(), area.height()) <= limits::levelSide;
}

} // namespace

std::vector<LevelPart> measureLevels(Node root, bool hasMetadata) {
    const int largestSide = flagOf(root, "infinite", false) ? 1'000'000'000 : limits::levelSide;
    const GridSize stated{integerOf(root, "width", 0, largestSide), integerOf(root, "height", 0, largestSide)};
    giveLayersUniqueIds(root);
    std::vector<LevelPart> parts = splitIntoLevels(root, hasMetadata);

    // Chunks may overlap or leave gaps, so the cells to read and the cells to store are limited separately.
    std::int64_t regionCells = 0;
    std::int64_t levelCells = 0;
    for (LevelPart& part : parts) {
        const int layers = measureLayers(part, stated, regionCells);
        if (!fitsInALevel(part.cells))
            refuse(root, phrase("the map's chunks span %1 x %2 cells, more than the limit of %3 x %3",
                                part.cells.width(), part.cells.height(), limits::levelSide));
        const QRect withStatedSize = part.cells | QRect(0, 0, stated.width, stated.height);
        if (parts.size() == 1 && fitsInALevel(withStatedSize))
            part.cells = withStatedSize;
        part.cells.setSize(part.cells.size().expandedTo({1, 1}));
        levelCells += std::int64_t{part.cells.width()} * part.cells.height() * std::max(layers, 1);
        checkCellCount(levelCells, lineOf(root));
    }
    return parts;
}

} // namespace fuseyard::tiled
