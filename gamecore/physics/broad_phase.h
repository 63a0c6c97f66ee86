#pragma once

#include "gamecore/base/geometry.h"

#include <algorithm>
#include <vector>

namespace fuseyard {

/// Boxes sorted by their left edge, to find those that overlap an area without trying them all.
template <class Item>
class BroadPhase {
public:
    struct Entry {
        Box box;
        Item item;
    };

    /// Entries with the same left edge keep their order, so results are deterministic.
    explicit BroadPhase(std::vector<Entry> entries) : m_entries(std::move(entries)) {
        std::ranges::stable_sort(m_entries, {}, leftEdge);
        for (const Entry& entry : m_entries)
            m_widest = std::max(m_widest, entry.box.width);
    }

    template <class Visit>
    void forEachOverlap(const Box& area, Visit visit) const {
        // A binary search without branches: std::lower_bound spends most of its time on mispredicted ones.
        std::size_t first = 0;
        for (std::size_t left = m_entries.size(); left > 1; left -= left / 2)
            first += m_entries[first + left / 2].box.x < area.x - m_widest ? left / 2 : 0;
        for (auto entry = m_entries.begin() + static_cast<std::ptrdiff_t>(first);
             entry != m_entries.end() && entry->box.x < area.right(); ++entry)
            if (entry->box.overlaps(area))
                visit(entry->item);
    }

private:
    static constexpr auto leftEdge = [](const Entry& entry) { return entry.box.x.raw(); };

    std::vector<Entry> m_entries;
    Fixed m_widest;
};

} // namespace fuseyard
