#pragma once

#include "gamecore/map/level.h"

/// A level's tile layers, object layers and groups as one tree.
///
/// The level keeps them in three lists, because the rules, scripts and snapshots number only the tile layers. Each item
/// names its group, and an object layer names the tile layer that it lies behind. A name that leads nowhere stands for
/// the top of the tree, so any edit of the lists leaves a valid level.
namespace fuseyard {

enum class LayerKind : std::uint8_t { Tiles, Objects, Group };

/// One item of `Level::layers`, `Level::objectLayers` or `Level::groups`.
struct LayerNode {
    LayerKind kind = LayerKind::Tiles;
    int index = 0;
    std::vector<LayerNode> children = {}; ///< Those of a group, from back to front.

    bool operator==(const LayerNode&) const = default;
};
using LayerTree = std::vector<LayerNode>;

/// Returns the top nodes, from back to front. A group whose members are not next to each other appears once for each
/// run of them.
LayerTree layerTreeOf(const Level& level);
/// Reorders and regroups the level's lists as `tree` says, and keeps all ids. An item that is not in the tree is
/// removed, an object layer together with its objects.
void arrangeLayers(Level& level, const LayerTree& tree);

/// Whether something may be seen and changed, given its own flags and those of all groups around it.
struct LayerState {
    bool visible = true;
    bool locked = false;

    bool operator==(const LayerState&) const = default;
    bool isEditable() const { return visible && !locked; }
};

LayerState stateOf(const Level& level, const Layer& layer);
LayerState stateOf(const Level& level, const ObjectLayer& layer);
LayerState stateOf(const Level& level, const LayerGroup& group);

/// The plane of the players, and of all objects that no tile layer needs to be drawn over or under.
inline constexpr int playersPlane = -1;

/// Tells what their layers mean for the objects of one level. Make one for a whole loop over the objects.
class ObjectLayerLookup {
public:
    explicit ObjectLayerLookup(const Level& level);

    /// Returns the index in `Level::objectLayers`, or -1 for an object that is on none.
    int indexOf(const Object& object) const { return entryOf(object).index; }
    LayerState stateOf(const Object& object) const { return entryOf(object).state; }
    /// Returns `playersPlane`, or else how many tile layers lie behind the object.
    int planeOf(const Object& object) const { return entryOf(object).plane; }
    /// All planes but the players' on which an object layer lies.
    std::set<int> planes() const;

private:
    struct Entry {
        int index = -1;
        LayerState state = {};
        int plane = playersPlane;
    };
    Entry entryOf(const Object& object) const;

    std::map<QString, Entry> m_entries;
};

/// Removes the groups, and hides and locks their members as they were.
void dissolveGroups(Level& level);

} // namespace fuseyard
