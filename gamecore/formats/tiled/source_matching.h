#pragma once

#include "gamecore/formats/tiled/source_parts.h"

#include <span>

/// Finds which parts of two versions of a Tiled file stand for the same thing.
namespace fuseyard::tiled {

/// For each part of one list, the index of its match in another, or `noMatch`.
using Matches = std::vector<int>;
inline constexpr int noMatch = -1;

/// How the two lists are related.
enum class Versions : std::uint8_t {
    SameMap,   ///< They say the same in different ways, so a part is matched wherever that is possible.
    EditedMap, ///< Parts with different ids are different things.
};

/// Matches each of `parts` with one of `others`. `parent` is the name of the part that they are in.
Matches matchParts(std::span<const SourcePart> parts, std::span<const SourcePart> others, std::string_view parent,
                   Versions versions);

/// Returns for each part whether it is among the most that can stay in place while the others are moved around them.
std::vector<bool> partsInOrder(const Matches& matches);

bool isChunk(const SourcePart& part, std::string_view parent);

} // namespace fuseyard::tiled
