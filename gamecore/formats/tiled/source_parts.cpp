#include "gamecore/formats/tiled/source_parts.h"

#include <algorithm>

namespace fuseyard::tiled {
namespace {

using PartType = SourcePart::Type;

/// A position in a text, which only moves forward.
class Scanner {
public:
    explicit Scanner(std::string_view text) : m_text(text) {}

    bool atEnd() const { return m_place == m_text.size(); }
    bool sees(std::string_view start) const { return rest().starts_with(start); }
    std::size_t place() const { return m_place; }
    std::string_view rest() const { return m_text.substr(m_place); }
    std::string_view since(std::size_t start) const { return m_text.substr(start, m_place - start); }

    /// These return what they moved over.
    std::string_view take(std::size_t count) { return moveTo(m_place + count); }
    std::string_view takeBlanks() { return moveTo(m_text.find_first_not_of(sourceBlanks, m_place)); }
    std::string_view takeUntil(char end) { return moveTo(m_text.find(end, m_place)); }
    std::string_view takeUntilAny(std::string_view ends) { return moveTo(m_text.find_first_of(ends, m_place)); }
    std::string_view takeThrough(std::string_view end) {
        const std::size_t found = m_text.find(end, m_place);
        return moveTo(found == std::string_view::npos ? found : found + end.size());
    }

private:
    std::string_view moveTo(std::size_t place) {
        const std::size_t start = m_place;
        m_place = std::min(place, m_text.size());
        return since(start);
    }

