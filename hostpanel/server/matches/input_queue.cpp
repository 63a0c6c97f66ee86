#include "hostpanel/server/matches/input_queue.h"

#include <algorithm>

namespace fuseyard {

void InputQueue::push(std::span<const Controls> entries) {
    constexpr std::size_t longest = 20;
    m_entries.insert(m_entries.end(), entries.begin(), entries.end());
    while (m_entries.size() > longest)
        mergeOne();
}

/// Two equal entries in a row lose the least, and a tap is never lost.
void InputQueue::mergeOne() {
    auto first = std::ranges::adjacent_find(m_entries, {}, &Controls::held);
    if (first == m_entries.end())
        first = m_entries.begin();
    first[1].held = first[0].held | first[1].held;
    m_entries.erase(first);
    ++m_used;
}

Controls InputQueue::take() {
    // Running dry has made the queue as long as the jitter needs. What then stays unused for a while is only delay.
    constexpr Tick watch = 2 * ticksPerSecond;
    if (!m_entries.empty()) {
        m_held = m_entries.front();
        m_entries.pop_front();
        ++m_used;
    }
    m_leastSpare = m_watchedTicks == 0 ? m_entries.size() : std::min(m_leastSpare, m_entries.size());
    if (++m_watchedTicks == watch) {
        m_watchedTicks = 0;
        for (std::size_t surplus = m_leastSpare / 2; surplus > 0; --surplus)
            mergeOne();
    }
    return m_held;
}

} // namespace fuseyard
