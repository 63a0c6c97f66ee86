#include "hostpanel/server/clients/request_handler.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/rules/mode.h"
#include "hostpanel/accounts/account_service.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/server/matches/match_table.h"

namespace fuseyard {
namespace {

template <typename Request, typename... Kinds>
constexpr bool isOneOf = (std::is_same_v<Request, Kinds> || ...);

// The requests that concern only the client. Inputs and clicks are still on their way when a player leaves a match, so
// they are ignored outside one.

Result<> handleForClient(Client& client, const protocol::Ping& ping) {
    constexpr int maxMilliseconds = 9999;
    client.pingMilliseconds = std::min(ping.milliseconds, maxMilliseconds);
    client.send(ping);
    return {};
}

Result<> handleForClient(Client& client, const protocol::MapRequest& request) {
    constexpr std::size_t maxWaiting = 8;
    if (client.mapRequests.size() >= maxWaiting)
        return failure(phrase("too many map parts were requested at once"));
    client.mapRequests.push_back(request);
    return {};
}

Result<> handleForClient(Client& client, const protocol::Leave& leave) {
    if (leave.match == 0 || (client.match && client.match->id() == leave.match))
        client.leaveMatch();
    return {};
}

Result<> handleForClient(Client& client, const protocol::Input& input) {
    if (client.match)
        client.match->receiveInput(client, input);
    return {};
}

Result<> handleForClient(Client& client, const protocol::Click& click) {
    if (client.match)
        client.match->command(client, ClickCommand{click.element.left(limits::shownText)});
    return {};
}

// The requests that need a match.

Result<> handleInMatch(Match& match, Client& client, const protocol::Choose& choice) {
    client.mayMissItsSeat = false;
    match.choose(client, choice);
    return {};
}

Result<> handleInMatch(Match& match, Peer& peer, const protocol::Start&) {
    return match.start(peer);
}

Result<> handleInMatch(Match& match, Peer& peer, const protocol::UseCheat& request) {
    return match.cheat(peer, request.cheat);
}

Result<> handleInMatch(Match& match, Peer& peer, const protocol::Order& order) {
    return match.order(peer, {order.name.left(limits::shownText), {order.x, order.y}});
}

Result<> handleInMatch(Match& match, Peer& peer, const protocol::Vote& vote) {
    return match.vote(peer, vote.choice);
}

} // namespace

RequestHandler::RequestHandler(const ServerClock& clock, const AccountService& accountService, MatchTable& matches,
                               const ClientTable& clients, ListingPublisher& listing, LogSink log, CallSink onCall)
    : m_clock(clock), m_accountService(accountService), m_matches(matches), m_clients(clients), m_listing(listing),
      m_log(std::move(log)), m_onCall(std::move(onCall)) {}

void RequestHandler::serve(Client& client) {
    const std::int64_t now = m_clock.now();
    while (const std::optional<protocol::Message> message = client.nextMessage(now))
        std::visit([&](const auto& request) { dispatch(client, request); }, *message);
    if (now >= client.nextMapPartAt && !client.mapRequests.empty() && !client.backedUp())
        sendMapPart(client);
}

template <typename Request>
void RequestHandler::dispatch(Client& client, const Request& request) {
    // These do not change the listing, and each is cheap or has a limit of its own.
    constexpr bool routine =
        isOneOf<Request, protocol::Input, protocol::Ping, protocol::MapRequest, protocol::Chat, protocol::Call>;
    constexpr bool rateLimited = !routine && !isOneOf<Request, protocol::Leave>;

    Result<> result;
    if ((client.console || client.onlyCalls) && !isOneOf<Request, protocol::Ping, protocol::Call>)
        result = failure(phrase("a console can only call commands"));
    else if (rateLimited && !client.requests.take(m_clock.now()))
        result = failure(phrase("too many requests: wait a moment"));
    else
        result = handle(client, request);

    if (!result)
        client.send(protocol::Refusal{Request::header, result.error().cause});
    else if (!routine)
        m_listing.markChanged();
}

template <typename Request>
Result<> RequestHandler::handle(Client& client, const Request& request) {
    if constexpr (requires { handleForClient(client, request); }) {
        return handleForClient(client, request);
    } else if constexpr (requires { handleInMatch(*client.match, client, request); }) {
        if (!client.match)
            return failure(phrase("you are not in a match"));
        return handleInMatch(*client.match, client, request);
    } else {
        return failure(phrase("a server does not accept that message"));
    }
}

Result<> RequestHandler::handle(Client& client, const protocol::Create& create) {
    const std::int64_t now = m_clock.now();
    AddressLimits& address = *client.addressLimits;
    if (client.mayMissItsSeat)
        client.leaveMatch();
    if (client.match)
        return failure(phrase("you are in a match already"));
    if (client.newMatches.left(now) < 1 || (!address.exempt && address.newMatches.left(now) < 1))
        return failure(phrase("too many new matches: wait ten seconds"));
    const HostedMapPtr map = m_matches.findMap(create.map);
    if (!map)
        return failure(phrase("that map is no longer offered"));
    const Result<ContentPtr> content = map->contentFor(create.mode);
    if (content && client.capabilities().isFirstRelease && !map->modesOfFirstRelease.contains((*content)->mode->name))
        return failure(map->upgradeAdvice());
    const Result<Match*> opened = m_matches.open(map, create, Opener::Player);
    if (!opened)
        return failure(opened.error());

    Match& match = **opened;
    client.newMatches.take(now);
    address.newMatches.take(now);
    m_log(phrase("%1 created match %2 on the map %3.", client.name(), match.id(), excerpt(map->listing.title)),
          Topic::Matches);
    return match.admit(client, client.name()).map([&] { client.match = &match; });
}

Result<> RequestHandler::handle(Client& client, const protocol::Join& join) {
    Match* match = m_matches.find(join.match);
    if (client.mayMissItsSeat && match == client.match) {
        match->resume(client);
        return {};
    }
    if (client.match && match != client.match && !client.mayMissItsSeat)
        return failure(phrase("you are in a match already"));
    if (!match)
        return failure(phrase("that match is over"));
    if (!join.spectate && match->options().opener == Opener::Tournament && client.assignedMatch != match->id())
        return failure(phrase("the event decides who plays in that match, but you can watch it"));
    if (match == client.match)
        return join.spectate ? failure(phrase("you are in a match already")) : match->takeSeat(client);
    client.leaveMatch();
    if (const Result<> allowed = checkMatchPassword(client, *match, join.password); !allowed)
        return failure(allowed.error());
    if (const Result<> admitted = match->admit(client, client.name(), join.spectate); !admitted)
        return failure(admitted.error());
    client.match = match;
    m_log(join.spectate ? phrase("%1 began to watch match %2.", client.name(), join.match)
                        : phrase("%1 joined match %2.", client.name(), join.match),
          Topic::Matches);
    return {};
}

Result<> RequestHandler::handle(Client& client, const protocol::Chat& chat) {
    const protocol::Chat said{cleanText(chat.text, protocol::longestChat), client.name()};
    if (said.text.isEmpty())
        return failure(phrase("the message is empty"));
    if (!client.chat.take(m_clock.now()))
        return failure(phrase("too much chat: wait a second"));
    if (const Ban* mute = client.muteIn(*m_accountService.snapshot(), m_clock.time()))
        return failure(mute->explanation());

    if (client.match) {
        m_log(phrase("%1 said in match %2: %3", said.from, client.match->id(), said.text), Topic::Chat);
        client.match->sendToAll(said);
        return {};
    }
    m_log(phrase("%1 said in the list of matches: %2", said.from, said.text), Topic::Chat);
    const QByteArray frame = protocol::encode(said);
    for (const std::unique_ptr<Client>& other : m_clients.players())
        if (!other->match)
            other->sendFrame(frame);
    return {};
}

/// A call is always answered with a Reply, and never with a Refusal.
Result<> RequestHandler::handle(Client& client, const protocol::Call& call) {
    constexpr int maxUnanswered = 16;
    // The bytes that an upload is allowed bound the number of its parts.
    const bool isExempt = client.console || (client.isUploading() && call.payload.size() == protocol::mapPartSize);
    if (client.caller->unanswered >= maxUnanswered || (!isExempt && !client.calls.take(m_clock.now()))) {
        client.send(protocol::Reply{call.id, phrase("too many requests: wait a moment.")});
    } else {
        ++client.caller->unanswered;
        m_onCall(client.caller, call);
    }
    return {};
}

Result<> RequestHandler::handle(Client& client, const protocol::List&) {
    client.lastListing = {};
    m_listing.sendTo(client);
    return {};
}

Result<> RequestHandler::checkMatchPassword(const Client& client, const Match& match, const QString& password) const {
    if (client.isStaff() || client.assignedMatch == match.id() || match.acceptsPassword({}))
        return {};
    if (!client.addressLimits->mayTryPassword(m_clock.now()))
        return failure(phrase("too many wrong passwords: wait a minute"));
    if (match.acceptsPassword(password))
        return {};
    client.addressLimits->wrongPasswords.take(m_clock.now());
    return failure(password.isEmpty() ? phrase("that match needs a password") : phrase("the password is wrong"));
}

void RequestHandler::sendMapPart(Client& client) {
    constexpr Tick ticksPerPart = 2;
    client.nextMapPartAt = m_clock.now() + ticksPerPart;
    const protocol::MapRequest request = client.mapRequests.front();
    client.mapRequests.pop_front();
    // A match keeps its map, even when the server no longer lists it.
    const bool isOwnMap = client.match && client.match->map()->listing.hash == request.map;
    const HostedMapPtr map = isOwnMap ? client.match->map() : m_matches.findVisibleMap(request.map);
    const QByteArray file = map ? map->file : QByteArray();
    client.send(protocol::MapPart{.map = request.map,
                                  .offset = request.offset,
                                  .size = countOf(file),
                                  .bytes = file.mid(request.offset, protocol::mapPartSize)});
}

} // namespace fuseyard
