#include "gamecore/formats/ldtk/json.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/rapidjson.h"
#include "gamecore/formats/text_encoding.h"

#include <cmath>

namespace fuseyard::ldtk {
namespace {

class ValueCollector : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, ValueCollector> {
public:
    explicit ValueCollector(std::vector<JsonValue>& values) : m_values(values) {}

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON calls these by name.
    bool Null() { return add(JsonValue::Null); }
    bool Bool(bool value) { return add(JsonValue::Flag, value ? 1 : 0); }
    bool Int(int value) { return Double(value); }
    bool Uint(unsigned value) { return Double(value); }
    bool Int64(std::int64_t value) { return Double(static_cast<double>(value)); }
    bool Uint64(std::uint64_t value) { return Double(static_cast<double>(value)); }
    bool Double(double value) { return add(JsonValue::Number, value); }
    bool String(const char* text, rapidjson::SizeType length, bool) { return add(JsonValue::Text, length, text); }
    bool Key(const char* text, rapidjson::SizeType, bool) {
        m_key = text;
        return true;
    }
    bool StartObject() { return open(JsonValue::Object); }
    bool EndObject(rapidjson::SizeType) { return close(); }
    bool StartArray() { return open(JsonValue::List); }
    bool EndArray(rapidjson::SizeType) { return close(); }
    // NOLINTEND(readability-identifier-naming)

private:
    bool add(JsonValue::Kind kind, double number = 0, const char* text = nullptr) {
        constexpr std::size_t mostValues = 1 << 24;
        if (m_values.size() == mostValues)
            refuseLine(0, phrase("the file has more values than the limit of %1", mostValues));
        m_values.push_back({kind, 1, std::exchange(m_key, nullptr), text, number});
        return true;
    }

    bool open(JsonValue::Kind kind) {
        m_open.push_back(m_values.size());
        return add(kind);
    }

    bool close() {
        m_values[m_open.back()].span = static_cast<std::uint32_t>(m_values.size() - m_open.back());
        m_open.pop_back();
        return true;
    }

    std::vector<JsonValue>& m_values;
    std::vector<std::size_t> m_open;
    const char* m_key = nullptr;
};

} // namespace

JsonFile::JsonFile(const QByteArray& bytes) : m_text(valueOrRefuse(normaliseText(bytes))), m_parsed(m_text) {
    constexpr unsigned asTyped =
        rapidjson::kParseIterativeFlag | rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag;
    rapidjson::InsituStringStream stream(m_parsed.data());
    ValueCollector collector(m_values);
    if (const auto result = rapidjson::Reader().Parse < asTyped | rapidjson::kParseInsituFlag > (stream, collector);
        result.IsError())
        refuseLine(
            lineAt(static_cast<qsizetype>(result.Offset())),
            phrase("this is not valid JSON: %1", QString(rapidjson::GetParseError_En(result.Code())).chopped(1)));
}

int JsonFile::lineAt(qsizetype offset) const {
    return static_cast<int>(QByteArrayView(m_text).first(std::min(offset, m_text.size())).count('\n')) + 1;
}

int Json::line() const {
    return m_file->lineAt(m_place - m_file->m_parsed.constData());
}

void Json::refuse(const QString& cause, const QString& remedy) const {
    refuseLine(line(), cause, remedy);
}

void Json::refuseType(const QString& expected) const {
    if (!m_value)
        refuse(phrase("the key \"%1\" is missing", m_key));
    refuse(phrase("%1 must be %2", *m_key != '\0' ? QString("\"%1\"").arg(m_key) : phrase("the file"), expected));
}

Json Json::operator[](const char* key) const {
    if (!isNull() && !isObject())
        refuseType(phrase("a set of \"key: value\" pairs"));
    if (isObject())
        for (const JsonValue* member = m_value + 1; member < m_value + m_value->span; member += member->span)
            if (qstrcmp(member->key, key) == 0)
                return {*m_file, member, key, member->key};
    return {*m_file, nullptr, key, m_place};
}

std::vector<Json> Json::items() const {
    std::vector<Json> found;
    if (isNull())
        return found;
    if (!isList())
        refuseType(phrase("a list"));
    for (const JsonValue* item = m_value + 1; item < m_value + m_value->span; item += item->span) {
        const bool hasKey = item->kind == JsonValue::Object && item->span > 1;
        found.push_back({*m_file, item, m_key, hasKey ? item[1].key : m_place});
    }
    return found;
}

int Json::integer(int least, int most) const {
    const double value = is(JsonValue::Number) ? m_value->number : 0.5;
    if (value < least || value > most || value != std::floor(value))
        refuseType(phrase("a whole number from %1 to %2", least, most));
    return static_cast<int>(value);
}

double Json::numberOr(double least, double most, double fallback) const {
    if (isNull())
        return fallback;
    if (!is(JsonValue::Number) || m_value->number < least || m_value->number > most)
        refuseType(phrase("a number from %1 to %2", least, most));
    return m_value->number;
}

bool Json::flagOr(bool fallback) const {
    if (!isNull() && !is(JsonValue::Flag))
        refuseType(phrase("true or false"));
    return isNull() ? fallback : m_value->number != 0;
}

QPointF Json::pair() const {
    const std::vector<Json> parts = isList() ? items() : std::vector<Json>();
    if (parts.size() < 2)
        refuseType(phrase("a list of two numbers"));
    return {parts[0].numberOr(-limits::coordinate, limits::coordinate, 0),
            parts[1].numberOr(-limits::coordinate, limits::coordinate, 0)};
}

QString Json::text() const {
    if (isNull())
        return {};
    if (isList() || isObject())
        refuseType(phrase("a single value"));
    if (is(JsonValue::Flag))
        return m_value->number != 0 ? "true" : "false";
    if (is(JsonValue::Number))
        return formatNumber(m_value->number);
    if (qstrlen(m_value->text) != static_cast<std::size_t>(m_value->number))
        refuse(phrase("a text holds the character \\u0000"));
    return QString::fromUtf8(m_value->text);
}

} // namespace fuseyard::ldtk
