#include "hostpanel/server/matches/play_log.h"

namespace fuseyard {

void PlayLog::add(const World& world, const Events& events) {
    for (const Event& event : events)
        if (event.kind == EventKind::Death && event.player != 0 && !isBot(event.player))
            countDeath(event);
    if (m_course.isEmpty())
        return;
    m_tracker.add(world);
    if (std::ranges::count(events, EventKind::Goal, &Event::kind) > 0 || world.match.status != Status::Playing)
        keepFinishedRuns(world);
}

void PlayLog::keepFinishedRuns(const World& world) {
    for (const Profile& profile : world.roster) {
        if (m_runs.contains(profile.id))
            continue;
        if (const std::optional<Ghost> ghost = m_tracker.ghostOf(world, profile.id, m_course))
            m_runs[profile.id] = {ghost->ticks, writeGhost(*ghost)};
    }
}

void PlayLog::countDeath(const Event& event) {
    // Each cell costs a statement when the result is stored.
    constexpr std::size_t mostCells = 500;
    const Cell cell = cellAt(event.at);
    const auto known = std::ranges::find_if(
        m_deaths, [&](const DeathCount& count) { return count.level == event.level && count.cell == cell; });
    if (known != m_deaths.end())
        ++known->deaths;
    else if (m_deaths.size() < mostCells)
        m_deaths.push_back({event.level, cell, 1});
}

QByteArray PlayLog::ghostOf(PlayerId player, Tick finishedAt) const {
    const auto run = m_runs.find(player);
    return run != m_runs.end() && run->second.ticks == finishedAt ? run->second.file : QByteArray();
}

std::vector<DeathCount> PlayLog::takeDeaths() {
    return std::exchange(m_deaths, {});
}

} // namespace fuseyard