    std::string_view m_text;
    std::size_t m_place = 0;
};

/// Moves over one comment, processing instruction or document type, if there is one.
bool skipXmlAside(Scanner& in) {
    if (in.sees("<!--")) {
        in.take(4);
        in.takeThrough("-->");
    } else if (in.sees("<?")) {
        in.takeThrough("?>");
    } else if (in.sees("<!DOCTYPE")) {
        in.takeThrough(">");
    } else {
        return false;
    }
    return true;
}

/// Moves over a tag, and returns it.
std::string_view takeTag(Scanner& in) {
    const std::size_t start = in.place();
    for (in.takeUntilAny("\"'>"); !in.atEnd() && !in.sees(">"); in.takeUntilAny("\"'>"))
        in.takeThrough(in.take(1));
    in.take(1);
    return in.since(start);
}

std::string_view takeXmlText(Scanner& in) {
    const std::size_t start = in.place();
    for (in.takeUntil('<'); in.sees("<![CDATA["); in.takeUntil('<'))
        in.takeThrough("]]>");
    return in.since(start);
}

std::string_view takeElement(Scanner& in) {
    const std::size_t start = in.place();
    for (int depth = 0; !in.atEnd(); takeXmlText(in)) {
        if (skipXmlAside(in))
            continue;
        const std::string_view tag = takeTag(in);
        if (tag.starts_with("</"))
            --depth;
        else if (!tag.ends_with("/>"))
            ++depth;
        if (depth <= 0)
            break;
    }
    return in.since(start);
}

void splitStartTag(Scanner& in, SourcePieces& pieces) {
    pieces.head = in.takeUntilAny(" \t\r\n/>");
    while (!in.atEnd()) {
        const std::size_t start = in.place();
        const std::string_view lead = in.takeBlanks();
        if (in.sees("/") || in.sees(">")) {
            in.takeThrough(">");
            pieces.tagEnd = in.since(start);
            return;
        }
        in.takeUntilAny("\"'");
        in.takeThrough(in.take(1));
        pieces.attributes.push_back({PartType::Attribute, lead, in.since(start + lead.size())});
    }
}

/// The blanks around cells are layout, while those around any other text belong to it.
SourcePieces splitElement(const SourcePart& part) {
    const bool holdsCells = part.name() == "data" || part.name() == "chunk";
    SourcePieces pieces{SourcePieces::Shape::Element};
    Scanner in(part.text);
    splitStartTag(in, pieces);
    std::size_t leadStart = in.place();
    const auto add = [&](PartType type, std::string_view text) {
        const auto start = static_cast<std::size_t>(text.data() - part.text.data());
        pieces.children.push_back({type, part.text.substr(leadStart, start - leadStart), text});
        leadStart = start + text.size();
    };
    while (!in.atEnd()) {
        const std::string_view text = takeXmlText(in);
        if (const std::size_t first = text.find_first_not_of(sourceBlanks); first != std::string_view::npos)
            add(PartType::Text,
                holdsCells ? text.substr(first, text.find_last_not_of(sourceBlanks) + 1 - first) : text);
        if (in.atEnd() || in.sees("</"))
            break;
        if (!skipXmlAside(in))
            add(PartType::Element, takeElement(in));
    }
    pieces.gap = in.since(leadStart);
    pieces.tail = in.rest();
    return pieces;
}

SourcePieces splitAttribute(std::string_view text) {
    const std::size_t start = std::min(text.find_first_of("\"'"), text.size() - 1) + 1;
    const std::size_t end = std::max(start, text.size() - 1);
    return {.head = text.substr(0, start), .value = text.substr(start, end - start), .tail = text.substr(end)};
}

std::string_view takeJsonBlanks(Scanner& in) {
    const std::size_t start = in.place();
    for (in.takeBlanks(); in.sees("//") || in.sees("/*"); in.takeBlanks()) {
        if (in.take(2) == "//")
            in.takeUntilAny("\r\n");
        else
            in.takeThrough("*/");
    }
    return in.since(start);
}

void skipJsonString(Scanner& in) {
    in.take(1);
    for (in.takeUntilAny("\"\\"); in.sees("\\"); in.takeUntilAny("\"\\"))
        in.take(2);
    in.take(1);
}

void skipJsonValue(Scanner& in) {
    if (in.sees("\"")) {
        skipJsonString(in);
        return;
    }
    if (!in.sees("{") && !in.sees("[")) {
        in.take(1);
        in.takeUntilAny(" \t\r\n,]}/");
        return;
    }
    const auto isStructure = [](char c) {
        return c == '"' || c == '/' || c == '[' || c == ']' || c == '{' || c == '}';
    };
    for (int depth = 0; !in.atEnd();) {
        const std::string_view rest = in.rest();
        in.take(static_cast<std::size_t>(std::ranges::find_if(rest, isStructure) - rest.begin()));
        if (in.sees("\"")) {
            skipJsonString(in);
        } else if (takeJsonBlanks(in).empty()) {
            const std::string_view bracket = in.take(1);
            depth += bracket == "{" || bracket == "[" ? 1 : -1;
            if (depth == 0)
                return;
        }
    }
}

/// Moves over a key, its colon and the blanks after that, if the text begins with a key. Returns the key in its quotes.
std::string_view takeJsonKey(Scanner& in) {
    if (!in.sees("\""))
        return {};
    Scanner ahead = in;
    skipJsonString(ahead);
    const std::string_view key = ahead.since(in.place());
    takeJsonBlanks(ahead);
    if (ahead.take(1) != ":")
        return {};
    takeJsonBlanks(ahead);
    in = ahead;
    return key;
}

SourcePieces splitJson(const SourcePart& part) {
    Scanner in(part.text);
    takeJsonKey(in);
    if (!in.sees("{") && (!in.sees("[") || part.name() == "data"))
        return {.head = in.since(0), .value = in.rest()};
    SourcePieces pieces{in.take(1) == "{" ? SourcePieces::Shape::Object : SourcePieces::Shape::List};
    pieces.head = in.since(0);
    pieces.gap = takeJsonBlanks(in);
    while (!in.atEnd() && !in.sees("}") && !in.sees("]")) {
        const std::size_t start = in.place();
        takeJsonKey(in);
        skipJsonValue(in);
        SourcePart& child = pieces.children.emplace_back(SourcePart{PartType::Json, pieces.gap, in.since(start)});
        pieces.gap = takeJsonBlanks(in);
        pieces.endsInComma = in.sees(",");
        if (pieces.endsInComma) {
            child.trail = pieces.gap;
            in.take(1);
            pieces.gap = takeJsonBlanks(in);
        }
    }
    pieces.tail = in.rest();
    return pieces;
}

} // namespace

std::string SourcePart::name() const {
    Scanner in(text);
    std::string found;
    if (type == Type::Json) {
        const std::string_view key = takeJsonKey(in);
        found = key.empty() ? key : key.substr(1, key.size() - 2);
    } else if (type != Type::Text) {
        in.take(type == Type::Element ? 1 : 0);
        found = in.takeUntilAny(" \t\r\n/>=");
    }
    for (char& letter : found)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return found;
}

SourcePart rootPartOf(std::string_view file) {
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    Scanner in(file);
    in.take(in.sees(byteOrderMark) ? byteOrderMark.size() : 0);
    takeJsonBlanks(in);
    while (skipXmlAside(in))
        in.takeBlanks();
    const std::string_view lead = in.since(0);
    const bool isXml = in.sees("<");
    if (isXml)
        takeElement(in);
    else
        skipJsonValue(in);
    return {isXml ? PartType::Element : PartType::Json, lead, in.since(lead.size()), in.rest()};
}

SourcePieces piecesOf(const SourcePart& part) {
    switch (part.type) {
    case PartType::Attribute:
        return splitAttribute(part.text);
    case PartType::Element:
        return splitElement(part);
    case PartType::Json:
        return splitJson(part);
    case PartType::Text:
        break;
    }
    return {.value = part.text};
}

std::vector<SourcePart> fieldsOf(const SourcePart& part) {
    if (part.type == PartType::Json && part.text.starts_with('{'))
        return splitJson(part).children;
    SourcePieces pieces;
    if (Scanner in(part.text); part.type == PartType::Element)
        splitStartTag(in, pieces);
    return pieces.attributes;
}

} // namespace fuseyard::tiled
