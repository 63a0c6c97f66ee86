#pragma once

#include "gamecore/map/tileset.h"

#include <set>
#include <tuple>

/// The rules by which a layer derives its tiles from other layers, as plain data. gamecore/autotile runs them.
namespace fuseyard {

/// A tile as rules name it. Maps share rules but number their tiles differently, so it is not a tile id.
struct RuleTile {
    QString tileset = {}; ///< The name of a built-in tileset, or the label of another.
    int number = 0;       ///< Within the tileset.
    TileValue flips = 0;  ///< The flip bits of a tile's value.

    bool operator==(const RuleTile&) const = default;
};

/// A named class of tiles that patterns test for, such as "ground". Flips do not count.
struct TileKind {
    QString name = {}; ///< One word.
    std::vector<RuleTile> tiles = {};
    std::vector<Collision> collisions = {}; ///< Every tile that collides in one of these ways belongs to it too.

    bool operator==(const TileKind&) const = default;
};

/// What a pattern asks of one cell.
struct RuleCondition {
    Cell offset = {};  ///< From the cell that the rule is tried on.
    QString kind = {}; ///< An empty name stands for any tile.
    bool negated = false;

    bool operator==(const RuleCondition&) const = default;
};

/// What a pattern sees where it reaches beyond the level.
enum class Outside : std::uint8_t {
    Continued, ///< The nearest cell of the level.
    Empty,
    Unmatched, ///< Every condition fails there.
    Kind,      ///< A tile of the rule's `outsideKind`.
};
inline constexpr std::array outsideNames{"continued", "empty", "unmatched"};

/// One tile of a stamp.
struct RulePiece {
    RuleTile tile = {};
    Cell offset = {}; ///< From the cell that matched.

    bool operator==(const RulePiece&) const = default;
};

/// One of the things among which a rule chooses: a tile, a stamp of several, or an object.
struct RuleOutput {
    std::vector<RulePiece> pieces = {};
    QString prefab = {};
    int weight = 1;
    Cell shift = {};     ///< In pixels.
    bool opaque = false; ///< No later rule is tried where this is placed, even if its rule does not stop.

    bool operator==(const RuleOutput&) const = default;
};

/// Limits a rule to random patches. Rules with equal noise have the same patches.
struct RuleNoise {
    int size = 0;   ///< About how many cells a patch is across, or 0 for no noise.
    int cover = 50; ///< About how much of the level the patches cover, in percent.
    int seed = 0;

    bool operator==(const RuleNoise&) const = default;
};

/// Which of a period's rows or columns are shifted by one cell against the others, like bricks.
enum class Stagger : std::uint8_t { None, Rows, Columns };
inline constexpr std::array staggerNames{"none", "rows", "columns"};

/// Limits a rule to every Nth column and row.
struct RulePeriod {
    GridSize every{1, 1};
    Cell first = {};
    Stagger stagger = Stagger::None;

    bool operator==(const RulePeriod&) const = default;
};

/// Places one of its outputs on each cell whose surroundings match its pattern.
struct TileRule {
    int id = 0; ///< It is unique in its set. Random choices depend on it, so they stay when rules are reordered.
    QString name = {};
    QString group = {}; ///< A layer can skip all rules of a group.
    bool enabled = true;
    std::vector<RuleCondition> pattern = {}; ///< In reading order, and at most one for each cell.
    Outside outside = Outside::Continued;
    QString outsideKind = {};
    bool flipX = false; ///< The mirrored pattern is tried too, and places the mirrored output.
    bool flipY = false;
    int chance = 100; ///< In percent.
    RuleNoise noise = {};
    RulePeriod period = {};
    std::vector<RuleOutput> outputs = {};
    Cell jitter = {};  ///< Each output is moved at random by up to this many pixels either way.
    int opacity = 100; ///< In percent.
    bool stops = true; ///< No later rule is tried on a cell that it matched. Otherwise they draw behind it.

    bool operator==(const TileRule&) const = default;
    bool isRandom() const { return chance < 100 || noise.size > 0 || outputs.size() > 1 || jitter != Cell{}; }
};

/// An ordered list of rules, which is built in, in a file that maps share, or inside one map.
struct RuleSet {
    QString name = {}; ///< Only a built-in set has one.
    QString label = {};
    QString path = {}; ///< The absolute path of its file, if it has one.
    bool fileMissing = false;
    /// The absolute paths of the tilesets that have files, by the names that its tiles use for them.
    std::map<QString, QString> tilesetFiles = {};
    std::vector<TileKind> kinds = {};
    std::vector<TileRule> rules = {};

    bool operator==(const RuleSet&) const = default;
};

/// The outcome of a rule's random choices on one cell.
struct RuleRoll {
    Cell cell = {};  ///< From the layer's origin.
    int rule = 0;    ///< Its id.
    int mirror = 0;  ///< Bit 0 is set for the pattern that is flipped in x, and bit 1 for y.
    int output = -1; ///< An index into the rule's outputs, or -1 if it places nothing.
    Cell jitter = {};

    bool operator==(const RuleRoll&) const = default;
    /// Saved rolls are sorted by this.
    auto key() const { return std::tuple(cell.y, cell.x, rule, mirror); }
};

/// Makes a layer show what a rule set derives. The derived tiles are never stored, and never collide.
struct LayerRules {
    QString ruleSet = {}; ///< Its key in `Map::ruleSets`.
    QString source = {};  ///< The id of the layer that the patterns test. If it is empty, they test all solid layers.
    int seed = 0;
    Cell origin = {}; ///< Periods and random choices count from this cell, which moves when the level is resized.
    std::set<QString> skippedGroups = {};
    /// Outcomes that overrule the seed's, so that the random tiles of another editor's map stay as they were.
    Shared<std::vector<RuleRoll>> savedRolls = {};

    bool operator==(const LayerRules&) const = default;
};

} // namespace fuseyard
