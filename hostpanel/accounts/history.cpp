#include "hostpanel/accounts/history.h"

#include "hostpanel/accounts/passwords.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <chrono>

namespace fuseyard {
namespace {

constexpr int historyFormat = 1;

QJsonObject jsonOf(const AuditEntry& deed) {
    return {{"who", deed.who}, {"address", deed.address}, {"command", deed.command}, {"detail", deed.detail}};
}

QJsonObject jsonOf(const Advance& advance) {
    QJsonObject career;
    for (const auto& [name, amount] : advance.career)
        career[name] = amount;
    return {{"account", advance.account}, {"mode", advance.mode}, {"career", career}};
}

Advance advanceFrom(const QJsonObject& json) {
    Advance advance{json["account"].toInteger(), json["mode"].toString(), {}};
    for (const QString& name : json["career"].toObject().keys())
        advance.career[name] = json["career"][name].toInt();
    return advance;
}

QJsonObject jsonOf(const MatchResult& result) {
    QJsonArray placings;
    for (const PlayerResult& placing : result.placings) {
        placings << QJsonObject{{"place", placing.place},
                                {"name", placing.name},
                                {"account", placing.account},
                                {"points", placing.points},
                                {"finish_ticks", placing.finishTicks},
                                {"won", placing.won},
                                {"left", placing.left}};
    }
    return {{"map", result.map},         {"title", result.title},
            {"mode", result.mode},       {"seconds", result.seconds},
            {"outcome", result.outcome}, {"cheats", result.cheats},
            {"placings", placings},      {"ranked_by", rankedByName(result.byTime)}};
}

MatchResult resultFrom(const QJsonObject& json) {
    MatchResult result{json["map"].toString(),  json["title"].toString(),   json["mode"].toString(),
                       json["seconds"].toInt(), json["outcome"].toString(), json["cheats"].toBool()};
    result.byTime = json["ranked_by"] == rankedByName(true);
    for (const QJsonValue row : json["placings"].toArray()) {
        result.placings.push_back({row["place"].toInt(), row["name"].toString(), row["account"].toInteger(),
                                   row["points"].toInt(), row["finish_ticks"].toInt(), row["won"].toBool(),
                                   row["left"].toBool()});
    }
    return result;
}

} // namespace

HistoryEntry HistoryEntry::of(What what, Moment at) {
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
    HistoryEntry entry{json["token"].toString(), json["at"].toInteger(), resultFrom(json)};
    if (json.contains("command"))
        entry.what = AuditEntry{json["who"].toString(), json["address"].toString(), json["command"].toString(),
                                json["detail"].toString()};
    if (json.contains("career"))
        entry.what = advanceFrom(json);
    const bool hasContent = json["placings"].isArray() || json["command"].isString() || json["career"].isObject();
    if (entry.token.isEmpty() || !hasContent)
        return failure(phrase("the file is damaged"));
    return entry;
}

} // namespace fuseyard
