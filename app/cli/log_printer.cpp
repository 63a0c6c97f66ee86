#include "app/cli/log_printer.h"

#include "app/cli/console.h"

#include <QDateTime>
#include <QFile>
#include <QJsonDocument>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace fuseyard::cli {

/// The state that is shared with the writing thread, which may outlive the printer.
struct LogPrinter::Queue {
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<std::string> lines;
    int dropped = 0;
    bool closed = false;
};

// The thread is detached, because nothing can wake a thread that is blocked in a write. For the same reason it avoids
// the standard streams, whose locks the program would wait for at exit.
LogPrinter::LogPrinter(Style style) : m_style(style), m_queue(std::make_shared<Queue>()) {
    std::thread([queue = m_queue] {
        QFile standardError;
        standardError.open(2, QIODevice::WriteOnly | QIODevice::Unbuffered);
        std::unique_lock lock(queue->mutex);
        while (true) {
            queue->changed.wait(lock, [&] { return queue->closed || !queue->lines.empty(); });
            if (queue->lines.empty())
                return;
            const std::string line = queue->lines.front() + '\n';
            lock.unlock();
            standardError.write(line.data(), std::ssize(line));
            lock.lock();
            queue->lines.pop_front();
            queue->changed.notify_all();
        }
    }).detach();
}

LogPrinter::~LogPrinter() {
    std::unique_lock lock(m_queue->mutex);
    m_queue->closed = true;
    m_queue->changed.notify_all();
    m_queue->changed.wait_for(lock, std::chrono::seconds(1), [this] { return m_queue->lines.empty(); });
}

QString LogPrinter::entryOf(const QString& line, Topic topic, const char* level) const {
    if (m_style == Text)
        return QDateTime::currentDateTime().toString(Qt::ISODate) + ' ' + line;
    return QJsonDocument(QJsonObject{{"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)},
                                     {"level", level},
                                     {"topic", topicNames[static_cast<std::size_t>(topic)]},
                                     {"message", line}})
        .toJson(QJsonDocument::Compact);
}

void LogPrinter::print(const QString& line, Topic topic) {
    enqueue(entryOf(line, topic, topic == Topic::Trouble ? "warning" : "info"));
}

void LogPrinter::printFailure(const Diagnostic& cause) {
    enqueue(m_style == Text ? phrase("error: %1", cause.toString())
                            : entryOf(cause.toString(), Topic::Trouble, "error"));
}

void LogPrinter::enqueue(const QString& entry) {
    constexpr std::size_t maxQueuedLines = 10'000;
    const std::scoped_lock lock(m_queue->mutex);
    if (m_queue->lines.size() >= maxQueuedLines) {
        ++m_queue->dropped;
        return;
    }
    const int dropped = std::exchange(m_queue->dropped, 0);
    if (dropped > 0)
        m_queue->lines.push_back(withoutControlCharacters(
            entryOf(phrase("%1 lines were dropped, as nobody read the log", dropped), Topic::Trouble, "warning")));
    m_queue->lines.push_back(withoutControlCharacters(entry));
    m_queue->changed.notify_all();
}

} // namespace fuseyard::cli
