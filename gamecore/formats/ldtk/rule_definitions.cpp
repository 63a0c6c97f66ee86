#include "gamecore/formats/ldtk/rule_definitions.h"

#include "gamecore/autotile/rule_set_editing.h"
#include "gamecore/autotile/tile_names.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/map/identity.h"

#include <QRect>

namespace fuseyard::ldtk {
namespace {

/// In a pattern, this stands for any value, and (N + 1) * `groupStep` for the values of group N.
constexpr int anything = 1'000'001;
constexpr int groupStep = 1000;

int percentOf(const Json& share) {
    return qRound(share.numberOr(0, 1, 1) * 100);
}

/// Groups may share a name in LDtk, but a layer skips them by their names here.
QStringList groupNamesOf(const Json& layer) {
    QStringList names;
    for (const Json& group : layer["autoRuleGroups"].items())
        names << group["name"].text();
    return completeIds(QStringList(names.size()), names);
}

/// Builds one RuleSet, with a kind for each value and each group of values that a rule tests for.
class RulesReader {
public:
    RulesReader(const Json& layer, const Json& source, const Json& tileset, Definitions& definitions, const Map& map)
        : m_layer(layer), m_source(source), m_sheet(definitions.sheet(tileset)), m_palette(definitions.palette(source)),
          m_map(map), m_opaqueTiles(definitions.tileset(tileset)["cachedPixelData"]["opaqueTiles"].text()) {}

    RuleSet read() {
        m_set.label = m_layer["identifier"].text();
        QStringList names = groupNamesOf(m_layer);
        std::set<int> ids;
        for (const Json& group : m_layer["autoRuleGroups"].items()) {
            const QString name = names.takeFirst();
            const bool isActive = group["active"].flagOr(true) || group["isOptional"].flagOr(false);
            for (const Json& node : group["rules"].items()) {
                if (countOf(m_set.rules) == limits::rules)
                    node.refuse(phrase("a layer has more rules than the limit of %1", limits::rules));
                TileRule rule = readRule(node);
                if (!ids.insert(rule.id).second)
                    node.refuse(phrase("another rule has the id %1", rule.id));
                rule.group = name;
                rule.enabled &= isActive;
                m_set.rules.push_back(std::move(rule));
            }
        }
        return m_set;
    }

private:
    TileRule readRule(const Json& node) {
        TileRule rule{.id = node["uid"].integer(1, limits::lastRuleId),
                      .enabled = node["active"].flagOr(true),
                      .pattern = readConditions(node),
                      .flipX = node["flipX"].flagOr(false),
                      .flipY = node["flipY"].flagOr(false),
                      .chance = percentOf(node["chance"]),
                      .period = readPeriod(node),
                      .opacity = percentOf(node["alpha"]),
                      .stops = node["breakOnMatch"].flagOr(false)};
        if (const Json outside = node["outOfBoundsValue"]; outside.isNull()) {
            rule.outside = Outside::Unmatched;
        } else if (const int value = outside.integer(0, lastUid); value == 0) {
            rule.outside = Outside::Empty;
        } else {
            rule.outside = Outside::Kind;
            rule.outsideKind = kindOf(value, outside);
        }
        if (node["perlinActive"].flagOr(false)) {
            const double scale = std::max(node["perlinScale"].numberOr(0, 1000, 0.2), 1.0 / limits::levelSide);
            rule.noise = {.size = std::max(1, qRound(1 / scale)), .seed = node["perlinSeed"].integerOr(0, lastUid, 0)};
        }
        readOutputs(node, rule);
        return rule;
    }

    std::vector<RuleCondition> readConditions(const Json& node) {
        const int side = node["size"].integer(1, limits::patternSide);
        const std::vector<Json> cells = node["pattern"].items();
        if (side % 2 == 0 || countOf(cells) != side * side)
            node["pattern"].refuse(phrase("\"pattern\" has %1 values, which is not the square of the odd \"size\" %2",
                                          cells.size(), side));
        std::vector<RuleCondition> conditions;
        for (int index = 0; index < countOf(cells); ++index) {
            const int value = at(cells, index).integer(-lastUid, lastUid);
            if (value == 0)
                continue;
            const QString kind = std::abs(value) == anything ? QString() : kindOf(std::abs(value), node);
            conditions.push_back({{index % side - side / 2, index / side - side / 2}, kind, value < 0});
        }
        return conditions;
    }

