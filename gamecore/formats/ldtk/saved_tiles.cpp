#include "gamecore/formats/ldtk/saved_tiles.h"

#include "gamecore/autotile/rule_evaluator.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

namespace fuseyard::ldtk {
namespace {

/// One tile of an auto-layer, in an order in which those of one match lie together.
struct AutoTile {
    int cell = 0; ///< The index of the cell that matched.
    int rule = 0;
    int mirror = 0;
    TileValue value = 0;
    int x = 0; ///< Its place, in pixels.
    int y = 0;
    int opacity = 100;

    auto operator<=>(const AutoTile&) const = default;
    auto match() const { return std::tuple(cell, rule, mirror); }
};

/// Returns nothing if a tile does not say where it came from.
std::optional<std::vector<AutoTile>> savedTilesOf(const Json& instance, const Definitions::Sheet& sheet) {
    constexpr int farthestPixel = static_cast<int>(limits::coordinate);
    std::vector<AutoTile> tiles;
    for (const Json& node : instance["autoLayerTiles"].items()) {
        const std::vector<Json> origin = node["d"].items();
        const std::vector<Json> place = node["px"].items();
        if (origin.size() < 2 || place.size() < 2)
            return std::nullopt;
        tiles.push_back({origin[1].integer(0, lastUid), origin[0].integer(0, lastUid), node["f"].integerOr(0, 3, 0),
                         valueOfTile(node, sheet), place[0].integer(-farthestPixel, farthestPixel),
                         place[1].integer(-farthestPixel, farthestPixel), qRound(node["a"].numberOr(0, 1, 1) * 100)});
    }
    std::ranges::sort(tiles);
    return tiles;
}

/// Compares what rules give with what a file has saved, one match at a time.
class SavedTileMatcher {
public:
    SavedTileMatcher(std::vector<AutoTile> saved, const Map& map, const LayerRules& rules, GridSize size)
        : m_saved(std::move(saved)), m_evaluator(map, rules), m_size(size), m_side(map.tilePixels.width) {
        for (int index = 0; index < countOf(m_evaluator.ruleSet().rules); ++index)
            m_ruleIndices[at(m_evaluator.ruleSet().rules, index).id] = index;
        m_evaluator.setRollFilter([this](RuleRoll& roll) { takeSavedOutcome(roll); });
    }
    Q_DISABLE_COPY_MOVE(SavedTileMatcher)
    ~SavedTileMatcher() = default;

    std::optional<std::vector<RuleRoll>> run(const TileGrid& grid) {
        std::size_t found = 0;
        bool agrees = true;
        m_evaluator.evaluateAll(m_size, std::span(&grid, 1), [&](const std::vector<RuleMatch>& matches) {
            for (const RuleMatch& match : matches) {
                const std::span<const AutoTile> saved = savedFor(match);
                found += saved.size();
                agrees = agrees && std::ranges::equal(tilesOf(match), saved);
            }
            return agrees;
        });
        if (!agrees || found != m_saved.size())
            return std::nullopt;
        std::ranges::sort(m_rolls, {}, &RuleRoll::key);
        return std::move(m_rolls);
    }

private:
    const TileRule& ruleOf(const RuleMatch& match) const { return at(m_evaluator.ruleSet().rules, match.rule); }

    std::span<const AutoTile> savedFor(const RuleMatch& match) const {
        const std::tuple key(static_cast<int>(m_size.indexOf(match.cell)), ruleOf(match).id, match.mirror);
        return std::ranges::equal_range(m_saved, key, {}, &AutoTile::match);
    }

    /// The result is valid until the next call.
    const std::vector<AutoTile>& tilesOf(const RuleMatch& match) {
        m_derived.clear();
        m_evaluator.appendTiles(match, m_derived);
        m_tiles.clear();
        for (const auto& [cell, shift, value, opacity] : m_derived)
            m_tiles.push_back({static_cast<int>(m_size.indexOf(match.cell)), ruleOf(match).id, match.mirror, value,
                               cell.x * m_side + shift.x, cell.y * m_side + shift.y, opacity});
        std::ranges::sort(m_tiles);
        return m_tiles;
    }

    void takeSavedOutcome(RuleRoll& roll) {
        RuleMatch match{.cell = roll.cell, .rule = m_ruleIndices.at(roll.rule), .mirror = roll.mirror};
        const TileRule& rule = ruleOf(match);
        const std::span<const AutoTile> saved = savedFor(match);
        RuleRoll wanted = roll;
        if (saved.empty() && (rule.chance < 100 || rule.noise.size > 0))
            wanted = {.cell = roll.cell, .rule = roll.rule, .mirror = roll.mirror};
        for (; !saved.empty() && match.output < countOf(rule.outputs); ++match.output) {
            const std::vector<AutoTile>& tiles = tilesOf(match);
            if (!std::ranges::equal(tiles, saved, {}, &AutoTile::value, &AutoTile::value))
                continue;
            const Cell moved{saved.front().x - tiles.front().x, saved.front().y - tiles.front().y};
            wanted.output = match.output;
            wanted.jitter = {std::clamp((roll.mirror & 1) != 0 ? -moved.x : moved.x, -rule.jitter.x, rule.jitter.x),
                             std::clamp((roll.mirror & 2) != 0 ? -moved.y : moved.y, -rule.jitter.y, rule.jitter.y)};
            break;
        }
        if (std::exchange(roll, wanted) != wanted)
            m_rolls.push_back(wanted);
    }

    std::vector<AutoTile> m_saved;
    RuleEvaluator m_evaluator;
    GridSize m_size;
    int m_side;
    std::map<int, int> m_ruleIndices; ///< By the rules' ids.
    std::vector<RuleRoll> m_rolls;
    std::vector<DerivedTile> m_derived;
    std::vector<AutoTile> m_tiles;
};

} // namespace

TileValue valueOfTile(const Json& tile, const Definitions::Sheet& sheet) {
    const int flips = tile["f"].integerOr(0, 3, 0);
    return (sheet.firstId + static_cast<TileValue>(numberOfTile(tile).integer(0, sheet.count - 1))) |
           ((flips & 1) != 0 ? tile::flippedHorizontally : 0) | ((flips & 2) != 0 ? tile::flippedVertically : 0);
}

std::optional<std::vector<RuleRoll>> rollsForSavedTiles(const Json& instance, const Definitions::Sheet& sheet,
                                                        const Map& map, const LayerRules& rules, const TileGrid& grid) {
    Q_ASSERT(rules.origin == Cell{} && rules.savedRolls->empty());
    std::optional<std::vector<AutoTile>> saved = savedTilesOf(instance, sheet);
    if (!saved)
        return std::nullopt;
    return SavedTileMatcher(*std::move(saved), map, rules, grid.size()).run(grid);
}

} // namespace fuseyard::ldtk
