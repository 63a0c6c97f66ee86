#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/server/matches/match_server.h"

/// How a server answers what its clients ask.
namespace fuseyard {
namespace {

template <typename Request, typename... Kinds>
constexpr bool isOneOf = (std::is_same_v<Request, Kinds> || ...);

} // namespace

void MatchServer::dispatch(Client& client, const protocol::Message& message) {
    std::visit(
        [&]<typename Request>(const Request& request) {
            constexpr bool routine =
                isOneOf<Request, protocol::Input, protocol::Ping, protocol::MapRequest, protocol::Chat, protocol::Call>;
            if (client.console && !isOneOf<Request, protocol::Ping, protocol::Call>)
                return client.send(protocol::Refusal{Request::header, tr("a console is no player")});
            const bool allowed = routine || std::is_same_v<Request, protocol::Leave> || client.requests.take(m_now);
            const Result<> result = allowed ? handle(client, request) : failure(tr("too many requests: wait a moment"));
            if (!result)
                client.send(protocol::Refusal{Request::header, result.error().cause});
            m_changed |= result && !routine;
        },
        message);
}

Result<> MatchServer::handle(Client& client, const protocol::Create& create) {
    if (client.match)
        return failure(tr("you are in a match already"));
    if (client.newMatches.left(m_now) < 1 || (!client.origin->exempt && client.origin->newMatches.left(m_now) < 1))
        return failure(tr("too many new matches: wait ten seconds"));
    const HostedMapPtr offer = findOffer(create.map);
    if (!offer)
        return failure(tr("that map is no longer offered"));
    return openMatch(offer, create, false).and_then([&](Match* match) {
        client.newMatches.take(m_now);
        client.origin->newMatches.take(m_now);
        emit logged(
            phrase("%1 created match %2 on %3", client.name(), match->id(), excerpt(match->offer()->listing.title)),
            Topic::Matches);
        return match->admit(client, client.name()).map([&] { client.match = match; });
    });
}

Result<> MatchServer::handle(Client& client, const protocol::Call& call) {
    constexpr int mostUnanswered = 16;
    if (client.caller->unanswered >= mostUnanswered || (!client.console && !client.calls.take(m_now))) {
        client.send(protocol::Reply{call.id, tr("too many requests: wait a moment.")});
    } else {
        ++client.caller->unanswered;
        emit called(client.caller, call);
    }
    return {};
}

Result<> MatchServer::handle(Client& client, const protocol::Join& join) {
    const auto found = m_matches.find(join.match);
    if (client.match)
        return failure(tr("you are in a match already"));
    if (found == m_matches.end())
        return failure(tr("that match is over"));
    Match& match = found->second;
    const bool staff = client.caller->owner || client.caller->account.role >= Role::Moderator;
    if (!staff && !match.opensTo({})) {
        if (!client.origin->mayGuess(m_now))
            return failure(tr("too many wrong passwords: wait a minute"));
        if (!match.opensTo(join.password)) {
            client.origin->wrongPasswords.take(m_now);
            return failure(join.password.isEmpty() ? tr("that match needs a password") : tr("the password is wrong"));
        }
    }
    return match.admit(client, client.name(), join.spectate).map([&] {
        client.match = &match;
        emit logged(join.spectate ? phrase("%1 watches match %2", client.name(), join.match)
                                  : phrase("%1 joined match %2", client.name(), join.match),
                    Topic::Matches);
    });
}

Result<> MatchServer::handle(Client& client, const protocol::Chat& chat) {
    const protocol::Chat said{cleanText(chat.text, protocol::longestChat), client.name()};
    if (said.text.isEmpty())
        return failure(tr("there is nothing to say"));
    if (!client.chat.take(m_now))
        return failure(tr("too much chat: wait a second"));
    if (const Ban* mute = muteOf(client))
        return failure(mute->explanation());
    emit logged(client.match ? phrase("in match %1, %2 said: %3", client.match->id(), said.from, said.text)
                             : phrase("in no match, %1 said: %2", said.from, said.text),
                Topic::Chat);
    if (client.match) {
        client.match->sendToAll(said);
        return {};
    }
    const QByteArray frame = protocol::encode(said);
    for (const auto& other : m_clients)
        if (!other->match)
            other->sendFrame(frame);
    return {};
}

template <typename Request>
Result<> MatchServer::handle(Client& client, const Request& request) {
    constexpr std::size_t mostMapRequests = 8;
    constexpr int slowestPing = 9999;
    Match* match = client.match;
    if constexpr (std::is_same_v<Request, protocol::Ping>) {
        client.pingMilliseconds = std::min(request.milliseconds, slowestPing);
        client.send(request);
    } else if constexpr (std::is_same_v<Request, protocol::List>) {
        client.listingSent.clear();
        sendListing(client);
    } else if constexpr (std::is_same_v<Request, protocol::MapRequest>) {
        if (client.mapRequests.size() >= mostMapRequests)
            return failure(tr("too many parts of maps are asked for at once"));
        client.mapRequests.push_back(request);
    } else if constexpr (std::is_same_v<Request, protocol::Leave>) {
        if (std::exchange(client.match, nullptr))
            match->remove(client);
    } else if constexpr (std::is_same_v<Request, protocol::Input>) {
        // Some are always on their way when a player leaves.
        if (match)
            match->hold(client, request);
    } else if constexpr (std::is_same_v<Request, protocol::Click>) {
        if (match)
            match->command(client, ClickCommand{request.element.left(limits::shownText)});
    } else if constexpr (!isOneOf<Request, protocol::Choose, protocol::Start, protocol::UseCheat, protocol::Order,
                                  protocol::Vote>) {
        return failure(tr("that message is not one for a server"));
    } else if (!match) {
        return failure(tr("you are in no match"));
    } else if constexpr (std::is_same_v<Request, protocol::Choose>) {
        match->choose(client, request);
    } else if constexpr (std::is_same_v<Request, protocol::Start>) {
        return match->start(client);
    } else if constexpr (std::is_same_v<Request, protocol::UseCheat>) {
        return match->cheat(client, request.cheat);
    } else if constexpr (std::is_same_v<Request, protocol::Order>) {
        return match->order(client, {request.name.left(limits::shownText), {request.x, request.y}});
    } else {
        return match->vote(client, request.choice);
    }
    return {};
}

void MatchServer::sendMapPart(Client& client) {
    const protocol::MapRequest request = client.mapRequests.front();
    client.mapRequests.pop_front();
    const bool ofItsMatch = client.match && client.match->offer()->listing.hash == request.map;
    const HostedMapPtr offer = ofItsMatch ? client.match->offer() : findOffer(request.map);
    const QByteArray file = offer ? offer->file : QByteArray();
    client.send(
        protocol::MapPart{request.map, request.offset, countOf(file), file.mid(request.offset, protocol::mapPartSize)});
}

} // namespace fuseyard
