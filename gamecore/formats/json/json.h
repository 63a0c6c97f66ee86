#pragma once

#include "gamecore/base/progress.h"

#include <string_view>
#include <vector>

/// The one JSON tree of the map formats.
///
/// QJsonDocument does not fit: it tells no lines, accepts repeated keys, forgets how a number was written, and takes 16
/// bytes for each cell of a layer. RapidJSON's own Document, in Debian's version, does not compile with clang 19. So
/// RapidJSON only parses, and the values are stored here.
namespace fuseyard {

/// The storage of one value. A document's values lie in one list, and each is followed by all that it contains.
struct JsonValue {
    /// `Cells` is a list of numbers that is stored as one text, such as "1,2,3,".
    enum class Type : std::uint8_t { Null, Flag, Number, String, Cells, List, Object };

    Type type = Type::Null;
    int line = 0;                 ///< For a member of an object, this is the line of its key.
    std::uint32_t span = 1;       ///< The number of values that it takes up in the list, including itself.
    std::uint32_t keyOffset = 0;  ///< Where its key begins in the document's text.
    std::uint32_t textOffset = 0; ///< Where a scalar begins in the document's text.
    std::uint32_t textLength = 0; ///< For a flag, this is 1 for true and 0 for false.
};

/// Refers to a value in a JsonDocument, which must outlive it. A member that is absent counts as null. The functions
/// that expect a type throw DiagnosticError, with the key and the line, if the value has another.
class Json {
public:
    using Type = JsonValue::Type;

    Type type() const { return m_value ? m_value->type : Type::Null; }
    bool exists() const { return m_value != nullptr; }
    bool isNull() const { return type() == Type::Null; }
    bool isList() const { return type() == Type::List; }
    bool isObject() const { return type() == Type::Object; }
    bool isScalar() const { return !isNull() && !isList() && !isObject(); }

    /// Returns its key, or that of the list that it is in.
    const char* key() const { return m_key; }
    int line() const { return m_line; }

    Json operator[](const char* key) const;
    /// Finds a member whose key has any letter case. It refuses an object in which several match.
    Json find(const char* key) const;
    /// Is like `find`, but refuses an object without that member.
    Json require(const char* key) const;

    /// Returns the items of a list or the members of an object, and none for any other value.
    std::vector<Json> children() const;
    /// Expects a list. Null counts as an empty one.
    std::vector<Json> items() const;
    /// Expects an object. Null counts as an empty one.
    std::vector<Json> members() const;

    int integer(int least, int most) const;
    int integerOr(int least, int most, int fallback) const { return isNull() ? fallback : integer(least, most); }
    double numberOr(double least, double most, double fallback) const;
    bool flagOr(bool fallback) const;

    /// Returns a scalar in UTF-8, with a number exactly as it was written, or an empty text for null. Strings and cells
    /// are followed by a zero byte.
    std::string_view rawText() const;
    /// Returns `rawText` decoded.
    QString verbatimText() const;
    /// Is like `verbatimText`, but gives a number in its shortest form.
    QString text() const;

    [[noreturn]] void refuse(const QString& cause, const QString& remedy = {}) const;
    /// Says that the value must be `expected`, such as "a list", or that it is missing.
    [[noreturn]] void refuseType(const QString& expected) const;

private:
    friend class JsonDocument;

    Json(const char* text, const JsonValue* value, const char* key, int line)
        : m_text(text), m_value(value), m_key(key), m_line(line) {}

    void expectObject() const;
    /// The value must be a number.
    double toDouble() const;

    const char* m_text; ///< The document's text.
    const JsonValue* m_value;
    const char* m_key;
    int m_line;
};

/// A parsed JSON file, which may have comments and trailing commas. The text is parsed in place, and each value takes
/// 24 more bytes. So pass the bytes with `std::move` where possible.
class JsonDocument {
public:
    /// Says how strictly a file is checked, and how its lists are stored.
    enum class Mode : std::uint8_t {
        /// Refuses repeated keys, applies `limits::values` and `limits::nesting`, and stores each list under the key
        /// "data" as `Cells`. This suits Tiled.
        CheckedWithCells,
        /// Allows about 16 million values at any depth. This suits LDtk, which spends a dozen values on each tile.
        Large,
    };

    /// Throws DiagnosticError.
    JsonDocument(QByteArray bytes, Mode mode, const Progress& progress = {});

    Json root() const { return {m_text.constData(), m_values.data(), "", m_values.front().line}; }

private:
    QByteArray m_text;
    std::vector<JsonValue> m_values;
};

} // namespace fuseyard
