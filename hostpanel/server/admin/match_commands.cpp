#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/game.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/hosting/match_server.h"
#include "hostpanel/server/matches/world_views.h"

namespace fuseyard {
namespace {

QJsonObject describeMember(const protocol::Member& member) {
    return {{"name", member.name},        {"character", member.character}, {"points", member.points},
            {"ping", member.ping},        {"ready", member.ready},         {"away", member.away},
            {"bot", isBot(member.id)},    {"place", member.place},         {"finish_ticks", member.finishedAt},
            {"progress", member.progress}};
}

QJsonObject describeMatch(const protocol::MatchSummary& match) {
    QJsonArray players;
    QJsonArray spectators;
    for (const protocol::Member& member : match.members) {
        QJsonArray& group = member.spectator ? spectators : players;
        group << describeMember(member);
    }
    return {{"id", match.id},
            {"map", match.map.name},
            {"title", match.map.title},
            {"hash", QString(match.map.hash.toHex())},
            {"game", match.map.game},
            {"mode", match.mode},
            {"phase", at(protocol::phaseNames, static_cast<int>(match.phase))},
            {"paused", match.paused},
            {"seconds", match.seconds},
            {"capacity", match.capacity},
            {"cheats", match.cheats},
            {"locked", match.locked},
            {"ranked_by", rankedByName(match.byTime)},
            {"players", players},
            {"spectators", spectators}};
}

void queryStatus(const Request& request) {
    const MatchServer& server = request.server();
    const auto drain = server.drainSecondsLeft();
    const QJsonObject head{{"name", server.config().name},
                           {"running", server.listening()},
                           {"drain_seconds", drain ? QJsonValue(*drain) : QJsonValue()}};
    request.answerWith([head, status = std::make_shared<const ServerStatus>(server.status())] {
        QJsonArray matches;
        QJsonArray online;
        for (const protocol::MatchSummary& match : status->matches)
            matches << describeMatch(match);
        for (const ServerStatus::Person& person : status->people)
            online << QJsonObject{{"name", person.name},
                                  {"role", nameOf(person.role)},
                                  {"address", person.address.toString()},
                                  {"match", person.match != 0 ? QJsonValue(person.match) : QJsonValue()},
                                  {"ping", person.ping},
                                  {"muted", person.muted}};
        QJsonObject all = head;
        all["matches"] = matches;
        all["online"] = online;
        return all;
    });
}

void queryPreviews(const Request& request) {
    constexpr std::size_t maxPreviews = 24;
    /// A copy of a match, to be encoded on another thread.
    struct Preview {
        protocol::MatchId id;
        protocol::MapHash map;
        ContentPtr content;
        std::shared_ptr<const World> world;
    };
    auto previews = std::make_shared<std::vector<Preview>>();
    for (const QJsonValue id : request.value("matches").toArray()) {
        const Match* match = request.server().findMatch(id.toInt());
        if (match && previews->size() < maxPreviews)
            previews->push_back(
                {match->id(), match->map()->listing.hash, match->content(), WorldViews(match->world()).seenBy(0)});
    }
    request.answerWith([previews] {
        QJsonArray matches;
        for (const auto& [id, map, content, world] : *previews)
            matches << QJsonObject{{"id", id},
                                   {"hash", QString(map.toHex())},
                                   {"mode", content->mode->name},
                                   {"snapshot", QString(writeSnapshot(blankWorld(*content), *world, {}).toBase64())}};
        return QJsonObject{{"matches", matches}};
    });
}

Match& matchOf(const Request& request) {
    const auto id = static_cast<int>(request.number("match", 1, std::numeric_limits<int>::max()));
    Match* match = request.server().findMatch(id);
    if (!match)
        refuseRequest(phrase("there is no match %1", id));
    return *match;
}

HostedMapPtr hostedMapOf(const Request& request) {
    const QString name = request.text("map");
    for (const HostedMapPtr& map : request.server().rotation())
        if (map->listing.name == name)
            return map;
    refuseRequest(phrase("there is no map \"%1\" in the rotation", excerpt(name)));
}

void createMatch(const Request& request) {
    const HostedMapPtr map = hostedMapOf(request);
    const protocol::Create create{.map = map->listing.hash,
                                  .mode = request.textOr("mode"),
                                  .capacity = static_cast<int>(request.numberOr("capacity", 0, limits::players, 0)),
                                  .cheats = request.flag("cheats"),
                                  .password = request.textOr("password")};
    const Match* match = valueOrThrow(request.server().matchTable().open(map, create, true));
    request.answer({{"id", match->id()}});
}

template <bool Paused>
void setPaused(const Request& request) {
    request.acknowledge(matchOf(request).setPaused(Paused));
}

void startMatch(const Request& request) {
    request.acknowledge(matchOf(request).startNow());
    request.server().refreshListing();
}

void setBots(const Request& request) {
    const auto strength = std::ranges::find(strengthNames, request.textOr("strength", "normal"));
    if (strength == strengthNames.end())
        refuseRequest(phrase("the strengths are easy, normal and hard"));
    matchOf(request).setBots(static_cast<int>(request.number("count", 0, limits::players)),
                             static_cast<Strength>(strength - strengthNames.begin()));
    request.server().refreshListing();
    request.answer();
}

void endMatch(const Request& request) {
    request.server().matchTable().close(matchOf(request), phrase("the host ended the match"));
    request.answer();
}

void changeMap(const Request& request) {
    const HostedMapPtr map = hostedMapOf(request);
    matchOf(request).changeMap({map, valueOrThrow(map->contentFor(request.textOr("mode")))});
    request.server().refreshListing();
    request.answer();
}

void issueTicket(const Request& request) {
    request.answer({{"ticket", QString(request.server().issueTicket(request.caller()).toHex())}});
}

} // namespace

std::span<const ServerCommand> matchCommands() {
    using enum ServerCommand::Kind;
    static constexpr std::array commands{
        ServerCommand{"status", Role::Moderator, Query, "", "The matches, and who is online", queryStatus},
        ServerCommand{"glimpse", Role::Moderator, Query, "matches", nullptr, queryPreviews},
        ServerCommand{"ticket", Role::Moderator, Query, "", nullptr, issueTicket},
        ServerCommand{"create-match", Role::Moderator, Action, "map [mode] [capacity] [cheats] [password]",
                      "Open a match that stays, and goes through the rotation", createMatch},
        ServerCommand{"bots", Role::Moderator, Action, "match count [strength]",
                      "Fill free seats with easy, normal or hard bots", setBots},
        ServerCommand{"start", Role::Moderator, Action, "match", "Start a match without waiting for anyone",
                      startMatch},
        ServerCommand{"pause", Role::Moderator, Action, "match", "Stop a match's clock", setPaused<true>},
        ServerCommand{"resume", Role::Moderator, Action, "match", "Resume a paused match", setPaused<false>},
        ServerCommand{"end", Role::Moderator, Action, "match", "Close a match, and keep its result so far", endMatch},
        ServerCommand{"change-map", Role::Moderator, Action, "match map [mode]",
                      "Send its players to the lobby of another map", changeMap},
    };
    return commands;
}

} // namespace fuseyard
