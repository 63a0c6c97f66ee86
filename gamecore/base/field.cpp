#include "gamecore/base/field.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/path.h"

#include <QCryptographicHash>
#include <QStringList>
#include <QtEndian>

namespace fuseyard {

TextKey textKeyOf(const QString& text) {
    constexpr quint32 largestKey = (1U << 30U) - 1;
    if (text.isEmpty())
        return 0;
    const QByteArray hash = QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
    return static_cast<TextKey>(qFromBigEndian<quint32>(hash.constData()) % largestKey + 1);
}

Result<std::int32_t> FieldInfo::parse(const QString& text) const {
    const auto refuse = [&](const QString& expected) {
        return failure(phrase("\"%1\" must be %2, not \"%3\"", name, expected, excerpt(text)));
    };
    switch (type) {
    case FieldType::Flag:
        if (const auto flag = parseFlag(text))
            return *flag ? 1 : 0;
        return refuse(phrase("true or false"));
    case FieldType::Choice: {
        const QStringList names(choices.begin(), choices.end());
        if (const qsizetype index = names.indexOf(text.trimmed().toLower()); index >= 0)
            return static_cast<std::int32_t>(index);
        return refuse(phrase("one of %1", names.join(", ")));
    }
    case FieldType::Length: {
        const auto units = parseNumber(text);
        if (units && *units * Fixed::scale >= least && *units * Fixed::scale <= most)
            return Fixed::nearest(*units).raw();
        return refuse(phrase("a number from %1 to %2", format(least), format(most)));
    }
    case FieldType::Colour: {
        const QByteArray digits = text.trimmed().toLatin1().toLower().mid(1);
        if (text.trimmed().startsWith(u'#') && digits.size() == 6 && QByteArray::fromHex(digits).toHex() == digits)
            return digits.toInt(nullptr, 16);
        return refuse(phrase("a colour such as #ffc93c"));
    }
    case FieldType::Path:
        if (!Path::parse(text))
            return refuse(phrase("up to %1 points such as 128,0 128,-64, each at most %2 units from the object",
                                 Path::mostPoints, Path::farthest));
        return textKeyOf(text.trimmed());
    case FieldType::Text:
    case FieldType::Link:
    case FieldType::Level:
        return textKeyOf(text.trimmed());
    case FieldType::Integer:
        break;
    }
    if (const auto whole = parseInteger(text); whole && *whole >= least && *whole <= most)
        return static_cast<std::int32_t>(*whole);
    return refuse(phrase("a whole number from %1 to %2", least, most));
}

QString FieldInfo::format(std::int32_t raw) const {
    switch (type) {
    case FieldType::Flag:
        return raw != 0 ? "true" : "false";
    case FieldType::Choice:
        return at(choices, raw);
    case FieldType::Length:
        return formatNumber(Fixed::fromRaw(raw).toDouble());
    case FieldType::Colour:
        return QString("#%1").arg(raw, 6, 16, QChar(u'0'));
    case FieldType::Text:
    case FieldType::Link:
    case FieldType::Level:
    case FieldType::Path:
        return {};
    case FieldType::Integer:
        break;
    }
    return QString::number(raw);
}

bool StructView::hasSameValuesAs(StructView other) const {
    Q_ASSERT(m_fields.data() == other.m_fields.data());
    const auto isEqual = [&](const FieldInfo& field) { return get(field) == other.get(field); };
    return hasSameBytesAs(other) || std::ranges::all_of(m_fields, isEqual);
}

void StructView::listProperties(const QString& prefix, std::vector<PropertyValue>& into) const {
    for (const FieldInfo& field : m_fields)
        if (field.authored)
            into.push_back({prefix + field.name, &field, get(field)});
}

Result<bool> StructRef::setProperty(const QString& name, const QString& text) const {
    const Fields all = fields();
    const FieldInfo* field = findNamed(all, name);
    if (!field || !field->authored)
        return false;
    const auto raw = field->parse(text);
    if (!raw)
        return failure(raw.error());
    set(*field, *raw);
    return true;
}

} // namespace fuseyard
