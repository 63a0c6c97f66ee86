#include "gamecore/formats/ldtk/json.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/files.h"

#include <cmath>

namespace fuseyard::ldtk {

JsonFile::JsonFile(const QByteArray& bytes)
    : m_text(valueOrRefuse(normaliseText(bytes, StrayBytes::Refuse))), m_parsed(m_text) {
    constexpr unsigned asTyped =
        rapidjson::kParseIterativeFlag | rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag;
    if (m_document.ParseInsitu<asTyped>(m_parsed.data()).HasParseError())
        refuseLine(lineAt(static_cast<qsizetype>(m_document.GetErrorOffset())),
                   phrase("this is not valid JSON: %1",
                          QString(rapidjson::GetParseError_En(m_document.GetParseError())).chopped(1)));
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
        if (const auto member = m_value->FindMember(key); member != m_value->MemberEnd())
            return {*m_file, &member->value, key, member->name.GetString()};
    return {*m_file, nullptr, key, m_place};
}

std::vector<Json> Json::items() const {
    std::vector<Json> found;
    if (isNull())
        return found;
    if (!isList())
        refuseType(phrase("a list"));
    found.reserve(m_value->Size());
    for (const rapidjson::Value& item : m_value->GetArray()) {
        const bool hasKey = item.IsObject() && !item.ObjectEmpty();
        found.push_back({*m_file, &item, m_key, hasKey ? item.MemberBegin()->name.GetString() : m_place});
    }
    return found;
}

int Json::integer(int least, int most) const {
    const double value = !isNull() && m_value->IsNumber() ? m_value->GetDouble() : 0.5;
    if (value < least || value > most || value != std::floor(value))
        refuseType(phrase("a whole number from %1 to %2", least, most));
    return static_cast<int>(value);
}

double Json::numberOr(double least, double most, double fallback) const {
    if (isNull())
        return fallback;
    if (!m_value->IsNumber() || m_value->GetDouble() < least || m_value->GetDouble() > most)
        refuseType(phrase("a number from %1 to %2", least, most));
    return m_value->GetDouble();
}

bool Json::flagOr(bool fallback) const {
    if (!isNull() && !m_value->IsBool())
        refuseType(phrase("true or false"));
    return isNull() ? fallback : m_value->GetBool();
}

QPointF Json::pair() const {
    if (!isList() || m_value->Size() < 2)
        refuseType(phrase("a list of two numbers"));
    const auto part = [this](rapidjson::SizeType index) {
        return Json(*m_file, &(*m_value)[index], m_key, m_place).numberOr(-limits::coordinate, limits::coordinate, 0);
    };
    return {part(0), part(1)};
}

QString Json::text() const {
    if (isNull())
        return {};
    if (isList() || isObject())
        refuseType(phrase("a single value"));
    if (m_value->IsBool())
        return m_value->GetBool() ? "true" : "false";
    if (m_value->IsNumber())
        return formatNumber(m_value->GetDouble());
    if (qstrlen(m_value->GetString()) != m_value->GetStringLength())
        refuse(phrase("a text holds the character \\u0000"));
    return QString::fromUtf8(m_value->GetString());
}

} // namespace fuseyard::ldtk
