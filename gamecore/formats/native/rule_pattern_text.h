#pragma once

#include "gamecore/map/tile_rules.h"

/// The notation for the patterns and the tiles of rules.
namespace fuseyard {

struct YamlNode;

/// Returns the rows of a pattern, with the cell that is tried in the middle: "empty", "any", the name of a kind, "!"
/// and such a name, or "." for a cell that does not matter.
QByteArrayList patternRows(const std::vector<RuleCondition>& pattern);
/// Throws DiagnosticError.
std::vector<RuleCondition> readPattern(const YamlNode& node, const std::vector<TileKind>& kinds);

/// These convert TILESET/TILE, which may be followed by a space and the letters of its flips. TILE is a name in a
/// built-in tileset, and a number in any other. Reading throws DiagnosticError.
QString ruleTileText(const RuleTile& tile);
RuleTile readRuleTile(const YamlNode& node);

} // namespace fuseyard
