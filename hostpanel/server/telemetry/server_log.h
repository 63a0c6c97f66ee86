#pragma once

#include "hostpanel/accounts/unix_time.h"

#include <array>
#include <deque>
#include <functional>
#include <vector>

namespace fuseyard {

/// What a line of the log is about.
enum class Topic : std::uint8_t { Server, Players, Matches, Chat, Trouble };
inline constexpr std::array topicNames{"server", "players", "matches", "chat", "trouble"};

/// Where a part of the server writes its lines of the log.
using LogSink = std::function<void(const QString& line, Topic topic)>;

/// The latest lines of a server's log. Each topic has a limit of its own, so that chat cannot push out errors.
class ServerLog {
public:
    /// One line of the log. Later lines have higher ids.
    struct Line {
        qint64 id = 0;
        UnixTime at = 0;
        Topic topic = Topic::Server;
        QString text;
    };

    void add(UnixTime at, Topic topic, const QString& text);
    /// Returns all lines, grouped by topic.
    std::vector<Line> lines() const;

private:
    std::array<std::deque<Line>, topicNames.size()> m_lines;
    qint64 m_lastId = 0;
};

} // namespace fuseyard
