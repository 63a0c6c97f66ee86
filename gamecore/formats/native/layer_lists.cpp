#include "gamecore/formats/native/layer_lists.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/native/style_keys.h"
#include "gamecore/formats/text/colours.h"
#include "gamecore/map/figures.h"

namespace fuseyard {
namespace {

void readOwnKeys(const YamlNode& node, LayerGroup&) {
    node.refuseOthers({"name", "id", "group", "behind", "visible", "locked", "kept-id"});
}

void readOwnKeys(const YamlNode& node, ObjectLayer& layer) {
    node.refuseOthers(
        {"name", "id", "group", "behind", "visible", "locked", "kept-id", "parallax", "style", "sort-by-y", "colour"});
    layer.parallax = node.numberOr("parallax", -largestParallax, largestParallax, 1);
    layer.style = readLayerStyle(node);
    layer.sortsByY = node.flagOr("sort-by-y", false);
    layer.colour = readColour(node, "colour");
}

void writeOwnKeys(FlowMapping&, const LayerGroup&) {}

void writeOwnKeys(FlowMapping& flow, const ObjectLayer& layer) {
    flow.number("parallax", layer.parallax, 1).nested("style", flowOf(layer.style)).flag("sort-by-y", layer.sortsByY);
    if (layer.colour)
        flow.text("colour", formatColour(*layer.colour));
}

/// `Item` is ObjectLayer or LayerGroup, which share most of their keys.
template <class Item>
std::vector<Item> readLayerList(const YamlNode& level, const char* key) {
    std::vector<Item> items;
    for (const YamlNode& node : level.itemsUpTo(key, limits::objectLayersOrGroups)) {
        const QString id = node.textOr("id");
        if (!id.isEmpty() && std::ranges::count(items, id, &Item::id) > 0)
            node.refuse(phrase("the id \"%1\" appears twice in this list", excerpt(id)),
                        phrase("Change the id, or leave it out"));
        items.push_back({.name = node.textOr("name"),
                         .id = id,
                         .group = node.textOr("group"),
                         .behind = node.textOr("behind"),
                         .visible = node.flagOr("visible", true),
                         .locked = node.flagOr("locked", false),
                         .roundTripId = node.integerOr("kept-id", 0, std::numeric_limits<int>::max(), 0)});
        readOwnKeys(node, items.back());
    }
    return items;
}

template <class Item>
void writeLayerList(BlockMapping& block, const char* key, const std::vector<Item>& items) {
    if (!items.empty())
        block.line(key);
    for (const Item& item : items) {
        FlowMapping flow;
        flow.add("name", yamlScalar(item.name)).text("id", item.id).text("group", item.group);
        flow.text("behind", item.behind);
        if (!item.visible)
            flow.add("visible", "false");
        flow.flag("locked", item.locked);
        writeOwnKeys(flow, item);
        block.child("- " + flow.number("kept-id", item.roundTripId).line());
    }
}

} // namespace

void readLayerLists(const YamlNode& node, Level& level) {
    level.objectLayers = readLayerList<ObjectLayer>(node, "object-layers");
    level.groups = readLayerList<LayerGroup>(node, "groups");
}

void writeLayerLists(BlockMapping& block, const Level& level) {
    writeLayerList(block, "object-layers", level.objectLayers);
    writeLayerList(block, "groups", level.groups);
}

} // namespace fuseyard
