#pragma once

#include "gamecore/formats/tiled/xml_tree.h"
#include "gamecore/map/level.h"

#include <map>

namespace fuseyard::tiled {

/// Marks the groups and object layers of the round-trip data that the map lists as its own. The map knows nothing of
/// any others, so they stay as they are.
inline constexpr auto listedMark = "fuseyard-listed";

/// Returns the innermost listed group around an element, or a null node.
Node listedGroupOf(Node node);

/// Gives a level the groups and object layers of a Tiled map. It must be told the elements from back to front.
class LayerTreeReader {
public:
    /// The level must outlive the reader.
    explicit LayerTreeReader(Level& level) : m_level(level) {}

    void addGroup(Node node);
    /// Returns the id of the new layer.
    QString addObjectLayer(Node node);
    /// Call it when the level's last tile layer has been read from `node`.
    void placeTileLayer(Node node);

private:
    template <class Item>
    QString add(std::vector<Item>& items, Node node);
    void placeEmptyGroups(const QString& behind);
    QString groupOf(Node node) const;

    Level& m_level;
    std::map<Node, QString> m_groupIds;
    std::size_t m_placedObjectLayers = 0; ///< Those before these know which tile layer they lie behind.
    std::vector<std::size_t> m_unplacedGroups;
};

} // namespace fuseyard::tiled
