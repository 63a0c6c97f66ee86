#include "hostpanel/server/matches/input_queue.h"

#include <algorithm>

namespace fuseyard {

void InputQueue::push(Controls entry) {
    constexpr std::size_t maxLength = 20;
    m_entries.push_back(entry);
    if (m_entries.size() > maxLength)
        mergeOne();
}

Controls InputQueue::take() {
    if (!m_entries.empty()) {
        m_last = m_entries.front();
        m_entries.pop_front();
        ++m_used;
    }
    trimDelay();
    return m_last;
}

/// Merges two neighbours, preferably equal ones, which lose the least. The result holds the actions of both, so a tap
/// is never lost.
void InputQueue::mergeOne() {
    Q_ASSERT(m_entries.size() >= 2);
    const auto keysOf = [](const Controls& entry) { return std::pair(entry.held, entry.script.buttons); };
    auto first = std::ranges::adjacent_find(m_entries, {}, keysOf);
    if (first == m_entries.end())
        first = m_entries.begin();
    first[1].held = first[0].held | first[1].held;
    first[1].script.buttons |= first[0].script.buttons;
    m_entries.erase(first);
    ++m_used;
}

/// Each time that the queue runs dry, the late entries pile up behind, so it grows to the length that the jitter needs.
/// Entries that were spare throughout a whole window are only delay, and half of them are merged away.
void InputQueue::trimDelay() {
    constexpr Tick window = 2 * ticksPerSecond;
    m_minLength = m_windowTicks == 0 ? m_entries.size() : std::min(m_minLength, m_entries.size());
    ++m_windowTicks;
    if (m_windowTicks < window)
        return;
    m_windowTicks = 0;
    for (std::size_t surplus = m_minLength / 2; surplus > 0; --surplus)
        mergeOne();
}

} // namespace fuseyard
