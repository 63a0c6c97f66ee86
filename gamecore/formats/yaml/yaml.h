#pragma once

#include "gamecore/base/progress.h"
#include "gamecore/map/map.h"

#include <QByteArrayList>

#include <span>

namespace fuseyard {

/// A YAML value that knows its line. The functions that expect a type throw DiagnosticError if the value has another.
struct YamlNode {
    /// `Nothing` is an empty value or null.
    enum class Type : std::uint8_t { Nothing, Scalar, List, Mapping };
    /// Says why YAML may have read a value differently from what its author meant. `text` refuses such a value.
    enum class Ambiguity : std::uint8_t {
        None,
        CutByComment, ///< A comment begins inside it, as in "name: Level #1" and "colour: #ff0000".
        OnlyComment,  ///< It is empty, and an ordinary comment stands in its place. Only `secret` refuses that.
        OnlySyntax,   ///< It is empty because YAML gives its spelling a meaning, as with "null" and "|".
    };

    Type type = Type::Nothing;
    int line = 0;
    QString name = {}; ///< Its key, or that of the list it is in.
    std::string scalar = {};
    std::vector<YamlNode> children = {};

    Ambiguity ambiguity = Ambiguity::None;

    [[noreturn]] void refuse(const QString& cause, const QString& remedy = {}) const {
        throwAtLine(line, cause, remedy);
    }

    /// Returns free text, such as a name.
    QString text() const;
    /// Returns a keyword or a number. The caller validates it, so a comment that follows closely does not matter.
    QString word() const;
    /// Returns a property's value. It is treated as a `word` if it is a number or a flag, and otherwise as `text`.
    QString property() const;
    /// Returns a password, which must never be taken as empty by mistake.
    QString secret() const;
    int integer(int least, int most) const;
    double number(double least, double most) const;
    bool flag() const;
    /// Returns the index of the value among `names`, which are in lower case.
    int choice(std::span<const char* const> names) const;
    /// Returns the value in lower case, and refuses one that is not among `names`.
    QString oneOf(const QStringList& names) const;
    /// An empty value counts as an empty list, and as an empty mapping.
    std::span<const YamlNode> items() const;
    std::span<const YamlNode> entries() const;
    /// Reads a mapping of scalars.
    Properties properties() const;

    /// Keys match in any letter case. Returns null if there is no such key.
    const YamlNode* find(const char* key) const;
    const YamlNode& require(const char* key) const;
    QString textOr(const char* key, const QString& fallback = {}) const;
    QString wordOr(const char* key) const;
    bool flagOr(const char* key, bool fallback) const;
    int integerOr(const char* key, int least, int most, int fallback) const;
    double numberOr(const char* key, double least, double most, double fallback) const;
    std::span<const YamlNode> itemsOf(const char* key) const;
    /// Is like `itemsOf`, but refuses more than `most` items.
    std::span<const YamlNode> itemsUpTo(const char* key, int most) const;
    Properties propertiesOf(const char* key) const;
    /// Returns the entries whose keys are not among `known`.
    std::vector<const YamlNode*> others(std::initializer_list<const char*> known) const;
    void refuseOthers(std::initializer_list<const char*> known) const;
};

/// A comment of a YAML file.
struct YamlComment {
    int line = 0;
    bool ownLine = false;      ///< Whether there are only blanks before it on its line.
    bool blankFollows = false; ///< Whether the next line is empty.
    QString text;              ///< It includes the # and the blanks before that.
};

/// Parses one document. Refuses tags, anchors, aliases, repeated keys, deep nesting and unclosed quotes.
YamlNode parseYaml(const QByteArray& bytes, const Progress& progress = {},
                   std::vector<YamlComment>* comments = nullptr);

/// Returns the remedy for a value that YAML would not read as text.
QString quotingAdvice();

/// Returns `text` as a scalar that reads back the same, also between braces. It is quoted only where necessary.
QByteArray yamlScalar(const QString& text);

} // namespace fuseyard
