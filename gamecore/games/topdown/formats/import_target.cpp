#include "gamecore/games/topdown/formats/import_target.h"

#include "gamecore/map/implied.h"

namespace fuseyard::topdown {

void TopdownImportTarget::cast(const Map&, const Part& part, Object& object) const {
    const bool isImpassable =
        part.collision == Collision::Solid || part.collision == Collision::Water || part.collision == Collision::Lava;
    if (part.kind == PartKind::Area && isImpassable)
        object.figure.implied[implied::area] = nameOfCollision(Collision::Solid);
    else if (part.kind == PartKind::Spawn)
        object.prefab = "spawn";
    else if (part.kind == PartKind::Health)
        object.prefab = "kit";
    else if (part.kind == PartKind::Boss)
        object.prefab = "brute";
    else if (part.kind == PartKind::Shooter)
        object.prefab = "thrower";
    else if (isEnemyPart(part.kind))
        object.prefab = "runner";
}

void TopdownImportTarget::hideForeignProperties(Object& object) const {
    // Other games measure speeds in pixels a second.
    if (object.properties.contains("speed"))
        object.figure.implied.emplace("speed", QString());
}

} // namespace fuseyard::topdown
