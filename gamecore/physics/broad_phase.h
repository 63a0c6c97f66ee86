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
        auto entry = std::ranges::lower_bound(m_entries, (area.x - m_widest).raw(), {}, leftEdge);
        for (; entry != m_entries.end() && entry->box.x < area.right(); ++entry)
            if (entry->box.overlaps(area))
                visit(entry->item);
    }

private:
    static constexpr auto leftEdge = [](const Entry& entry) { return entry.box.x.raw(); };

    std::vector<Entry> m_entries;
    Fixed m_widest;
};

} // namespace fuseyard
