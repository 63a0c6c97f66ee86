#pragma once

#include "hostpanel/server/config/server_config.h"
#include "hostpanel/server/matches/match_scheduler.h"
#include "hostpanel/server/telemetry/server_clock.h"
#include "hostpanel/server/telemetry/server_log.h"

#include <deque>
#include <mutex>

namespace fuseyard {

class AccountService;

/// A server's matches and the maps that they can be played on. It opens, runs and closes the matches.
class MatchTable final : private MatchHost {
public:
    /// Whether new matches can be opened.
    enum class Intake : std::uint8_t { Stopped, Open, Draining };

    /// How it tells the server what has happened.
    struct Callbacks {
        LogSink log;
        std::function<void(protocol::MatchId, const Conclusion&)> concluded;
        /// The match is about to be destroyed, so whoever points to it must let go.
        std::function<void(const Match&, const QString& reason)> closing;
        /// The list of maps or matches has changed.
        std::function<void()> changed;
    };

    /// The first three must outlive it.
    MatchTable(const ServerConfig& config, const ServerClock& clock, AccountService& accountService,
               Callbacks callbacks);
    Q_DISABLE_COPY_MOVE(MatchTable)
    ~MatchTable() override = default;

    void setIntake(Intake intake) { m_intake = intake; }
    Intake intake() const { return m_intake; }
    void setRecordingFolder(const QString& folder) { m_recordingFolder = folder; }
    /// Passes a change of the config on to the matches.
    void applyConfig();

    /// The maps are in the order of the rotation. A game in play keeps its map, and a lobby takes the new version.
    void setMaps(const std::vector<HostedMapPtr>& maps);
    const std::vector<HostedMapPtr>& maps() const { return m_maps; }
    /// These two return null if no such map is hosted. By its hash, a generated map is still found for a while after
    /// the rotation has replaced it, because players may have it in a list or in a vote.
    HostedMapPtr findMap(const protocol::MapHash& hash) const;
    /// Also finds the map of any match without a password, because the list of matches shows a picture of it.
    HostedMapPtr findVisibleMap(const protocol::MapHash& hash) const;
    HostedMapPtr findMapNamed(const QString& name) const;

    /// The table gives the match its seed and its folder for recordings, and an id unless it has a free one.
    Result<Match*> open(const MapSelection& first, MatchOptions options);
    /// Does the same for what a player or a host asks for.
    Result<Match*> open(const HostedMapPtr& map, const protocol::Create& request, Opener opener);
    /// Keeps the result so far, tells the players why the match is closed, and destroys it.
    void close(Match& match, const QString& reason);
    /// Closes the matches that a draining server need not wait for.
    void closeInactive(const QString& reason);
    /// Keeps the results so far, and destroys all matches without telling anyone.
    void clear();
    /// Plays every match, and destroys those that are over.
    void advance(int ticks);
    MatchScheduler& scheduler() { return m_scheduler; }

    /// Returns null if there is no such match.
    Match* find(protocol::MatchId id);
    const std::map<protocol::MatchId, Match>& all() const { return m_matches; }
    std::vector<protocol::MatchSummary> summaries() const;
    /// Returns true if ticks would change nothing.
    bool isIdle() const;

private:
    std::vector<HostedMapPtr> rotation() const override { return m_maps; }
    bool isDraining() const override { return m_intake == Intake::Draining; }
    void runSlowWork(const std::function<void()>& work) override;
    void runStepInBackground(const std::function<void()>& step) override { m_scheduler.runInBackground(step); }
    Career loadCareer(AccountId account, const QString& mode) const override;
    void saveCareer(AccountId account, const QString& mode, const Career& career) override;
    void reportConclusion(protocol::MatchId match, const Conclusion& conclusion) override;
    void reportScriptError(protocol::MatchId match, const Diagnostic& error) override;

    Result<> checkMayOpen(const MatchOptions& options) const;
    void configure(Match& match) const;
    void playAll(int ticks);
    void warnIfSlowed(Match& match) const;
    /// Runs `action` at once, or, while the matches are being played, on the server's thread afterwards.
    void runBetweenTicks(std::function<void()> action);

    const ServerConfig& m_config;
    const ServerClock& m_clock;
    AccountService& m_accountService;
    Callbacks m_callbacks;
    Intake m_intake = Intake::Stopped;
    QString m_recordingFolder;
    std::vector<HostedMapPtr> m_maps;
    std::deque<HostedMapPtr> m_replacedMaps; ///< The newest is the last.
    std::map<protocol::MatchId, Match> m_matches;
    protocol::MatchId m_lastId = 0;
    MatchScheduler m_scheduler;
    bool m_isPlaying = false;
    std::mutex m_deferredMutex;
    std::vector<std::function<void()>> m_deferred;
};

} // namespace fuseyard
