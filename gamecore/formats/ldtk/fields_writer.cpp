#include "gamecore/formats/ldtk/fields_writer.h"

#include "gamecore/formats/json/json_text.h"
#include "gamecore/formats/ldtk/schema.h"
#include "gamecore/map/assets.h"

#include <QRegularExpression>

namespace fuseyard::ldtk {
namespace {

/// LDtk stores a value twice: as games read it, and as its editor does.
struct FieldValue {
    QByteArray forGames;
    QByteArray forEditor;
};

FieldValue wrapped(const QByteArray& forGames, const char* wrapper, const QByteArray& parameter) {
    return {forGames, R"({ "id": ")" + QByteArray(wrapper) + R"(", "params": [)" + parameter + "] }"};
}

/// Returns nothing for a text that is no value of that type, and for the types that refer to something.
std::optional<FieldValue> fieldValueOf(const QString& type, const QString& text) {
    static const QRegularExpression point(R"(\A(-?\d{1,6}) (-?\d{1,6})\z)");
    static const QRegularExpression colour(R"(\A#[[:xdigit:]]{6}\z)");
    const std::optional<double> number = parseNumber(text);
    const std::optional<bool> flag = parseFlag(text);
    if ((type == u"Int" && parseInteger(text)) || (type == u"Float" && number)) {
        const QByteArray digits = formatNumber(number.value_or(0)).toUtf8();
        return wrapped(digits, type == u"Int" ? "V_Int" : "V_Float", digits);
    }
    if (type == u"Bool" && flag)
        return wrapped(*flag ? "true" : "false", "V_Bool", *flag ? "true" : "false");
    if (type == u"Color" && text.contains(colour))
        return wrapped(json_text::quoted(text), "V_Int", QByteArray::number(text.sliced(1).toInt(nullptr, 16)));
    if (const QRegularExpressionMatch match = point.match(text); type == u"Point" && match.hasMatch()) {
        const int x = match.captured(1).toInt();
        const int y = match.captured(2).toInt();
        return wrapped(QString(R"({ "cx": %1, "cy": %2 })").arg(x).arg(y).toUtf8(), "V_String",
                       json_text::quoted(QString("%1,%2").arg(x).arg(y)));
    }
    if (type == u"String" || type == u"Multilines" || type == u"FilePath" || type.contains("Enum."))
        return wrapped(json_text::quoted(text), "V_String", json_text::quoted(text));
    return std::nullopt;
}

/// Returns false, and changes nothing, if the value does not suit the field. An empty value is none.
bool putField(const Json& field, const QString& value, QByteArray& text) {
    const QLatin1String listPrefix("Array<");
    QString type = field["__type"].text();
    const bool isList = type.startsWith(listPrefix);
    if (isList)
        type = type.sliced(listPrefix.size()).section(u'>', 0, 0);
    QByteArrayList forGames;
    QByteArrayList forEditor;
    for (const QString& part : isList ? value.split(", ") : QStringList{value}) {
        const std::optional<FieldValue> stored = fieldValueOf(type, part);
        if (part.isEmpty())
            continue;
        if (!stored)
            return false;
        forGames << stored->forGames;
        forEditor << stored->forEditor;
    }
    json_text::replaceMember(text, "__value", isList ? '[' + forGames.join(", ") + ']' : forGames.value(0, "null"));
    json_text::replaceMember(text, "realEditorValues", '[' + forEditor.join(", ") + ']');
    return true;
}

} // namespace

void putFields(const Json& owner, const Properties& edited, const Properties& saved, QByteArray& text,
               Export& prepared) {
    if (edited == saved)
        return;
    const QByteArray list = json_text::member(text, "fieldInstances");
    QByteArrayList fields = json_text::items(list);
    std::set<QString> written;
    for (int index = 0; const Json& field : owner["fieldInstances"].items()) {
        const QString key = field["__identifier"].text() + (field["__value"].isList() ? "[]" : "");
        const QString value = propertyOf(edited, key);
        if (value != propertyOf(saved, key) && putField(field, value, fields[index]))
            written.insert(key);
        ++index;
    }
    json_text::replaceMember(text, "fieldInstances", json_text::withItems(list, fields));
    for (const auto& [key, value] : edited)
        if (value != propertyOf(saved, key) && !written.contains(key))
            prepared.lose(
                phrase("the property \"%1\" is left out, as no field of the project can hold it", excerpt(key)));
}

QByteArray textOfNewField(const Json& definition) {
    const QString type = definition["__type"].text();
    const std::vector<Json> given = definition["defaultOverride"]["params"].items();
    const bool isList = definition["isArray"].flagOr(false);
    const bool isNumber = type == u"Int" || type == u"Float";
    std::optional<FieldValue> value;
    if (!given.empty() && type == u"Color")
        value = fieldValueOf(type, QString("#%1").arg(given.front().integer(0, 0xffffff), 6, 16, QChar(u'0')));
    else if (!given.empty() && !isList)
        value = fieldValueOf(type, given.front().text());
    else if (type == u"Bool" || (isNumber && !definition["canBeNull"].flagOr(true)))
        value = fieldValueOf(type, "0");
    const QByteArray usual = isList ? "[]" : "null";
    return R"({ "__identifier": )" + json_text::quoted(definition["identifier"].text()) + R"(, "__type": )" +
           json_text::quoted(type) + R"(, "__value": )" + (value ? value->forGames : usual) +
           R"(, "__tile": null, "defUid": )" + QByteArray::number(definition["uid"].integer(0, lastUid)) +
           R"(, "realEditorValues": [] })";
}

} // namespace fuseyard::ldtk
