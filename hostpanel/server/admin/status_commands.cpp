#include "gamecore/base/indexing.h"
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
            {"name", match.name},
            {"hosted", match.hosted},
            {"round", match.round != 0 ? QJsonValue(match.round) : QJsonValue()},
            {"paused_by", match.pausedBy},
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
                           {"designers", server.designerCount()},
                           {"drain_seconds", drain ? QJsonValue(*drain) : QJsonValue()}};
    request.answerWith([head, status = std::make_shared<const ServerStatus>(server.status())] {
        QJsonArray matches;
        QJsonArray online;
        for (const protocol::MatchSummary& match : status->matches) {
            QJsonObject described = describeMatch(match);
            const auto slowed = status->slowedMatches.find(match.id);
            described["speed_percent"] = slowed != status->slowedMatches.end() ? slowed->second : 100;
            matches << described;
        }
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

void issueTicket(const Request& request) {
    request.answer({{"ticket", QString(request.server().issueTicket(request.caller()).toHex())}});
}

} // namespace

std::span<const ServerCommand> statusCommands() {
    using enum ServerCommand::Kind;
    static constexpr std::array commands{
        ServerCommand{"status", Role::Moderator, Query, "", "The matches, and who is online", queryStatus},
        ServerCommand{"glimpse", Role::Moderator, Query, "matches", nullptr, queryPreviews},
        ServerCommand{"ticket", Role::Moderator, Query, "", nullptr, issueTicket},
    };
    return commands;
}

} // namespace fuseyard