    static RulePeriod readPeriod(const Json& node) {
        const auto number = [&](const char* key, int least, int usual) {
            return node[key].integerOr(least, limits::levelSide, usual);
        };
        RulePeriod period{{number("xModulo", 1, 1), number("yModulo", 1, 1)},
                          {number("xOffset", -limits::levelSide, 0), number("yOffset", -limits::levelSide, 0)}};
        // LDtk ignores the offset along the staggered direction.
        if (const QString checker = node["checker"].text(); checker == u"Horizontal")
            period = {period.every, {0, period.first.y}, Stagger::Rows};
        else if (checker == u"Vertical")
            period = {period.every, {period.first.x, 0}, Stagger::Columns};
        return period;
    }

    void readOutputs(const Json& node, TileRule& rule) {
        const auto pixels = [&](const char* key) {
            return node[key].integerOr(-limits::ruleShift / 4, limits::ruleShift / 4, 0);
        };
        const Cell least{pixels("tileRandomXMin"), pixels("tileRandomYMin")};
        const Cell most{pixels("tileRandomXMax"), pixels("tileRandomYMax")};
        const Cell middle{(least.x + most.x) / 2, (least.y + most.y) / 2};
        rule.jitter = {std::max(std::abs(most.x - middle.x), std::abs(least.x - middle.x)),
                       std::max(std::abs(most.y - middle.y), std::abs(least.y - middle.y))};
        const Cell shift = Cell{pixels("tileXOffset"), pixels("tileYOffset")} + middle;
        const bool isStamp = node["tileMode"].text() == u"Stamp";

        // Before version 1.5, a rule had one list, of which it placed either any one tile or all.
        std::vector<std::vector<Json>> choices;
        for (const Json& rectangle : node["tileRectsIds"].items())
            choices.push_back(rectangle.items());
        if (choices.empty() && isStamp)
            choices.push_back(node["tileIds"].items());
        else if (choices.empty())
            for (const Json& tile : node["tileIds"].items())
                choices.push_back({tile});
        for (const std::vector<Json>& tiles : choices) {
            if (countOf(tiles) > limits::stampPieces || countOf(rule.outputs) == limits::ruleOutputs)
                node.refuse(phrase("a rule has more tiles than the limit of %1", limits::ruleOutputs));
            if (tiles.empty())
                continue;
            RuleOutput output = readOutput(tiles, isStamp, node);
            output.shift = output.shift + shift;
            output.opaque &= !rule.stops && shift == Cell{} && rule.jitter == Cell{} && rule.opacity == 100;
            rule.outputs.push_back(std::move(output));
        }
    }

    RuleOutput readOutput(const std::vector<Json>& tiles, bool isStamp, const Json& node) {
        const Tileset& tileset = *m_map.tileOf(m_sheet.firstId).tileset;
        RuleOutput output;
        QRect bounds;
        for (const Json& tile : tiles) {
            const int number = tile.integer(0, m_sheet.count - 1);
            const Cell place = isStamp ? tileset.placeOf(number) : Cell{};
            output.pieces.push_back({named(m_sheet.firstId + static_cast<TileValue>(number)), place});
            output.opaque |= number < m_opaqueTiles.size() && m_opaqueTiles[number] == u'1';
            bounds |= QRect(place.x, place.y, 1, 1);
        }
        if (!isStamp)
            return output;
        if (std::max(bounds.width(), bounds.height()) > limits::stampReach)
            node.refuse(phrase("a stamp is larger than the limit of %1 cells a side", limits::stampReach));
        // The pivot may lie between cells. Its whole cells move the pieces, and the rest is a shift in pixels.
        const auto split = [&](const char* pivot, const char* tilePivot, int cells) {
            const double start = m_layer[tilePivot].numberOr(0, 1, 0) - node[pivot].numberOr(0, 1, 0) * (cells - 1);
            const int whole = qRound(start);
            return std::pair(whole, qRound((start - whole) * m_map.tilePixels.width));
        };
        const auto [columns, shiftX] = split("pivotX", "tilePivotX", bounds.width());
        const auto [rows, shiftY] = split("pivotY", "tilePivotY", bounds.height());
        for (RulePiece& piece : output.pieces)
            piece.offset = piece.offset + Cell{columns - bounds.left(), rows - bounds.top()};
        output.shift = {shiftX, shiftY};
        return output;
    }

