#include "gamecore/script/schema.h"

namespace fuseyard::script {

Result<ScriptValue> Property::parse(const QString& text) const {
    const auto refuse = [&](const QString& expected) {
        return failure(phrase("\"%1\" must be %2, not \"%3\"", QString::fromStdString(name), expected, excerpt(text)));
    };
    if (type == Flag) {
        if (const auto flag = parseFlag(text))
            return *flag;
        return refuse(phrase("true or false"));
    }
    if (type == Number) {
        if (const auto whole = parseInteger(text))
            return *whole;
        if (const auto number = parseNumber(text))
            return *number;
        return refuse(phrase("a number"));
    }
    if (type == Choice && !choices.contains(text))
        return refuse(phrase("one of %1", choices.join(", ")));
    // Texts in scripts cannot hold a zero.
    return QString(text).remove(QChar()).toStdString();
}

QString Property::defaultText() const {
    if (const auto* flag = std::get_if<bool>(&defaultValue))
        return *flag ? "true" : "false";
    if (const auto* whole = std::get_if<std::int64_t>(&defaultValue))
        return QString::number(*whole);
    if (const auto* number = std::get_if<double>(&defaultValue))
        return formatNumber(*number);
    const auto* text = std::get_if<std::string>(&defaultValue);
    return text ? QString::fromStdString(*text) : QString();
}

} // namespace fuseyard::script
