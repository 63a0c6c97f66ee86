#pragma once

#include "gamecore/formats/tiled/xml_tree.h"

/// Converts between Tiled's JSON files and the XML tree that the reader and the writer work on.
namespace fuseyard::tiled {

/// A JSON list whose items are elements in TMX. They lie inside an element `wrapper`, or else directly in their parent.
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

/// Returns the whole JSON file of a map. `lose` is called with a sentence for each thing that JSON cannot hold.
QByteArray jsonBytes(Node map, const std::function<void(const QString&)>& lose);

} // namespace fuseyard::tiled
