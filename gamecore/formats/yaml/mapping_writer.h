#pragma once

#include "gamecore/map/level.h"

#include <QByteArrayList>

/// Writes YAML with a fixed layout, so that equal data gives equal bytes and diffs stay small. Keys whose values are
/// empty or the default are left out.
namespace fuseyard {

/// Appends the keys of one block mapping to a text, each on a line of its own.
class BlockMapping {
public:
    /// `depth` is the number of lists that the mapping lies in. Unless it is 0, the first key begins a list item.
    BlockMapping(QByteArray& out, int depth);

    /// Writes `value` as it is. Without one, the key's children must follow.
    void line(const char* key, const QByteArray& value = {});
    void text(const char* key, const QString& value);
    void number(const char* key, double value, double defaultValue = 0);
    void flag(const char* key, bool value, bool defaultValue);
    void properties(const char* key, const Properties& values);

    /// Writes a line that is indented below the last key.
    void child(const QByteArray& text);
    /// Writes such a line with a key of any text.
    void entry(const QString& name, const QByteArray& value);
    /// Writes such a key with the lines of a text below it, as they are. The text must pass `fitsLiteral`.
    void literalEntry(const QString& name, const QByteArray& text);
    /// Returns whether the bytes are text that YAML would read back exactly.
    static bool fitsLiteral(const QByteArray& text);
    QByteArray childIndent() const { return m_indent + "  "; }

private:
    QByteArray& m_out;
    QByteArray m_indent;
    bool m_needsDash;
};

/// Builds a mapping that takes one line, between braces.
class FlowMapping {
public:
    /// Adds the key and the value as they are.
    FlowMapping& add(const QByteArray& key, const QByteArray& value);
    FlowMapping& text(const char* key, const QString& value);
    /// Without a default value, the number is always written.
    FlowMapping& number(const char* key, double value, std::optional<double> defaultValue = 0);
    FlowMapping& flag(const char* key, bool value);
    /// Adds the items as they are, between brackets.
    FlowMapping& list(const char* key, const QByteArrayList& items);
    FlowMapping& nested(const char* key, const FlowMapping& inner);

    QByteArray line() const { return '{' + m_parts.join(", ") + '}'; }

private:
    QByteArrayList m_parts;
};

} // namespace fuseyard
