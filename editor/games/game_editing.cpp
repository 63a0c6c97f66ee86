#include "editor/games/game_editing.h"

#include "editor/games/bombeirb/bombeirb_editing.h"
#include "editor/games/platformer/platformer_editing.h"

namespace fuseyard {

const GameEditing& editingOf(const QString& game) {
    static const std::map<QString, const GameEditing*> table{{"platformer", &platformer::editing()},
                                                             {"bombeirb", &bombeirb::editing()}};
    return *table.at(game);
}

PaletteEntry entryOf(const Prefab& prefab) {
    return {prefab.group, prefab.label, prefab.description, 0, prefab.name};
}

} // namespace fuseyard
