#pragma once

#include "hostpanel/server/matches/match.h"
#include "hostpanel/server/threads/thread_pool.h"

namespace fuseyard {

/// Plays a server's matches on all of its cores, and holds each to its `TimeBudget`.
///
/// In each tick the threads take one match after another, play it and write to its peers, and the tick ends when all
/// are done. So between ticks, the server's own thread can use any match without a lock.
class MatchScheduler {
public:
    /// How many threads it uses, and when.
    struct Options {
        int threads = 1; ///< It includes the caller's.
        /// If it is false, nothing depends on real time: there are no budgets, and all threads are always used.
        bool isTimed = true;
    };

    explicit MatchScheduler(const Options& options);

    /// Each match may touch only itself, its peers and its `MatchHost`.
    void play(std::span<Match* const> matches, int ticks);
    /// Calls `job` for each index below `count`. It wakes other threads for that only while the server is busy.
    void forEach(std::size_t count, const std::function<void(std::size_t)>& job);
    /// Runs the step of a match that is over its budget. Any thread may call it.
    void runInBackground(std::function<void()> step) { m_background.post(std::move(step)); }

private:
    using Duration = TimeBudget::Duration;

    Duration allowanceAmong(std::span<Match* const> matches) const;
    /// Returns how long it took.
    Duration playOne(Match& match, int ticks, Duration allowance) const;

    Options m_options;
    ThreadPool m_helpers;
    ThreadPool m_background;
    Duration m_workPerTick{}; ///< A moving average of the time that all matches take together.
};

} // namespace fuseyard
