#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// Cuts the text of an XML or JSON file into its parts, one level at a time, without losing a byte. Parsers forget
/// blanks, quotes and spellings, which saving in place must keep. The text must have been accepted by a parser; any
/// other is cut in some way, but never read past its end.
namespace fuseyard::tiled {

/// An attribute, an element or a run of text in XML, or a member or an item in JSON.
struct SourcePart {
    enum class Type : std::uint8_t { Attribute, Element, Text, Json };

    Type type = Type::Json;
    std::string_view lead = {}; ///< The blanks and comments before it.
    std::string_view text = {};
    std::string_view trail = {}; ///< In JSON, the blanks and comments between it and its comma.

    /// Returns its tag, its attribute's name or its key, in lower case where letter case does not count.
    std::string name() const;
};

/// The pieces of one part. Joined in this order, with JSON's commas, they give its text.
struct SourcePieces {
    /// A list of cells counts as one value.
    enum class Shape : std::uint8_t { Value, Element, Object, List };

    Shape shape = Shape::Value;
    std::string_view head = {}; ///< Such as `<layer`, `name="` and `"layers": [`.
    std::vector<SourcePart> attributes = {};
    std::string_view tagEnd = {}; ///< Such as `>` and ` />`.
    std::string_view value = {};
    std::vector<SourcePart> children = {};
    bool endsInComma = false;
    std::string_view gap = {};  ///< The blanks and comments after the last child.
    std::string_view tail = {}; ///< Such as `</layer>`, `"` and `]`.
};

/// Returns the root of a file. Its `lead` and `trail` are all that comes before and after it.
SourcePart rootPartOf(std::string_view file);
SourcePieces piecesOf(const SourcePart& part);
/// Returns the attributes of an element or the members of an object, which is quicker than `piecesOf` for an element.
std::vector<SourcePart> fieldsOf(const SourcePart& part);

inline constexpr std::string_view sourceBlanks = " \t\r\n";

} // namespace fuseyard::tiled
