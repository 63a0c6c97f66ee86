#include "gamecore/autotile/rule_set_editing.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

#include <QRegularExpression>

namespace fuseyard {

bool isKindName(const QString& name) {
    static const QRegularExpression word(R"(\A[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,39}\z)");
    static const QStringList taken{"any", "empty", "continued", "unmatched"};
    return word.match(name).hasMatch() && !taken.contains(name, Qt::CaseInsensitive);
}

QString freeKindName(const QString& wanted, const std::vector<TileKind>& kinds) {
    constexpr int longestStem = 32;
    static const QRegularExpression others(R"([^\p{L}\p{M}\p{N}_-]+)");
    QString stem = wanted.trimmed().replace(others, "-").left(longestStem);
    if (!isKindName(stem))
        stem = "kind";
    QString name = stem;
    for (int number = 2; findNamed(kinds, name); ++number)
        name = stem + u'-' + QString::number(number);
    return name;
}

bool usesKind(const RuleSet& rules, const QString& name) {
    return std::ranges::any_of(rules.rules, [&](const TileRule& rule) {
        return rule.outsideKind == name || std::ranges::count(rule.pattern, name, &RuleCondition::kind) > 0;
    });
}

void renameKind(RuleSet& rules, const QString& from, const QString& to) {
    Q_ASSERT(!from.isEmpty() && isKindName(to));
    const auto rename = [from, to](QString& name) {
        if (name == from)
            name = to;
    };
    for (TileKind& kind : rules.kinds)
        rename(kind.name);
    for (TileRule& rule : rules.rules) {
        rename(rule.outsideKind);
        for (RuleCondition& condition : rule.pattern)
            rename(condition.kind);
    }
}

int freeRuleId(const RuleSet& rules) {
    const int highest = rules.rules.empty() ? 0 : std::ranges::max(rules.rules, {}, &TileRule::id).id;
    int id = highest < limits::lastRuleId ? highest + 1 : 1;
    while (std::ranges::count(rules.rules, id, &TileRule::id) > 0)
        ++id;
    return id;
}

QString freeRuleSetId(const Map& map, const QString& wanted) {
    const QString stem = wanted.isEmpty() ? "rules" : wanted;
    QString id = stem;
    for (int number = 2; map.ruleSets.contains(id); ++number)
        id = stem + u'-' + QString::number(number);
    return id;
}

void dropOutdatedRolls(LayerRules& layer, const RuleSet& before, const RuleSet& after) {
    const auto diceOf = [](const TileRule& rule) {
        return std::tie(rule.chance, rule.noise, rule.outputs, rule.jitter);
    };
    std::set<int> unchanged;
    for (const TileRule& rule : after.rules) {
        const auto old = std::ranges::find(before.rules, rule.id, &TileRule::id);
        if (old != before.rules.end() && diceOf(*old) == diceOf(rule))
            unchanged.insert(rule.id);
    }
    const auto isOutdated = [&](const RuleRoll& roll) { return !unchanged.contains(roll.rule); };
    if (std::ranges::any_of(*layer.savedRolls, isOutdated))
        std::erase_if(layer.savedRolls.edit(), isOutdated);
}

} // namespace fuseyard