    RuleTile named(TileValue value) { return nameTile(m_map, value, m_set).value_or(RuleTile()); }

    /// Returns the name of the kind for a value of a pattern.
    QString kindOf(int value, const Json& place) {
        if (const auto known = m_kinds.find(value); known != m_kinds.end())
            return known->second;
        if (countOf(m_set.kinds) == limits::tileKinds)
            place.refuse(phrase("the rules test for more values than the limit of %1", limits::tileKinds));
        const bool isGroup = value >= groupStep && !m_palette.tiles.contains(value);
        const int group = value / groupStep - 1;
        TileKind kind;
        const std::vector<Json> values = m_source["intGridValues"].items();
        for (int index = 0; index < countOf(values); ++index) {
            const Json& each = at(values, index);
            const int number = numberOfGridValue(each, index);
            if (isGroup ? each["groupUid"].integerOr(0, lastUid, 0) != group : number != value)
                continue;
            kind.tiles.push_back(named(m_palette.tiles.at(number)));
            kind.name = isGroup ? QString() : each["identifier"].text();
        }
        for (const Json& each : m_source["intGridValuesGroups"].items())
            if (isGroup && each["uid"].integer(0, lastUid) == group)
                kind.name = each["identifier"].text();
        if (!isKindName(kind.name))
            kind.name = isGroup ? QString("group-%1").arg(group) : QString("value-%1").arg(value);
        kind.name = freeKindName(kind.name, m_set.kinds);
        m_kinds[value] = kind.name;
        return m_set.kinds.emplace_back(std::move(kind)).name;
    }

    Json m_layer;
    Json m_source;
    Definitions::Sheet m_sheet;
    const Definitions::Palette& m_palette;
    const Map& m_map;
    QString m_opaqueTiles; ///< It has a 1 for each tile that hides all behind it.
    RuleSet m_set;
    std::map<int, QString> m_kinds;
};

QStringList biomesOf(const Json& layer, const Json& level) {
    QStringList biomes;
    for (const Json& field : level["fieldInstances"].items()) {
        if (field["defUid"].text() != layer["biomeFieldUid"].text())
            continue;
        const Json value = field["__value"];
        for (const Json& each : value.isList() ? value.items() : std::vector{value})
            biomes << each.text();
    }
    return biomes;
}

} // namespace

bool hasRules(const Json& layer) {
    return std::ranges::any_of(layer["autoRuleGroups"].items(),
                               [](const Json& group) { return !group["rules"].items().empty(); });
}

RuleSet readRules(const Json& layer, const Json& source, const Json& tileset, Definitions& definitions,
                  const Map& map) {
    return RulesReader(layer, source, tileset, definitions, map).read();
}

std::set<QString> skippedGroupsOf(const Json& layer, const Json& instance, const Json& level) {
    QStringList chosen;
    for (const Json& uid : instance["optionalRules"].items())
        chosen << uid.text();
    const bool hasBiomes = !layer["biomeFieldUid"].isNull();
    const QStringList biomes = hasBiomes ? biomesOf(layer, level) : QStringList();
    const auto isOfLevel = [&](const Json& biome) { return biomes.contains(biome.text()); };
    QStringList names = groupNamesOf(layer);
    std::set<QString> skipped;
    for (const Json& group : layer["autoRuleGroups"].items()) {
        const QString name = names.takeFirst();
        const std::vector<Json> required = group["requiredBiomeValues"].items();
        const bool needsAll = group["biomeRequirementMode"].integerOr(0, 1, 0) == 1;
        const bool suitsBiome =
            !hasBiomes || required.empty() ||
            (needsAll ? std::ranges::all_of(required, isOfLevel) : std::ranges::any_of(required, isOfLevel));
        if (!suitsBiome || (group["isOptional"].flagOr(false) && !chosen.contains(group["uid"].text())))
            skipped.insert(name);
    }
    return skipped;
}

} // namespace fuseyard::ldtk
