#include "gamecore/formats/native/rule_pattern_text.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/yaml/yaml.h"

#include <QRegularExpression>

namespace fuseyard {
namespace {

constexpr std::array<std::pair<char16_t, TileValue>, 3> ruleFlipLetters{
    {{u'h', tile::flippedHorizontally}, {u'v', tile::flippedVertically}, {u'd', tile::flippedDiagonally}}};

/// Returns no names for a tileset that is not built in.
QStringList builtInTileNames(const QString& tileset) {
    static const std::map<QString, QStringList> all = [] {
        std::map<QString, QStringList> names;
        for (const QString& name : builtin::tilesetNames())
            for (const Tile& tile : builtin::tileset(name).value_or(Tileset()).tiles)
                names[name] << tile.name;
        return names;
    }();
    const auto found = all.find(tileset);
    return found == all.end() ? QStringList() : found->second;
}

QString conditionText(const RuleCondition& condition) {
    if (condition.kind.isEmpty())
        return condition.negated ? "empty" : "any";
    return (condition.negated ? "!" : "") + condition.kind;
}

RuleCondition readCondition(const QString& word, Cell offset, const std::vector<TileKind>& kinds, int line) {
    const bool negated = word.startsWith(u'!');
    const QString name = word.sliced(negated ? 1 : 0);
    if (findNamed(kinds, name))
        return {offset, name, negated};
    if (name.toLower() == u"any")
        return {offset, {}, negated};
    if (name.toLower() == u"empty")
        return {offset, {}, !negated};
    throwAtLine(line, phrase("the pattern names \"%1\", which is not one of the kinds", excerpt(name)),
                phrase("List it under \"kinds\", or write \"any\", \"empty\" or a dot"));
}

} // namespace

QByteArrayList patternRows(const std::vector<RuleCondition>& pattern) {
    Cell radius;
    for (const RuleCondition& condition : pattern)
        radius = {std::max(radius.x, std::abs(condition.offset.x)), std::max(radius.y, std::abs(condition.offset.y))};
    const GridSize size{2 * radius.x + 1, 2 * radius.y + 1};
    std::vector<QString> words(size.area(), ".");
    std::vector<qsizetype> widths(static_cast<std::size_t>(size.width), 1);
    for (const RuleCondition& condition : pattern) {
        const Cell cell = condition.offset + radius;
        words[size.indexOf(cell)] = conditionText(condition);
        at(widths, cell.x) = std::max(at(widths, cell.x), words[size.indexOf(cell)].size());
    }
    QByteArrayList rows;
    for (int y = 0; y < size.height; ++y) {
        QString row;
        for (int x = 0; x < size.width; ++x)
            row += words[size.indexOf({x, y})].leftJustified(at(widths, x) + 1);
        rows << row.trimmed().toUtf8();
    }
    return rows;
}

std::vector<RuleCondition> readPattern(const YamlNode& node, const std::vector<TileKind>& kinds) {
    if (node.type != YamlNode::Type::Scalar)
        node.refuse(phrase("\"pattern\" must be rows of text"),
                    phrase("Write \"pattern: |\" and one line for each row"));
    const QStringList lines = QString::fromStdString(node.scalar).trimmed().split(u'\n');
    const auto wordsIn = [](const QString& line) { return line.simplified().split(u' ', Qt::SkipEmptyParts); };
    const GridSize size{countOf(wordsIn(lines.front())), countOf(lines)};
    if (size.width % 2 == 0 || size.height % 2 == 0 || std::max(size.width, size.height) > limits::patternSide)
        node.refuse(phrase("the pattern has %1 x %2 cells, but each side must be an odd number up to %3", size.width,
                           size.height, limits::patternSide),
                    phrase("Fill it up with dots, so that the cell to be drawn on is in the middle"));
    std::vector<RuleCondition> pattern;
    for (int y = 0; y < size.height; ++y) {
        const int line = node.line + (size.height > 1 ? 1 + y : 0);
        const QStringList words = wordsIn(lines[y]);
        if (words.size() != size.width)
            throwAtLine(line,
                        phrase("this row of the pattern has %1 cells, and the first has %2", words.size(), size.width));
        for (int x = 0; x < size.width; ++x)
            if (words[x] != u".")
                pattern.push_back(readCondition(words[x], {x - size.width / 2, y - size.height / 2}, kinds, line));
    }
    return pattern;
}

QString ruleTileText(const RuleTile& tile) {
    QString flips;
    for (const auto& [letter, bit] : ruleFlipLetters)
        if ((tile.flips & bit) != 0)
            flips += letter;
    const QString name = builtInTileNames(tile.tileset).value(tile.number, QString::number(tile.number));
    return tile.tileset + u'/' + name + (flips.isEmpty() ? flips : u' ' + flips);
}

RuleTile readRuleTile(const YamlNode& node) {
    static const QRegularExpression form(R"(\A(.+)/\s*([^/\s]+)(?:\s+([hvdHVD]+))?\s*\z)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch parts = form.match(node.text());
    if (!parts.hasMatch())
        node.refuse(phrase("\"%1\" is not a tile", excerpt(node.text())),
                    phrase("Write TILESET/TILE, such as meadow/ground or Cave/258"));
    RuleTile tile{parts.captured(1)};
    const std::int64_t number =
        parseInteger(parts.captured(2)).value_or(builtInTileNames(tile.tileset).indexOf(parts.captured(2).toLower()));
    if (number < 0 || number >= limits::firstTileId)
        node.refuse(phrase("the tileset \"%1\" has no tile \"%2\"", excerpt(tile.tileset), excerpt(parts.captured(2))));
    tile.number = static_cast<int>(number);
    for (const auto& [letter, bit] : ruleFlipLetters)
        if (parts.captured(3).contains(letter, Qt::CaseInsensitive))
            tile.flips |= bit;
    return tile;
}

} // namespace fuseyard
