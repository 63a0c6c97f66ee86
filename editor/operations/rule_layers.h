#pragma once

#include "editor/document/document.h"

/// Adds rule layers to a map, and changes its rule sets. None of these is an undo step by itself.
namespace fuseyard {

/// Returns the id of a rule set in the map, which gains it unless it has that built-in set or that file already. The
/// map also gains the tilesets that the rules place tiles from, as far as they can be found.
QString addRuleSet(Map& map, const RuleSet& rules);

/// Inserts a layer of scenery that shows a rule set of the map, and returns its index. It goes in front of the solid
/// layers, or behind them if `behindGround` is set.
int insertRuleLayer(Map& map, int level, const QString& ruleSet, const QString& name, bool behindGround);

/// Gives each level whose backdrop is a theme a layer with that theme's decoration, in place of the tiles of it that
/// were painted by hand.
void decorateByTheme(Map& map);

/// Returns a set without rules, with a kind for each of the tiles that the level's solid layers have most of.
RuleSet blankRuleSet(const Map& map, int level, const QString& label);

/// Learns rules from the selected cells of the document's level, in `map`, which must be a copy of the document's.
/// Returns the index of the layer that has them.
///
/// The example is the current layer if that is scenery with tiles there, and otherwise the scenery with the most. A
/// rule layer gains the rules, and any other gets a rule layer in front of it. The example's tiles are erased, since
/// the rules now draw them. If there is no such scenery, the rules learn to draw the solid tiles from their outline.
Result<int> learnFromSelection(const Document& document, Map& map);

/// Calls `edit`, which may rename or remove tilesets. The map's own rules then name the remaining ones as they must.
void editTilesetsKeepingRules(Map& map, const std::function<void()>& edit);

/// Gives all layers with that rule set its new version. A built-in set that was changed becomes the map's own.
void replaceRuleSet(Map& map, const QString& id, RuleSet rules);

} // namespace fuseyard
