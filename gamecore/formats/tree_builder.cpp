#include "gamecore/formats/tree_builder.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

namespace fuseyard {
namespace {

/// The place of the quotation mark that ends the one at `start`; or `start`, when its line has none.
qsizetype endOfQuote(QByteArrayView text, qsizetype start) {
    for (qsizetype place = start + 1; place < text.size() && text[place] != '\n'; ++place) {
        if (text[place] == '"')
            return place;
        place += int{text[place] == '\\'};
    }
    return start;
}

/// The end of the numbers and commas that follow `start`, when that is the bracket after a key "data"; else `start`.
qsizetype endOfCells(QByteArrayView text, qsizetype start) {
    const QByteArrayView before = text.first(start).trimmed();
    if (!before.endsWith(':') || !before.chopped(1).trimmed().endsWith("\"data\""))
        return start;
    const auto end = std::find_if(text.begin() + start + 1, text.end(), [](char c) { return c > '9' || c == '"'; });
    return end - text.begin() - 1;
}

} // namespace

void refuseTooManyValues(int line) {
    refuseLine(line, phrase("the file has more values than the limit of %1", limits::values));
}

void refuseTooDeep(int line) {
    refuseLine(line, phrase("values are nested deeper than the limit of %1", limits::nesting));
}

void refuseHugeTree(QByteArrayView text, Notation notation) {
    // Brackets may also be plain text, so only a depth that no text has is refused here.
    constexpr int absurdDepth = 10'000;
    int values = 0;
    int depth = 0;
    qsizetype unquotedUntil = 0;
    for (qsizetype place = 0; place < text.size(); ++place) {
        const char c = text[place];
        if (c == '"' && place >= unquotedUntil) {
            const qsizetype end = endOfQuote(text, place);
            if (end == place)
                unquotedUntil = std::find(text.begin() + place, text.end(), '\n') - text.begin();
            place = end;
        } else if (c == '[' || c == '{') {
            ++depth;
            ++values;
            place = c == '[' && notation == Notation::Json ? endOfCells(text, place) : place;
        } else if (c == ']' || c == '}') {
            --depth;
        } else if (c == ',' || c == ':' ||
                   ((c == '-' || c == '?') && place + 1 < text.size() && text[place + 1] <= ' ')) {
            ++values;
        }
        if (values > limits::values || depth > absurdDepth)
            (depth > absurdDepth ? refuseTooDeep
                                 : refuseTooManyValues)(static_cast<int>(text.first(place).count('\n')) + 1);
    }
}

void TreeBuilder::open(YamlNode node) {
    if (countOf(m_open) >= limits::nesting)
        refuseTooDeep(node.line);
    if (!m_open.empty())
        node.name = m_open.back().node.type == YamlNode::Type::List ? m_open.back().node.name : m_open.back().key;
    m_open.push_back({std::move(node)});
}

void TreeBuilder::close() {
    YamlNode node = std::move(m_open.back().node);
    m_open.pop_back();
    add(std::move(node));
}

void TreeBuilder::add(YamlNode node) {
    if (m_open.empty()) {
        if (m_root.type == YamlNode::Type::Nothing)
            m_root = std::move(node);
        else if (node.type != YamlNode::Type::Nothing)
            node.refuse(phrase("a second YAML document begins here"), phrase("Keep one document in a file"));
        return;
    }
    OpenNode& parent = m_open.back();
    if (parent.node.type == YamlNode::Type::List) {
        node.name = parent.node.name;
    } else if (parent.keyLine == 0) {
        takeKey(parent, node);
        return;
    } else {
        node.name = parent.key;
        node.line = std::exchange(parent.keyLine, 0);
    }
    if (++m_count > limits::values)
        refuseTooManyValues(node.line);
    parent.node.children.push_back(std::move(node));
}

QString TreeBuilder::awaitedKey() const {
    return !m_open.empty() && m_open.back().keyLine != 0 ? m_open.back().key : QString();
}

void TreeBuilder::takeKey(OpenNode& mapping, const YamlNode& key) {
    if (key.type != YamlNode::Type::Scalar)
        key.refuse(phrase("a key must be a word"));
    mapping.key = key.word();
    mapping.keyLine = key.line;
    if (!mapping.keys.insert(mapping.key).second)
        key.refuse(phrase("the key \"%1\" appears twice", excerpt(mapping.key)), phrase("Keep one of them"));
}

} // namespace fuseyard
