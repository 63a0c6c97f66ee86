#pragma once

#include "gamecore/world/entity.h"

namespace fuseyard {

/// Returns what a field of type `Link` must hold to name the entity. One that no link has named yet gets a key now.
inline TextKey linkKeyFor(Entity& target) {
    // The texts of links are trimmed, so no object's id gives this key.
    if (!target.findStored<LinkTarget>())
        target.add<LinkTarget>().key = textKeyOf(u' ' + QString::number(target.id));
    return target.getOrDefault<LinkTarget>().key;
}

} // namespace fuseyard
