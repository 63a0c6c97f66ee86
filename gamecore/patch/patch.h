#pragma once

#include "gamecore/patch/grid_patch.h"
#include "gamecore/patch/item_key.h"

/// A patch is the difference between two maps, as plain data.
///
/// It has the shape of a Map: each struct of the map has a patch struct with the same members in the same order, and a
/// default member changes nothing. It holds only what changed, and it names the items of lists by their keys, so it
/// still applies to a map in which other things were changed. It holds the old values beside the new ones, so it can
/// tell when it does not fit, and it can be inverted.
///
/// To add a member to a struct of the map, add it to its patch struct here, raise the count in members.h, and raise
/// the version in patch_bytes.cpp. This library does not compile until the first two are done.
namespace fuseyard {

/// A value before and after a change.
template <typename T>
struct Replacement {
    T before = {};
    T after = {};

    bool operator==(const Replacement&) const = default;
};

/// The change to a value that is replaced as a whole.
template <typename T>
using ValuePatch = std::optional<Replacement<T>>;

/// The changes to a table, by key. An entry that is absent on one side has no value there.
template <typename T>
using TablePatch = std::map<QString, Replacement<std::optional<T>>>;

/// Where an item stands in a list.
template <typename Item>
struct ListEntry {
    ItemKey key = {};
    std::optional<ItemKey> follows = {}; ///< The item before it, unless it is the first.
    std::optional<Item> item = {};       ///< Empty for an item that is only moved.

    bool operator==(const ListEntry&) const = default;
};

/// The changes within one item of a list.
template <typename ItemPatch>
struct ListEdit {
    ItemKey key = {};
    ItemPatch patch = {};

    bool operator==(const ListEdit&) const = default;
};

/// The changes to a list of levels, layers, objects or tilesets. A moved item is both removed and inserted.
/// An item is inserted behind the one that it follows, or at the end if that one is gone.
template <typename Item, typename ItemPatch>
struct ListPatch {
    std::vector<ListEntry<Item>> removed = {};  ///< In the order of the old list.
    std::vector<ListEntry<Item>> inserted = {}; ///< In the order of the new list.
    std::vector<ListEdit<ItemPatch>> edited = {};

    bool operator==(const ListPatch&) const = default;
};

/// The changes to an Object.
struct ObjectPatch {
    ValuePatch<QString> id;
    ValuePatch<QString> prefab;
    ValuePatch<double> x;
    ValuePatch<double> y;
    ValuePatch<double> width;
    ValuePatch<double> height;
    TablePatch<QString> properties;
    ValuePatch<Figure> figure;
    ValuePatch<QString> roundTrip;
    ValuePatch<QString> layer;

    bool operator==(const ObjectPatch&) const = default;
};

/// The changes to a Layer.
struct LayerPatch {
    ValuePatch<QString> name;
    GridPatch tiles;
    ValuePatch<bool> solid;
    ValuePatch<bool> visible;
    TablePatch<QString> properties;
    ValuePatch<bool> locked;
    ValuePatch<double> opacity;
    ValuePatch<double> parallax;
    ValuePatch<bool> designerOnly;
    ValuePatch<Offset> offset;
    ValuePatch<std::optional<LayerImage>> image;
    ValuePatch<int> roundTripId;
    ValuePatch<QString> id;
    ValuePatch<bool> front;
    ValuePatch<bool> fades;
    ValuePatch<QString> group;
    ValuePatch<std::optional<LayerRules>> rules;
    ValuePatch<std::optional<Collision>> collision;
    ValuePatch<LayerStyle> style;

    bool operator==(const LayerPatch&) const = default;
};

/// The changes to a Level.
struct LevelPatch {
    ValuePatch<QString> name;
    ValuePatch<GridSize> size;
    ValuePatch<QString> backdrop;
    ValuePatch<QString> music;
    TablePatch<QString> settings;
    TablePatch<QString> properties;
    ListPatch<Layer, LayerPatch> layers;
    ListPatch<Object, ObjectPatch> objects;
    ValuePatch<QString> id;
    ValuePatch<std::optional<LevelOrigin>> origin;
    ValuePatch<std::vector<ObjectLayer>> objectLayers;
    ValuePatch<std::vector<LayerGroup>> groups;

    bool operator==(const LevelPatch&) const = default;
};

/// The changes to a MapTileset.
struct MapTilesetPatch {
    ValuePatch<TileValue> firstId;
    ValuePatch<Shared<Tileset>> tileset;

    bool operator==(const MapTilesetPatch&) const = default;
};

/// The changes to a Map.
struct MapPatch {
    ValuePatch<QString> name;
    ValuePatch<QString> game;
    ValuePatch<QString> mode;
    TablePatch<QString> gameOptions;
    ValuePatch<GridSize> tilePixels;
    TablePatch<QString> settings;
    TablePatch<QString> properties;
    ListPatch<MapTileset, MapTilesetPatch> tilesets;
    ListPatch<Level, LevelPatch> levels;
    ValuePatch<RoundTripData> roundTrip;
    TablePatch<QByteArray> files;
    TablePatch<QByteArray> nearby;
    ListPatch<Object, ObjectPatch> prefabs;
    TablePatch<QString> comments;
    ValuePatch<std::set<QString>> outsideFiles;
    TablePatch<Shared<RuleSet>> ruleSets;

    bool operator==(const MapPatch&) const = default;
    bool isEmpty() const;
};

/// Returns the patch that turns `before` into `after`. It skips the chunks and object lists that the two share.
MapPatch diff(const Map& before, const Map& after);

/// Changes the map, or fails and leaves it as it is. It fails if something that the patch changes is missing or has
/// another value than the patch expects, or if the result would not pass `checkMapShape`.
Result<> apply(const MapPatch& patch, Map& map);

/// Returns the patch that takes this one back.
MapPatch inverse(MapPatch patch);

} // namespace fuseyard
