#pragma once

#include "gamecore/map/map.h"

#include <QHash>

namespace fuseyard {

/// Names one level, layer, object or tileset in its list, wherever in the list it stands.
///
/// Keys are computed and never stored in a map, so a map without ids stays without them.
/// - A level or a layer has the id that gamecore/map/identity.h gives it.
/// - An object has its id. One without an id is known by its prefab and position, so moving it reads as removing it
///   and adding another.
/// - A tileset has its first tile id.
struct ItemKey {
    QString id = {};
    int occurrence = 0; ///< How many earlier items have the same id. Only a hand-written map has any.

    bool operator==(const ItemKey&) const = default;
};

inline std::size_t qHash(const ItemKey& key, std::size_t seed = 0) {
    return qHashMulti(seed, key.id, key.occurrence);
}

/// The keys of one list, which all differ, and the way back from a key to its item.
class ItemKeys {
public:
    explicit ItemKeys(const std::vector<Level>& levels);
    explicit ItemKeys(const std::vector<Layer>& layers);
    explicit ItemKeys(const std::vector<Object>& objects);
    explicit ItemKeys(const std::vector<MapTileset>& tilesets);

    const ItemKey& keyAt(int index) const;
    /// Returns -1 if no item has that key.
    int indexOf(const ItemKey& key) const { return m_indices.value(key, -1); }
    /// Returns nothing for the first item.
    std::optional<ItemKey> keyBefore(int index) const;

private:
    void assign(const QStringList& ids);

    std::vector<ItemKey> m_keys;
    QHash<ItemKey, int> m_indices;
};

/// Given different numbers, marks as many of them as can be kept in rising order. Negative ones are never marked.
/// When the numbers are the old indices of a list's items, the unmarked items are the fewest that must have moved.
std::vector<bool> longestRisingSubsequence(const std::vector<int>& numbers);

} // namespace fuseyard
