#pragma once

#include "gamecore/formats/tiled/source_parts.h"

namespace fuseyard::tiled {

/// The habits of one file, such as its indentation and its line ends, which all that is added to it follows.
class SourceLayout {
public:
    explicit SourceLayout(const SourcePart& root);

    /// Returns the line end and the indentation with which a lead ends, or nothing if it stays on one line.
    static std::string_view lineBreakOf(std::string_view lead);
    /// Returns the line break for the children of a part that has this one.
    std::string deeper(std::string_view lineBreak) const;
    /// Returns the end of an element's start tag, if the element has no content.
    std::string_view emptyTagEnd() const { return m_emptyTagEnd; }

    /// Returns a part that the writer made, laid out as in the file. `lineBreak` comes before it there.
    std::string adapt(const SourcePart& part, std::string_view lineBreak) const;
    /// Returns such a part's value, for the place of one that ends in `tail`.
    std::string adaptValue(std::string_view value, std::string_view tail) const;

private:
    std::string adaptHead(const SourcePart& part, std::string_view head) const;

    std::string m_indent;
    std::string_view m_emptyTagEnd = "/>";
    bool m_hasCarriageReturns = false;
    bool m_hasSpaceAfterColon = true;
    bool m_escapesSlashes = false;
};

} // namespace fuseyard::tiled
