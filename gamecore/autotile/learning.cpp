#include "gamecore/autotile/learning.h"

#include "gamecore/autotile/example_stamps.h"
#include "gamecore/autotile/rule_set_editing.h"
#include "gamecore/autotile/source_kinds.h"
#include "gamecore/autotile/tile_names.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

#include <cmath>

namespace fuseyard {
namespace {

constexpr GridSize aroundSize{3, 3};
constexpr int centrePlace = 4;
/// Conditions are given up in this order: the corners, the sides, the top and the bottom. The centre always stays.
constexpr std::array placesToDrop{0, 2, 6, 8, 3, 5, 1, 7};

/// The names of the kinds in each of the 3 x 3 cells. An empty name is a tile that has no kind.
using Surroundings = std::array<std::set<QString>, 9>;
using Conditions = std::array<std::optional<RuleCondition>, 9>;
using StampCounts = std::map<ExampleStamp, int>;

/// The cells of an example that have equal surroundings.
struct Situation {
    Surroundings around;
    StampCounts stamps = {}; ///< The empty stamp counts the cells without a tile.
    bool isExplained = false;
};

int cellsIn(const StampCounts& stamps) {
    int total = 0;
    for (const auto& [stamp, count] : stamps)
        total += count;
    return total;
}

bool holdsIn(const Conditions& conditions, const Surroundings& around) {
    for (std::size_t place = 0; place < conditions.size(); ++place) {
        const std::optional<RuleCondition>& condition = conditions.at(place);
        const std::set<QString>& kinds = around.at(place);
        if (condition &&
            (condition->kind.isEmpty() ? !kinds.empty() : kinds.contains(condition->kind)) == condition->negated)
            return false;
    }
    return true;
}

/// Whether a rule that places `stamps` could well have given `seen`. A few cells may show only some of its outputs by
/// chance, but many may not.
bool couldGive(const StampCounts& stamps, const StampCounts& seen) {
    constexpr double leastLikelihood = 0.05;
    double share = 0;
    for (const auto& [stamp, count] : seen) {
        if (!stamps.contains(stamp))
            return false;
        share += static_cast<double>(stamps.at(stamp)) / cellsIn(stamps);
    }
    return std::pow(share, cellsIn(seen)) >= leastLikelihood;
}

std::vector<Situation> situationsOf(const Map& map, const RuleExample& example, RuleSet& rules) {
    constexpr std::size_t fewTiles = 6;
    std::set<TileValue> used;
    for (const Cell cell : example.cells)
        for (const TileGrid& source : example.sources)
            used.insert(source.at(cell) & tile::idMask);
    std::map<TileValue, QString> kinds;
    std::map<Surroundings, std::size_t> indices;
    std::vector<Situation> situations;
    for (const auto& entry : stampsOfExample(map, example)) {
        Surroundings around;
        forEachCell(aroundSize, [&](Cell place) {
            for (const TileGrid& source : example.sources) {
                const TileValue id = source.at(source.size().clamped(entry.first + place - Cell{1, 1})) & tile::idMask;
                if (id != 0 && !kinds.contains(id))
                    kinds[id] = kindForTile(map, id, rules, used.size() > fewTiles);
                if (id != 0)
                    around.at(aroundSize.indexOf(place)).insert(kinds[id]);
            }
        });
        const auto [known, isNew] = indices.try_emplace(around, situations.size());
        if (isNew)
            situations.push_back({around});
        ++situations[known->second].stamps[entry.second];
    }
    std::ranges::stable_sort(situations, std::greater(), [](const Situation& each) { return cellsIn(each.stamps); });
    return situations;
}

Conditions exactConditionsOf(const Surroundings& around) {
    Conditions conditions;
    forEachCell(aroundSize, [&](Cell place) {
        const std::set<QString>& kinds = around.at(aroundSize.indexOf(place));
        conditions.at(aroundSize.indexOf(place)) =
            RuleCondition{place - Cell{1, 1}, kinds.empty() ? QString() : *kinds.begin(), kinds.empty()};
    });
    return conditions;
}

/// Whether a side asks for the same tiles as a corner beside it does. The example may not show that the side matters,
/// but whoever painted it meant the whole edge.
bool joinsACorner(const Conditions& conditions, int place) {
    const std::optional<RuleCondition>& side = at(conditions, place);
    if (place % 2 == 0 || !side || side->negated)
        return false;
    const int step = place == 1 || place == 7 ? 1 : aroundSize.width;
    return std::ranges::any_of(std::array{place - step, place + step}, [&](int corner) {
        const std::optional<RuleCondition>& other = at(conditions, corner);
        return other && !other->negated && other->kind == side->kind;
    });
}

/// Returns the loosest conditions for a situation that take in no other which contradicts it.
Conditions generalised(const Situation& own, std::span<const Situation> all) {
    Conditions conditions = exactConditionsOf(own.around);
    const auto isAnchor = [](const std::optional<RuleCondition>& each) { return each && !each->negated; };
    const bool hasAnchor = std::ranges::any_of(conditions, isAnchor);
    const auto tryWith = [&](int place, const std::optional<RuleCondition>& condition) {
        Conditions looser = conditions;
        at(looser, place) = condition;
        const auto contradicts = [&](const Situation& other) {
            return holdsIn(looser, other.around) && !holdsIn(conditions, other.around) &&
                   !couldGive(own.stamps, other.stamps);
        };
        // An example that is selected tightly shows no open sky, which its rules must not fill for that.
        if (std::ranges::none_of(all, contradicts) && std::ranges::any_of(looser, isAnchor) == hasAnchor)
            conditions = looser;
    };
    for (const int place : placesToDrop)
        if (!joinsACorner(conditions, place))
            tryWith(place, std::nullopt);
    // The edge of a kind is an edge towards any other too.
    const RuleCondition centre = at(conditions, centrePlace).value_or(RuleCondition());
    for (const int place : placesToDrop)
        if (const auto condition = at(conditions, place); condition && condition->negated && !centre.negated)
            tryWith(place, RuleCondition{condition->offset, centre.kind, true});
    return conditions;
}

TileRule ruleFor(const Conditions& conditions, const StampCounts& stamps, const Map& map, RuleSet& rules) {
    TileRule rule;
    for (const std::optional<RuleCondition>& condition : conditions)
        if (condition)
            rule.pattern.push_back(*condition);
    int placed = 0;
    for (const auto& [stamp, count] : stamps) {
        RuleOutput output{.weight = std::min(count, limits::ruleWeight)};
        for (const auto& [y, x, value] : stamp)
            if (const std::optional<RuleTile> tile = nameTile(map, value, rules))
                output.pieces.push_back({*tile, {x, y}});
        if (output.pieces.empty() || countOf(rule.outputs) == limits::ruleOutputs)
            continue;
        placed += count;
        rule.outputs.push_back(std::move(output));
    }
    if (rule.outputs.size() == 1)
        rule.outputs.front().weight = 1;
    rule.chance = std::max(1, qRound(100.0 * placed / cellsIn(stamps)));
    return rule;
}

} // namespace

int learnRules(const Map& map, const RuleExample& example, RuleSet& rules) {
    RuleSet result = rules;
    std::vector<Situation> situations = situationsOf(map, example, result);
    std::vector<TileRule> learned;
    for (const Situation& situation : situations) {
        if (situation.isExplained || (situation.stamps.size() == 1 && situation.stamps.contains({})))
            continue;
        if (countOf(learned) + countOf(rules.rules) == limits::rules)
            return 0;
        const Conditions conditions = generalised(situation, situations);
        StampCounts stamps;
        for (Situation& other : situations) {
            if (other.isExplained || !holdsIn(conditions, other.around))
                continue;
            // Stacked sources can give two situations that no pattern tells apart. The later keeps a rule of its own.
            if (&other != &situation && !couldGive(situation.stamps, other.stamps))
                continue;
            other.isExplained = true;
            for (const auto& [stamp, count] : other.stamps)
                stamps[stamp] += count;
        }
        if (TileRule rule = ruleFor(conditions, stamps, map, result); !rule.outputs.empty())
            learned.push_back(std::move(rule));
    }
    if (learned.empty())
        return 0;
    // Where the example shows nothing alike, the rule that asks the most should win.
    std::ranges::stable_sort(learned, std::greater(), [](const TileRule& rule) { return rule.pattern.size(); });
    for (int index = 0; index < countOf(learned); ++index) {
        at(learned, index).id = freeRuleId(result);
        result.rules.insert(result.rules.begin() + index, at(learned, index));
    }
    const auto isNeeded = [&](const TileKind& kind) {
        return findNamed(rules.kinds, kind.name) || usesKind(result, kind.name);
    };
    std::erase_if(result.kinds, std::not_fn(isNeeded));
    rules = std::move(result);
    return countOf(learned);
}

} // namespace fuseyard
