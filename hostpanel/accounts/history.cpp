#include "hostpanel/accounts/history.h"

#include "hostpanel/accounts/passwords.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <chrono>

namespace fuseyard {
namespace {

constexpr int historyFormat = 1;

QJsonObject jsonOf(const AuditEntry& audit) {
    return {{"who", audit.who}, {"address", audit.address}, {"command", audit.command}, {"detail", audit.detail}};
}

QJsonObject jsonOf(const CareerUpdate& update) {
    QJsonObject career;
    for (const auto& [name, amount] : update.career)
        career[name] = amount;
    return {{"account", update.account}, {"mode", update.mode}, {"career", career}};
}

CareerUpdate careerUpdateFrom(const QJsonObject& json) {
    CareerUpdate update{json["account"].toInteger(), json["mode"].toString(), {}};
    for (const QString& name : json["career"].toObject().keys())
        update.career[name] = json["career"][name].toInt();
    return update;
}

QJsonObject jsonOf(const MatchResult& result) {
    QJsonArray players;
    for (const PlayerResult& player : result.players) {
        players << QJsonObject{{"place", player.place},
                               {"name", player.name},
                               {"account", player.account},
                               {"points", player.points},
                               {"finish_ticks", player.finishTicks},
                               {"won", player.won},
                               {"left", player.left},
                               {"bot", player.isBot},
                               {"team", player.team},
                               {"kills", player.kills},
                               {"deaths", player.deaths},
                               {"ghost", QString::fromLatin1(player.ghost.toBase64())}};
    }
    QJsonArray deaths;
    for (const DeathCount& count : result.deaths)
        deaths.append(QJsonArray{count.level, count.cell.x, count.cell.y, count.deaths});
    return {{"map", result.map},
            {"title", result.title},
            {"mode", result.mode},
            {"seconds", result.seconds},
            {"outcome", result.outcome},
            {"cheats", result.cheats},
            {"placings", players},
            {"ranked_by", rankedByName(result.byTime)},
            {"event", result.event},
            {"version", result.version},
            {"course", result.course},
            {"deaths", deaths},
            {"event_token", result.eventToken}};
}

MatchResult resultFrom(const QJsonObject& json) {
    MatchResult result{.map = json["map"].toString(),
                       .title = json["title"].toString(),
                       .mode = json["mode"].toString(),
                       .seconds = json["seconds"].toInt(),
                       .outcome = json["outcome"].toString(),
                       .cheats = json["cheats"].toBool(),
                       .byTime = json["ranked_by"] == rankedByName(true),
                       .event = json["event"].toInt(),
                       .eventToken = json["event_token"].toString(),
                       .version = json["version"].toString(),
                       .course = json["course"].toString()};
    for (const QJsonValue count : json["deaths"].toArray())
        result.deaths.push_back({count[0].toInt(), {count[1].toInt(), count[2].toInt()}, count[3].toInt()});
    for (const QJsonValue row : json["placings"].toArray()) {
        result.players.push_back({.place = row["place"].toInt(),
                                  .name = row["name"].toString(),
                                  .account = row["account"].toInteger(),
                                  .points = row["points"].toInt(),
                                  .finishTicks = row["finish_ticks"].toInt(),
                                  .won = row["won"].toBool(),
                                  .left = row["left"].toBool(),
                                  // The journal of release 1.0 does not tell guests from bots.
                                  .isBot = row["bot"].toBool(row["account"].toInteger() == 0),
                                  .team = row["team"].toString(),
                                  .kills = row["kills"].toInt(),
                                  .deaths = row["deaths"].toInt(),
                                  .ghost = QByteArray::fromBase64(row["ghost"].toString().toLatin1())});
    }
    return result;
}

AuditEntry auditEntryFrom(const QJsonObject& json) {
    return {.who = json["who"].toString(),
            .address = json["address"].toString(),
            .command = json["command"].toString(),
            .detail = json["detail"].toString()};
}

/// The JSON does not name the kind of its entry, so that is told by a key that only this kind has.
HistoryEntry::Payload payloadFrom(const QJsonObject& json) {
    if (json.contains("career"))
        return careerUpdateFrom(json);
    if (json.contains("command"))
        return auditEntryFrom(json);
    return resultFrom(json);
}

} // namespace

HistoryEntry HistoryEntry::of(Payload what, UnixTime at) {
    const qint64 microseconds = std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds(1);
    return {QString::number(microseconds) + '-' + newToken().left(8).toHex(), at, std::move(what)};
}

QByteArray HistoryEntry::toJson() const {
    QJsonObject json = std::visit([](const auto& specific) { return jsonOf(specific); }, what);
    json["format"] = historyFormat;
    json["token"] = token;
    json["at"] = at;
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

Result<HistoryEntry> HistoryEntry::fromJson(const QByteArray& bytes) {
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    if (json["format"].toInt() > historyFormat)
        return failure(phrase("the file has a newer format than this program reads"));
    HistoryEntry entry{json["token"].toString(), json["at"].toInteger(), payloadFrom(json)};
    const bool hasContent = json["placings"].isArray() || json["command"].isString() || json["career"].isObject();
    if (entry.token.isEmpty() || !hasContent)
        return failure(phrase("the file is damaged"));
    return entry;
}

} // namespace fuseyard
