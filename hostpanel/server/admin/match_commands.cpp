#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/game.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/matches/world_views.h"
#include "hostpanel/server/server.h"

namespace fuseyard {
namespace {

QJsonObject describeMatch(const protocol::MatchSummary& match) {
    QJsonArray players, spectators;
    for (const protocol::Member& member : match.members)
        (member.spectator ? spectators : players) << QJsonObject{
            {"name", member.name},        {"character", member.character}, {"points", member.points},
            {"ping", member.ping},        {"ready", member.ready},         {"away", member.away},
            {"bot", isBot(member.id)},    {"place", member.place},         {"finish_ticks", member.finishedAt},
            {"progress", member.progress}};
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

void tellStatus(const Request& request) {
    const MatchServer& server = request.server().matches();
    const auto drain = server.drainSecondsLeft();
    const QJsonObject head{{"name", server.config().name},
                           {"running", server.listening()},
                           {"drain_seconds", drain ? QJsonValue(*drain) : QJsonValue()}};
    request.answerWith([head, status = std::make_shared<const ServerStatus>(server.status())] {
        QJsonArray matches, online;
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

void tellGlimpses(const Request& request) {
    constexpr std::size_t mostGlimpses = 24;
    struct Glimpse {
        protocol::MatchId id;
        protocol::MapHash map;
        ContentPtr content;
        std::shared_ptr<const World> world;
    };
    auto glimpses = std::make_shared<std::vector<Glimpse>>();
    for (const QJsonValue id : request.value("matches").toArray())
        if (const Match* match = request.server().matches().findMatch(id.toInt());
            match && glimpses->size() < mostGlimpses)
            glimpses->push_back(
                {match->id(), match->offer()->listing.hash, match->content(), WorldViews(match->world()).seenBy(0)});
    request.answerWith([glimpses] {
        QJsonArray matches;
        for (const auto& [id, map, content, world] : *glimpses)
            matches << QJsonObject{{"id", id},
                                   {"hash", QString(map.toHex())},
                                   {"mode", content->mode->name},
                                   {"snapshot", QString(writeSnapshot(blankWorld(*content), *world, {}).toBase64())}};
        return QJsonObject{{"matches", matches}};
    });
}

Match& matchOf(const Request& request) {
    const auto id = static_cast<int>(request.number("match", 1, std::numeric_limits<int>::max()));
    Match* match = request.server().matches().findMatch(id);
    if (!match)
        refuseRequest(phrase("there is no match %1", id));
    return *match;
}

HostedMapPtr offerOf(const Request& request) {
    const QString name = request.text("map");
    for (const HostedMapPtr& offer : request.server().matches().offers())
        if (offer->listing.name == name)
            return offer;
    refuseRequest(phrase("no map \"%1\" is on offer", excerpt(name)));
}

void createMatch(const Request& request) {
    const HostedMapPtr offer = offerOf(request);
    const protocol::Create terms{offer->listing.hash, request.textOr("mode"),
                                 static_cast<int>(request.numberOr("capacity", 0, limits::players, 0)),
                                 request.flag("cheats"), request.textOr("password")};
    request.answer({{"id", valueOrRefuse(request.server().matches().openMatch(offer, terms, true))->id()}});
}

template <bool Paused>
void setPaused(const Request& request) {
    request.acknowledging()(matchOf(request).setPaused(Paused));
}

void startMatch(const Request& request) {
    request.acknowledging()(matchOf(request).startNow());
    request.server().matches().refreshListing();
}

void setBots(const Request& request) {
    const auto strength = std::ranges::find(strengthNames, request.textOr("strength", "normal"));
    if (strength == strengthNames.end())
        refuseRequest(phrase("the strengths are easy, normal and hard"));
    matchOf(request).setBots(static_cast<int>(request.number("count", 0, limits::players)),
                             static_cast<Strength>(strength - strengthNames.begin()));
    request.server().matches().refreshListing();
    request.answer();
}

void endMatch(const Request& request) {
    request.server().matches().closeMatch(matchOf(request), phrase("the host ended the match"));
    request.answer();
}

void changeMap(const Request& request) {
    const HostedMapPtr offer = offerOf(request);
    matchOf(request).changeMap(offer, valueOrRefuse(offer->contentFor(request.textOr("mode"))));
    request.server().matches().refreshListing();
    request.answer();
}

void issueTicket(const Request& request) {
    request.answer({{"ticket", QString(request.server().matches().issueTicket(request.caller()).toHex())}});
}

using enum ServerCommand::Kind;

constexpr std::array matchTable{
    ServerCommand{"status", Role::Moderator, Query, "", "The matches, and who is online", tellStatus},
    ServerCommand{"glimpse", Role::Moderator, Query, "matches", nullptr, tellGlimpses},
    ServerCommand{"ticket", Role::Moderator, Query, "", nullptr, issueTicket},
    ServerCommand{"create-match", Role::Moderator, AuditEntry, "map [mode] [capacity] [cheats] [password]",
                  "Open a match that stays, and goes through the rotation", createMatch},
    ServerCommand{"bots", Role::Moderator, AuditEntry, "match count [strength]",
                  "Fill free seats with easy, normal or hard bots", setBots},
    ServerCommand{"start", Role::Moderator, AuditEntry, "match", "Begin without waiting for anyone", startMatch},
    ServerCommand{"pause", Role::Moderator, AuditEntry, "match", "Stop a match's clock", setPaused<true>},
    ServerCommand{"resume", Role::Moderator, AuditEntry, "match", "Let it go on", setPaused<false>},
    ServerCommand{"end", Role::Moderator, AuditEntry, "match", "Close a match, and keep its result so far", endMatch},
    ServerCommand{"change-map", Role::Moderator, AuditEntry, "match map [mode]",
                  "Send its players to the lobby of another map", changeMap},
};

} // namespace

std::span<const ServerCommand> matchCommands() {
    return matchTable;
}

} // namespace fuseyard
