#include "gamecore/autotile/source_kinds.h"

#include "gamecore/autotile/rule_set_editing.h"
#include "gamecore/autotile/tile_names.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

namespace fuseyard {

QString kindForTile(const Map& map, TileValue value, RuleSet& rules, bool byCollision) {
    const TileValue id = value & tile::idMask;
    const TileRef found = map.tileOf(id);
    const std::optional<RuleTile> named = nameTile(map, id, rules);
    if (!named)
        return {};
    const TileKind* narrowest = nullptr;
    for (const TileKind& kind : rules.kinds)
        if (std::ranges::count(kind.tiles, *named) > 0 && (!narrowest || kind.tiles.size() < narrowest->tiles.size()))
            narrowest = &kind;
    if (narrowest)
        return narrowest->name;

    TileKind kind{found.tile->name, {*named}};
    if (const QString& terrain = found.tile->terrain; !terrain.isEmpty()) {
        kind = {terrain};
        for (int number = 0; number < countOf(found.tileset->tiles); ++number)
            if (found.tileset->tile(number).terrain == terrain)
                kind.tiles.push_back({named->tileset, number});
    } else if (found.tileset->image && byCollision) {
        kind = {collisionNames.at(static_cast<std::size_t>(found.tile->collision)), {}, {found.tile->collision}};
        for (const TileKind& other : rules.kinds)
            if (other.tiles.empty() && other.collisions == kind.collisions)
                return other.name;
    } else if (found.tileset->image) {
        kind.name = QString("tile-%1").arg(found.number);
    }
    if (countOf(rules.kinds) == limits::tileKinds)
        return {};
    kind.name = freeKindName(kind.name, rules.kinds);
    return rules.kinds.emplace_back(std::move(kind)).name;
}

} // namespace fuseyard
