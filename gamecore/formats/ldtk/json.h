#pragma once

#include "gamecore/base/diagnostic_error.h"

#include <QPointF>

#include <vector>

namespace fuseyard::ldtk {

class JsonFile;

/// A file's values lie in one list, each followed by all that it holds.
struct JsonValue {
    enum Kind : std::uint8_t { Null, Flag, Number, Text, List, Object };

    Kind kind = Null;
    std::uint32_t span = 1; ///< Itself and all that it holds.
    const char* key = nullptr;
    const char* text = nullptr;
    double number = 0; ///< Also a flag, and the length of a text.
};

/// A value in a JsonFile, which must outlive it. One that is absent counts as null. The typed readers throw
/// DiagnosticError.
class Json {
public:
    bool isNull() const { return m_value == nullptr || is(JsonValue::Null); }
    bool isList() const { return is(JsonValue::List); }
    bool isObject() const { return is(JsonValue::Object); }
    Json operator[](const char* key) const;
    /// Null counts as an empty list.
    std::vector<Json> items() const;

    int integer(int least, int most) const;
    int integerOr(int least, int most, int fallback) const { return isNull() ? fallback : integer(least, most); }
    double numberOr(double least, double most, double fallback) const;
    bool flagOr(bool fallback) const;
    /// The first two numbers of a list, as a place in pixels.
    QPointF pair() const;
    /// Of a string, a number or a flag. Empty for null.
    QString text() const;

    int line() const;
    [[noreturn]] void refuse(const QString& cause, const QString& remedy = {}) const;

private:
    friend class JsonFile;
    Json(const JsonFile& file, const JsonValue* value, const char* key, const char* place)
        : m_file(&file), m_value(value), m_key(key), m_place(place) {}
    bool is(JsonValue::Kind kind) const { return m_value != nullptr && m_value->kind == kind; }
    [[noreturn]] void refuseType(const QString& expected) const;

    const JsonFile* m_file;
    const JsonValue* m_value;
    const char* m_key;
    const char* m_place; ///< The nearest key in the file, which tells the line.
};

/// LDtk spends a dozen values on each tile. As YamlNodes, a project of ordinary size would be past the limit on those.
/// RapidJSON's own Document, in Debian's version, does not compile with clang 19.
class JsonFile {
public:
    explicit JsonFile(const QByteArray& bytes);
    Json root() const { return {*this, m_values.data(), "", m_parsed.constData()}; }

private:
    friend class Json;
    int lineAt(qsizetype offset) const;

    QByteArray m_text;
    QByteArray m_parsed; ///< Holds the values' strings, at the offsets that they have in the text.
    std::vector<JsonValue> m_values;
};

} // namespace fuseyard::ldtk
