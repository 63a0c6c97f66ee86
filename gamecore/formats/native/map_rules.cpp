#include "gamecore/formats/native/map_rules.h"

#include "gamecore/autotile/tile_names.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/native/rule_set_file.h"

#include <QFileInfo>
#include <QStringTokenizer>

namespace fuseyard {
namespace {

constexpr int farthestRuleOrigin = 100'000'000;

RuleSet readRuleSetItem(const YamlNode& node, const Attachments& attachments, Warnings& warnings) {
    const YamlNode* source = node.find("source");
    if (!source)
        return readRuleSet(node, attachments);
    node.refuseOthers({"id", "source"});
    if (!source->word().contains(u'.') || !attachments.hasPaths())
        return valueOrThrow(builtin::ruleSet(source->oneOf(builtin::ruleSetNames())));
    const QString path = attachments.pathOf(source->text());
    RuleSet missing{.label = QFileInfo(path).fileName(), .path = path, .fileMissing = true};
    if (attachments.isVerbatim())
        return missing;
    const Result<RuleSet> opened = openRuleSet(path);
    if (!opened)
        warnings.push_back(opened.error());
    return opened.value_or(missing);
}

/// Reads "X,RULE,MIRROR,OUTPUT", which may be followed by ",DX,DY".
RuleRoll readRoll(QStringView word, int y, int line) {
    constexpr std::array<std::pair<int, int>, 6> ranges{{{-farthestRuleOrigin, farthestRuleOrigin},
                                                         {1, limits::lastRuleId},
                                                         {0, 3},
                                                         {-1, limits::ruleOutputs},
                                                         {-limits::ruleShift, limits::ruleShift},
                                                         {-limits::ruleShift, limits::ruleShift}}};
    const QList<QStringView> parts = word.split(u',');
    std::array<int, ranges.size()> numbers{};
    bool isValid = parts.size() == 4 || parts.size() == 6;
    for (int index = 0; isValid && index < countOf(parts); ++index) {
        const auto number = parseInteger(parts[index]);
        isValid = number && *number >= at(ranges, index).first && *number <= at(ranges, index).second;
        at(numbers, index) = static_cast<int>(number.value_or(0));
    }
    if (!isValid)
        throwAtLine(line, phrase("\"%1\" is not a saved roll", excerpt(word)), phrase("Remove it"));
    return {{numbers[0], y}, numbers[1], numbers[2], numbers[3], {numbers[4], numbers[5]}};
}

/// Each line is a row's number, a colon, and the rolls of that row.
std::vector<RuleRoll> readRolls(const YamlNode& node) {
    if (node.type != YamlNode::Type::Scalar)
        node.refuse(phrase("\"rolls\" must be rows of text"));
    std::vector<RuleRoll> rolls;
    const QString text = QString::fromStdString(node.scalar);
    int line = node.line;
    for (const QStringView row : QStringTokenizer(text, u'\n')) {
        ++line;
        if (row.trimmed().isEmpty())
            continue;
        const qsizetype colon = row.indexOf(u':');
        const auto y = colon < 0 ? std::nullopt : parseInteger(row.first(colon).trimmed());
        if (!y || *y < -farthestRuleOrigin || *y > farthestRuleOrigin)
            throwAtLine(line, phrase("a row of \"rolls\" must begin with its number and a colon"));
        const QString words = row.sliced(colon + 1).toString().simplified();
        for (const QStringView word : QStringTokenizer(words, u' ', Qt::SkipEmptyParts))
            rolls.push_back(readRoll(word, static_cast<int>(*y), line));
    }
    std::ranges::stable_sort(rolls, {}, &RuleRoll::key);
    return rolls;
}

void writeRolls(BlockMapping& layer, std::span<const RuleRoll> rolls) {
    layer.line("rolls", "|");
    while (!rolls.empty()) {
        const int y = rolls.front().cell.y;
        QByteArray row = QByteArray::number(y) + ':';
        for (; !rolls.empty() && rolls.front().cell.y == y; rolls = rolls.subspan(1)) {
            const RuleRoll& roll = rolls.front();
            row += ' ' + QByteArray::number(roll.cell.x);
            for (const int number : {roll.rule, roll.mirror, roll.output})
                row += ',' + QByteArray::number(number);
            if (roll.jitter != Cell{})
                row += ',' + QByteArray::number(roll.jitter.x) + ',' + QByteArray::number(roll.jitter.y);
        }
        layer.child(row);
    }
}

} // namespace

void readMapRuleSets(const YamlNode& root, Map& map, const Attachments& attachments, Warnings& warnings) {
    for (const YamlNode& node : root.itemsUpTo("rule-sets", limits::ruleSets)) {
        const QString id = node.require("id").text();
        if (id.isEmpty() || map.ruleSets.contains(id))
            node.refuse(phrase("each rule set needs an id of its own"));
        RuleSet& set = map.ruleSets[id].edit();
        set = readRuleSetItem(node, attachments, warnings);
        for (const QString& name : missingTilesets(map, set))
            warnings.push_back(
                {phrase("the rule set \"%1\" places tiles of \"%2\", which the map lacks", excerpt(id), excerpt(name)),
                 phrase("Add that tileset to the map"),
                 {},
                 node.line});
    }
}

void writeMapRuleSets(BlockMapping& block, const Map& map, const AttachmentNames& names) {
    if (!map.ruleSets.empty())
        block.line("rule-sets");
    for (const auto& [id, set] : map.ruleSets) {
        if (set->name.isEmpty() && (names.packsAll() || set->path.isEmpty())) {
            block.child("- id: " + yamlScalar(id));
            const QByteArray text = writeRuleSet(names.packsAll() ? withoutTilesetFiles(map, *set) : *set, names);
            for (const QByteArray& line : text.chopped(1).split('\n'))
                block.child("  " + line);
            continue;
        }
        QString source = set->name.isEmpty() ? names.nameOfPath(set->path) : set->name;
        // A dot tells a file from a built-in name.
        if (set->name.isEmpty() && !source.contains(u'.'))
            source.prepend("./");
        block.child("- " + FlowMapping().text("id", id).text("source", source).line());
    }
}

std::optional<LayerRules> readLayerRules(const YamlNode& layer, const Map& map) {
    const YamlNode* node = layer.find("rules");
    if (!node)
        return std::nullopt;
    node->refuseOthers({"set", "source", "seed", "x", "y", "skip"});
    LayerRules rules{.ruleSet = node->require("set").text(),
                     .source = node->textOr("source"),
                     .seed = node->integerOr("seed", 0, std::numeric_limits<int>::max(), 0),
                     .origin = {node->integerOr("x", -farthestRuleOrigin, farthestRuleOrigin, 0),
                                node->integerOr("y", -farthestRuleOrigin, farthestRuleOrigin, 0)}};
    if (!map.ruleSets.contains(rules.ruleSet))
        node->refuse(phrase("the map has no rule set \"%1\"", excerpt(rules.ruleSet)),
                     phrase("List it under \"rule-sets\""));
    for (const YamlNode& group : node->itemsOf("skip"))
        rules.skippedGroups.insert(group.text());
    if (const YamlNode* rolls = layer.find("rolls"))
        rules.savedRolls.edit() = readRolls(*rolls);
    return rules;
}

void writeLayerRules(BlockMapping& layer, const LayerRules& rules) {
    QByteArrayList skipped;
    for (const QString& group : rules.skippedGroups)
        skipped << yamlScalar(group);
    FlowMapping flow;
    flow.text("set", rules.ruleSet).text("source", rules.source).number("seed", rules.seed);
    flow.number("x", rules.origin.x).number("y", rules.origin.y).list("skip", skipped);
    layer.line("rules", flow.line());
    if (!rules.savedRolls->empty())
        writeRolls(layer, *rules.savedRolls);
}

} // namespace fuseyard
