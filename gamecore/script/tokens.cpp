#include "gamecore/script/tokens.h"

#include <QRegularExpression>

namespace fuseyard::script {
namespace {

const QRegularExpression& tokenPattern() {
    static const QRegularExpression pattern(R"re(
          (?<blank>   \s++ | --\[(?<a>=*+)\[ .*? \]\k<a>\] | --[^\r\n]*+ )
        | (?<word>    [A-Za-z_]\w*+ )
        | (?<number>  0[xX](?:[pP][+-]|[\w.])*+ | \.?\d(?:[eE][+-]|[\w.])*+ )
        | (?<plain>   "[^"\\]*+" | '[^'\\]*+' )
        | (?<string>  "(?:[^"\\]++|\\.)*+" | '(?:[^'\\]++|\\.)*+' | \[(?<b>=*+)\[ .*? \]\k<b>\] )
        | (?<sign>    \.{2,3} | [=~<>]= | :: | << | >> | // | (?!\[[=\[])[-+*/%^\#&~|<>=(){}\[\];:,.] )
    )re",
                                            QRegularExpression::ExtendedPatternSyntaxOption |
                                                QRegularExpression::DotMatchesEverythingOption);
    return pattern;
}

Token tokenOf(const QRegularExpressionMatch& match) {
    static const QStringList keywords = QStringLiteral("and break do else elseif end false for function goto if in "
                                                       "local nil not or repeat return then true until while")
                                            .split(u' ');
    const QString text = match.captured();
    if (match.hasCaptured(u"word"))
        return {keywords.contains(text) ? Token::Keyword : Token::Name, text};
    if (match.hasCaptured(u"number"))
        return {Token::Number, text};
    if (match.hasCaptured(u"plain"))
        return {Token::PlainString, text.sliced(1, text.size() - 2)};
    return {match.hasCaptured(u"string") ? Token::OtherString : Token::Sign, text};
}

} // namespace

bool Token::isAnyOf(std::initializer_list<const char*> spellings) const {
    return !isString() &&
           std::ranges::any_of(spellings, [this](const char* spelling) { return text == QLatin1String(spelling); });
}

std::optional<std::vector<Token>> tokenize(const QByteArray& source) {
    const QString code = QString::fromUtf8(source);
    std::vector<Token> tokens;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : tokenPattern().globalMatch(
             code, 0, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption)) {
        if (!match.hasCaptured(u"blank"))
            tokens.push_back(tokenOf(match));
        done = match.capturedEnd();
    }
    if (done != code.size())
        return std::nullopt;
    return tokens;
}

} // namespace fuseyard::script
