#include "hostpanel/server/telemetry/server_log.h"

namespace fuseyard {

void ServerLog::add(UnixTime at, Topic topic, const QString& text) {
    constexpr std::size_t maxLinesPerTopic = 1000;
    std::deque<Line>& lines = m_lines[static_cast<std::size_t>(topic)];
    ++m_lastId;
    lines.push_back({m_lastId, at, topic, text});
    if (lines.size() > maxLinesPerTopic)
        lines.pop_front();
}

std::vector<ServerLog::Line> ServerLog::lines() const {
    std::vector<Line> all;
    for (const std::deque<Line>& ofTopic : m_lines)
        all.insert(all.end(), ofTopic.begin(), ofTopic.end());
    return all;
}

} // namespace fuseyard
