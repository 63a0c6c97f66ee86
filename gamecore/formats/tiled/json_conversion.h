#pragma once

#include "gamecore/formats/tiled/xml_tree.h"

namespace fuseyard::tiled {

/// A JSON list whose items are elements of TMX, inside an element `wrapper` or, without one, directly in their parent.
struct JsonList {
    const char* key;
    const char* tag;
    const char* wrapper = nullptr;
};

inline constexpr std::array jsonLists{
    JsonList{"tilesets", "tileset"},
    JsonList{"tiles", "tile"},
    JsonList{"objects", "object"},
    JsonList{"animation", "frame", "animation"},
    JsonList{"wangsets", "wangset", "wangsets"},
    JsonList{"colors", "wangcolor"},
    JsonList{"cornercolors", "wangcornercolor"},
    JsonList{"edgecolors", "wangedgecolor"},
    JsonList{"wangtiles", "wangtile"},
    JsonList{"terrains", "terrain", "terraintypes"},
};

/// The keys of JSON that are attributes of an <image> in TMX.
inline constexpr std::array<std::pair<const char*, const char*>, 4> jsonImageKeys{
    {{"image", "source"}, {"imagewidth", "width"}, {"imageheight", "height"}, {"transparentcolor", "trans"}}};

/// Parses a JSON map, tileset or template, and adds it to `document` as the elements of TMX. Throws DiagnosticError.
void fromJson(QByteArray bytes, Node document, Warnings& warnings, const Progress& progress);

/// The whole JSON file of a map.
QByteArray jsonBytes(Node map, const std::function<void(const QString&)>& lose);

} // namespace fuseyard::tiled
