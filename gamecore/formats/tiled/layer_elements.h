#pragma once

#include "gamecore/formats/tiled/xml_tree.h"

#include <map>

namespace fuseyard::tiled {

/// Finds, moves and adds the elements for a map's layers and groups in the tree that it is written into.
class LayerElements {
public:
    /// Where an element belongs: inside a group or a level's container, and after its last sibling so far, if it has
    /// one.
    struct Place {
        Node parent;
        Node previous = {};
    };

    explicit LayerElements(Node root);

    /// Appends a new element to `parent`.
    Node add(Node parent, const char* tag, const QString& name);
    /// Returns the element that an item was read from, which is moved to `place` unless it is there. If there is none,
    /// one is added. `place` then follows it.
    Node claim(const char* tag, int roundTripId, const QString& name, Place& place);
    /// Returns the object layer with that id, if the map does not list it and it lies in `container`.
    Node unlistedObjectLayer(int id, Node container) const;
    /// Removes the elements whose items the map no longer has.
    void removeUnclaimed();
    int nextId() const { return m_nextId; }

private:
    int m_nextId;
    std::map<int, Node> m_unclaimed;
    std::map<int, Node> m_unlistedObjectLayers;
};

} // namespace fuseyard::tiled
