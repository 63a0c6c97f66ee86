#pragma once

#include "hostpanel/accounts/moment.h"

#include <array>
#include <deque>
#include <vector>

namespace fuseyard {

enum class Topic : std::uint8_t { Server, Players, Matches, Chat, Trouble };
inline constexpr std::array topicNames{"server", "players", "matches", "chat", "trouble"};

/// The latest lines of a server's log. Each topic has room of its own, so chatter does not push out trouble.
class ServerLog {
public:
    struct Line {
        qint64 id = 0;
        Moment at = 0;
        Topic topic = Topic::Server;
        QString text;
    };

    void add(Moment at, Topic topic, const QString& text) {
        constexpr std::size_t mostPerTopic = 1000;
        auto& lines = m_lines[static_cast<std::size_t>(topic)];
        lines.push_back({++m_lastId, at, topic, text});
        if (lines.size() > mostPerTopic)
            lines.pop_front();
    }

    /// By topic.
    std::vector<Line> lines() const {
        std::vector<Line> all;
        for (const auto& ofTopic : m_lines)
            all.insert(all.end(), ofTopic.begin(), ofTopic.end());
        return all;
    }

private:
    std::array<std::deque<Line>, topicNames.size()> m_lines;
    qint64 m_lastId = 0;
};

} // namespace fuseyard
