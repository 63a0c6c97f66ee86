#include "gamecore/map/layer_tree.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/map/identity.h"
#include "gamecore/map/layer_places.h"

#include <ranges>

namespace fuseyard {
namespace {

/// Returns the indices of a group and of those around it, from the outermost on. It ends where groups form a circle.
std::vector<int> groupChain(const Level& level, const QStringList& groupIds, const QString& innermost) {
    std::vector<int> chain;
    auto index = static_cast<int>(groupIds.indexOf(innermost));
    while (index >= 0 && countOf(chain) < limits::groupDepth && std::ranges::count(chain, index) == 0) {
        chain.insert(chain.begin(), index);
        index = static_cast<int>(groupIds.indexOf(at(level.groups, index).group));
    }
    return chain;
}

template <class Item>
LayerState stateWithin(const Level& level, const Item& item) {
    LayerState state{item.visible, item.locked};
    if (item.group.isEmpty())
        return state;
    for (const int index : groupChain(level, idsOf(level.groups), item.group)) {
        state.visible &= at(level.groups, index).visible;
        state.locked |= at(level.groups, index).locked;
    }
    return state;
}

/// Returns how many tile layers lie behind something that is directly behind the one with that id.
int positionBehind(const QStringList& layerIds, const QString& id) {
    const qsizetype index = id.isEmpty() ? -1 : layerIds.indexOf(id);
    return static_cast<int>(index < 0 ? layerIds.size() : index);
}

int planeAt(const Level& level, int position) {
    const bool isOverFront = position > 0 && at(level.layers, position - 1).front;
    const bool isUnderBack = !std::all_of(level.layers.begin() + position, level.layers.end(),
                                          [](const Layer& layer) { return layer.front; });
    return isOverFront || isUnderBack ? position : playersPlane;
}

/// Returns the children of the innermost of `groups`, which are opened unless they are the last nodes already.
LayerTree& openGroups(LayerTree& tree, const std::vector<int>& groups) {
    LayerTree* nodes = &tree;
    for (const int index : groups) {
        if (nodes->empty() || nodes->back().kind != LayerKind::Group || nodes->back().index != index)
            nodes->push_back({LayerKind::Group, index});
        nodes = &nodes->back().children;
    }
    return *nodes;
}

/// Builds a level's new lists from a tree. Its walk goes from front to back, so that it has always seen the tile layer
/// that the next item lies behind.
class LayerArranger {
public:
    /// All items of the level must have their ids stored.
    explicit LayerArranger(const Level& level) : m_level(level) {}

    void add(const LayerTree& nodes, const QString& group) {
        for (const auto& node : std::views::reverse(nodes)) {
            if (node.kind == LayerKind::Tiles) {
                m_inFront = prepend(layers, at(m_level.layers, node.index), group).id;
                m_nearestInFront = m_inFront;
            } else if (node.kind == LayerKind::Objects) {
                ObjectLayer& added = prepend(objectLayers, at(m_level.objectLayers, node.index), group);
                added.behind = m_inFront;
                m_nearestInFront = behindObjectLayer(added.id);
            } else {
                const LayerGroup& own = at(m_level.groups, node.index);
                add(node.children, own.id);
                if (std::ranges::count(groups, own.id, &LayerGroup::id) == 0)
                    prepend(groups, own, group).behind = node.children.empty() ? m_nearestInFront : QString();
            }
        }
    }

    std::vector<Layer> layers;
    std::vector<ObjectLayer> objectLayers;
    std::vector<LayerGroup> groups;

private:
    template <class Item>
    static Item& prepend(std::vector<Item>& items, Item item, const QString& group) {
        item.group = group;
        return *items.insert(items.begin(), std::move(item));
    }

