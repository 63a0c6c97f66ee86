#include "gamecore/formats/native/layer_lists.h"

#include "gamecore/base/limits.h"

namespace fuseyard {
namespace {

/// `Item` is ObjectLayer or LayerGroup, which have the same keys.
template <class Item>
std::vector<Item> readLayerList(const YamlNode& level, const char* key) {
    std::vector<Item> items;
    for (const YamlNode& node : level.itemsUpTo(key, limits::objectLayersOrGroups)) {
        node.refuseOthers({"name", "id", "group", "behind", "visible", "locked", "kept-id"});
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
        block.child("- " + flow.flag("locked", item.locked).number("kept-id", item.roundTripId).line());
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
