#pragma once

#include "hostpanel/server/telemetry/server_log.h"

#include <memory>

namespace fuseyard::cli {

/// Writes the server's log to standard error from a thread of its own, so a reader that stalls cannot delay a tick.
/// When too many lines are waiting, it drops new ones and later reports how many.
class LogPrinter {
public:
    enum Style : std::uint8_t { Text, Json };

    explicit LogPrinter(Style style);
    /// Waits at most one second for the remaining lines to be written.
    ~LogPrinter();

    void print(const QString& line, Topic topic);
    /// Prints the reason why the server cannot start.
    void printFailure(const Diagnostic& cause);

private:
    struct Queue;
    QString entryOf(const QString& line, Topic topic, const char* level) const;
    void enqueue(const QString& entry);

    Style m_style;
    std::shared_ptr<Queue> m_queue;
};

} // namespace fuseyard::cli
