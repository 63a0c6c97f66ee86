#include "hostpanel/server/classic/classic_channel.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/games/platformer/classic_protocol/state_builder.h"
#include "hostpanel/server/matches/match_summary.h"
#include "hostpanel/server/matches/match_table.h"

namespace fuseyard {
namespace {

namespace wire = classic::wire;

/// Folds a match's id into 16 bits. The result is never 0, which means none.
wire::Word shortIdOf(protocol::MatchId id) {
    return static_cast<wire::Word>((id - 1) % 0xffff + 1);
}

} // namespace

ClassicChannel::ClassicChannel(std::unique_ptr<Transport> transport, std::shared_ptr<ClassicService> service)
    : AdapterChannel(std::move(transport), std::nullopt, 0), m_service(std::move(service)),
      m_id(m_service->acquireId()), m_translated{protocol::Hello{protocol::version, QString("Player %1").arg(m_id)}} {
    // The client sends nothing while it is in its menus, so only the system can tell that it is gone.
    this->transport().keepAlive();
}

ClassicChannel::~ClassicChannel() {
    m_service->releaseId(m_id, m_peer);
}

std::optional<protocol::Message> ClassicChannel::next() {
    while (m_translated.empty() && !ending()) {
        if (const auto message = m_decoder.next()) {
            translate(*message);
        } else if (peerClosed()) {
            end(phrase("the connection was lost"));
        } else if (m_inputDue) {
            // Outside a match, this stands in for the ping that the client cannot send.
            m_inputDue = false;
            return protocol::Input{{m_inputAdapter.take()}};
        } else {
            return std::nullopt;
        }
    }
    if (ending())
        return std::nullopt;
    protocol::Message first = std::move(m_translated.front());
    m_translated.pop_front();
    return first;
}

PeerCapabilities ClassicChannel::capabilities() const {
    return {.takesSnapshots = false, .showsCountdown = false, .canReconnect = false};
}

void ClassicChannel::bind(const Peer& peer) {
    Q_ASSERT(!m_peer);
    m_peer = &peer;
    m_service->assignId(m_id, peer);
}

void ClassicChannel::present(const Match* match) {
    if (ending())
        return;
    if (!m_acceptSent)
        sendClassic(wire::Accept{m_id});
    m_acceptSent = true;
    for (; m_listsRequested > 0; --m_listsRequested)
        sendClassic(matchList());
    m_inputDue = true;
    m_seated = match != nullptr;
    if (match)
        presentMatch(*match);
    else if (m_mapId != 0)
        sendFinish();
}

QByteArray ClassicChannel::encodeClose(const protocol::Close&) const {
    return wire::encode<wire::FromServer>(wire::Close{0});
}

/// The player ids in the client's messages are never read, because the connection is the player.
void ClassicChannel::translate(const wire::FromClient& message) {
    constexpr int maxListsPerTick = 8;
    if (const auto* command = std::get_if<wire::Command>(&message)) {
        m_inputAdapter.add(command->key);
    } else if (const auto* cheat = std::get_if<wire::Cheat>(&message)) {
        if (cheat->number > 0)
            m_translated.emplace_back(protocol::UseCheat{cheat->number - 1});
    } else if (const auto* create = std::get_if<wire::Create>(&message)) {
        if (const auto request = m_service->createRequestFor(create->map))
            requestEntry(*request, create->character);
    } else if (const auto* join = std::get_if<wire::Join>(&message)) {
        for (const auto& [id, match] : m_service->matches().all())
            if (shortIdOf(id) == join->match && m_service->mapIdOf(match) != 0)
                requestEntry(protocol::Join{id}, join->character);
    } else if (std::holds_alternative<wire::ListRequest>(message)) {
        m_listsRequested = std::min(m_listsRequested + 1, maxListsPerTick);
    } else if (std::holds_alternative<wire::Leave>(message)) {
        requestLeave();
    } else if (std::holds_alternative<wire::Close>(message)) {
        end(phrase("the client closed the connection"));
    }
}

/// The client has no lobby, so it is ready at once, and starts the match if it is the first player.
void ClassicChannel::requestEntry(const protocol::Message& request, int character) {
    if (m_seated || !hasIndex(classic::characterNames, character))
        return;
    m_seated = true;
    m_translated.push_back(request);
    m_translated.emplace_back(protocol::Choose{at(classic::characterNames, character), true});
    m_translated.emplace_back(protocol::Start());
}

void ClassicChannel::requestLeave() {
    m_mapId = 0;
    m_seated = false;
    m_translated.emplace_back(protocol::Leave());
}

void ClassicChannel::presentMatch(const Match& match) {
    Q_ASSERT(m_peer);
    const World& world = match.world();
    const bool entering = m_mapId == 0;
    if (entering) {
        m_mapId = m_service->mapIdOf(match);
        m_stepsShown = 0;
        m_inputAdapter = {};
    }
    // The host may have changed the map, or restarted this one. The client cannot follow, so its match ends.
    const bool sameGame = world.steps >= m_stepsShown && (world.steps > 0 || m_mapId == m_service->mapIdOf(match));
    const protocol::Member& member = match.roster().seatOf(*m_peer).member;
    if (sameGame) {
        const auto clientIdOf = [&](PlayerId player) { return m_service->clientIdOf(match, player); };
        m_lastState =
            classic::buildState(*match.content(), world, {member.id, member.name, member.character}, clientIdOf);
    }
    if (const Entity* hero = world.findPlayer(member.id))
        m_inputAdapter.watch(*hero);
    m_stepsShown = world.steps;

    if (entering)
        sendClassic(wire::Entered{m_mapId});
    if (!sameGame || match.phase() == protocol::Phase::Finished) {
        sendFinish();
        requestLeave();
    } else if (entering || backlog() == 0) {
        sendClassic(m_lastState);
    }
}

void ClassicChannel::sendFinish() {
    m_lastState.seconds = 0;
    sendClassic(m_lastState);
    sendClassic(wire::Finish());
    m_mapId = 0;
}

wire::List ClassicChannel::matchList() const {
    wire::List list;
    for (const auto& [id, match] : m_service->matches().all()) {
        const wire::Word map = m_service->mapIdOf(match);
        if (map == 0 || match.phase() == protocol::Phase::Finished)
            continue;
        const protocol::MatchSummary summary = summaryOf(match);
        list.matches.push_back({map, static_cast<wire::Byte>(summary.playerCount()),
                                static_cast<wire::Byte>(summary.capacity), shortIdOf(id)});
    }
    // Only the first few are sent, and fewer fit on the client's screen, so full and empty matches go last.
    std::ranges::stable_sort(list.matches, {}, [](const wire::MatchRecord& record) {
        return std::pair(record.players >= record.capacity, record.players == 0);
    });
    return list;
}

} // namespace fuseyard
