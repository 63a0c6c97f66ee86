#include "gamecore/scene/rule_layer_item.h"

#include "gamecore/autotile/baking.h"
#include "gamecore/base/indexing.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/layer_item.h"
#include "gamecore/scene/sprites_item.h"

#include <QStyleOptionGraphicsItem>
#include <QTimer>
#include <QWidget>

namespace fuseyard {

RuleLayerItem::RuleLayerItem(SpriteCache& sprites, const Map& map, int level, int layer, const LayerRules& rules,
                             Audience audience)
    : m_sprites(sprites), m_map(map), m_level(level), m_layer(layer), m_audience(audience), m_rules(rules),
      m_tilePixels(map.tilePixels), m_cache(map, rules, at(map.levels, level).size),
      m_sourceLayers(sourceLayersOf(at(map.levels, level), rules)), m_colours(sprites, map, level, layer, audience) {
    setFlag(ItemUsesExtendedStyleOption);
}

bool RuleLayerItem::isUpToDate() const {
    const Level& level = at(m_map.levels, m_level);
    const auto set = m_map.ruleSets.find(m_rules.ruleSet);
    const RuleSet& used = m_cache.evaluator().ruleSet();
    return at(level.layers, m_layer).rules == m_rules && set != m_map.ruleSets.end() &&
           (&*set->second == &used || *set->second == used) && level.size == m_cache.size() &&
           m_map.tilePixels == m_tilePixels && sourceLayersOf(level, m_rules) == m_sourceLayers;
}

void RuleLayerItem::setTiles(std::span<const TileGrid> layers, Tick tick) {
    std::vector<TileGrid> sources;
    sources.reserve(m_sourceLayers.size());
    for (const int index : m_sourceLayers)
        sources.push_back(at(layers, index));
    for (const Cell corner : m_cache.setSources(std::move(sources)))
        m_overviewChunks.erase(m_cache.size().indexOf(corner));
    m_painted = at(layers, m_layer);
    m_tick = tick;
    update();
}

void RuleLayerItem::showObjects(std::span<const Prefab> prefabs) {
    m_prefabs.clear();
    for (const TileRule& rule : m_cache.evaluator().ruleSet().rules)
        for (const RuleOutput& output : rule.outputs)
            if (const Prefab* prefab = findNamed(prefabs, output.prefab); prefab && !findNamed(m_prefabs, prefab->name))
                m_prefabs.push_back(*prefab);
}

QRectF RuleLayerItem::boundingRect() const {
    return everywhere();
}

void RuleLayerItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) {
    if (drawsAsOverview(*painter, m_cache.size())) {
        // A window fills a large overview in over several frames, so that zooming out does not stall it.
        constexpr int chunksPerFrame = 64;
        const QRect cells = cellsIn(option->exposedRect, m_cache.size());
        if (!updateOverview(cells, widget ? chunksPerFrame : std::numeric_limits<int>::max()))
            QTimer::singleShot(0, widget, qOverload<>(&QWidget::update));
        m_overview.draw(*painter, cells);
        return;
    }
    constexpr double objectOverhang = 2 * unitsPerTile;
    // One more cell gives the tiles at the border of the view the neighbours that decide their edges.
    const double margin = (m_cache.evaluator().reach() + 1) * unitsPerTile +
                          std::max(tileOverhangOf(m_map), m_prefabs.empty() ? 0 : objectOverhang);
    std::vector<RuleMatch> matches =
        m_cache.matchesIn(cellsIn(option->exposedRect.adjusted(-margin, -margin, margin, margin), m_cache.size()));
    std::erase_if(matches, [this](const RuleMatch& match) { return m_painted.at(match.cell) != 0; });
    Canvas canvas(*painter, m_sprites);
    drawTiles(canvas, matches);
    drawObjects(canvas, matches, option->exposedRect);
}

void RuleLayerItem::drawTiles(Canvas& canvas, std::span<const RuleMatch> matches) {
    std::vector<DerivedTile> tiles;
    for (const RuleMatch& match : matches)
        m_cache.evaluator().appendTiles(match, tiles);
    std::erase_if(tiles, [this](const DerivedTile& tile) { return !m_cache.size().contains(tile.cell); });
    TileGrid neighbours = m_painted;
    const auto isShapedByNeighbours = [this](const DerivedTile& derived) {
        const Tile* tile = m_map.tileOf(derived.value).tile;
        return tile != nullptr && (tile->joining != Joining::None || tile->artFrames > 1);
    };
    for (const DerivedTile& tile : tiles)
        if (isShapedByNeighbours(tile))
            neighbours.set(tile.cell, tile.value);

    const CellContext context{m_map, m_level, m_layer, neighbours, m_audience, m_tick};
    const double opacity = canvas.painter().opacity();
    int percent = 100;
    for (const DerivedTile& tile : tiles) {
        if (std::exchange(percent, tile.opacity) != tile.opacity)
            canvas.painter().setOpacity(opacity * percent / 100);
        QPointF corner = QPointF(tile.cell.x, tile.cell.y) * unitsPerTile;
        if (tile.shift != Cell{})
            corner += toPoint(m_map.toUnits(tile.shift.x, tile.shift.y));
        drawCellArt(canvas, tileArt(context, tile.cell, tile.value), corner);
    }
    canvas.painter().setOpacity(opacity);
}

void RuleLayerItem::drawObjects(Canvas& canvas, std::span<const RuleMatch> matches, const QRectF& exposed) {
    if (m_prefabs.empty())
        return;
    const RuleEvaluator& evaluator = m_cache.evaluator();
    for (const RuleMatch& match : matches) {
        if (const Prefab* prefab = findNamed(m_prefabs, evaluator.outputOf(match).prefab)) {
            const Object object = objectOfMatch(m_map, evaluator, match, prefab);
            drawSprite(canvas, m_sprites, spriteOf(m_map, m_prefabs, object), exposed);
        }
    }
}

bool RuleLayerItem::updateOverview(const QRect& cells, int mostChunks) {
    constexpr int side = TileGrid::chunkSide;
    const GridSize size = m_cache.size();
    if (m_overview.size() != size)
        m_overview = Overview(size);
    std::vector<DerivedTile> tiles;
    for (const Cell corner : m_cache.chunksIn(cells)) {
        if (m_overviewChunks.contains(size.indexOf(corner)))
            continue;
        if (mostChunks-- == 0)
            return false;
        m_overviewChunks.insert(size.indexOf(corner));
        for (int y = corner.y; y < std::min(corner.y + side, size.height); ++y)
            m_overview.fill({corner.x, y}, std::min(side, size.width - corner.x), 0);
        // The first match of a cell is the one in front. A stamp is too small here to be told from its cell.
        for (const RuleMatch& match : m_cache.matchesOfChunk(corner)) {
            tiles.clear();
            if (m_overview.at(match.cell) == 0)
                m_cache.evaluator().appendTiles(match, tiles);
            if (tiles.empty())
                continue;
            const auto [entry, isNew] = m_overviewIndices.try_emplace(tiles.front().value, 0);
            if (isNew)
                entry->second = m_overview.indexOf(m_colours.of(entry->first));
            m_overview.fill(match.cell, 1, entry->second);
        }
    }
    return true;
}

} // namespace fuseyard
