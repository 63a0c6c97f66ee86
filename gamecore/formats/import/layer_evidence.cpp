#include "gamecore/formats/import/layer_evidence.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/import/keywords.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/identity.h"
#include "gamecore/map/layer_tree.h"

#include <cmath>

namespace fuseyard {
namespace {

/// Visits every cell of a level of usual size, and an even sample of those of a large one.
template <typename Visit>
void forEachSampledCell(GridSize size, Visit visit) {
    constexpr double sampleSize = 20'000;
    const int stride = static_cast<int>(std::ceil(static_cast<double>(size.area()) / sampleSize));
    // Each row begins one cell further on, so that neither rows nor columns are missed.
    for (int y = 0; y < size.height; ++y)
        for (int x = y % stride; x < size.width; x += stride)
            visit(Cell{x, y});
}

QString wordsOfGroups(const Level& level, QString group) {
    const QStringList ids = idsOf(level.groups);
    QStringList names;
    for (int depth = 0; depth < limits::groupDepth && ids.contains(group); ++depth) {
        const LayerGroup& found = at(level.groups, static_cast<int>(ids.indexOf(group)));
        names << found.name;
        group = found.group;
    }
    return wordsOf(names.join(u' '));
}

std::optional<LayerHint> hintOfWords(const QString& words) {
    static const QRegularExpression front = anyKeywordOf("fg|foreground|front|overlay|above|over|overhead|roof|fringe");
    static const QRegularExpression ground =
        anyKeywordOf("solid|ground|terrain|platform|wall|floor|block|obstacle|level|main|world|land|midground");
    static const QRegularExpression objects = onlyKeywordOf("coin|item|pickup|collect[ai]ble|enemy|enemies|prop|light");
    if (words.contains(sceneryKeywords()) || words.contains(objects))
        return LayerHint::Scenery;
    if (words.contains(collisionKeywords()))
        return LayerHint::Collisions;
    if (words.contains(front))
        return LayerHint::Front;
    return words.contains(ground) ? std::optional(LayerHint::Ground) : std::nullopt;
}

LayerHint hintOf(const Level& level, const Layer& layer) {
    const std::optional<bool> flag = solidFlagOf(layer.properties);
    const bool hasParallax =
        layer.parallax != 1 || parseNumber(propertyOf(layer.properties, "parallax")).value_or(1) != 1;
    if (layer.image || layer.rules || flag == false)
        return LayerHint::Never;
    if (flag)
        return LayerHint::Collisions;
    std::optional<LayerHint> hint = hintOfWords(wordsOf(layer.name));
    const std::optional<LayerHint> ofGroups = hintOfWords(wordsOfGroups(level, layer.group));
    if (hint != LayerHint::Collisions && (ofGroups == LayerHint::Scenery || ofGroups == LayerHint::Collisions))
        hint = ofGroups;
    if (hint == LayerHint::Collisions)
        return *hint;
    if (hasParallax)
        return LayerHint::Never;
    // Nobody sees a hidden layer, so one that is named like ground is there to collide.
    if (!stateOf(level, layer).visible && !isIntegerGrid(layer))
        return hint == LayerHint::Ground ? LayerHint::Collisions : LayerHint::Scenery;
    return hint.value_or(LayerHint::None);
}

void measureTiles(const Map& map, const TileGrid& tiles, LayerEvidence& evidence) {
    double cells = 0;
    TileValue last = 0;
    TileRef found;
    forEachSampledCell(tiles.size(), [&](Cell cell) {
        ++cells;
        const TileValue value = tiles.at(cell);
        if (value == 0)
            return;
        if (std::exchange(last, value) != value)
            found = map.tileOf(value);
        const bool collides = found.tile != nullptr && found.tile->collision != Collision::None;
        ++evidence.painted;
        evidence.colliding += collides ? 1 : 0;
        evidence.hasMarkedTiles |= collides && found.tileset->defaultCollision == Collision::None;
        evidence.thin += tiles.at(cell - Cell{0, 1}) == 0 && tiles.at(cell + Cell{0, 1}) == 0 ? 1 : 0;
    });
    evidence.thin /= std::max(evidence.painted, 1.0);
    // A level of a few cells can be full without meaning anything by it.
    constexpr double fewestCells = 36;
    evidence.painted /= std::max(cells, fewestCells);
    evidence.colliding /= std::max(cells, fewestCells);
}

/// Returns the tiles of `art` that lie mostly where `marks` has tiles too, and so are pictures of what collides.
std::set<TileValue> tilesThatFollow(const TileGrid& art, const TileGrid& marks) {
    std::map<TileValue, int> balance;
    forEachSampledCell(art.size(), [&](Cell cell) {
        if (const TileValue value = art.at(cell); value != 0)
            balance[value] += marks.at(cell) != 0 ? 1 : -2;
    });
    std::set<TileValue> following;
    for (const auto& [value, votes] : balance)
        if (votes > 0)
            following.insert(value);
    return following;
}

} // namespace

bool isIntegerGrid(const Layer& layer) {
    static const QRegularExpression valueName(R"(\Atile-\d+\z)");
    return std::ranges::any_of(layer.properties,
                               [](const auto& property) { return property.first.contains(valueName); });
}

std::vector<LayerEvidence> evidenceOfLayers(const Map& map, const Level& level) {
    std::vector<LayerEvidence> all;
    for (const Layer& layer : level.layers) {
        LayerEvidence& evidence =
            all.emplace_back(LayerEvidence{layer.name, wordsOf(layer.name), hintOf(level, layer)});
        evidence.isIntegerGrid = isIntegerGrid(layer);
        evidence.isEmpty = layer.tiles == TileGrid(layer.tiles.size());
        if (!evidence.isEmpty)
            measureTiles(map, layer.tiles, evidence);
        const bool isNamedScenery = evidence.words.contains(sceneryKeywords());
        if (evidence.hint != LayerHint::Never && !isNamedScenery && !evidence.isIntegerGrid && !evidence.isFull())
            evidence.special = specialCollisionOf(evidence.words);
    }
    return all;
}

bool onlyMarksCollisions(const Map& map, const Level& level, std::span<const LayerEvidence> evidence, int layer) {
    const Layer& marks = at(level.layers, layer);
    std::vector<std::pair<const TileGrid*, std::set<TileValue>>> art;
    for (int other = 0; other < countOf(level.layers); ++other) {
        const LayerEvidence& said = at(evidence, other);
        const TileGrid& tiles = at(level.layers, other).tiles;
        if (other != layer && !said.isEmpty && said.hint > LayerHint::Scenery && said.hint != LayerHint::Collisions)
            art.emplace_back(&tiles, tilesThatFollow(tiles, marks.tiles));
    }
    int surface = 0;
    int pictured = 0;
    bool hasMarkerTiles = false;
    forEachSampledCell(level.size, [&](Cell cell) {
        if (marks.tiles.at(cell) == 0 || marks.tiles.at(cell - Cell{0, 1}) != 0)
            return;
        if (const Tileset* tileset = surface == 0 ? map.tileOf(marks.tiles.at(cell)).tileset : nullptr)
            hasMarkerTiles = wordsOf(tileset->label).contains(collisionKeywords());
        ++surface;
        const auto pictures = [cell](const auto& each) { return each.second.contains(each.first->at(cell)); };
        pictured += std::ranges::any_of(art, pictures) ? 1 : 0;
    });
    const bool hasImage = std::ranges::any_of(level.layers, [](const Layer& each) { return each.image.has_value(); });
    const bool looksLikeAnOverlay = hasMarkerTiles || marks.opacity < 1;
    return pictured * 2 > surface || (looksLikeAnOverlay && (hasImage || !art.empty()));
}

} // namespace fuseyard
