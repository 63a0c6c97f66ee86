#include "gamecore/formats/yaml/source_scanner.h"

#include <algorithm>

namespace fuseyard {
namespace {

using Ambiguity = YamlNode::Ambiguity;

bool isSpace(char character) {
    return character == ' ' || character == '\t' || character == '\n';
}

/// Returns the indentation of the first line that is not blank.
qsizetype firstIndent(QByteArrayView lines) {
    qsizetype indent = 0;
    for (const char character : lines) {
        if (character != ' ' && character != '\n')
            break;
        indent = character == ' ' ? indent + 1 : 0;
    }
    return indent;
}

bool isAnyOf(QByteArrayView word, std::initializer_list<QByteArrayView> words) {
    return std::ranges::find(words, word) != words.end();
}

} // namespace

qsizetype SourceScanner::endOfLine(qsizetype position) const {
    const qsizetype end = m_text.indexOf('\n', position);
    return end < 0 ? m_text.size() : end;
}

qsizetype SourceScanner::skipSpace(qsizetype position) const {
    while (position < m_text.size() && isSpace(m_text[position]))
        ++position;
    return position;
}

QByteArrayView SourceScanner::wordAt(qsizetype position) const {
    const QByteArrayView rest = m_text.sliced(std::min(position, m_text.size()));
    const auto end = std::ranges::find_if(rest, [](char c) { return isSpace(c) || c == ',' || c == '}' || c == ']'; });
    return rest.first(end - rest.begin());
}

void SourceScanner::checkNodeStart(qsizetype position, int line) const {
    const char first = charAt(position);
    if (first == '&')
        throwAtLine(line, phrase("YAML reads a word that begins with & as an anchor, and not as text"),
                    quotingAdvice());
    if (first == '!' && !isAnyOf(wordAt(position), {"!!str", "!!int", "!!float", "!!bool", "!!seq", "!!map"}))
        throwAtLine(line, phrase("YAML reads a word that begins with ! as a tag, and not as text"), quotingAdvice());
}

qsizetype SourceScanner::endOfQuoted(qsizetype start) const {
    const char quote = m_text[start];
    for (qsizetype place = start + 1; place < m_text.size(); ++place) {
        // Between double quotes a backslash escapes, and between single quotes a doubled quote does.
        const bool escapes =
            quote == '"' ? m_text[place] == '\\' : m_text[place] == quote && charAt(place + 1) == quote;
        if (escapes)
            ++place;
        else if (m_text[place] == quote)
            return place + 1;
    }
    return m_text.size();
}

/// `start` is that of the line after the "|" or ">". The block's lines are those indented as far as its first.
qsizetype SourceScanner::endOfBlock(qsizetype start, std::string_view value) const {
    const qsizetype indent = firstIndent(m_text.sliced(start)) - firstIndent(QByteArrayView(value));
    qsizetype end = start;
    while (end < m_text.size()) {
        const QByteArrayView line = m_text.sliced(end, endOfLine(end) - end);
        if (!line.trimmed().isEmpty() && firstIndent(line) < indent)
            break;
        end += line.size() + 1;
    }
    return std::min(end, m_text.size());
}

/// Returns whether the comment after a plain value reads as more of it, as in "Level #1" or "red #ff0000". A comment
/// that is meant as one has a space after its sign, more than one before it, or several words.
bool SourceScanner::looksCutAt(qsizetype end) const {
    if (charAt(end) != ' ' || charAt(end + 1) != '#' || isSpace(charAt(end + 2)) || charAt(end + 2) == '#')
        return false;
    const QByteArrayView comment = m_text.sliced(end + 2, endOfLine(end) - end - 2).trimmed();
    return (comment.front() >= '0' && comment.front() <= '9') || !comment.contains(' ');
}

Ambiguity SourceScanner::passScalar(qsizetype position, std::string_view value) {
    const bool tagged = charAt(position) == '!';
    if (tagged)
        position = skipSpace(position + wordAt(position).size());
    position = std::min(position, m_text.size());
    const char first = charAt(position);
    if (first == '"' || first == '\'') {
        m_scalarEnd = endOfQuoted(position);
        if (m_hasHash)
            m_literals.push_back({position, m_scalarEnd});
        return Ambiguity::None;
    }
    m_scalarEnd = position;
    if (value.find_first_not_of(" \n") == std::string_view::npos)
        return tagged || first == '|' || first == '>' ? Ambiguity::OnlySyntax : Ambiguity::None;
    if (first == '|' || first == '>') {
        if (m_hasHash) {
            const qsizetype start = std::min(endOfLine(position) + 1, m_text.size());
            m_scalarEnd = endOfBlock(start, value);
            m_literals.push_back({start, m_scalarEnd});
        }
        return Ambiguity::None;
    }
    // A plain value that is folded over several lines is not as it stands in the text.
    if (!m_text.sliced(position).startsWith(QByteArrayView(value)))
        return Ambiguity::None;
    m_scalarEnd += std::ssize(value);
    return looksCutAt(m_scalarEnd) ? Ambiguity::CutByComment : Ambiguity::None;
}

Ambiguity SourceScanner::passNull(qsizetype position) const {
    if (isAnyOf(wordAt(position), {"~", "null", "Null", "NULL"}))
        return Ambiguity::OnlySyntax;
    // Only the two lines after the last scalar can hold this value's colon or dash, short of comments in between.
    const qsizetype end = std::min({position, m_text.size(), endOfLine(endOfLine(m_scalarEnd) + 1)});
    for (qsizetype start = m_scalarEnd; m_hasHash && start < end; start = endOfLine(start) + 1) {
        const QByteArrayView line = m_text.sliced(start, endOfLine(start) - start);
        const qsizetype hash = line.indexOf('#');
        if (hash > 0 && start + hash < end && isAnyOf(line.first(hash).trimmed(), {":", "-"}))
            return isSpace(charAt(start + hash + 1)) ? Ambiguity::OnlyComment : Ambiguity::CutByComment;
    }
    return Ambiguity::None;
}

bool SourceScanner::colonFollows() const {
    return charAt(skipSpace(m_scalarEnd)) == ':';
}

std::vector<YamlComment> SourceScanner::comments() const {
    std::vector<YamlComment> found;
    auto literal = m_literals.begin();
    int line = 1;
    qsizetype counted = 0;
    for (qsizetype hash = m_text.indexOf('#'); hash >= 0; hash = m_text.indexOf('#', hash + 1)) {
        while (literal != m_literals.end() && literal->end < hash)
            ++literal;
        const bool touches = literal != m_literals.end() && literal->start <= hash;
        if (touches && hash < literal->end) {
            hash = literal->end - 1;
            continue;
        }
        if (hash > 0 && !isSpace(m_text[hash - 1]) && !touches)
            continue;
        line += static_cast<int>(m_text.sliced(counted, hash - counted).count('\n'));
        counted = hash;
        qsizetype start = hash;
        while (start > 0 && m_text[start - 1] != '\n' && isSpace(m_text[start - 1]))
            --start;
        hash = endOfLine(hash);
        const bool ownLine = start == 0 || m_text[start - 1] == '\n';
        const bool blankFollows = ownLine && hash + 1 < m_text.size() && m_text[hash + 1] == '\n';
        found.push_back({line, ownLine, blankFollows, QString::fromUtf8(m_text.sliced(start, hash - start))});
    }
    return found;
}

} // namespace fuseyard
