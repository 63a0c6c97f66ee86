#include "gamecore/formats/merge/rule_sets.h"

#include "gamecore/base/limits.h"

namespace fuseyard::merge {
namespace {

template <typename Item, typename KeyOf>
std::vector<Item> mergeByKey(Resolver& resolver, const ThreeWay<std::vector<Item>>& lists, const QString& noun,
                             KeyOf keyOf) {
    const auto keyed = lists.transformed([&](const std::vector<Item>& items) {
        std::vector<Keyed<Item>> each;
        each.reserve(items.size());
        for (const Item& item : items)
            each.push_back({keyOf(item), item});
        return each;
    });
    const auto mergeItem = [&](const ThreeWay<Item>& items, const QString& where) {
        return resolver.value(items, where);
    };
    return itemsOf(resolver.list(keyed, noun, keyOf, mergeItem));
}

/// Whether the set could be written and read again.
bool isConsistent(const RuleSet& set) {
    const auto isKnown = [&](const QString& kind) { return kind.isEmpty() || findNamed(set.kinds, kind); };
    const auto hasItsKinds = [&](const TileRule& rule) {
        return isKnown(rule.outsideKind) && std::ranges::all_of(rule.pattern, isKnown, &RuleCondition::kind);
    };
    return countOf(set.rules) <= limits::rules && countOf(set.kinds) <= limits::tileKinds &&
           std::ranges::all_of(set.rules, hasItsKinds);
}

RuleSet mergeRuleSet(Resolver& resolver, const ThreeWay<RuleSet>& sets, const QString& where) {
    const auto isInTheMap = [](const RuleSet& set) { return set.name.isEmpty() && set.path.isEmpty(); };
    if (!isInTheMap(sets.base) || !isInTheMap(sets.ours) || !isInTheMap(sets.theirs))
        return resolver.value(sets, where);
    RuleSet merged = sets.ours;
    resolver.members(merged, sets, where, std::pair(&RuleSet::label, "name"),
                     std::pair(&RuleSet::tilesetFiles, "tilesets"));
    merged.kinds = mergeByKey(resolver, sets.part(&RuleSet::kinds), where + ", " + phrase("kind"),
                              [](const TileKind& kind) { return kind.name; });
    merged.rules = mergeByKey(resolver, sets.part(&RuleSet::rules), where + ", " + phrase("rule"),
                              [](const TileRule& rule) { return QString::number(rule.id); });
    if (!isConsistent(merged))
        return resolver.whole(sets, where, phrase("the rules and kinds of the two sides do not fit together"));
    return merged;
}

} // namespace

std::map<QString, Shared<RuleSet>> mergeRuleSets(Resolver& resolver, const ThreeWay<Map>& maps, const Map& merged) {
    const auto lists = maps.transformed([](const Map& map) {
        std::vector<Keyed<RuleSet>> sets;
        sets.reserve(map.ruleSets.size());
        for (const auto& [id, set] : map.ruleSets)
            sets.push_back({id, *set});
        return sets;
    });
    std::map<QString, Shared<RuleSet>> result;
    for (const auto& [id, set] : resolver.list(
             lists, phrase("rule set"), [](const RuleSet& each) { return each.label; },
             std::bind_front(mergeRuleSet, std::ref(resolver))))
        result[id].edit() = set;
    for (const Map* side : {&maps.ours, &maps.theirs})
        for (const auto& entry : side->ruleSets)
            if (usesRuleSet(merged, entry.first))
                result.insert(entry);
    return result;
}

} // namespace fuseyard::merge
