#include "gamecore/formats/tiled/xml_tree.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/text/text_encoding.h"
#include "gamecore/formats/text/tree_limits.h"
#include "gamecore/formats/tiled/json_conversion.h"

#include <QRegularExpression>

#include <cstring>
#include <set>

namespace fuseyard::tiled {
namespace {

/// No file can have an attribute of this name.
constexpr auto lineAttribute = "@line";

/// Records the line of each tag, before parsing in place overwrites the text.
class TagLines {
public:
    explicit TagLines(const QByteArray& text) {
        int line = 1;
        int elements = 0;
        qsizetype lineEnd = text.indexOf('\n');
        for (qsizetype place = text.indexOf('<'); place >= 0; place = text.indexOf('<', place + 1)) {
            for (; lineEnd >= 0 && lineEnd < place; lineEnd = text.indexOf('\n', lineEnd + 1))
                ++line;
            const bool isEndTag = text[std::min(place + 1, text.size() - 1)] == '/';
            elements += int{!isEndTag};
            if (elements > limits::values)
                refuseTooManyValues(line);
            if (m_lines.empty() || m_lines.back().second != line)
                m_lines.emplace_back(place, line);
        }
    }

    int at(std::ptrdiff_t offset) const {
        const auto after = std::ranges::upper_bound(m_lines, offset, {}, &std::pair<int, int>::first);
        return after == m_lines.begin() ? 1 : std::prev(after)->second;
    }

private:
    std::vector<std::pair<int, int>> m_lines;
};

template <typename Named>
void lowerName(Named named) {
    const std::string_view name = named.name();
    if (std::ranges::any_of(name, [](char c) { return c >= 'A' && c <= 'Z'; }))
        named.set_name(QByteArray(named.name()).toLower().constData());
}

void normalise(Node node, const TagLines& lines, int depth) {
    const int line = lines.at(node.offset_debug());
    if (depth > limits::nesting)
        refuseTooDeep(line);
    lowerName(node);
    std::set<std::string_view> names;
    for (const pugi::xml_attribute attribute : node.attributes()) {
        lowerName(attribute);
        if (!names.insert(attribute.name()).second)
            throwAtLine(line, phrase("the attribute \"%1\" appears twice", excerpt(QString(attribute.name()))),
                        phrase("Keep one of them"));
    }
    setLine(node, line);
    for (const Node child : childrenOf(node))
        normalise(child, lines, depth + 1);
}

/// Only the root is kept, and an element whose content is written anew loses what is in it. So the comments around the
/// root move into it, and those in cells, properties and tilesets move in front of these.
void gatherComments(Node document, Node root) {
    const Node first = root.first_child();
    const pugi::xpath_node_set comments = document.select_nodes("//comment()");
    for (const pugi::xpath_node& found : comments) {
        const Node comment = found.node();
        Node holder;
        for (Node outer = comment.parent(); outer && outer != root; outer = outer.parent())
            if (is(outer, "data") || is(outer, "properties") || is(outer, "object") || is(outer, "tileset"))
                holder = outer;
        if (holder)
            holder.parent().insert_move_before(comment, holder);
        else if (comment.parent() == document && first)
            root.insert_move_before(comment, first);
        else if (comment.parent() == document)
            root.append_move(comment);
    }
}

/// Collects the output of pugixml.
class ByteSink final : public pugi::xml_writer {
public:
    QByteArray bytes;

