#pragma once

#include <QSyntaxHighlighter>

class QPlainTextEdit;

namespace fuseyard {

/// Colours the Lua code of a text field, to suit the field's light or dark palette.
class LuaHighlighter final : public QSyntaxHighlighter {
public:
    /// The field's document owns the highlighter.
    explicit LuaHighlighter(QPlainTextEdit& edit);

protected:
    void highlightBlock(const QString& text) override;

private:
    /// These are in the order of their groups in the regular expression for tokens.
    enum Role : std::uint8_t { Comment, Text, Constant, Keyword, Api };

    void colour(qsizetype from, qsizetype to, Role role);

    const QPlainTextEdit& m_edit;
};

} // namespace fuseyard
