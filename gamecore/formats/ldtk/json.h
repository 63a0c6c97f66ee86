#pragma once

#include "gamecore/formats/rapidjson.h"
#include "gamecore/formats/refusal.h"

#include <QPointF>

namespace fuseyard::ldtk {

class JsonFile;

/// A value in a JsonFile, which must outlive it. One that is absent counts as null. The typed readers throw Refusal.
class Json {
public:
    bool isNull() const { return m_value == nullptr || m_value->IsNull(); }
    bool isList() const { return m_value != nullptr && m_value->IsArray(); }
    bool isObject() const { return m_value != nullptr && m_value->IsObject(); }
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
    Json(const JsonFile& file, const rapidjson::Value* value, const char* key, const char* place)
        : m_file(&file), m_value(value), m_key(key), m_place(place) {}
    [[noreturn]] void refuseType(const QString& expected) const;

    const JsonFile* m_file;
    const rapidjson::Value* m_value;
    const char* m_key;
    const char* m_place; ///< The nearest key in the file, which tells the line.
};

/// LDtk spends a dozen values on each tile. As YamlNodes, a project of ordinary size would be past the limit on those.
class JsonFile {
public:
    explicit JsonFile(const QByteArray& bytes);
    Json root() const { return {*this, &m_document, "", m_parsed.constData()}; }

private:
    friend class Json;
    int lineAt(qsizetype offset) const;

    QByteArray m_text;
    QByteArray m_parsed; ///< Holds the document's strings, at the offsets that they have in the text.
    rapidjson::Document m_document;
};

} // namespace fuseyard::ldtk
