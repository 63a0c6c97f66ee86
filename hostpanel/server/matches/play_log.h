#pragma once

#include "gamecore/replay/ghost.h"
#include "gamecore/world/event.h"
#include "hostpanel/accounts/history.h"

namespace fuseyard {

/// Follows one game for what its result holds besides the ranking: the runs of a race, and where people died.
class PlayLog {
public:
    /// Runs count for the records of `course`. If that is empty, none are kept.
    explicit PlayLog(QString course) : m_course(std::move(course)) {}

    /// Call it after each step.
    void add(const World& world, const Events& events);

    const QString& course() const { return m_course; }
    /// Returns the file of a player's run that ended at that tick, which is empty if there is none.
    QByteArray ghostOf(PlayerId player, Tick finishedAt) const;
    /// Returns the deaths since the last call.
    std::vector<DeathCount> takeDeaths();

private:
    /// A finished run. It is packed at once, so that the end of a full race takes no longer than any other tick.
    struct Run {
        Tick ticks = 0;
        QByteArray file;
    };

    void keepFinishedRuns(const World& world);
    void countDeath(const Event& event);

    QString m_course;
    GhostTracker m_tracker;
    std::map<PlayerId, Run> m_runs;
    std::vector<DeathCount> m_deaths;
};

} // namespace fuseyard
