#include "gamecore/games/platformer/analysis/node_index.h"

#include <bit>

namespace fuseyard::platformer {

NodeIndex::NodeIndex(GridSize size)
    : m_width(size.width), m_buckets(std::bit_ceil(std::min<std::size_t>(size.area(), 1 << 15)), -1) {}

void NodeIndex::link(int node) {
    Entry& entry = at(m_entries, node);
    entry.next = std::exchange(m_buckets[bucketOf(entry.key, entry.character)], node);
}

int NodeIndex::add(const NodeKey& key, int character) {
    Q_ASSERT(find(key, character) < 0);
    if (m_entries.size() * 2 > m_buckets.size()) {
        m_buckets.assign(m_buckets.size() * 4, -1);
        for (int node = 0; node < countOf(m_entries); ++node)
            link(node);
    }
    const int node = countOf(m_entries);
    m_entries.push_back({key, character, -1});
    link(node);
    return node;
}

} // namespace fuseyard::platformer
