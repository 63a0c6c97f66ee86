#pragma once

#include "gamecore/base/progress.h"
#include "gamecore/map/map.h"

#include <QByteArrayList>

#include <span>

namespace fuseyard {

/// A YAML value that knows its line. The typed readers refuse what is not exactly of their type.
struct YamlNode {
    enum class Type : std::uint8_t { Nothing, Scalar, List, Mapping };
    /// Why a value may not be what its writer meant. Reading it as free text refuses it.
    enum class Ambiguity : std::uint8_t {
        None,
        CutByComment, ///< As in "name: Level #1" and "colour: #ff0000".
        OnlyComment,  ///< It is empty, and an ordinary comment stands in its place. Only a secret is refused for that.
        OnlySyntax,   ///< It is empty because YAML gives its spelling a meaning, as with "null" and "|".
    };

    Type type = Type::Nothing;
    int line = 0;
    QString name = {}; ///< Its key, or that of the list it is in.
    std::string scalar = {};
    std::vector<YamlNode> children = {};

    Ambiguity ambiguity = Ambiguity::None;

    [[noreturn]] void refuse(const QString& cause, const QString& remedy = {}) const {
        refuseLine(line, cause, remedy);
    }

    QString text() const;
    /// For a keyword or a number. The caller checks it, so no doubt about what follows it matters.
    QString word() const;
    /// Text, or else a number or a flag, which any comment may follow.
    QString property() const;
    /// For a password, which must never be taken as empty by mistake.
    QString secret() const;
    int integer(int least, int most) const;
    double number(double least, double most) const;
    bool flag() const;
    /// The place of the value among `names`.
    int choice(std::span<const char* const> names) const;
    /// An empty value counts as an empty list, and as an empty mapping.
    std::span<const YamlNode> items() const;
    std::span<const YamlNode> entries() const;
    /// A mapping of scalars.
    Properties properties() const;

    /// Keys match in any letter case. Null when there is no such key.
    const YamlNode* find(const char* key) const;
    const YamlNode& require(const char* key) const;
    QString textOr(const char* key, const QString& fallback = {}) const;
    QString wordOr(const char* key) const;
    bool flagOr(const char* key, bool fallback) const;
    int integerOr(const char* key, int least, int most, int fallback) const;
    double numberOr(const char* key, double least, double most, double fallback) const;
    std::span<const YamlNode> itemsOf(const char* key) const;
    Properties propertiesOf(const char* key) const;
    /// The entries whose keys are not among `known`.
    std::vector<const YamlNode*> others(std::initializer_list<const char*> known) const;
    void refuseOthers(std::initializer_list<const char*> known) const;
};

/// A comment of a YAML file.
struct YamlComment {
    int line = 0;
    bool ownLine = false;
    bool blankFollows = false;
    QString text; ///< With its sign, and the blanks before that.
};

/// Parses one document. Refuses tags, anchors, aliases, repeated keys, deep nesting and unclosed quotes.
YamlNode parseYaml(const QByteArray& bytes, const Progress& progress = {},
                   std::vector<YamlComment>* comments = nullptr);

/// The remedy for a value that YAML would not read as text.
QString quotingAdvice();

/// `text` as a scalar that reads back the same, also inside { }: plain where that is safe, else quoted.
QByteArray yamlScalar(const QString& text);

} // namespace fuseyard