    const Level& m_level;
    QString m_inFront;        ///< The tile layer that was added last.
    QString m_nearestInFront; ///< That, or an object layer that was added since.
};

} // namespace

LayerTree layerTreeOf(const Level& level) {
    const QStringList layerIds = idsOf(level.layers);
    const QStringList groupIds = idsOf(level.groups);
    // A place is the number of tile layers behind a leaf, and then its rank among the leaves that have as many.
    using Place = std::pair<int, int>;
    constexpr int lastRank = std::numeric_limits<int>::max();
    struct Leaf {
        Place place;
        std::vector<int> groups;
        std::optional<LayerNode> node; ///< An empty group has none.
    };
    std::vector<Leaf> leaves;
    std::set<int> filledGroups;
    const auto addLeaf = [&](Place place, const QString& group, const std::optional<LayerNode>& node) {
        leaves.push_back({place, groupChain(level, groupIds, group), node});
        filledGroups.insert(leaves.back().groups.begin(), leaves.back().groups.end());
    };
    for (int index = 0; index < countOf(level.layers); ++index)
        addLeaf({index, lastRank}, at(level.layers, index).group, LayerNode{LayerKind::Tiles, index});
    const QStringList objectLayerIds = idsOf(level.objectLayers);
    std::map<QString, Place> behindObjectLayers;
    for (int index = 0; index < countOf(level.objectLayers); ++index) {
        const ObjectLayer& layer = at(level.objectLayers, index);
        const int position = positionBehind(layerIds, layer.behind);
        behindObjectLayers[behindObjectLayer(objectLayerIds[index])] = {position, 2 * index};
        addLeaf({position, 2 * index + 1}, layer.group, LayerNode{LayerKind::Objects, index});
    }
    const auto placeOfEmpty = [&](const LayerGroup& group) {
        const auto found = behindObjectLayers.find(group.behind);
        return found != behindObjectLayers.end() ? found->second
                                                 : Place{positionBehind(layerIds, group.behind), lastRank - 1};
    };
    // Groups that hold other groups come last, as those others may fill them.
    for (const bool takesParents : {false, true}) {
        for (int index = 0; index < countOf(level.groups); ++index) {
            const bool isParent = std::ranges::count(level.groups, groupIds[index], &LayerGroup::group) > 0;
            if (!filledGroups.contains(index) && (takesParents || !isParent))
                addLeaf(placeOfEmpty(at(level.groups, index)), groupIds[index], std::nullopt);
        }
    }
    std::ranges::stable_sort(leaves, {}, &Leaf::place);

    LayerTree tree;
    for (const Leaf& leaf : leaves) {
        LayerTree& siblings = openGroups(tree, leaf.groups);
        if (leaf.node)
            siblings.push_back(*leaf.node);
    }
    return tree;
}

void arrangeLayers(Level& level, const LayerTree& tree) {
    const QStringList objectLayersBefore = idsOf(level.objectLayers);
    const auto arrange = [&] {
        LayerArranger arranger(level);
        arranger.add(tree, {});
        level.layers = std::move(arranger.layers);
        level.objectLayers = std::move(arranger.objectLayers);
        level.groups = std::move(arranger.groups);
    };
    editKeepingIds(level.layers,
                   [&] { editKeepingIds(level.objectLayers, [&] { editKeepingIds(level.groups, arrange); }); });
    const QStringList remaining = idsOf(level.objectLayers);
    const auto isOrphan = [&](const Object& object) {
        return objectLayersBefore.contains(object.layer) && !remaining.contains(object.layer);
    };
    if (std::ranges::any_of(*level.objects, isOrphan))
        std::erase_if(level.objects.edit(), isOrphan);
}

LayerState stateOf(const Level& level, const Layer& layer) {
    return stateWithin(level, layer);
}

LayerState stateOf(const Level& level, const ObjectLayer& layer) {
    return stateWithin(level, layer);
}

LayerState stateOf(const Level& level, const LayerGroup& group) {
    return stateWithin(level, group);
}

ObjectLayerLookup::ObjectLayerLookup(const Level& level) {
    if (level.objectLayers.empty())
        return;
    const QStringList layerIds = idsOf(level.layers);
    const QStringList ids = idsOf(level.objectLayers);
    for (int index = 0; index < countOf(level.objectLayers); ++index) {
        const ObjectLayer& layer = at(level.objectLayers, index);
        m_entries[ids[index]] = {index, stateWithin(level, layer),
                                 planeAt(level, positionBehind(layerIds, layer.behind))};
    }
}

std::set<int> ObjectLayerLookup::planes() const {
    std::set<int> all;
    for (const auto& [id, entry] : m_entries)
        all.insert(entry.plane);
    all.erase(playersPlane);
    return all;
}

ObjectLayerLookup::Entry ObjectLayerLookup::entryOf(const Object& object) const {
    const auto found = object.layer.isEmpty() ? m_entries.end() : m_entries.find(object.layer);
    return found == m_entries.end() ? Entry() : found->second;
}

void dissolveGroups(Level& level) {
    const auto dissolve = [&](auto& items) {
        for (auto& item : items) {
            const LayerState state = stateWithin(level, item);
            item.visible = state.visible;
            item.locked = state.locked;
            item.group.clear();
        }
    };
    dissolve(level.layers);
    dissolve(level.objectLayers);
    level.groups.clear();
}

} // namespace fuseyard
