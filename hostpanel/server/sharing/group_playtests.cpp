#include "hostpanel/server/sharing/group_playtests.h"

#include "gamecore/base/limits.h"
#include "hostpanel/accounts/passwords.h"

namespace fuseyard {

Result<const Match*> GroupPlaytests::open(const QString& sharedMap, const HostedMapPtr& map, int designers,
                                          std::int64_t now) {
    close(sharedMap);
    const int seats = std::clamp(designers, 1, limits::players);
    MatchOptions options;
    options.setup.name = phrase("Playtest");
    options.setup.capacity = seats;
    options.setup.waitsForHost = true;
    options.keepsResults = false;
    options.password = newToken().toHex();
    return m_matches.open({map, map->defaultContent()}, options).map([&](const Match* match) {
        m_playtests[sharedMap] = {match->id(), seats, now};
        return match;
    });
}

void GroupPlaytests::end(const QString& sharedMap, protocol::MatchId match) {
    if (const auto found = m_playtests.find(sharedMap); found != m_playtests.end() && found->second.match == match)
        close(sharedMap);
}

void GroupPlaytests::close(const QString& sharedMap) {
    const auto playtest = m_playtests.extract(sharedMap);
    if (Match* match = playtest ? m_matches.find(playtest.mapped().match) : nullptr)
        m_matches.close(*match, phrase("the playtest is over"));
}

void GroupPlaytests::advance(std::int64_t now) {
    QStringList over;
    for (const auto& [map, playtest] : m_playtests)
        if (!advance(playtest, now))
            over << map;
    for (const QString& map : over)
        close(map);
}

bool GroupPlaytests::advance(const Playtest& playtest, std::int64_t now) {
    constexpr Tick timeToArrive = 4 * ticksPerSecond;
    constexpr Tick timeToReadResults = 4 * ticksPerSecond;
    constexpr Tick longestWait = 60 * ticksPerSecond;
    Match* match = m_matches.find(playtest.match);
    if (!match)
        return false;
    const Roster& roster = match->roster();
    if (match->phase() != protocol::Phase::Lobby)
        return !roster.empty() && match->ticksSinceFinish() < timeToReadResults;
    const auto ready = std::ranges::count_if(roster.members(), &protocol::Member::ready);
    if (ready >= playtest.designers || (ready > 0 && now - playtest.openedAt >= timeToArrive))
        return match->startNow().has_value();
    return now - playtest.openedAt < longestWait;
}

} // namespace fuseyard
