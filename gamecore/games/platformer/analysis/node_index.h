#pragma once

#include "gamecore/games/platformer/analysis/node_key.h"

namespace fuseyard::platformer {

/// Finds the nodes of a `JumpGraph` by their key and their character.
///
/// It is a hash table whose buckets follow the cells of the level. A search works on one neighbourhood at a time, so
/// that keeps its look-ups in the processor's cache, which a general table does not.
class NodeIndex {
public:
    explicit NodeIndex(GridSize size);

    /// Returns the index of a node, or -1.
    int find(const NodeKey& key, int character) const {
        int node = m_buckets[bucketOf(key, character)];
        while (node >= 0 && (at(m_entries, node).key != key || at(m_entries, node).character != character))
            node = at(m_entries, node).next;
        return node;
    }
    /// Gives the next index to a node that is not there yet, and returns it.
    int add(const NodeKey& key, int character);

private:
    /// One node, and the one before it in its bucket.
    struct Entry {
        NodeKey key;
        int character;
        int next;
    };

    std::size_t bucketOf(const NodeKey& key, int character) const {
        std::uint64_t rest = key.stage + key.surroundings;
        for (const int part : {key.detail, key.healthSpent, int{key.kind}, character})
            rest = rest * 8191 + static_cast<std::uint64_t>(part);
        const std::uint64_t scattered = rest * 0x9E3779B97F4A7C15 >> 32;
        const int place = (key.cell.y / 2 * m_width + key.cell.x) * 3 + key.heading;
        return (scattered + static_cast<std::uint64_t>(place)) & (m_buckets.size() - 1);
    }
    void link(int node);

    int m_width;
    std::vector<int> m_buckets; ///< Their number is a power of two.
    std::vector<Entry> m_entries;
};

} // namespace fuseyard::platformer
