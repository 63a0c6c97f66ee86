#pragma once

#include <cstdint>

/// What Fuseyard refuses to go past. docs/formats.md states them for users.
namespace fuseyard::limits {

inline constexpr std::int64_t fileBytes = std::int64_t{64} << 20;
/// The size of a recording that is fetched from a server. One on the disk has no limit.
inline constexpr std::int64_t fetchedRecordingBytes = std::int64_t{4} << 30;
/// How deeply the lists and tables of a file may be nested.
inline constexpr int nesting = 32;
/// The values in one YAML, JSON or XML file. The cells of layers that are lists of numbers do not count.
inline constexpr int values = 1'000'000;
inline constexpr int levelSide = 4096;
inline constexpr int levels = 256;
inline constexpr int layers = 64;
/// A level may have this many of each, besides its tile layers.
inline constexpr int objectLayersOrGroups = 256;
inline constexpr int groupDepth = 32;
inline constexpr int tilesets = 64;
inline constexpr int firstTileId = 10'000'000;
inline constexpr int objectsPerLevel = 10'000;
/// This includes the objects that a game makes from cells.
inline constexpr int objectsPerMap = 50'000;
/// The cells in all layers of a map. Empty ones count, so the sizes in a file tell whether it is within the limit.
inline constexpr std::int64_t cells = std::int64_t{1} << 27;
/// The total size of the images and other files that one map names.
inline constexpr std::int64_t attachedBytes = std::int64_t{48} << 20;
/// The largest coordinate or size of an object, in pixels.
inline constexpr double coordinate = 500'000;
inline constexpr int entities = 100'000;
inline constexpr int players = 16;
inline constexpr int nameLength = 24;
inline constexpr int ownPrefabs = 1000;

/// These are for rule layers and terrains, and docs/tile-rules.md states them.
inline constexpr int ruleSets = 256;
/// The rules and the kinds of one set.
inline constexpr int rules = 1000;
inline constexpr int tileKinds = 250;
inline constexpr int lastRuleId = 1'000'000'000;
inline constexpr int patternSide = 9;
inline constexpr int ruleOutputs = 256;
inline constexpr int ruleWeight = 10'000;
inline constexpr int stampPieces = 256;
/// How far a stamp reaches from the cell that matched, in cells.
inline constexpr int stampReach = 64;
/// The shift and the jitter of a rule's output, in pixels.
inline constexpr int ruleShift = 1024;
/// The Wang sets of one tileset, and the terrains of each.
inline constexpr int wangSets = 256;
inline constexpr int wangTerrains = 255;
inline constexpr double tileProbability = 1'000'000;

/// These are for scripts, and docs/scripting.md states them.
inline constexpr int scripts = 64;
inline constexpr int scriptBytes = 64 << 10;
/// The running instances of scripts in one world.
inline constexpr int behaviours = 8192;
/// Scripts spawn nothing in a world that has this many.
inline constexpr int entitiesForSpawning = 8192;
/// The length of a chain of parents above an entity.
inline constexpr int ancestors = 8;
inline constexpr int valuesOfAScript = 64;
inline constexpr std::int64_t scriptStateBytes = 4 << 20;
inline constexpr int tilesChangedByScripts = 65'536;
inline constexpr int hudElements = 128;
/// The different names of art and sounds in one world.
inline constexpr int assetNames = 1024;
/// The length of such a name, and of a text on the HUD or in the console.
inline constexpr int shownText = 200;

} // namespace fuseyard::limits
