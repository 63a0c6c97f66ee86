#pragma once

#include "hostpanel/server/operations/server_log.h"

#include <memory>

namespace fuseyard::cli {

/// Writes lines to standard error from a thread of its own. Where nobody takes them, it drops the newest and says so.
class LogPrinter {
public:
    enum Style : std::uint8_t { Text, Json };

    explicit LogPrinter(Style style);
    /// Waits a second at most for what is left.
    ~LogPrinter();

    void print(const QString& line, Topic topic);
    /// Why the server does not start.
    void printFailure(const Diagnostic& cause);

private:
    struct Queue;
    QString entryOf(const QString& line, Topic topic, const char* level) const;
    void enqueue(const QString& entry);

    Style m_style;
    std::shared_ptr<Queue> m_queue;
};

} // namespace fuseyard::cli
