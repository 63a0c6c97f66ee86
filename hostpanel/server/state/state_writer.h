#pragma once

#include "gamecore/base/diagnostic.h"
#include "hostpanel/accounts/worker.h"
#include "hostpanel/server/telemetry/server_log.h"

#include <QTimer>

#include <map>

namespace fuseyard {

/// Keeps small files in step with what a server has in memory, without making its loop wait. What cannot be written is
/// kept, and tried again every two seconds.
class StateWriter {
public:
    using Then = std::function<void(const Result<>&)>;

    explicit StateWriter(LogSink log);

    /// Queues new content for a file. `makeContent` runs on another thread, perhaps more than once.
    void write(const QString& path, const std::function<QByteArray()>& makeContent);
    /// Calls `then` once all that was queued has been tried, with an error if any of it is not on the disk.
    void sync(const Then& then);
    /// Blocks for one more try, and returns whether all is on the disk.
    bool flush();
    /// Blocks for a last try. What fails goes into the log, from which the host can put it back.
    void close();
    bool busy() const { return m_worker.pending() > 0; }

private:
    /// Writes all that is waiting. It runs on the worker's thread.
    Result<> writeWaiting();
    void noteOutcome(const Result<>& written);

    LogSink m_log;
    std::map<QString, std::function<QByteArray()>> m_waiting; ///< By path. Only the worker's thread uses it.
    bool m_isFailing = false;
    QTimer m_retry;
    Worker m_worker{"state"};
};

} // namespace fuseyard
