#pragma once

#include "gamecore/map/level.h"

namespace fuseyard {

/// A named set of components with default properties, as written under resources/prefabs.
struct Prefab {
    QString name;
    QString label;
    QString description;
    QString group; ///< Its section of the editor's palette; empty for what only the rules create.
    QString sheet;
    QString animation;
    int width = unitsPerTile; ///< Of the hitbox, in units, as is `height`.
    int height = unitsPerTile;
    bool resizable = false;
    bool designerOnly = false; ///< Players do not see it.
    bool anywhere = false;     ///< It needs no ground, and may be inside a wall.
    bool centred = false;      ///< Its art's origin is the middle of the hitbox, and not of its bottom edge.
    bool numerous = false;     ///< So many fall that the HUD does not tell of each.
    std::map<QString, Properties> components;
    Properties properties; ///< As an object's, which overrule them.
};

} // namespace fuseyard
