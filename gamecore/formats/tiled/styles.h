#pragma once

#include "gamecore/formats/tiled/layer_attributes.h"
#include "gamecore/map/map.h"

/// Reads and writes the attributes that say only how layers and texts are drawn.
namespace fuseyard::tiled {

/// The root has this attribute if the map's styles were read from the tree. Release 1.0 left them there unread, so a
/// plain layer in a map that it stored does not mean that a style was taken away.
inline constexpr auto stylesMark = "fuseyard-styles";

/// `corner` is the position in the level of the file's point 0, 0.
LayerStyle styleOf(Node layer, const LayerAttributes& attributes, Offset corner);
void readObjectLayerStyle(Node node, const LayerAttributes& attributes, Offset corner, ObjectLayer& layer);

/// These change only the attributes whose effect, with that of the groups, is not the wanted one.
void writeStyle(Node layer, double parallax, const LayerStyle& style);
void writeObjectLayerStyle(Node node, const ObjectLayer& layer);
/// Writes the render order and the parallax origin, of which Tiled has one for the whole map.
void writeMapStyle(Node root, const Map& map, Offset corner);

TextStyle textStyleOf(Node text);
void writeTextStyle(Node text, const TextStyle& style);

} // namespace fuseyard::tiled
