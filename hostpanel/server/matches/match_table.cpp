#include "hostpanel/server/matches/match_table.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "hostpanel/accounts/account_service.h"
#include "hostpanel/server/matches/match_summary.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QThreadPool>

namespace fuseyard {

MatchTable::MatchTable(const ServerConfig& config, const ServerClock& clock, AccountService& accountService,
                       Callbacks callbacks)
    : m_config(config), m_clock(clock), m_accountService(accountService), m_callbacks(std::move(callbacks)) {}

void MatchTable::applyConfig() {
    for (auto& [id, match] : m_matches)
        configure(match);
}

void MatchTable::setMaps(const std::vector<HostedMapPtr>& maps) {
    m_maps = maps;
    for (auto& [id, match] : m_matches)
        match.updateMapVersion();
    m_callbacks.changed();
}

HostedMapPtr MatchTable::findMap(const protocol::MapHash& hash) const {
    const auto found = std::ranges::find_if(m_maps, [&](const HostedMapPtr& map) { return map->listing.hash == hash; });
    return found != m_maps.end() ? *found : nullptr;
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
        match.concludeEarly();
    m_matches.clear();
}

void MatchTable::advance(int ticks) {
    std::vector<Match*> tooSlow;
    for (auto& [id, match] : m_matches) {
        play(match, ticks);
        if (match.timeBudget().isExceeded())
            tooSlow.push_back(&match);
    }
    for (Match* match : tooSlow)
        close(*match, phrase("the map's scripts use too much of the server's time"));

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
    m_accountService.updateCareer({account, mode, career}, m_clock.time());
}

void MatchTable::reportConclusion(protocol::MatchId match, const Conclusion& conclusion) {
    m_callbacks.concluded(match, conclusion);
}

void MatchTable::reportScriptError(protocol::MatchId match, const Diagnostic& error) {
    m_callbacks.log(phrase("A script failed in match %1: %2", match, ScriptLogLine{error, true}.toString()),
                    Topic::Trouble);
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

void MatchTable::play(Match& match, int ticks) const {
    const protocol::Phase before = match.phase();
    // Only scripts can make a match arbitrarily slow, so the others are not timed.
    QElapsedTimer timer;
    if (match.content()->scripts)
        timer.start();
    for (int count = 0; count < ticks; ++count)
        match.tick();
    if (timer.isValid())
        match.timeBudget().charge(std::chrono::nanoseconds(timer.nsecsElapsed()), ticks);

    if (match.phase() == before)
        return;
    m_callbacks.changed();
    if (match.phase() == protocol::Phase::Finished)
        m_callbacks.log(phrase("Match %1 is over.", match.id()), Topic::Matches);
}

} // namespace fuseyard
