#include "hostpanel/client/joined_match.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/replay/snapshot.h"

namespace fuseyard {
namespace {

std::vector<Standing> standingsIn(const protocol::Finish& finish) {
    std::vector<Standing> standings;
    standings.reserve(finish.ranking.size());
    for (const protocol::RankingRow& row : finish.ranking)
        standings.push_back({.place = row.place,
                             .player = row.player,
                             .name = row.name.left(2 * qsizetype{limits::nameLength}),
                             .character = row.character,
                             .points = row.points,
                             .finishedAt = row.finishedAt,
                             .left = row.left,
                             .team = hasIndex(teamNames, row.team) ? static_cast<Team>(row.team) : Team::None,
                             .tally = {.kills = row.kills, .deaths = row.deaths}});
    return standings;
}

} // namespace

bool JoinedMatch::isReady() const {
    const auto self = std::ranges::find(summary().members, player(), &protocol::Member::id);
    return self != summary().members.end() && self->ready;
}

bool JoinedMatch::isContinuedBy(const protocol::Entered& entered) const {
    return entered.match.phase != protocol::Phase::Lobby && entered.match.map.hash == summary().map.hash &&
           entered.match.mode == summary().mode && entered.player == player();
}

void JoinedMatch::setSummary(const protocol::MatchSummary& summary) {
    m_entered.match = summary;
    if (summary.phase == protocol::Phase::Playing)
        setFinish({});
}

void JoinedMatch::setFinish(const protocol::Finish& finish) {
    m_finish = finish;
    if (m_replica)
        m_replica->setFinalStandings(standingsIn(m_finish));
}

Result<> JoinedMatch::loadContent(const Map& map) {
    PlayOptions options{.mode = summary().mode};
    for (const protocol::Setting& setting : m_entered.settings)
        options.settings[setting.key] = setting.value;
    return buildContent(map, options).map([this](const ContentPtr& content) { m_content = content; });
}

bool JoinedMatch::applyState(const protocol::State& state) {
    Q_ASSERT(m_content);
    const bool isFirst = m_awaitsFirstState;
    m_awaitsFirstState = false;
    if (isFirst)
        m_world = blankWorld(*m_content);
    std::optional<Events> events = applySnapshot(m_world, state.snapshot);
    if (!events)
        return false;
    if (m_replica && isFirst)
        m_replica->resume(m_world);
    else if (m_replica)
        m_replica->receive(m_world, *std::move(events), state.inputs);
    return true;
}

void JoinedMatch::createReplica(Replica::Config config) {
    Q_ASSERT(!m_replica);
    Q_ASSERT(!m_awaitsFirstState);
    m_replica = std::make_shared<Replica>(std::move(config), m_world);
    m_replica->setFinalStandings(standingsIn(m_finish));
}

void JoinedMatch::clear() {
    if (m_replica)
        m_replica->detach();
    *this = {};
}

} // namespace fuseyard
