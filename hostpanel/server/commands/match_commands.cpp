#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/game.h"
#include "hostpanel/server/commands/command.h"
#include "hostpanel/server/server.h"

#include <QFile>

namespace fuseyard {
namespace {

constexpr std::array phaseNames{"lobby", "playing", "finished"};

QJsonObject describeMatch(const protocol::MatchSummary& match) {
    QJsonArray players, spectators;
    for (const protocol::Member& member : match.members)
        (member.spectator ? spectators : players) << QJsonObject{
            {"name", member.name},   {"character", member.character}, {"points", member.points}, {"ping", member.ping},
            {"ready", member.ready}, {"away", member.away},           {"bot", isBot(member.id)}};
    return {{"id", match.id},
            {"map", match.map.name},
            {"title", match.map.title},
            {"hash", QString(match.map.hash.toHex())},
            {"game", match.map.game},
            {"mode", match.mode},
            {"phase", at(phaseNames, static_cast<int>(match.phase))},
            {"paused", match.paused},
            {"seconds", match.seconds},
            {"capacity", match.capacity},
            {"cheats", match.cheats},
            {"locked", match.locked},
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
            online << QJsonObject{
                {"name", person.name},   {"role", nameOf(person.role)}, {"address", person.address.toString()},
                {"match", person.match}, {"ping", person.ping},         {"muted", person.muted}};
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
        World world;
    };
    auto glimpses = std::make_shared<std::vector<Glimpse>>();
    for (const QJsonValue id : request.value("matches").toArray())
        if (const Match* match = request.server().matches().findMatch(id.toInt());
            match && glimpses->size() < mostGlimpses)
            glimpses->push_back({match->id(), match->offer()->listing.hash, match->content(), match->world()});
    request.answerWith([glimpses] {
        QJsonArray matches;
        for (const auto& [id, map, content, world] : *glimpses)
            matches << QJsonObject{{"id", id},
                                   {"hash", QString(map.toHex())},
                                   {"mode", content->mode->name},
                                   {"snapshot", QString(writeSnapshot(blankWorld(*content), world, {}).toBase64())}};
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

OfferPtr offerOf(const Request& request) {
    const QString name = request.text("map");
    for (const OfferPtr& offer : request.server().matches().offers())
        if (offer->listing.name == name)
            return offer;
    refuseRequest(phrase("no map \"%1\" is on offer", excerpt(name)));
}

void createMatch(const Request& request) {
    const protocol::Create terms{offerOf(request)->listing.hash, request.textOr("mode"),
                                 static_cast<int>(request.numberOr("capacity", 0, limits::players, 0)),
                                 request.flag("cheats"), request.textOr("password")};
    request.answer({{"id", valueOrRefuse(request.server().matches().openMatch(terms, true))->id()}});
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
    const OfferPtr offer = offerOf(request);
    matchOf(request).changeMap(offer, valueOrRefuse(offer->contentFor(request.textOr("mode"))));
    request.server().matches().refreshListing();
    request.answer();
}

void issueTicket(const Request& request) {
    request.answer({{"ticket", QString(request.server().matches().issueTicket(request.caller()).toHex())}});
}

void tellResults(const Request& request) {
    const auto query = [page = request.page(), recordings = request.server().recordings(),
                        budget = qint64{request.server().matches().config().recordingsMebibytes} << 20](Store& store) {
        QJsonArray results;
        for (const QJsonValue row : store.results(page)) {
            QJsonObject result = row.toObject();
            const QString token = result.take("token").toString();
            result["recording"] = QFile::exists(recordings.pathOf(token)) ? QJsonValue(token) : QJsonValue();
            results << result;
        }
        return QJsonObject{
            {"results", results}, {"recordings_bytes", recordings.bytes()}, {"recordings_budget", budget}};
    };
    request.server().registry().read(query, request.answering());
}

void sendRecording(const Request& request) {
    request.server().chores().run(
        [path = request.server().recordings().pathOf(request.text("recording")),
         offset = request.numberOr("offset", 0, limits::fileBytes, 0)] {
            QFile file(path);
            const bool found = file.open(QIODevice::ReadOnly) && file.seek(offset);
            return std::pair(found ? file.read(protocol::mapPartSize) : QByteArray(), file.size());
        },
        [request](const std::pair<QByteArray, qint64>& part) {
            part.first.isEmpty() ? request.refuse({phrase("there is no such recording")})
                                 : request.answerWithPart(part.first, part.second);
        });
}

using enum ServerCommand::Kind;

constexpr std::array matchTable{
    ServerCommand{"status", Role::Moderator, Query, "", "The matches, and who is online", tellStatus},
    ServerCommand{"glimpse", Role::Moderator, Query, "matches", nullptr, tellGlimpses},
    ServerCommand{"ticket", Role::Moderator, Query, "", nullptr, issueTicket},
    ServerCommand{"create", Role::Moderator, Deed, "map [mode] [capacity] [cheats]",
                  "Open a match that stays, and goes through the rotation", createMatch},
    ServerCommand{"bots", Role::Moderator, Deed, "match count [strength]",
                  "Fill free seats with easy, normal or hard bots", setBots},
    ServerCommand{"start", Role::Moderator, Deed, "match", "Begin without waiting for anyone", startMatch},
    ServerCommand{"pause", Role::Moderator, Deed, "match", "Stop a match's clock", setPaused<true>},
    ServerCommand{"resume", Role::Moderator, Deed, "match", "Let it go on", setPaused<false>},
    ServerCommand{"end", Role::Moderator, Deed, "match", "Close a match, and keep its result so far", endMatch},
    ServerCommand{"change-map", Role::Moderator, Deed, "match map [mode]",
                  "Send its players to the lobby of another map", changeMap},
    ServerCommand{"results", Role::Moderator, Query, "[search]", "Past matches, the newest first", tellResults},
    ServerCommand{"recording", Role::Moderator, Query, "recording", "Fetch one that a result names, into --out",
                  sendRecording},
};

} // namespace

std::span<const ServerCommand> matchCommands() {
    return matchTable;
}

} // namespace fuseyard
