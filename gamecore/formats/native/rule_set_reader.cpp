#include "gamecore/autotile/rule_set_editing.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/native/rule_pattern_text.h"
#include "gamecore/formats/native/rule_set_file.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/yaml/yaml.h"

#include <QDir>

namespace fuseyard {
namespace {

Cell cellOf(const YamlNode& node, const char* x, const char* y, int least, int most) {
    return {node.integerOr(x, least, most, 0), node.integerOr(y, least, most, 0)};
}

TileKind readKind(const YamlNode& node) {
    node.refuseOthers({"name", "tiles", "collisions"});
    TileKind kind{node.require("name").word()};
    if (!isKindName(kind.name))
        node.refuse(phrase("\"%1\" cannot be the name of a kind", excerpt(kind.name)),
                    phrase("Use one word other than any, empty, continued and unmatched"));
    for (const YamlNode& tile : node.itemsOf("tiles"))
        kind.tiles.push_back(readRuleTile(tile));
    for (const YamlNode& collision : node.itemsOf("collisions"))
        kind.collisions.push_back(static_cast<Collision>(collision.choice(collisionNames)));
    return kind;
}

RuleOutput readOutput(const YamlNode& node) {
    node.refuseOthers({"tile", "stamp", "prefab", "weight", "shift-x", "shift-y", "opaque"});
    RuleOutput output{.prefab = node.wordOr("prefab"),
                      .weight = node.integerOr("weight", 1, limits::ruleWeight, 1),
                      .shift = cellOf(node, "shift-x", "shift-y", -limits::ruleShift, limits::ruleShift),
                      .opaque = node.flagOr("opaque", false)};
    if (const YamlNode* tile = node.find("tile"))
        output.pieces.push_back({readRuleTile(*tile)});
    for (const YamlNode& piece : node.itemsUpTo("stamp", limits::stampPieces)) {
        piece.refuseOthers({"tile", "x", "y"});
        output.pieces.push_back(
            {readRuleTile(piece.require("tile")), cellOf(piece, "x", "y", -limits::stampReach, limits::stampReach)});
    }
    return output;
}

RuleNoise readNoise(const YamlNode& node) {
    node.refuseOthers({"size", "cover", "seed"});
    return {node.require("size").integer(0, limits::levelSide), node.integerOr("cover", 0, 100, RuleNoise().cover),
            node.integerOr("seed", 0, std::numeric_limits<int>::max(), 0)};
}

RulePeriod readPeriod(const YamlNode& node) {
    node.refuseOthers({"x", "y", "first-x", "first-y", "stagger"});
    const YamlNode* stagger = node.find("stagger");
    return {{node.integerOr("x", 1, limits::levelSide, 1), node.integerOr("y", 1, limits::levelSide, 1)},
            cellOf(node, "first-x", "first-y", -limits::levelSide, limits::levelSide),
            stagger ? static_cast<Stagger>(stagger->choice(staggerNames)) : Stagger::None};
}

void readOutside(const YamlNode& node, const std::vector<TileKind>& kinds, TileRule& rule) {
    if (findNamed(kinds, node.word())) {
        rule.outside = Outside::Kind;
        rule.outsideKind = node.word();
    } else {
        rule.outside = static_cast<Outside>(node.choice(outsideNames));
    }
}

TileRule readRule(const YamlNode& node, const std::vector<TileKind>& kinds) {
    node.refuseOthers({"id", "name", "group", "enabled", "pattern", "outside", "flip-x", "flip-y", "chance", "noise",
                       "period", "jitter-x", "jitter-y", "opacity", "stop", "outputs"});
    TileRule rule{.id = node.integerOr("id", 1, limits::lastRuleId, 0),
                  .name = node.textOr("name"),
                  .group = node.textOr("group"),
                  .enabled = node.flagOr("enabled", true),
                  .pattern = readPattern(node.require("pattern"), kinds),
                  .flipX = node.flagOr("flip-x", false),
                  .flipY = node.flagOr("flip-y", false),
                  .chance = node.integerOr("chance", 0, 100, 100),
                  .jitter = cellOf(node, "jitter-x", "jitter-y", 0, limits::ruleShift),
                  .opacity = node.integerOr("opacity", 0, 100, 100),
                  .stops = node.flagOr("stop", true)};
    if (const YamlNode* outside = node.find("outside"))
        readOutside(*outside, kinds, rule);
    if (const YamlNode* noise = node.find("noise"))
        rule.noise = readNoise(*noise);
    if (const YamlNode* period = node.find("period"))
        rule.period = readPeriod(*period);
    for (const YamlNode& output : node.itemsUpTo("outputs", limits::ruleOutputs))
        rule.outputs.push_back(readOutput(output));
    return rule;
}

void numberRulesWithoutIds(std::vector<TileRule>& rules, std::span<const YamlNode> nodes) {
    std::set<int> taken;
    for (int index = 0; index < countOf(rules); ++index)
        if (const int id = at(rules, index).id; id != 0 && !taken.insert(id).second)
            at(nodes, index).refuse(phrase("another rule has the id %1", id), phrase("Change the id, or leave it out"));
    int next = 1;
    for (TileRule& rule : rules) {
        while (taken.contains(next))
            ++next;
        if (rule.id == 0)
            rule.id = next++;
    }
}

RuleSet readRuleSetFile(const QByteArray& bytes, const QString& folder) {
    constexpr int newestVersion = 1;
    const YamlNode root = parseYaml(bytes);
    const YamlNode& format = root.require("format");
    if (const int version = format.integer(1, 1'000'000); version > newestVersion)
        format.refuse(
            phrase("the rule set has format %1, and this program reads up to format %2", version, newestVersion),
            phrase("Open it with a newer Fuseyard"));
    Warnings none;
    return readRuleSet(root, Attachments(folder, {}, none));
}

} // namespace

RuleSet readRuleSet(const YamlNode& root, const Attachments& attachments) {
    root.refuseOthers({"format", "id", "name", "tilesets", "kinds", "rules"});
    RuleSet set{.label = root.textOr("name")};
    for (const auto& [name, path] : root.propertiesOf("tilesets"))
        if (attachments.hasPaths())
            set.tilesetFiles[name] = attachments.pathOf(path);
    for (const YamlNode& node : root.itemsUpTo("kinds", limits::tileKinds)) {
        TileKind kind = readKind(node);
        if (findNamed(set.kinds, kind.name))
            node.refuse(phrase("another kind has the name \"%1\"", kind.name));
        set.kinds.push_back(std::move(kind));
    }
    for (const YamlNode& node : root.itemsUpTo("rules", limits::rules))
        set.rules.push_back(readRule(node, set.kinds));
    numberRulesWithoutIds(set.rules, root.itemsOf("rules"));
    return set;
}

Result<RuleSet> parseRuleSet(const QByteArray& bytes, const QString& folder) {
    return catchDiagnostic({}, [&] { return readRuleSetFile(bytes, folder); });
}

Result<RuleSet> openRuleSet(const QString& path) {
    return catchDiagnostic(path, [&] {
        RuleSet set = readRuleSetFile(valueOrThrow(readPlainFile(path)), QFileInfo(path).absolutePath());
        set.path = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
        return set;
    });
}

} // namespace fuseyard
