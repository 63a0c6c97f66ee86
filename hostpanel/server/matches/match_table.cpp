#include "hostpanel/server/matches/match_table.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "hostpanel/accounts/account_service.h"
#include "hostpanel/server/matches/map_rotation.h"
#include "hostpanel/server/matches/match_summary.h"

#include <QRandomGenerator>
#include <QThreadPool>

namespace fuseyard {

MatchTable::MatchTable(const ServerConfig& config, const ServerClock& clock, AccountService& accountService,
                       Callbacks callbacks)
    : m_config(config), m_clock(clock), m_accountService(accountService), m_callbacks(std::move(callbacks)),
      m_scheduler({.threads = QThread::idealThreadCount(), .isTimed = clock.isRealTime()}) {}

void MatchTable::applyConfig() {
    for (auto& [id, match] : m_matches)
        configure(match);
}

void MatchTable::setMaps(const std::vector<HostedMapPtr>& maps) {
    constexpr std::size_t mostReplacedMaps = 8;
    for (const HostedMapPtr& old : std::exchange(m_maps, maps))
        if (old->use == MapUse::Single && currentVersionOf(*old, maps) != old)
            m_replacedMaps.push_back(old);
    std::erase_if(m_replacedMaps, [&](const HostedMapPtr& old) { return !currentVersionOf(*old, maps); });
    while (m_replacedMaps.size() > mostReplacedMaps)
        m_replacedMaps.pop_front();
    for (auto& [id, match] : m_matches)
        match.updateMapVersion();
    m_callbacks.changed();
}

HostedMapPtr MatchTable::findMap(const protocol::MapHash& hash) const {
    const auto hasHash = [&](const HostedMapPtr& map) { return map->listing.hash == hash; };
    if (const auto found = std::ranges::find_if(m_maps, hasHash); found != m_maps.end())
        return *found;
    const auto replaced = std::ranges::find_if(m_replacedMaps, hasHash);
    return replaced != m_replacedMaps.end() ? *replaced : nullptr;
}

HostedMapPtr MatchTable::findVisibleMap(const protocol::MapHash& hash) const {
    if (HostedMapPtr map = findMap(hash))
        return map;
    for (const auto& [id, match] : m_matches)
        if (match.map()->listing.hash == hash && match.acceptsPassword({}))
            return match.map();
    return nullptr;
}

HostedMapPtr MatchTable::findMapNamed(const QString& name) const {
    const auto found = std::ranges::find_if(m_maps, [&](const HostedMapPtr& map) { return map->listing.name == name; });
    return found != m_maps.end() ? *found : nullptr;
}

Result<Match*> MatchTable::open(const MapSelection& first, MatchOptions options) {
    if (const Result<> allowed = checkMayOpen(options); !allowed)
        return failure(allowed.error());
    if (options.id == 0 || m_matches.contains(options.id))
        options.id = m_lastId + 1;
    m_lastId = std::max(m_lastId, options.id);
    options.seed = QRandomGenerator::global()->generate();
    options.recordingFolder = m_recordingFolder;
    MatchHost& host = *this;
    Match& match = m_matches.try_emplace(options.id, host, options, first).first->second;
    configure(match);
    m_callbacks.changed();
    return &match;
}

Result<Match*> MatchTable::open(const HostedMapPtr& map, const protocol::Create& request, Opener opener) {
    const Result<ContentPtr> content = map->contentFor(request.mode);
    if (!content)
        return failure(content.error());
    Result<Match*> match = open({map, *content}, {.opener = opener,
                                                  .setup = {.capacity = request.capacity},
                                                  .cheats = request.cheats,
                                                  .password = request.password});
    const int strength = std::clamp(request.strength, 0, countOf(strengthNames) - 1);
    if (match)
        (*match)->setBots(request.bots, static_cast<Strength>(strength));
    return match;
}

void MatchTable::close(Match& match, const QString& reason) {
    Q_ASSERT(find(match.id()) == &match);
    match.concludeEarly();
    match.sendToAll(protocol::Dismissed{reason});
    m_callbacks.closing(match, reason);
    m_callbacks.log(phrase("Match %1 was closed, because %2.", match.id(), reason), Topic::Matches);
    m_matches.erase(match.id());
    m_callbacks.changed();
}

void MatchTable::closeInactive(const QString& reason) {
    constexpr Tick timeToReadResults = 10 * ticksPerSecond;
    std::vector<Match*> inactive;
    for (auto& [id, match] : m_matches)
        if (match.phase() == protocol::Phase::Lobby || match.roster().empty() ||
            match.ticksSinceFinish() > timeToReadResults)
            inactive.push_back(&match);
    for (Match* match : inactive)
        close(*match, reason);
}

void MatchTable::clear() {
    for (auto& [id, match] : m_matches)
        match.interrupt();
    m_matches.clear();
}

void MatchTable::advance(int ticks) {
    playAll(ticks);

    // Those who have left a match still get its result.
    for (auto& [id, match] : m_matches)
        if (match.isOver())
            match.concludeEarly();
    const std::size_t removed = std::erase_if(m_matches, [](const auto& entry) { return entry.second.isOver(); });
    if (removed > 0)
        m_callbacks.changed();
}

Match* MatchTable::find(protocol::MatchId id) {
    const auto found = m_matches.find(id);
    return found != m_matches.end() ? &found->second : nullptr;
}

std::vector<protocol::MatchSummary> MatchTable::summaries() const {
    std::vector<protocol::MatchSummary> summaries;
    summaries.reserve(m_matches.size());
    for (const auto& [id, match] : m_matches)
        summaries.push_back(summaryOf(match));
    return summaries;
}

bool MatchTable::isIdle() const {
    return std::ranges::all_of(m_matches, [](const auto& entry) { return entry.second.isIdle(); });
}

void MatchTable::runSlowWork(const std::function<void()>& work) {
    if (m_clock.isRealTime())
        QThreadPool::globalInstance()->start(work);
    else
        work();
}

Career MatchTable::loadCareer(AccountId account, const QString& mode) const {
    return m_accountService.careerOf(account, mode);
}

void MatchTable::saveCareer(AccountId account, const QString& mode, const Career& career) {
    runBetweenTicks([=, this] { m_accountService.updateCareer({account, mode, career}, m_clock.time()); });
}

void MatchTable::reportConclusion(protocol::MatchId match, const Conclusion& conclusion) {
    runBetweenTicks([=, this] { m_callbacks.concluded(match, conclusion); });
}

void MatchTable::reportScriptError(protocol::MatchId match, const Diagnostic& error) {
    const QString line = phrase("A script failed in match %1: %2", match, ScriptLogLine{error, true}.toString());
    runBetweenTicks([=, this] { m_callbacks.log(line, Topic::Trouble); });
}

Result<> MatchTable::checkMayOpen(const MatchOptions& options) const {
    if (m_intake == Intake::Stopped)
        return failure(phrase("the server is not running"));
    if (m_intake == Intake::Draining)
        return failure(phrase("the server is about to stop, and takes no new matches"));
    if (options.setup.capacity > limits::players)
        return failure(phrase("a match holds at most %1 players", limits::players));
    if (options.cheats && !m_config.allowCheats)
        return failure(phrase("this server does not allow cheats"));
    // The limit on players also limits a tournament's matches, and each player needs a seat.
    if (options.opener != Opener::Tournament && countOf(m_matches) >= m_config.mostMatches)
        return failure(phrase("this server has reached its limit of matches"));
    return {};
}

void MatchTable::configure(Match& match) const {
    match.setSnapshotsPerSecond(m_config.snapshotsPerSecond);
    match.setRecorded(m_config.recordingsMebibytes > 0);
}

void MatchTable::playAll(int ticks) {
    std::vector<Match*> matches;
    std::vector<protocol::Phase> phasesBefore;
    for (auto& [id, match] : m_matches) {
        matches.push_back(&match);
        phasesBefore.push_back(match.phase());
    }
    m_isPlaying = true;
    m_scheduler.play(matches, ticks);
    m_isPlaying = false;

    for (std::size_t index = 0; index < matches.size(); ++index) {
        Match& match = *matches[index];
        warnIfSlowed(match);
        if (match.phase() == phasesBefore[index])
            continue;
        m_callbacks.changed();
        if (match.phase() == protocol::Phase::Finished)
            m_callbacks.log(phrase("Match %1 is over.", match.id()), Topic::Matches);
    }
    for (const std::function<void()>& action : std::exchange(m_deferred, {}))
        action();
}

void MatchTable::warnIfSlowed(Match& match) const {
    if (!match.timeBudget().takeWarning())
        return;
    m_callbacks.log(phrase("Match %1 runs at %2% of normal speed, because the map %3 needs more than its share of the "
                           "server's time. The other matches do not wait for it.",
                           match.id(), match.timeBudget().speedPercent(), excerpt(match.map()->listing.title)),
                    Topic::Trouble);
    match.sendToAll(protocol::Notice{phrase("This map is too heavy for the server, and runs slowly")});
}

void MatchTable::runBetweenTicks(std::function<void()> action) {
    if (!m_isPlaying) {
        action();
        return;
    }
    const std::scoped_lock lock(m_deferredMutex);
    m_deferred.push_back(std::move(action));
}

} // namespace fuseyard
