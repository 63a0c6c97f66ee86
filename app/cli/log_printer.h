#pragma once

#include <QString>

#include <memory>

namespace fuseyard::cli {

/// Writes lines to standard error from a thread of its own. Where nobody takes them, it drops the newest and says so.
class LogPrinter {
public:
    LogPrinter();
    /// Waits a second at most for what is left.
    ~LogPrinter();

    void print(const QString& line);

private:
    struct Queue;
    std::shared_ptr<Queue> m_queue;
};

} // namespace fuseyard::cli
