#include "gamecore/formats/tiled/source_layout.h"

namespace fuseyard::tiled {

SourceLayout::SourceLayout(const SourcePart& root) {
    constexpr std::size_t none = std::string_view::npos;
    const SourcePieces pieces = piecesOf(root);
    if (!pieces.children.empty()) {
        const std::string_view lineBreak = lineBreakOf(pieces.children.back().lead);
        m_indent = lineBreak.substr(std::min(lineBreak.find_first_not_of("\r\n"), lineBreak.size()));
        const SourcePart& first = pieces.children.front();
        m_hasSpaceAfterColon = first.text.substr(std::min(first.text.find(':'), first.text.size())).starts_with(": ");
    }
    const std::size_t lineEnd = root.text.find('\n');
    m_hasCarriageReturns = lineEnd != none && root.text.substr(0, lineEnd).ends_with('\r');
    if (const std::size_t end = root.text.find("/>"); end != none && root.text.substr(0, end).ends_with(' '))
        m_emptyTagEnd = " />";
    m_escapesSlashes = root.type == SourcePart::Type::Json && root.text.find("\\/") != none;
}

std::string_view SourceLayout::lineBreakOf(std::string_view lead) {
    const std::size_t end = lead.find_last_of("\r\n");
    if (end == std::string_view::npos)
        return {};
    const std::size_t start = lead.substr(0, end + 1).ends_with("\r\n") ? end - 1 : end;
    return lead.substr(start, lead.find_first_not_of(sourceBlanks, start) - start);
}

std::string SourceLayout::deeper(std::string_view lineBreak) const {
    return lineBreak.empty() ? std::string() : std::string(lineBreak) + m_indent;
}

std::string SourceLayout::adaptValue(std::string_view value, std::string_view tail) const {
    std::string adapted;
    adapted.reserve(value.size());
    for (const char character : value) {
        if (character == '\n' && m_hasCarriageReturns)
            adapted += "\r\n";
        else if (character == '\'' && tail == "'")
            adapted += "&apos;";
        else if (character == '/' && m_escapesSlashes)
            adapted += "\\/";
        else
            adapted += character;
    }
    return adapted;
}

std::string SourceLayout::adaptHead(const SourcePart& part, std::string_view head) const {
    std::string adapted(head);
    const std::size_t colon = adapted.rfind(": ");
    if (part.type == SourcePart::Type::Json && !m_hasSpaceAfterColon && colon != std::string::npos)
        adapted.erase(colon + 1, 1);
    return adapted;
}

std::string SourceLayout::adapt(const SourcePart& part, std::string_view lineBreak) const {
    const SourcePieces pieces = piecesOf(part);
    std::string text = adaptHead(part, pieces.head);
    for (const SourcePart& attribute : pieces.attributes)
        text.append(" ").append(attribute.text);
    text += pieces.tagEnd.ends_with("/>") ? m_emptyTagEnd : pieces.tagEnd;
    text += adaptValue(pieces.value, pieces.tail);
    const std::string inner = deeper(lineBreak);
    bool endsInText = false;
    for (const SourcePart& child : pieces.children) {
        endsInText = child.type == SourcePart::Type::Text;
        if (child.type == SourcePart::Type::Json && &child != &pieces.children.front())
            text += ',';
        text += endsInText ? adaptValue(child.lead, {}) : inner;
        text += adapt(child, inner);
    }
    if (endsInText)
        text += adaptValue(pieces.gap, {});
    else if (!pieces.children.empty())
        text += lineBreak;
    return text.append(pieces.tail);
}

} // namespace fuseyard::tiled
