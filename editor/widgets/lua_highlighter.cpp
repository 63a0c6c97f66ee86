#include "editor/widgets/lua_highlighter.h"

#include <QPlainTextEdit>
#include <QRegularExpression>

#include <array>

namespace fuseyard {

LuaHighlighter::LuaHighlighter(QPlainTextEdit& edit) : QSyntaxHighlighter(edit.document()), m_edit(edit) {}

// A long string or comment, such as [==[ ... ]==], may span lines. A block's state says which one is open at its end:
// -1 for none, and otherwise twice the number of equals signs, plus 1 for a comment.
void LuaHighlighter::highlightBlock(const QString& text) {
    // Groups 1 and 2 are the dashes and the equals signs of an opening long bracket. Each later group is one Role.
    constexpr int longBracketGroup = 2;
    static const QRegularExpression token(
        R"re((--)?\[(=*)\[|(--.*)|("(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?)|\b(\d[\w.]*|true|false|nil)\b)re"
        R"re(|\b(and|break|do|else|elseif|end|for|function|goto|if|in|local|not|or|repeat|return|then|until|while)\b)re"
        R"re(|\b(self|game|level|hud|camera|math|string|table|print|require|link|choice|i?pairs)\b|\w+)re");
    const auto roleOfState = [](int state) { return state % 2 == 1 ? Comment : Text; };
    int state = previousBlockState();
    for (qsizetype position = 0; position < text.size();) {
        if (state >= 0) {
            const QString closing = u']' + QString(state / 2, u'=') + u']';
            const qsizetype found = text.indexOf(closing, position);
            const qsizetype end = found < 0 ? text.size() : found + closing.size();
            colour(position, end, roleOfState(state));
            position = end;
            if (found >= 0)
                state = -1;
            continue;
        }
        const QRegularExpressionMatch match = token.match(text, position);
        if (!match.hasMatch())
            break;
        position = match.capturedEnd();
        const int group = match.lastCapturedIndex();
        if (group == longBracketGroup) {
            const bool isComment = match.capturedLength(1) > 0;
            state = static_cast<int>(match.capturedLength(longBracketGroup)) * 2 + int{isComment};
            colour(match.capturedStart(), position, roleOfState(state));
        } else if (group > longBracketGroup) {
            colour(match.capturedStart(), position, static_cast<Role>(group - longBracketGroup - 1));
        }
    }
    setCurrentBlockState(state);
}

void LuaHighlighter::colour(qsizetype from, qsizetype to, Role role) {
    constexpr std::array<QRgb, 5> onDark{0x9a93b8, 0x9bdc4a, 0xff9d5c, 0xc9a2ff, 0x6cc8ff};
    constexpr std::array<QRgb, 5> onLight{0x6b6585, 0x2a7a1e, 0xb04a00, 0x6a2fd0, 0x0a62a8};
    const bool isDark = m_edit.palette().color(QPalette::Base).lightness() < 128;
    setFormat(static_cast<int>(from), static_cast<int>(to - from), QColor(isDark ? onDark[role] : onLight[role]));
}

} // namespace fuseyard
