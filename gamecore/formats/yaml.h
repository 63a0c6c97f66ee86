#pragma once

#include "gamecore/base/progress.h"
#include "gamecore/map/level.h"
#include "gamecore/map/own_prefabs.h"

#include <QByteArrayList>

#include <span>

namespace fuseyard {

/// A YAML value that knows its line. The typed readers refuse what is not exactly of their type.
struct YamlNode {
    enum class Type : std::uint8_t { Nothing, Scalar, List, Mapping };

    Type type = Type::Nothing;
    int line = 0;
    QString name = {}; ///< Its key, or that of the list it is in.
    std::string scalar = {};
    std::vector<YamlNode> children = {};
    bool quoted = false; ///< Tells a JSON string from a number or a flag.

    [[noreturn]] void refuse(const QString& cause, const QString& remedy = {}) const {
        refuseLine(line, cause, remedy);
    }

    QString text() const;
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
    bool flagOr(const char* key, bool fallback) const;
    int integerOr(const char* key, int least, int most, int fallback) const;
    double numberOr(const char* key, double least, double most, double fallback) const;
    std::span<const YamlNode> itemsOf(const char* key) const;
    Properties propertiesOf(const char* key) const;
    /// The entries whose keys are not among `known`.
    std::vector<const YamlNode*> others(std::initializer_list<const char*> known) const;
    void refuseOthers(std::initializer_list<const char*> known) const;
};

/// Parses one document. Refuses aliases, repeated keys, deep nesting and unclosed quotes.
YamlNode parseYaml(const QByteArray& bytes, const Progress& progress = {});

/// Parses JSON, with the same limits. A list of numbers under the key "data" becomes one value, with commas.
YamlNode parseJson(const QByteArray& bytes, const Progress& progress = {});

/// `text` as a scalar that reads back the same, also inside { }: plain where that is safe, else quoted.
QByteArray yamlScalar(const QString& text);

} // namespace fuseyard
