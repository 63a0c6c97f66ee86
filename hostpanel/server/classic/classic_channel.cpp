#include "hostpanel/server/classic/classic_channel.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/classic_protocol/picture.h"
#include "gamecore/rules/game.h"

namespace fuseyard {
namespace {

namespace wire = classic::wire;

/// A server has fewer connections than there are ids.
wire::Word takeId(ClassicTerms& terms) {
    constexpr wire::Word firstId = 101;
    for (int left = classic::firstForeignId; left > 0; --left) {
        const bool wraps = terms.lastId < firstId || terms.lastId + 1 == classic::firstForeignId;
        terms.lastId = wraps ? firstId : wire::Word(terms.lastId + 1);
        if (terms.idsInUse.insert(terms.lastId).second)
            break;
    }
    return terms.lastId;
}

/// Never 0, which means none.
wire::Word shortIdOf(protocol::MatchId id) {
    return static_cast<wire::Word>((id - 1) % 0xffff + 1);
}

} // namespace

ClassicChannel::ClassicChannel(NativeSocket socket, const std::shared_ptr<ClassicTerms>& terms,
                               const std::map<protocol::MatchId, Match>& matches)
    : Channel(std::move(socket), std::nullopt, 0), m_terms(terms), m_matches(matches), m_id(takeId(*terms)),
      m_said{protocol::Hello{protocol::version, QString("Player %1").arg(m_id)}} {
    // In its menus it says nothing, so only the system can tell that it is gone.
    this->socket().keepAlive();
}

ClassicChannel::~ClassicChannel() {
    m_terms->idsInUse.erase(m_id);
}

QByteArray ClassicChannel::farewell(const protocol::Close&) const {
    return wire::encode<wire::FromServer>(wire::Close{0});
}

std::optional<protocol::Message> ClassicChannel::next() {
    while (m_said.empty() && !ending()) {
        if (const auto message = m_decoder.next())
            interpret(*message);
        else if (hungUp())
            end(phrase("the connection was lost"));
        else if (!std::exchange(m_tickDue, false))
            return std::nullopt;
        else
            // In no match too, where it stands for the ping that it cannot send.
            return protocol::Input{{m_impulses.take()}};
    }
    if (ending())
        return std::nullopt;
    protocol::Message first = std::move(m_said.front());
    m_said.pop_front();
    return first;
}

/// The ids in its messages are never read: the connection is the player.
void ClassicChannel::interpret(const wire::FromClient& message) {
    constexpr int mostListsInATick = 8;
    if (const auto* command = std::get_if<wire::Command>(&message)) {
        m_impulses.add(command->key);
    } else if (const auto* cheat = std::get_if<wire::Cheat>(&message); cheat && cheat->number > 0) {
        m_said.emplace_back(protocol::UseCheat{cheat->number - 1});
    } else if (const auto* create = std::get_if<wire::Create>(&message);
               create && m_terms->maps.contains(create->map)) {
        askToEnter(protocol::Create{m_terms->maps.at(create->map), "deathmatch", 0, m_terms->cheats},
                   create->character);
    } else if (const auto* join = std::get_if<wire::Join>(&message)) {
        for (const auto& [id, match] : m_matches)
            if (shortIdOf(id) == join->match && mapIdOf(match) != 0)
                askToEnter(protocol::Join{id}, join->character);
    } else if (std::holds_alternative<wire::ListRequest>(message)) {
        m_listsOwed = std::min(m_listsOwed + 1, mostListsInATick);
    } else if (std::holds_alternative<wire::Leave>(message)) {
        m_mapId = 0;
        m_seated = false;
        m_said.emplace_back(protocol::Leave());
    } else if (std::holds_alternative<wire::Close>(message)) {
        end(phrase("it left"));
    }
}

/// It has no lobby, so it is ready at once, and starts a match of which it is the first player.
void ClassicChannel::askToEnter(const protocol::Message& request, int character) {
    if (m_seated || !hasIndex(classic::characterNames, character))
        return;
    m_seated = true;
    m_said.insert(m_said.end(),
                  {request, protocol::Choose{at(classic::characterNames, character), true}, protocol::Start()});
}

wire::Word ClassicChannel::mapIdOf(const Match& match) const {
    if (!match.opensTo({}) || match.content()->mode->name != QLatin1String("deathmatch"))
        return 0;
    for (const auto& [id, hash] : m_terms->maps)
        if (hash == match.offer()->listing.hash)
            return static_cast<wire::Word>(id);
    return 0;
}

wire::List ClassicChannel::list() const {
    wire::List list;
    for (const auto& [id, match] : m_matches) {
        const wire::Word map = mapIdOf(match);
        if (map == 0 || match.phase() == protocol::Phase::Finished)
            continue;
        const protocol::MatchSummary summary = match.summary();
        list.matches.push_back({map, static_cast<wire::Byte>(summary.playerCount()),
                                static_cast<wire::Byte>(summary.capacity), shortIdOf(id)});
    }
    // Only the first few are sent, and fewer fit on its screen.
    std::ranges::stable_sort(list.matches, {}, [](const wire::MatchRecord& record) {
        return std::pair(record.players >= record.capacity, record.players == 0);
    });
    return list;
}

void ClassicChannel::finish() {
    m_shown.seconds = 0;
    say(m_shown);
    say(wire::Finish());
    m_mapId = 0;
}

void ClassicChannel::follow(const Match* match, const Peer& peer) {
    if (ending())
        return;
    if (!std::exchange(m_accepted, true))
        say(wire::Accept{m_id});
    for (; m_listsOwed > 0; --m_listsOwed)
        say(list());
    m_tickDue = true;
    m_seated = match != nullptr;
    if (!match)
        return m_mapId != 0 ? finish() : void();

    const World& world = match->world();
    const bool entering = m_mapId == 0;
    if (entering) {
        m_mapId = mapIdOf(*match);
        m_stepsShown = 0;
        m_impulses = {};
    }
    // The host may have put on another map, or this one anew.
    const bool same = world.steps >= m_stepsShown && (world.steps > 0 || m_mapId == mapIdOf(*match));
    const Profile viewer = match->profileOf(peer);
    if (same)
        m_shown = classic::pictureOf(*match->content(), world, viewer,
                                     [match](PlayerId player) { return match->classicIdOf(player); });
    if (const Entity* hero = world.findPlayer(viewer.id))
        m_impulses.watch(*hero);
    m_stepsShown = world.steps;
    if (entering)
        say(wire::Entered{m_mapId});
    if (!same || match->phase() == protocol::Phase::Finished) {
        finish();
        m_seated = false;
        m_said.emplace_back(protocol::Leave());
    } else if (entering || backlog() == 0) {
        say(m_shown);
    }
}

} // namespace fuseyard
