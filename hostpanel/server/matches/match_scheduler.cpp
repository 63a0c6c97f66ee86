#include "hostpanel/server/matches/match_scheduler.h"

#include <numeric>

namespace fuseyard {

using namespace std::chrono_literals;

MatchScheduler::MatchScheduler(const Options& options)
    : m_options(options), m_helpers(options.threads - 1), m_background(std::max(1, options.threads - 1)) {}

void MatchScheduler::play(std::span<Match* const> matches, int ticks) {
    constexpr int averagedTicks = 8;
    const Duration allowance = allowanceAmong(matches);
    std::vector<Duration> times(matches.size());
    forEach(matches.size(), [&](std::size_t index) { times[index] = playOne(*matches[index], ticks, allowance); });
    const Duration work = std::reduce(times.begin(), times.end()) / std::max(1, ticks);
    m_workPerTick += (work - m_workPerTick) / averagedTicks;
}

void MatchScheduler::forEach(std::size_t count, const std::function<void(std::size_t)>& job) {
    // Sharing out less than this costs more processor time than the shorter tick is worth.
    constexpr Duration leastWorkToShare = 4ms;
    if (!m_options.isTimed || m_workPerTick >= leastWorkToShare) {
        m_helpers.forEach(count, job);
        return;
    }
    for (std::size_t index = 0; index < count; ++index)
        job(index);
}

/// A match may take a quarter of a tick. When the threads are nearly full, it gets only an even share, but always
/// more than a usual match needs.
MatchScheduler::Duration MatchScheduler::allowanceAmong(std::span<Match* const> matches) const {
    constexpr Duration most = 4ms;
    constexpr Duration least = 500us;
    const Duration capacity = 10ms * m_options.threads;
    if (m_workPerTick < capacity)
        return most;
    const auto playing = std::ranges::count(matches, protocol::Phase::Playing, &Match::phase);
    return std::clamp(capacity / std::max<std::ptrdiff_t>(1, playing), least, most);
}

MatchScheduler::Duration MatchScheduler::playOne(Match& match, int ticks, Duration allowance) const {
    TimeBudget& budget = match.timeBudget();
    const auto startedAt = std::chrono::steady_clock::now();
    const bool wasPlaying = match.phase() == protocol::Phase::Playing;
    const int stepsBefore = match.world().steps;
    if (wasPlaying && ticks == 2 && !budget.stepsInBackground())
        match.holdNextSnapshot();
    if (!wasPlaying || !budget.sitsOut())
        for (int count = 0; count < ticks; ++count)
            match.tick();
    for (const Seat& seat : match.roster())
        seat.peer->transmit();
    const Duration elapsed = std::chrono::steady_clock::now() - startedAt;

    const Duration stepping = match.takeSteppingTime();
    if (m_options.isTimed && wasPlaying && match.phase() == protocol::Phase::Playing)
        budget.charge({ticks, match.world().steps - stepsBefore, elapsed, stepping}, allowance);
    return elapsed;
}

} // namespace fuseyard
