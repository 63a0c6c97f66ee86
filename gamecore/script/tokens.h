#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace fuseyard::script {

/// One word or sign of a Lua source.
struct Token {
    enum Kind : std::uint8_t {
        Name,
        Keyword,
        Number,
        PlainString, ///< In quotes and without escapes, so that `text` is its value.
        OtherString,
        Sign,
    };

    Kind kind = Sign;
    QString text = {};

    bool operator==(const Token&) const = default;
    bool isString() const { return kind == PlainString || kind == OtherString; }
    /// Whether it is one of these names, keywords or signs.
    bool isAnyOf(std::initializer_list<const char*> spellings) const;
    bool is(const char* spelling) const { return isAnyOf({spelling}); }
};

/// Splits a source as Lua 5.4 does, and drops its comments. Returns nothing if a part of it is not valid Lua.
std::optional<std::vector<Token>> tokenize(const QByteArray& source);

} // namespace fuseyard::script
