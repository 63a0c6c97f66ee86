#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "hostpanel/server/matches/match_server.h"

#include <QRandomGenerator>

/// Which maps and matches a server has.
namespace fuseyard {

void MatchServer::setOffers(const std::vector<HostedMapPtr>& offers) {
    m_offers = offers;
    for (auto& [id, match] : m_matches)
        match.takeNewVersion();
    refreshListing();
}

void MatchServer::refreshListing() {
    m_changed = true;
    wake();
}

HostedMapPtr MatchServer::findOffer(const protocol::MapHash& hash) const {
    const auto found =
        std::ranges::find_if(m_offers, [&](const HostedMapPtr& offer) { return offer->listing.hash == hash; });
    return found != m_offers.end() ? *found : nullptr;
}

Match* MatchServer::findMatch(protocol::MatchId id) {
    const auto found = m_matches.find(id);
    return found != m_matches.end() ? &found->second : nullptr;
}

Result<Match*> MatchServer::openMatch(const HostedMapPtr& offer, const protocol::Create& terms, bool standing) {
    const auto content = offer->contentFor(terms.mode);
    if (!content)
        return failure(content.error());
    if (!listening())
        return failure(tr("the server is not running"));
    if (m_drainEndsAt)
        return failure(tr("the server is about to stop, and takes no new matches"));
    if (terms.capacity > limits::players)
        return failure(tr("a match holds at most %1 players").arg(limits::players));
    if (terms.cheats && !m_config.allowCheats)
        return failure(tr("this server does not allow cheats"));
    if (countOf(m_matches) >= m_config.mostMatches)
        return failure(tr("this server runs as many matches as it may"));

    const protocol::MatchId id = ++m_lastMatch;
    Match::Terms agreed{id,
                        offer,
                        *content,
                        terms.capacity,
                        terms.cheats,
                        QRandomGenerator::global()->generate(),
                        terms.password,
                        standing,
                        [this] { return m_offers; },
                        [this, id](const Conclusion& conclusion) { emit concluded(id, conclusion); },
                        [this, id](const Diagnostic& error) {
                            emit logged(phrase("match %1: %2", id, ScriptLogLine{error, true}.toString()),
                                        Topic::Trouble);
                        },
                        [this](AccountId account, const QString& mode) { return m_registry.careerOf(account, mode); },
                        [this](AccountId account, const QString& mode, const Career& career) {
                            m_registry.advanceCareer({account, mode, career}, time());
                        }};
    agreed.recordingFolder = m_recordingFolder;
    Match& match = m_matches.try_emplace(id, std::move(agreed)).first->second;
    match.setService(m_config.snapshotsPerSecond, m_config.recordingsMebibytes > 0);
    match.setBots(terms.bots, static_cast<Strength>(std::min(terms.strength, countOf(strengthNames) - 1)));
    refreshListing();
    return &match;
}

void MatchServer::closeMatch(Match& match, const QString& reason) {
    match.cutShort();
    match.sendToAll(protocol::Dismissed{reason});
    for (const auto& client : m_clients) {
        if (client->match != &match)
            continue;
        client->match = nullptr;
        if (!client->channel)
            client->dismissal = reason;
    }
    emit logged(phrase("match %1 is closed: %2", match.id(), reason), Topic::Matches);
    m_matches.erase(match.id());
    refreshListing();
}

void MatchServer::announce(const QString& text) {
    const QByteArray frame = protocol::encode(protocol::Chat{text, {}, true});
    for (const auto& client : m_clients)
        client->sendFrame(frame);
    emit logged(phrase("announcement: %1", text), Topic::Chat);
}

void MatchServer::drain(int seconds) {
    // Time for the answer and the announcement to leave.
    constexpr Tick leastTicks = ticksPerSecond;
    m_drainEndsAt = m_now + std::max<std::int64_t>(leastTicks, std::int64_t{seconds} * ticksPerSecond);
    announce(phrase("The server stops when the matches in play are over, in %1 s at the latest.", seconds));
    wake();
}

std::optional<int> MatchServer::drainSecondsLeft() const {
    return m_drainEndsAt ? std::optional(static_cast<int>((*m_drainEndsAt - m_now) / ticksPerSecond)) : std::nullopt;
}

void MatchServer::windDown() {
    constexpr Tick showingResults = 10 * ticksPerSecond;
    constexpr Tick lastWords = ticksPerSecond;
    std::vector<Match*> done;
    for (auto& [id, match] : m_matches)
        if (match.phase() == protocol::Phase::Lobby || match.deserted() || match.finishedFor() > showingResults)
            done.push_back(&match);
    for (Match* match : done)
        closeMatch(*match, tr("the server is about to stop"));
    if (m_matches.empty())
        m_drainEndsAt = std::min(m_drainEndsAt.value_or(0), m_now + lastWords);
    if (m_now >= m_drainEndsAt) {
        stop();
        emit drained();
    }
}

} // namespace fuseyard
