#include "tests/support/rule_maps.h"

#include "gamecore/autotile/rule_cache.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/native/rule_set_file.h"
#include "tests/support/suite.h"

namespace fuseyard::test {
namespace {

RuleCache cacheOf(const Map& map, int level, int layer) {
    const Level& own = at(map.levels, level);
    const LayerRules rules = (layer < 0 ? own.layers.back() : at(own.layers, layer)).rules.value_or(LayerRules());
    RuleCache cache(map, rules, own.size);
    cache.setSources(sourceGridsOf(own, rules));
    return cache;
}

std::vector<RuleMatch> allMatchesIn(RuleCache& cache) {
    return cache.matchesIn({0, 0, cache.size().width, cache.size().height});
}

} // namespace

Map withRuleLayer(Map map, const RuleSet& rules) {
    map.ruleSets["test"].edit() = rules;
    Level& level = map.levels.front();
    level.layers.push_back(
        {.name = "Rules", .tiles = TileGrid(level.size), .solid = false, .rules = LayerRules{"test"}});
    return map;
}

Map withRuleLayer(const Map& map, const QByteArray& rules) {
    const QByteArray head = "format: 1\nkinds: [{name: ground, tiles: [meadow/ground]}]\nrules:\n";
    return withRuleLayer(map, must(parseRuleSet(head + rules, {})));
}

std::vector<RuleMatch> matchesOf(const Map& map, int level, int layer) {
    RuleCache cache = cacheOf(map, level, layer);
    return allMatchesIn(cache);
}

std::vector<DerivedTile> derivedTilesOf(const Map& map, int level, int layer) {
    RuleCache cache = cacheOf(map, level, layer);
    std::vector<DerivedTile> tiles;
    for (const RuleMatch& match : allMatchesIn(cache))
        cache.evaluator().appendTiles(match, tiles);
    return tiles;
}

QString ruleSketch(const Map& map) {
    const GridSize size = map.levels.front().size;
    QStringList rows(size.height, QString(size.width, u'.'));
    for (const RuleMatch& match : matchesOf(map))
        rows[match.cell.y][match.cell.x] = QChar('0' + match.rule);
    return rows.join(u'|');
}

RuleSet randomRules(Random& random, int count, int radius) {
    RuleSet set{
        .label = "Random",
        .kinds = {{"a", {{"meadow", 0}}}, {"b", {{"meadow", 1}, {"meadow", 2}}}, {"c", {}, {Collision::Solid}}}};
    const auto oneIn = [&](int times) { return random.below(times) == 0; };
    const auto anyKind = [&] { return QStringList{"", "a", "b", "c"}[random.below(4)]; };
    for (int id = 1; id <= count; ++id) {
        TileRule& rule = set.rules.emplace_back(TileRule{.id = id, .flipX = oneIn(2), .flipY = oneIn(3)});
        const int reach = 1 + random.below(radius);
        forEachCell(GridSize{2 * reach + 1, 2 * reach + 1}, [&](Cell cell) {
            if (const Cell offset = cell - Cell{reach, reach}; offset == Cell{} || oneIn(reach * reach + 1))
                rule.pattern.push_back({offset, anyKind(), oneIn(2)});
        });
        rule.outside = static_cast<Outside>(random.below(4));
        rule.outsideKind = rule.outside == Outside::Kind ? "a" : "";
        rule.chance = oneIn(3) ? 10 + random.below(80) : 100;
        rule.noise.size = oneIn(5) ? 2 + random.below(8) : 0;
        if (oneIn(5))
            rule.period = {{1 + random.below(3), 1 + random.below(3)},
                           {random.below(3), 0},
                           static_cast<Stagger>(random.below(3))};
        rule.jitter.x = oneIn(6) ? 3 : 0;
        rule.stops = !oneIn(4);
        for (int outputs = random.below(3); outputs >= 0; --outputs) {
            RuleOutput& output = rule.outputs.emplace_back(RuleOutput{{{{"meadow", 7 + random.below(4)}}}});
            output.weight = 1 + random.below(3);
            output.opaque = oneIn(4);
            if (oneIn(5))
                output.pieces.push_back({{"meadow", 11}, {random.below(3) - 1, -1 - random.below(2)}});
        }
    }
    return set;
}

} // namespace fuseyard::test
