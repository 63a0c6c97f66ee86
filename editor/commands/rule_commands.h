#pragma once

namespace fuseyard {

class MapView;
class MenuBuilder;
class SpriteCache;

void addRuleCommands(MenuBuilder& menus);

/// Opens the rule editor for the current layer. It does nothing if there is no rule layer to work on.
void editRules(MapView& view, SpriteCache& sprites);

} // namespace fuseyard
