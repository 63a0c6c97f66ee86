#include "gamecore/formats/tiled/source_matching.h"

#include "gamecore/base/indexing.h"

#include <algorithm>
#include <map>

namespace fuseyard::tiled {
namespace {

/// What a part can be recognised by.
struct PartIdentity {
    std::string kind;  ///< Its tag, or its own name.
    std::string id;    ///< Its number, or a chunk's rectangle.
    std::string label; ///< The name of a layer, a tileset or a property. The names of objects are not unique.
    std::string_view text;
    bool isChunk = false;
};

std::vector<PartIdentity> identitiesOf(std::span<const SourcePart> parts, std::string_view parent) {
    std::vector<PartIdentity> identities;
    for (const SourcePart& part : parts) {
        PartIdentity& identity = identities.emplace_back(PartIdentity{part.name(), {}, {}, {}, isChunk(part, parent)});
        const bool isCell = identity.kind == "tile" && (parent == "data" || parent == "chunk");
        if (isCell || part.type == SourcePart::Type::Attribute || part.type == SourcePart::Type::Text)
            continue;
        identity.text = part.text;
        std::map<std::string, std::string> fields;
        for (const SourcePart& field : fieldsOf(part)) {
            static constexpr std::array wanted{"id", "firstgid", "name", "x", "y", "width", "height"};
            if (const std::string name = field.name(); std::ranges::count(wanted, name) > 0)
                fields[name] = piecesOf(field).value;
        }
        if (identity.isChunk)
            identity.id = fields["x"] + ' ' + fields["y"] + ' ' + fields["width"] + ' ' + fields["height"];
        else
            identity.id = fields["id"] + fields["firstgid"];
        if (identity.kind != "object" && parent != "objects")
            identity.label = fields["name"];
    }
    return identities;
}

/// Matches two lists in several passes, each of which takes the parts that are still unmatched.
class PartMatcher {
public:
    PartMatcher(std::vector<PartIdentity> parts, std::vector<PartIdentity> others)
        : matches(parts.size(), noMatch), m_parts(std::move(parts)), m_others(std::move(others)),
          m_isTaken(m_others.size()) {}

    /// Parts of the same kind with the same key are matched in their order. A part with an empty key is left out.
    template <typename KeyOf>
    void matchBy(KeyOf keyOf) {
        matchBy(keyOf, keyOf);
    }

    template <typename KeyOf, typename KeyOfOther>
    void matchBy(KeyOf keyOf, KeyOfOther keyOfOther) {
        using Key = std::pair<std::string_view, decltype(keyOf(PartIdentity()))>;
        std::map<Key, std::vector<int>> waiting;
        for (int index = countOf(m_others) - 1; index >= 0; --index)
            if (const PartIdentity& other = at(m_others, index); !at(m_isTaken, index) && !keyOfOther(other).empty())
                waiting[Key(other.kind, keyOfOther(other))].push_back(index);
        for (int index = 0; index < countOf(m_parts); ++index) {
            const PartIdentity& part = at(m_parts, index);
            const auto found =
                at(matches, index) == noMatch ? waiting.find(Key(part.kind, keyOf(part))) : waiting.end();
            if (found == waiting.end() || found->second.empty())
                continue;
            at(matches, index) = found->second.back();
            at(m_isTaken, found->second.back()) = 1;
            found->second.pop_back();
        }
    }

    Matches matches;

private:
    std::vector<PartIdentity> m_parts;
    std::vector<PartIdentity> m_others;
    std::vector<std::uint8_t> m_isTaken;
};

} // namespace

bool isChunk(const SourcePart& part, std::string_view parent) {
    return parent == "chunks" || (part.type == SourcePart::Type::Element && part.name() == "chunk");
}

Matches matchParts(std::span<const SourcePart> parts, std::span<const SourcePart> others, std::string_view parent,
                   Versions versions) {
    PartMatcher matcher(identitiesOf(parts, parent), identitiesOf(others, parent));
    matcher.matchBy([](const PartIdentity& part) { return part.id.empty() ? part.id : part.id + ' ' + part.label; });
    if (versions == Versions::EditedMap)
        matcher.matchBy([](const PartIdentity& part) { return part.text; });
    matcher.matchBy([](const PartIdentity& part) { return part.label; });
    matcher.matchBy([](const PartIdentity& part) { return part.id; });
    const auto anyPart = [&](const PartIdentity& part) -> std::string_view {
        return part.isChunk || (parent == "properties" && !part.label.empty()) ? "" : "any";
    };
    const auto anyWithoutId = [&](const PartIdentity& part) { return part.id.empty() ? anyPart(part) : ""; };
    if (versions == Versions::SameMap) {
        matcher.matchBy(anyPart);
    } else {
        // An object may have gained or lost its id, as the target of a link.
        matcher.matchBy(anyWithoutId);
        matcher.matchBy(anyPart, anyWithoutId);
        matcher.matchBy(anyWithoutId, anyPart);
    }
    return matcher.matches;
}

/// This is the longest increasing subsequence. `ends[n]` is the part with the lowest match that ends one of length n
/// + 1.
std::vector<bool> partsInOrder(const Matches& matches) {
    std::vector<int> ends;
    std::vector<int> previous(matches.size(), noMatch);
    for (int index = 0; index < countOf(matches); ++index) {
        if (at(matches, index) == noMatch)
            continue;
        const auto place =
            std::ranges::lower_bound(ends, at(matches, index), {}, [&](int part) { return at(matches, part); });
        at(previous, index) = place == ends.begin() ? noMatch : *std::prev(place);
        if (place == ends.end())
            ends.push_back(index);
        else
            *place = index;
    }
    std::vector<bool> inOrder(matches.size());
    for (int index = ends.empty() ? noMatch : ends.back(); index != noMatch; index = at(previous, index))
        inOrder[static_cast<std::size_t>(index)] = true;
    return inOrder;
}

} // namespace fuseyard::tiled
