#include "gamecore/formats/merge/level_merge.h"

#include "gamecore/formats/merge/alignment.h"
#include "gamecore/formats/merge/matching.h"
#include "gamecore/map/identity.h"

namespace fuseyard::merge {
namespace {

Layer mergeLayer(Resolver& resolver, const ThreeWay<Layer>& layers, const QString& where,
                 const CellDescriber& describe) {
    Layer merged = layers.ours;
    resolver.members(merged, layers, where, std::pair(&Layer::name, "name"), std::pair(&Layer::id, "id"),
                     std::pair(&Layer::solid, "solid"), std::pair(&Layer::visible, "visible"),
                     std::pair(&Layer::locked, "locked"), std::pair(&Layer::opacity, "opacity"),
                     std::pair(&Layer::parallax, "parallax"), std::pair(&Layer::style, "style"),
                     std::pair(&Layer::designerOnly, "designer-only"), std::pair(&Layer::offset, "offset"),
                     std::pair(&Layer::image, "image"), std::pair(&Layer::front, "front"),
                     std::pair(&Layer::fades, "fades"), std::pair(&Layer::roundTripId, "kept-id"),
                     std::pair(&Layer::properties, "properties"), std::pair(&Layer::group, "group"),
                     std::pair(&Layer::rules, "rules"), std::pair(&Layer::collision, "collision"));
    layers.theirs.tiles.forEachDifference(layers.base.tiles, [&](Cell cell) {
        const TileValue ours = layers.ours.tiles.at(cell);
        TileValue chosen = layers.theirs.tiles.at(cell);
        if (ours != chosen && ours != layers.base.tiles.at(cell))
            chosen = resolver.conflict(phrase("%1, cell %2,%3: ours is %4, theirs is %5", where, cell.x, cell.y,
                                              describe(ours), describe(chosen)),
                                       ours, chosen);
        merged.tiles.set(cell, chosen);
    });
    return merged;
}

std::vector<Layer> mergeLayers(Resolver& resolver, const ThreeWay<std::vector<Layer>>& layers, const QString& where,
                               const CellDescriber& describe) {
    const auto keys = match(layers);
    if (!keys)
        return resolver.whole(layers, where,
                              phrase("it is not certain which of its layers is which, as they have no ids"));
    const auto merged = resolver.list(
        withKeys(layers, *keys), where + ", " + phrase("layer"), [](const Layer& layer) { return layer.name; },
        [&](const ThreeWay<Layer>& each, const QString& place) { return mergeLayer(resolver, each, place, describe); });
    if (merged.empty())
        return resolver.whole(layers, where, phrase("together, the two sides removed all of its layers"));
    return itemsOf(merged);
}

/// `Item` is ObjectLayer or LayerGroup, which share most of their members.
template <typename Item>
std::vector<Item> mergeLayerList(Resolver& resolver, const ThreeWay<std::vector<Item>>& lists, const QString& noun) {
    const auto mergeItem = [&](const ThreeWay<Item>& items, const QString& where) {
        Item merged = items.ours;
        resolver.members(merged, items, where, std::pair(&Item::name, "name"), std::pair(&Item::id, "id"),
                         std::pair(&Item::group, "group"), std::pair(&Item::behind, "place"),
                         std::pair(&Item::visible, "visible"), std::pair(&Item::locked, "locked"),
                         std::pair(&Item::roundTripId, "kept-id"));
        if constexpr (std::is_same_v<Item, ObjectLayer>)
            resolver.members(merged, items, where, std::pair(&Item::parallax, "parallax"),
                             std::pair(&Item::style, "style"), std::pair(&Item::sortsByY, "sort-by-y"),
                             std::pair(&Item::colour, "colour"));
        return merged;
    };
    return itemsOf(resolver.list(
        withKeys(lists, lists.transformed(idsOf<Item>)), noun, [](const Item& item) { return item.name; }, mergeItem));
}

std::vector<Object> mergeObjects(Resolver& resolver, const ThreeWay<std::vector<Object>>& objects,
                                 const QString& where) {
    const auto keys = match(objects);
    if (!keys)
        return resolver.whole(objects, where, phrase("both sides changed or removed an object that has no id"));
    return itemsOf(resolver.list(
        withKeys(objects, *keys), where + ", " + phrase("object"),
        [](const Object& object) { return (object.prefab + u' ' + object.id).trimmed(); },
        std::bind_front(mergeObject, std::ref(resolver))));
}

} // namespace

Object mergeObject(Resolver& resolver, const ThreeWay<Object>& objects, const QString& where) {
    Object merged = objects.ours;
    // Half of one move and half of another would be a place that neither side chose.
    const auto places = objects.transformed([](const Object& each) { return Offset{each.x, each.y}; });
    const Offset place = resolver.value(places, where + ", " + phrase("place"));
    merged.x = place.x;
    merged.y = place.y;
    resolver.members(merged, objects, where, std::pair(&Object::id, "id"), std::pair(&Object::prefab, "prefab"),
                     std::pair(&Object::width, "width"), std::pair(&Object::height, "height"),
                     std::pair(&Object::figure, "figure"), std::pair(&Object::roundTrip, "kept"),
                     std::pair(&Object::properties, "properties"), std::pair(&Object::layer, "layer"));
    return merged;
}

Level mergeLevel(Resolver& resolver, const ThreeWay<Level>& levels, const QString& where, GridSize tilePixels,
                 const CellDescriber& describe) {
    if (levels.ours == levels.theirs)
        return levels.ours;
    const auto versions = aligned(levels, tilePixels);
    if (!versions)
        return resolver.whole(levels, where, versions.error().cause);
    Level merged = versions->ours;
    resolver.members(merged, *versions, where, std::pair(&Level::name, "name"), std::pair(&Level::id, "id"),
                     std::pair(&Level::backdrop, "backdrop"), std::pair(&Level::music, "music"),
                     std::pair(&Level::settings, "settings"), std::pair(&Level::properties, "properties"));
    merged.layers = mergeLayers(resolver, versions->part(&Level::layers), where, describe);
    merged.objectLayers =
        mergeLayerList(resolver, versions->part(&Level::objectLayers), where + ", " + phrase("object layer"));
    merged.groups = mergeLayerList(resolver, versions->part(&Level::groups), where + ", " + phrase("group"));
    merged.objects.edit() =
        mergeObjects(resolver, versions->transformed([](const Level& level) { return *level.objects; }), where);
    return merged;
}

} // namespace fuseyard::merge
