#pragma once

#include "hostpanel/accounts/bans.h"

#include <deque>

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

    /// By topic, and in each the newest first.
    std::vector<Line> after(qint64 id) const {
        std::vector<Line> found;
        for (const auto& lines : m_lines)
            for (auto line = lines.rbegin(); line != lines.rend() && line->id > id; ++line)
                found.push_back(*line);
        return found;
    }

private:
    std::array<std::deque<Line>, topicNames.size()> m_lines;
    qint64 m_lastId = 0;
};

} // namespace fuseyard
