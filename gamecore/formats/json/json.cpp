#include "gamecore/formats/json/json.h"

#include <charconv>
#include <cmath>
#include <cstring>

namespace fuseyard {

void Json::refuse(const QString& cause, const QString& remedy) const {
    throwAtLine(m_line, cause, remedy);
}

void Json::refuseType(const QString& expected) const {
    if (!exists())
        refuse(phrase("the key \"%1\" is missing", m_key));
    const QString subject = *m_key == '\0' ? phrase("the file") : '"' + excerpt(QString::fromUtf8(m_key)) + '"';
    if (isScalar())
        refuse(phrase("%1 must be %2, not \"%3\"", subject, expected, excerpt(verbatimText())));
    refuse(phrase("%1 must be %2", subject, expected));
}

void Json::expectObject() const {
    if (!isNull() && !isObject())
        refuseType(phrase("a set of \"key: value\" pairs"));
}

Json Json::operator[](const char* key) const {
    expectObject();
    if (isObject())
        for (const JsonValue* member = m_value + 1; member < m_value + m_value->span; member += member->span)
            if (std::strcmp(m_text + member->keyOffset, key) == 0)
                return {m_text, member, key, member->line};
    return {m_text, nullptr, key, m_line};
}

Json Json::find(const char* key) const {
    Json found(m_text, nullptr, key, m_line);
    for (const Json& member : members()) {
        if (qstricmp(member.key(), key) != 0)
            continue;
        if (found.exists())
            member.refuse(phrase("the key \"%1\" appears twice", key), phrase("Keep one of them"));
        found = member;
    }
    return found;
}

Json Json::require(const char* key) const {
    const Json found = find(key);
    if (!found.exists())
        refuse(phrase("the key \"%1\" is missing", key));
    return found;
}

std::vector<Json> Json::children() const {
    std::vector<Json> found;
    if (!exists())
        return found;
    for (const JsonValue* child = m_value + 1; child < m_value + m_value->span; child += child->span)
        found.push_back({m_text, child, isObject() ? m_text + child->keyOffset : m_key, child->line});
    return found;
}

std::vector<Json> Json::items() const {
    if (!isNull() && !isList())
        refuseType(phrase("a list"));
    return children();
}

std::vector<Json> Json::members() const {
    expectObject();
    return children();
}

double Json::toDouble() const {
    Q_ASSERT(type() == Type::Number);
    const char* start = m_text + m_value->textOffset;
    const char* end = start + m_value->textLength;
    // Nearly all numbers are small integers, which are much quicker to convert.
    int whole = 0;
    const auto parsed = std::from_chars(start, end, whole);
    if (parsed.ec == std::errc() && parsed.ptr == end)
        return whole;
    return QByteArrayView(start, end).toDouble();
}

int Json::integer(int least, int most) const {
    if (type() == Type::Number) {
        const double value = toDouble();
        if (value >= least && value <= most && value == std::floor(value))
            return static_cast<int>(value);
    }
    refuseType(phrase("a whole number from %1 to %2", least, most));
}

double Json::numberOr(double least, double most, double fallback) const {
    if (isNull())
        return fallback;
    if (type() == Type::Number) {
        const double value = toDouble();
        if (value >= least && value <= most)
            return value;
    }
    refuseType(phrase("a number from %1 to %2", least, most));
}

bool Json::flagOr(bool fallback) const {
    if (isNull())
        return fallback;
    if (type() != Type::Flag)
        refuseType(phrase("true or false"));
    return m_value->textLength != 0;
}

std::string_view Json::rawText() const {
    if (isNull())
        return "";
    if (!isScalar())
        refuse(phrase("\"%1\" must be a single value", excerpt(QString::fromUtf8(m_key))));
    if (type() == Type::Flag)
        return m_value->textLength != 0 ? "true" : "false";
    return {m_text + m_value->textOffset, m_value->textLength};
}

QString Json::verbatimText() const {
    const std::string_view raw = rawText();
    if (raw.find('\0') != std::string_view::npos)
        refuse(phrase("a text holds the character \\u0000"));
    return QString::fromUtf8(QByteArrayView(raw));
}

QString Json::text() const {
    return type() == Type::Number ? formatNumber(toDouble()) : verbatimText();
}

} // namespace fuseyard
