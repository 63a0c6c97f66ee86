#pragma once

#include "gamecore/base/geometry.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace fuseyard {

/// Finds the boxes that overlap an area without trying them all, by sweep and prune along x. A box can overlap an area
/// only if its left edge lies between the area's left edge less the widest box, and the area's right edge. With the
/// boxes sorted by that edge, those are one run of the list.
template <class Item>
class BroadPhase {
public:
    struct Entry {
        Box box;
        Item item;
    };

    /// Entries with the same left edge keep their order, so results are deterministic.
    explicit BroadPhase(std::vector<Entry> entries) : m_entries(std::move(entries)) {
        if (m_entries.empty())
            return;
        sortEntries();
        m_top = m_entries.front().box.y;
        m_bottom = m_top;
        m_left = leftEdge(m_entries.front());
        const auto span = static_cast<std::uint64_t>(leftEdge(m_entries.back()) - m_left);
        m_stripShift = static_cast<int>(std::bit_width(span / (2 * m_entries.size())));
        m_firstOfStrip.reserve(stripOf(m_entries.back().box.x) + 1);
        for (std::size_t index = 0; index < m_entries.size(); ++index) {
            m_widest = std::max(m_widest, m_entries[index].box.width);
            m_top = std::min(m_top, m_entries[index].box.y);
            m_bottom = std::max(m_bottom, m_entries[index].box.bottom());
            while (m_firstOfStrip.size() <= stripOf(m_entries[index].box.x))
                m_firstOfStrip.push_back(index);
        }
    }

    template <class Visit>
    void forEachOverlap(const Box& area, Visit visit) const {
        if (area.y > m_bottom || area.bottom() < m_top)
            return;
        const std::size_t strip = stripOf(area.x - m_widest);
        if (strip >= m_firstOfStrip.size())
            return;
        for (auto entry = m_entries.begin() + static_cast<std::ptrdiff_t>(m_firstOfStrip[strip]);
             entry != m_entries.end() && entry->box.x < area.right(); ++entry)
            if (entry->box.overlaps(area))
                visit(entry->item);
    }

private:
    static constexpr auto leftEdge = [](const Entry& entry) -> std::int64_t { return entry.box.x.raw(); };

    /// The standard's stable sort allocates a buffer, which for a few entries costs more than inserting each.
    void sortEntries() {
        constexpr std::size_t mostInserted = 32;
        if (m_entries.size() > mostInserted) {
            std::ranges::stable_sort(m_entries, {}, leftEdge);
            return;
        }
        for (auto next = m_entries.begin() + 1; next != m_entries.end(); ++next)
            for (auto entry = next; entry != m_entries.begin() && entry[0].box.x < entry[-1].box.x; --entry)
                std::swap(entry[0], entry[-1]);
    }

    std::size_t stripOf(Fixed x) const {
        return static_cast<std::size_t>(std::max<std::int64_t>(0, x.raw() - m_left) >> m_stripShift);
    }

    std::vector<Entry> m_entries;
    Fixed m_widest;
    Fixed m_top; ///< All boxes lie between this and the next.
    Fixed m_bottom;
    /// The level is cut into upright strips, at most two for each entry. The first entry of each strip tells a query
    /// where to begin in constant time, where a binary search would slow down as the crowd grows.
    std::vector<std::size_t> m_firstOfStrip;
    std::int64_t m_left = 0;
    int m_stripShift = 0;
};

} // namespace fuseyard
