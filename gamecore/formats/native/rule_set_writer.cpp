#include "gamecore/base/indexing.h"
#include "gamecore/formats/native/rule_pattern_text.h"
#include "gamecore/formats/native/rule_set_file.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/yaml/comments.h"
#include "gamecore/formats/yaml/mapping_writer.h"
#include "gamecore/formats/yaml/yaml.h"

#include <QFileInfo>

namespace fuseyard {
namespace {

QByteArray kindLine(const TileKind& kind) {
    QByteArrayList tiles;
    QByteArrayList collisions;
    for (const RuleTile& tile : kind.tiles)
        tiles << yamlScalar(ruleTileText(tile));
    for (const Collision collision : kind.collisions)
        collisions << collisionNames.at(static_cast<std::size_t>(collision));
    return "- " + FlowMapping().text("name", kind.name).list("tiles", tiles).list("collisions", collisions).line();
}

QByteArray outputLine(const RuleOutput& output) {
    FlowMapping flow;
    QByteArrayList stamp;
    for (const auto& [tile, offset] : output.pieces)
        stamp << FlowMapping().text("tile", ruleTileText(tile)).number("x", offset.x).number("y", offset.y).line();
    if (output.pieces.size() == 1 && output.pieces.front().offset == Cell{})
        flow.text("tile", ruleTileText(output.pieces.front().tile));
    else
        flow.list("stamp", stamp);
    flow.text("prefab", output.prefab).number("weight", output.weight, 1);
    flow.number("shift-x", output.shift.x).number("shift-y", output.shift.y).flag("opaque", output.opaque);
    return "- " + flow.line();
}

QByteArray periodLine(const RulePeriod& period) {
    FlowMapping flow;
    flow.number("x", period.every.width, 1).number("y", period.every.height, 1);
    flow.number("first-x", period.first.x).number("first-y", period.first.y);
    if (period.stagger != Stagger::None)
        flow.add("stagger", staggerNames.at(static_cast<std::size_t>(period.stagger)));
    return flow.line();
}

void writeRule(QByteArray& out, const TileRule& rule) {
    BlockMapping block(out, 1);
    block.number("id", rule.id);
    block.text("name", rule.name);
    block.text("group", rule.group);
    block.flag("enabled", rule.enabled, true);
    block.line("pattern", "|");
    for (const QByteArray& row : patternRows(rule.pattern))
        block.child(row);
    if (rule.outside == Outside::Kind)
        block.text("outside", rule.outsideKind);
    else if (rule.outside != TileRule().outside)
        block.line("outside", outsideNames.at(static_cast<std::size_t>(rule.outside)));
    block.flag("flip-x", rule.flipX, false);
    block.flag("flip-y", rule.flipY, false);
    block.number("chance", rule.chance, 100);
    if (const RuleNoise& noise = rule.noise; noise != RuleNoise())
        block.line("noise", FlowMapping()
                                .number("size", noise.size, {})
                                .number("cover", noise.cover, RuleNoise().cover)
                                .number("seed", noise.seed)
                                .line());
    if (rule.period != RulePeriod())
        block.line("period", periodLine(rule.period));
    block.number("jitter-x", rule.jitter.x);
    block.number("jitter-y", rule.jitter.y);
    block.number("opacity", rule.opacity, 100);
    block.flag("stop", rule.stops, true);
    if (!rule.outputs.empty())
        block.line("outputs");
    for (const RuleOutput& output : rule.outputs)
        block.child(outputLine(output));
}

} // namespace

QByteArray writeRuleSet(const RuleSet& rules, const AttachmentNames& names) {
    QByteArray out;
    BlockMapping block(out, 0);
    block.line("name", yamlScalar(rules.label));
    Properties files;
    for (const auto& [name, path] : rules.tilesetFiles)
        files[name] = names.nameOfPath(path);
    block.properties("tilesets", files);
    if (!rules.kinds.empty())
        block.line("kinds");
    for (const TileKind& kind : rules.kinds)
        block.child(kindLine(kind));
    if (!rules.rules.empty())
        block.line("rules");
    for (const TileRule& rule : rules.rules)
        writeRule(out, rule);
    return out;
}

Result<> saveRuleSet(const RuleSet& rules) {
    Q_ASSERT(!rules.path.isEmpty() && !rules.fileMissing);
    const QByteArray text = "format: 1\n" + writeRuleSet(rules, AttachmentNames(QFileInfo(rules.path).absolutePath()));
    return catchDiagnostic(rules.path, [&] { return withCommentsOfFile(text, rules.path); })
        .and_then([&](const QByteArray& commented) { return writeFile(rules.path, commented); });
}

} // namespace fuseyard
