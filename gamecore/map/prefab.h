#pragma once

#include "gamecore/map/level.h"

namespace fuseyard {

/// How a prefab's art fills a hitbox of another size.
enum class ArtFit : std::uint8_t { Natural, NineSlice, Tiled, Scaled };
inline constexpr std::array artFitNames{"natural", "nine-slice", "tiled", "scaled"};

/// A named set of components with default properties, as written under resources/prefabs.
struct Prefab {
    QString name;
    QString label;
    QString description;
    QString group; ///< Its section of the editor's palette. It is empty if only the rules create it.
    QString sheet;
    QString animation;
    int width = unitsPerTile; ///< The width and height are those of the hitbox, in units.
    int height = unitsPerTile;
    bool resizable = false;
    ArtFit fit = ArtFit::Natural;
    int artHeight = unitsPerTile; ///< The height of the hitbox for which its art was drawn.
    bool designerOnly = false;    ///< Players do not see it.
    bool anywhere = false;        ///< It needs no ground, and may be inside a wall.
    bool centred = false;         ///< Its art's origin is the middle of the hitbox, and not of its bottom edge.
    bool numerous = false;        ///< So many of it die that the HUD does not report each death.
    std::map<QString, Properties> components;
    Properties properties; ///< An object's own properties overrule these.
};

} // namespace fuseyard
