#pragma once

#include <QString>

#include <optional>
#include <type_traits>

namespace fuseyard {

/// Translates a text, for code that has no QObject to call tr() on.
QString translated(const char* sentence);

/// The shortest decimal that reads back as `value`, whatever the locale.
QString formatNumber(double value);

/// A translated sentence with %1, %2... filled in one pass, so a "%2" in a user's text stays as it is.
template <class... Parts>
QString phrase(const char* sentence, const Parts&... parts) {
    [[maybe_unused]] const auto asText = []<class T>(const T& part) {
        if constexpr (std::is_arithmetic_v<T>)
            return formatNumber(static_cast<double>(part));
        else
            return QString(part);
    };
    if constexpr (sizeof...(parts) == 0)
        return translated(sentence);
    else
        return translated(sentence).arg(asText(parts)...);
}

/// Reads decimal digits only, so "010" is ten.
std::optional<std::int64_t> parseInteger(QStringView text);
/// Reads a finite number with a decimal point, whatever the locale.
std::optional<double> parseNumber(QStringView text);
/// Reads true or false, yes or no, on or off, and 1 or 0, in any letter case.
std::optional<bool> parseFlag(QStringView text);

/// A short, printable piece of a user's text, to quote in a message.
QString excerpt(QStringView text);

} // namespace fuseyard
