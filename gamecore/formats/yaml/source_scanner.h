#pragma once

#include "gamecore/formats/yaml/yaml.h"

namespace fuseyard {

/// Follows a YAML parser through its text, to tell what the parser's events leave out: how each value was spelt, and
/// where the comments are. Positions are bytes, and must come in the order of the text.
class SourceScanner {
public:
    /// The text must outlive it.
    explicit SourceScanner(QByteArrayView text) : m_text(text), m_hasHash(text.contains('#')) {}

    /// Refuses a tag or an anchor at the start of a node: "!secret" and "&secret" are meant as text.
    void checkNodeStart(qsizetype position, int line) const;
    /// Moves past the scalar at `position`, which the parser has read as `value`.
    YamlNode::Ambiguity passScalar(qsizetype position, std::string_view value);
    /// `position` is that of the word for null, or else of whatever follows the missing value.
    YamlNode::Ambiguity passNull(qsizetype position) const;
    /// Returns whether a colon follows the last scalar.
    bool colonFollows() const;

    /// Returns all comments. Call it after the last scalar has been passed.
    std::vector<YamlComment> comments() const;

private:
    /// A part of the text in which "#" begins no comment.
    struct Span {
        qsizetype start;
        qsizetype end;
    };

    char charAt(qsizetype position) const { return position < m_text.size() ? m_text[position] : '\n'; }
    qsizetype endOfLine(qsizetype position) const;
    qsizetype skipSpace(qsizetype position) const;
    QByteArrayView wordAt(qsizetype position) const;
    qsizetype endOfQuoted(qsizetype start) const;
    qsizetype endOfBlock(qsizetype start, std::string_view value) const;
    bool looksCutAt(qsizetype end) const;

    QByteArrayView m_text;
    bool m_hasHash;
    qsizetype m_scalarEnd = 0;
    std::vector<Span> m_literals;
};

} // namespace fuseyard
