#pragma once

#include <cstdint>

/// What Fuseyard refuses to go past. docs/formats.md states them for users.
namespace fuseyard::limits {

inline constexpr std::int64_t fileBytes = std::int64_t{64} << 20;
inline constexpr int nesting = 32;
inline constexpr int yamlNodes = 1'000'000;
inline constexpr int levelSide = 4096;
inline constexpr int levels = 256;
inline constexpr int layers = 64;
inline constexpr int tilesets = 64;
inline constexpr int firstTileId = 10'000'000;
inline constexpr int objectsPerLevel = 10'000;
/// Cells in the painted parts of all layers of a map, at four bytes each.
inline constexpr std::int64_t paintedCells = std::int64_t{1} << 27;
/// The largest coordinate or size of an object, in pixels.
inline constexpr double coordinate = 500'000;
inline constexpr int entities = 100'000;
inline constexpr int players = 16;
inline constexpr int nameLength = 24;

} // namespace fuseyard::limits