    void write(const void* data, std::size_t size) override {
        bytes.append(static_cast<const char*>(data), static_cast<qsizetype>(size));
    }
};

/// Also returns an estimate of the size of the tree's text, for reserving memory.
qsizetype removeLineAttributes(Node root) {
    qsizetype size = 0;
    for (Node node : descendantsOf(root)) {
        node.remove_attribute(lineAttribute);
        size += 200 + static_cast<qsizetype>(std::strlen(node.text().get()));
    }
    return size;
}

[[noreturn]] void refuseValue(Node node, const char* attribute, const QString& expected) {
    const QString text = textOf(node, attribute);
    refuse(node, phrase("\"%1\" of the %2 must be %3, not \"%4\"", attribute, node.name(), expected, excerpt(text)),
           text.contains(u',') ? phrase("Write decimals with a point") : QString());
}

} // namespace

QByteArray declaredEncoding(const QByteArray& bytes) {
    static const QRegularExpression declaration(R"(\A\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-?16)([\w.:-]+))",
                                                QRegularExpression::CaseInsensitiveOption);
    return declaration.match(QString::fromUtf8(bytes.left(200))).captured(1).toUtf8();
}

XmlTree::XmlTree(QByteArray bytes, Warnings& warnings, const Progress& progress) {
    const QByteArray declared = declaredEncoding(bytes);
    QByteArray text = valueOrThrow(normaliseText(std::move(bytes), Undecodable::Refuse, declared));
    if (QByteArrayView(text).trimmed().startsWith('<'))
        parseXml(std::move(text));
    else
        fromJson(std::move(text), m_document, warnings, progress);
}

XmlTree::XmlTree(const QString& roundTrip, const char* tag) {
    if (roundTrip.isEmpty())
        m_document.append_child(tag);
    else
        parseXml(roundTrip.toUtf8());
    for (const Node node : descendantsOf(root()))
        Node(node).remove_attribute(lineAttribute);
}

void XmlTree::parseXml(QByteArray text) {
    m_text = std::move(text);
    const TagLines lines(m_text);
    constexpr unsigned options =
        pugi::parse_default | pugi::parse_ws_pcdata_single | pugi::parse_doctype | pugi::parse_comments;
    const auto parsed = m_document.load_buffer_inplace(m_text.data(), static_cast<std::size_t>(m_text.size()), options,
                                                       pugi::encoding_utf8);
    if (!parsed)
        throwAtLine(lines.at(parsed.offset),
                    phrase("this is not valid XML: %1", QString(parsed.description()).toLower()));
    for (const Node node : m_document.children()) {
        if (node.type() == pugi::node_doctype && std::strchr(node.value(), '['))
            throwAtLine(lines.at(node.offset_debug()), phrase("XML entities are not supported"),
                        phrase("Write their values out"));
        if (node.type() == pugi::node_element && node != root())
            throwAtLine(lines.at(node.offset_debug()), phrase("a second XML document begins here"),
                        phrase("Keep one document in a file"));
    }
    gatherComments(m_document, root());
    normalise(root(), lines, 1);
}

void setLine(Node node, int line) {
    node.append_attribute(lineAttribute) = line;
}

int lineOf(Node node) {
    return node.attribute(lineAttribute).as_int();
}

void refuse(Node node, const QString& cause, const QString& remedy) {
    throwAtLine(lineOf(node), cause, remedy);
}

bool is(Node node, std::string_view tag) {
    return node.name() == tag;
}

std::vector<Node> childrenOf(Node parent, std::string_view tag) {
    std::vector<Node> children;
    for (const Node child : parent.children())
        if (child.type() == pugi::node_element && (tag.empty() || is(child, tag)))
            children.push_back(child);
    return children;
}

std::vector<Node> descendantsOf(Node root) {
    std::vector<Node> all;
    for (std::vector<Node> waiting{root}; !waiting.empty();) {
        all.push_back(waiting.back());
        waiting.pop_back();
        const std::vector<Node> children = childrenOf(all.back());
        waiting.insert(waiting.end(), children.rbegin(), children.rend());
    }
    return all;
}

Node ensureChild(Node parent, const char* tag) {
    const Node existing = parent.child(tag);
    return existing ? existing : parent.append_child(tag);
}

bool hasComments(Node root) {
    return root.find_node([](Node node) { return node.type() == pugi::node_comment; });
}

QString textOf(Node node, const char* attribute) {
    return QString::fromUtf8(node.attribute(attribute).value());
}

QString takeText(Node node, const char* attribute) {
    QString text = textOf(node, attribute);
    node.remove_attribute(attribute);
    return text;
}

double numberOf(Node node, const char* attribute, double fallback) {
    if (!node.attribute(attribute))
        return fallback;
    const auto value = parseNumber(textOf(node, attribute));
    if (!value || std::abs(*value) > limits::coordinate)
        refuseValue(node, attribute, phrase("a number from -%1 to %1", limits::coordinate));
    return *value;
}

int integerOf(Node node, const char* attribute, int least, int most, std::optional<int> fallback) {
    if (!node.attribute(attribute)) {
        if (!fallback)
            refuse(node, phrase("the %1 has no \"%2\"", node.name(), attribute));
        return *fallback;
    }
    const auto value = parseNumber(textOf(node, attribute));
    if (!value || *value < least || *value > most || *value != std::floor(*value))
        refuseValue(node, attribute, phrase("a whole number from %1 to %2", least, most));
    return static_cast<int>(*value);
}

bool flagOf(Node node, const char* attribute, bool fallback) {
    const auto value = node.attribute(attribute) ? parseFlag(textOf(node, attribute)) : fallback;
    if (!value)
        refuseValue(node, attribute, phrase("1 or 0"));
    return *value;
}

void set(Node node, const char* attribute, const QString& value) {
    pugi::xml_attribute target = node.attribute(attribute);
    if (!target)
        target = node.append_attribute(attribute);
    target = value.toUtf8().constData();
}

void set(Node node, const char* attribute, double value) {
    set(node, attribute, formatNumber(value));
}

void setUnless(Node node, const char* attribute, double value, double fallback) {
    if (value == fallback)
        node.remove_attribute(attribute);
    else
        set(node, attribute, value);
}

QString roundTripText(Node node, bool lines) {
    removeLineAttributes(node);
    ByteSink sink;
    node.print(sink, "", (lines ? pugi::format_indent : pugi::format_raw) | pugi::format_attribute_single_quote);
    return QString::fromUtf8(sink.bytes.trimmed());
}

QByteArray xmlBytes(Node root) {
    ByteSink sink;
    sink.bytes.reserve(removeLineAttributes(root));
    sink.bytes += "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    root.print(sink, " ");
    return std::move(sink.bytes);
}

} // namespace fuseyard::tiled
