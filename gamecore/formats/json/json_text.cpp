#include "gamecore/formats/json/json_text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace fuseyard::json_text {
namespace {

/// Where a value lies in its container's text, with its key if it is a member.
struct ChildSpan {
    QByteArrayView key;
    qsizetype begin = 0;
    qsizetype end = 0;
};

/// Finds the values directly inside a list or an object. RapidJSON cannot tell where a value begins.
class ChildScanner {
public:
    explicit ChildScanner(QByteArrayView text) : m_text(text) {}

    std::vector<ChildSpan> scan(char opening) {
        std::vector<ChildSpan> children;
        if (m_text.startsWith("\xef\xbb\xbf"))
            m_place = 3;
        skipGap();
        if (peek() != opening)
            return children;
        ++m_place;
        for (skipGap(); !isAtEnd() && peek() != ']' && peek() != '}'; skipGap()) {
            ChildSpan& child = children.emplace_back();
            if (opening == '{') {
                const qsizetype start = m_place;
                skipString();
                child.key = m_text.sliced(start + 1, std::max<qsizetype>(0, m_place - start - 2));
                skipGap();
            }
            child.begin = m_place;
            skipValue();
            child.end = m_place;
        }
        return children;
    }

private:
    bool isAtEnd() const { return m_place >= m_text.size(); }
    char peek() const { return isAtEnd() ? '\0' : m_text[m_place]; }
    static bool isGap(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == ',' || c == ':'; }

    /// Skips the blanks, comments, commas and colons between values.
    void skipGap() {
        while (isGap(peek()) || peek() == '/') {
            if (peek() != '/') {
                ++m_place;
                continue;
            }
            const QByteArrayView ending = m_text.sliced(m_place).startsWith("/*") ? "*/" : "\n";
            const qsizetype end = m_text.indexOf(ending, m_place + 2);
            m_place = end < 0 ? m_text.size() : end + ending.size();
        }
    }

    void skipString() {
        ++m_place;
        while (!isAtEnd() && peek() != '"')
            m_place += peek() == '\\' ? 2 : 1;
        m_place = std::min(m_place + 1, m_text.size());
    }

    void skipValue() {
        int depth = 0;
        do {
            skipGap();
            const char first = peek();
            if (first == '"') {
                skipString();
            } else if (first == '[' || first == '{' || first == ']' || first == '}') {
                depth += first == '[' || first == '{' ? 1 : -1;
                ++m_place;
            } else {
                while (!isAtEnd() && !isGap(peek()) && peek() != ']' && peek() != '}' && peek() != '/')
                    ++m_place;
            }
        } while (depth > 0 && !isAtEnd());
    }

    QByteArrayView m_text;
    qsizetype m_place = 0;
};

std::optional<ChildSpan> findMemberSpan(QByteArrayView object, QByteArrayView key) {
    for (const ChildSpan& child : ChildScanner(object).scan('{'))
        if (child.key == key)
            return child;
    return std::nullopt;
}

} // namespace

QByteArray member(QByteArrayView object, QByteArrayView key) {
    const std::optional<ChildSpan> span = findMemberSpan(object, key);
    return span ? object.sliced(span->begin, span->end - span->begin).toByteArray() : QByteArray();
}

void replaceMember(QByteArray& object, QByteArrayView key, QByteArrayView value) {
    if (const std::optional<ChildSpan> span = findMemberSpan(object, key))
        object.replace(span->begin, span->end - span->begin, value);
}

QByteArrayList items(QByteArrayView list) {
    QByteArrayList texts;
    for (const ChildSpan& child : ChildScanner(list).scan('['))
        texts << list.sliced(child.begin, child.end - child.begin).toByteArray();
    return texts;
}

QByteArray withItems(QByteArrayView list, const QByteArrayList& items) {
    const std::vector<ChildSpan> old = ChildScanner(list).scan('[');
    if (old.empty() && items.isEmpty())
        return list.toByteArray();
    if (old.empty() || items.isEmpty())
        return '[' + items.join(", ") + ']';
    const QByteArrayView opening = list.first(old.front().begin);
    const auto gapBefore = [&](qsizetype index) -> QByteArray {
        if (old.size() == 1)
            return ',' + opening.sliced(1).toByteArray();
        const std::size_t next = std::min(static_cast<std::size_t>(index), old.size() - 1);
        return list.sliced(old[next - 1].end, old[next].begin - old[next - 1].end).toByteArray();
    };
    QByteArray text = opening.toByteArray();
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (index > 0)
            text += gapBefore(index);
        text += items[index];
    }
    return text.append(list.sliced(old.back().end));
}

QByteArray quoted(const QString& text) {
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArray numbers(std::initializer_list<int> values) {
    QByteArrayList texts;
    for (const int value : values)
        texts << QByteArray::number(value);
    return '[' + texts.join(',') + ']';
}

} // namespace fuseyard::json_text
