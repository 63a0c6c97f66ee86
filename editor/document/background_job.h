#pragma once

#include "gamecore/base/progress.h"

#include <QObject>

#include <memory>
#include <thread>

namespace fuseyard {

/// Runs one piece of work at a time in a background thread. Only its destructor waits for that thread.
class BackgroundJob final : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Cancels the work that is under way, and runs `work` once that has stopped. It gets a `Progress` and returns a
    /// `Result`, with which `done` is then called on this thread. Both are destroyed on this thread, so they may hold
    /// copy-on-write data.
    template <class Work, class Done>
    void start(Work work, Done done) {
        const auto result = std::make_shared<std::invoke_result_t<Work&, const Progress&>>();
        enqueue({[work = std::move(work), result](const Progress& progress) { *result = work(progress); },
                 [done = std::move(done), result] { done(*result); }});
    }

    /// Nothing more is heard of work that was cancelled.
    void cancel();
    /// Whether a `done` is still to be called.
    bool isBusy() const;

signals:
    void progressed(int percent);

private:
    /// The work for the thread, and what follows it here.
    struct Task {
        std::function<void(const Progress&)> work = {};
        std::function<void()> done = {};
    };

    void enqueue(Task task);
    void runWaiting();
    void finishRun();
    bool wasCancelled() const { return m_thread.get_stop_token().stop_requested(); }

    Task m_waiting;
    Task m_running;
    std::jthread m_thread;
};

} // namespace fuseyard
