#include "gamecore/formats/tiled/layer_tree_reader.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/map/identity.h"
#include "gamecore/map/layer_places.h"

namespace fuseyard::tiled {

Node listedGroupOf(Node node) {
    Node group = node.parent();
    while (group && !group.attribute(listedMark))
        group = group.parent();
    return group;
}

template <class Item>
QString LayerTreeReader::add(std::vector<Item>& items, Node node) {
    // Past the limit, an element is still kept in the round-trip data, and its objects are still read.
    if (countOf(items) == limits::objectLayersOrGroups)
        return {};
    set(node, listedMark, 1);
    items.push_back({.name = textOf(node, "name"),
                     .group = groupOf(node),
                     .visible = flagOf(node, "visible", true),
                     .locked = flagOf(node, "locked", false),
                     .roundTripId = node.attribute("id").as_int()});
    return idsOf(items).back();
}

void LayerTreeReader::addGroup(Node node) {
    const QString id = add(m_level.groups, node);
    m_groupIds[node] = id;
    if (!id.isEmpty() && !node.find_child(isLayerOrGroup))
        m_unplacedGroups.push_back(m_level.groups.size() - 1);
}

QString LayerTreeReader::addObjectLayer(Node node) {
    QString id = add(m_level.objectLayers, node);
    if (!id.isEmpty())
        placeEmptyGroups(behindObjectLayer(id));
    return id;
}

void LayerTreeReader::placeTileLayer(Node node) {
    m_level.layers.back().group = groupOf(node);
    const QString id = idsOf(m_level.layers).back();
    for (; m_placedObjectLayers < m_level.objectLayers.size(); ++m_placedObjectLayers)
        m_level.objectLayers[m_placedObjectLayers].behind = id;
    placeEmptyGroups(id);
}

void LayerTreeReader::placeEmptyGroups(const QString& behind) {
    for (const std::size_t index : std::exchange(m_unplacedGroups, {}))
        m_level.groups[index].behind = behind;
}

QString LayerTreeReader::groupOf(Node node) const {
    const auto found = m_groupIds.find(listedGroupOf(node));
    return found == m_groupIds.end() ? QString() : found->second;
}

} // namespace fuseyard::tiled
