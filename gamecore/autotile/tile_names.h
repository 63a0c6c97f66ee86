#pragma once

#include "gamecore/map/map.h"

#include <QStringList>

/// Translates between a map's tile ids and the names that rules have for tiles.
namespace fuseyard {

/// The name of each of the map's tilesets. A built-in one has its own. Any other has its label, followed by "#2" and so
/// on where that is taken.
QStringList tilesetNamesOf(const Map& map);

/// Returns the indices of the map's tilesets that a rule set means by a name. The path of a file counts before a name.
std::vector<int> findTilesets(const Map& map, const RuleSet& rules, const QString& name);

/// Finds the values of a rule set's tiles in one map.
class TileResolver {
public:
    /// The arguments must outlive the resolver.
    TileResolver(const Map& map, const RuleSet& rules) : m_map(map), m_rules(rules) {}

    /// Returns the tile's ids. There are none if the map lacks it, and several if it lists the tileset again.
    std::vector<TileValue> idsOf(const RuleTile& tile);
    /// Returns the tile with its flips, or 0 if the map lacks it.
    TileValue valueOf(const RuleTile& tile);

private:
    const Map& m_map;
    const RuleSet& m_rules;
    std::map<QString, std::vector<int>> m_tilesets;
};

/// Returns the name for a tile of the map, and notes the file of its tileset in `rules`. Returns nothing for a value
/// that is no tile.
std::optional<RuleTile> nameTile(const Map& map, TileValue value, RuleSet& rules);

/// Calls `visit` with each tile that a rule set tests for or places.
template <class Set, class Visit>
void forEachRuleTile(Set& rules, Visit visit) {
    for (auto& kind : rules.kinds)
        for (auto& tile : kind.tiles)
            visit(tile);
    for (auto& rule : rules.rules)
        for (auto& output : rule.outputs)
            for (auto& piece : output.pieces)
                visit(piece.tile);
}

/// Returns the names of the tilesets that a rule set places tiles from, and that the map lacks.
QStringList missingTilesets(const Map& map, const RuleSet& rules);

/// Returns the same rules for a copy of the map in which tilesets have no paths.
RuleSet withoutTilesetFiles(const Map& map, RuleSet rules);

} // namespace fuseyard
