#include "gamecore/formats/yaml/mapping_writer.h"

#include "gamecore/formats/yaml/yaml.h"

#include <QRegularExpression>

namespace fuseyard {

namespace {

/// YAML allows a key of over 1024 characters only after a question mark. `gap` then separates it from its colon.
QByteArray keyAndValue(const QByteArray& key, const QByteArray& value, const QByteArray& gap) {
    constexpr qsizetype longestBareKey = 1000;
    if (key.size() > longestBareKey)
        return "? " + key + gap + ": " + value;
    return key + ": " + value;
}

} // namespace

BlockMapping::BlockMapping(QByteArray& out, int depth)
    : m_out(out), m_indent(qsizetype{depth} * 4, ' '), m_needsDash(depth > 0) {}

void BlockMapping::line(const char* key, const QByteArray& value) {
    m_out += m_needsDash ? m_indent.chopped(2) + "- " : m_indent;
    m_needsDash = false;
    m_out += key + QByteArray(value.isEmpty() ? ":" : ": ") + value + '\n';
}

void BlockMapping::text(const char* key, const QString& value) {
    if (!value.isEmpty())
        line(key, yamlScalar(value));
}

void BlockMapping::number(const char* key, double value, double defaultValue) {
    if (value != defaultValue)
        line(key, formatNumber(value).toUtf8());
}

void BlockMapping::flag(const char* key, bool value, bool defaultValue) {
    if (value != defaultValue)
        line(key, value ? "true" : "false");
}

void BlockMapping::properties(const char* key, const Properties& values) {
    if (!values.empty())
        line(key);
    for (const auto& [name, value] : values)
        entry(name, yamlScalar(value));
}

void BlockMapping::child(const QByteArray& text) {
    m_out += childIndent() + text + '\n';
}

void BlockMapping::entry(const QString& name, const QByteArray& value) {
    child(keyAndValue(yamlScalar(name), value, '\n' + childIndent()));
}

void BlockMapping::literalEntry(const QString& name, const QByteArray& text) {
    Q_ASSERT(fitsLiteral(text));
    const bool endsLine = text.endsWith('\n');
    entry(name, endsLine ? "|" : "|-");
    for (const QByteArray& line : text.chopped(endsLine ? 1 : 0).split('\n'))
        m_out += line.isEmpty() ? QByteArray("\n") : childIndent() + "  " + line + '\n';
}

bool BlockMapping::fitsLiteral(const QByteArray& text) {
    static const QRegularExpression unfit(R"(\A\s|\s\n\z|[ \t]\z|[^\P{C}\t\n]|[\p{Zl}\p{Zp}])");
    const QString decoded = QString::fromUtf8(text);
    return !text.isEmpty() && decoded.toUtf8() == text && !decoded.contains(unfit);
}

FlowMapping& FlowMapping::add(const QByteArray& key, const QByteArray& value) {
    m_parts << keyAndValue(key, value, " ");
    return *this;
}

FlowMapping& FlowMapping::text(const char* key, const QString& value) {
    if (!value.isEmpty())
        add(key, yamlScalar(value));
    return *this;
}

FlowMapping& FlowMapping::number(const char* key, double value, std::optional<double> defaultValue) {
    if (value != defaultValue)
        add(key, formatNumber(value).toUtf8());
    return *this;
}

FlowMapping& FlowMapping::flag(const char* key, bool value) {
    if (value)
        add(key, "true");
    return *this;
}

FlowMapping& FlowMapping::list(const char* key, const QByteArrayList& items) {
    if (!items.isEmpty())
        add(key, '[' + items.join(", ") + ']');
    return *this;
}

FlowMapping& FlowMapping::nested(const char* key, const FlowMapping& inner) {
    if (!inner.m_parts.isEmpty())
        add(key, inner.line());
    return *this;
}

} // namespace fuseyard
