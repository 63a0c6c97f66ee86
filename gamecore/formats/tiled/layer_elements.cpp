#include "gamecore/formats/tiled/layer_elements.h"

#include "gamecore/formats/tiled/layer_tree_reader.h"

namespace fuseyard::tiled {
namespace {

bool liesIn(Node node, Node container) {
    for (; node; node = node.parent())
        if (node == container)
            return true;
    return false;
}

bool isInPlace(Node node, const LayerElements::Place& place) {
    if (listedGroupOf(node) != (place.parent.attribute(listedMark) ? place.parent : Node()))
        return false;
    const std::vector<Node> order = descendantsOf(place.parent);
    const auto start = place.previous ? std::ranges::find(order, place.previous) : order.begin();
    return std::find(start, order.end(), node) != order.end();
}

void moveInto(Node node, LayerElements::Place place) {
    if (place.previous) {
        place.previous.parent().insert_move_after(node, place.previous);
        return;
    }
    const Node first = place.parent.find_child([&](Node other) { return other != node && other.attribute("id"); });
    if (first)
        place.parent.insert_move_before(node, first);
    else
        place.parent.append_move(node);
}

} // namespace

LayerElements::LayerElements(Node root) : m_nextId(integerOf(root, "nextlayerid", 0, 1'000'000'000, 1)) {
    for (const Node node : descendantsOf(root)) {
        if (node.parent() != root && !is(node.parent(), "group"))
            continue;
        const int id = integerOf(node, "id", 0, 1'100'000'000, 0);
        m_nextId = std::max(m_nextId, id + 1);
        if (is(node, "layer") || is(node, "imagelayer") || node.attribute(listedMark))
            m_unclaimed[id] = node;
        else if (is(node, "objectgroup"))
            m_unlistedObjectLayers[id] = node;
    }
}

Node LayerElements::add(Node parent, const char* tag, const QString& name) {
    const Node node = parent.append_child(tag);
    set(node, "id", m_nextId);
    ++m_nextId;
    set(node, "name", name);
    return node;
}

Node LayerElements::claim(const char* tag, int roundTripId, const QString& name, Place& place) {
    const auto found = m_unclaimed.find(roundTripId);
    const bool isKept = found != m_unclaimed.end() && is(found->second, tag);
    const Node node = isKept ? found->second : add(place.parent, tag, name);
    if (isKept)
        m_unclaimed.erase(found);
    if (!isKept || !isInPlace(node, place))
        moveInto(node, place);
    set(node, "name", name);
    if (is(node, "group") || is(node, "objectgroup"))
        set(node, listedMark, 1);
    place.previous = node;
    return node;
}

Node LayerElements::unlistedObjectLayer(int id, Node container) const {
    const auto found = m_unlistedObjectLayers.find(id);
    return found != m_unlistedObjectLayers.end() && liesIn(found->second, container) ? found->second : Node();
}

void LayerElements::removeUnclaimed() {
    // Removing a group frees all that is in it, so its layers are first taken out.
    for (auto& [id, node] : m_unclaimed) {
        if (!is(node, "group"))
            continue;
        for (const Node child : childrenOf(node))
            if (isLayerOrGroup(child))
                node.parent().insert_move_before(child, node);
    }
    for (const auto& [id, node] : std::exchange(m_unclaimed, {}))
        node.parent().remove_child(node);
}

} // namespace fuseyard::tiled
