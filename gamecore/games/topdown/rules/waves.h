#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

/// The table of waves, which is the map's property `waves`: "2/1/1, 2/2/1".
namespace fuseyard::topdown {

inline constexpr auto wavesProperty = "waves";
inline constexpr std::array monsterPrefabs{"runner", "brute", "thrower"};
inline constexpr int mostOfAKind = 500;
inline constexpr int mostWaves = 100;

/// How many monsters of each of `monsterPrefabs` one wave has.
using Wave = std::array<int, monsterPrefabs.size()>;

/// An empty text gives the default table, so the result always has a wave.
Result<std::vector<Wave>> parseWaves(const QString& text);
QString formatWaves(std::span<const Wave> waves);
/// Returns the default table if the map's own cannot be parsed.
std::vector<Wave> wavesOf(const Map& map);

} // namespace fuseyard::topdown
