#include "hostpanel/client/csv.h"

#include <QJsonObject>

#include <array>

namespace fuseyard {
namespace {

/// A list that a command answers with.
struct AnswerList {
    const char* command;
    const char* key;
    const char* columns; ///< The keys of its rows, with spaces between them.
};

constexpr std::array answerLists{
    AnswerList{"status", "matches",
               "capacity cheats game hash hosted id locked map mode name paused paused_by phase players ranked_by "
               "round seconds spectators speed_percent title"},
    AnswerList{"status", "online", "address match muted name ping role"},
    AnswerList{"match", "settings", "default key type value"},
    AnswerList{"event", "standings", "by_round name out_after place points wins"},
    AnswerList{"leaderboard", "leaders", "best best_ticks finishes matches name place points wins"},
    AnswerList{"profile", "modes", "best best_ticks finishes matches mode points progress wins"},
    AnswerList{"bans", "bans", "by ends_at id kind made_at reason target"},
    AnswerList{"log", "log", "id logged_at text topic"},
    AnswerList{"graphs", "seconds", "ago bytes_in bytes_out longest_tick_ms players tick_ms ticks"},
    AnswerList{"results", "results",
               "cheats deaths ended_at event finish_ticks id kills left map mode name outcome place points ranked_by "
               "recording seconds team title"},
    AnswerList{"accounts", "accounts", "id made_at matches name role"},
    AnswerList{"maps", "maps", "author checking game hash mode modes name offered problems size source title"},
    AnswerList{"submissions", "waiting",
               "author checking game hash mode modes name offered problems size source title"},
    AnswerList{"shared-maps", "shared", "designers invites name owner shared_at"},
    AnswerList{"map-invites", "invites", "id last_used_by made_at role"},
    AnswerList{"map-history", "history", "changes id made_at what who"},
    AnswerList{"records", "records", "course map name place set_at ticks title"},
    AnswerList{"map-stats", "deaths", "deaths level x y"},
    AnswerList{"popular-maps", "popular", "likes name plays"},
    AnswerList{"audit", "audit", "address command detail done_at id who"},
    AnswerList{"config", "fields", "help key label needs_restart secret type value"},
    AnswerList{"backups", "backups", "made_at name"},
};

/// A record inside a list is known by its name or its message.
QString plainTextOf(const QJsonValue& value) {
    QStringList parts;
    for (const QJsonValue item : value.toArray()) {
        const QJsonValue shown = item.isObject() ? item[item[u"name"].isString() ? u"name" : u"message"] : item;
        parts << shown.toVariant().toString();
    }
    const QJsonObject entries = value.toObject();
    for (const QString& key : entries.keys())
        parts << key + ": " + entries[key].toVariant().toString();
    return parts.join("; ");
}

QJsonArray withARowForEachPlayer(const QJsonArray& results) {
    QJsonArray rows;
    for (const QJsonValue result : results) {
        QVariantMap common = result.toObject().toVariantMap();
        for (const QVariant& player : common.take("players").toList()) {
            QVariantMap row = common;
            row.insert(player.toMap());
            rows << QJsonObject::fromVariantMap(row);
        }
    }
    return rows;
}

QByteArray quotedCsvCell(QString text) {
    const QString trimmed = text.trimmed();
    const bool looksLikeAFormula = !trimmed.isEmpty() && QStringView(u"=+-@").contains(trimmed.front());
    if (looksLikeAFormula)
        text.prepend(u'\'');
    text.replace(u'"', "\"\"");
    return '"' + text.toUtf8() + '"';
}

QByteArray csvCell(const QJsonValue& value) {
    if (value.isString())
        return quotedCsvCell(value.toString());
    if (value.isArray() || value.isObject())
        return quotedCsvCell(plainTextOf(value));
    return value.toVariant().toString().toUtf8();
}

} // namespace

QString listKeyOf(const QString& command) {
    const auto list = std::ranges::find(answerLists, command, &AnswerList::command);
    return list != answerLists.end() ? list->key : QString();
}

QByteArray toCsv(const QString& listKey, const QJsonArray& rows) {
    const QJsonArray flat = listKey == "results" ? withARowForEachPlayer(rows) : rows;
    QStringList keys = flat.at(0).toObject().keys();
    if (const auto list = std::ranges::find(answerLists, listKey, &AnswerList::key);
        keys.isEmpty() && list != answerLists.end())
        keys = QString(list->columns).split(u' ');
    QByteArray file;
    const auto addLine = [&](const auto& valueOf) {
        QByteArrayList cells;
        for (const QString& key : keys)
            cells << csvCell(valueOf(key));
        file += cells.join(',') + "\r\n";
    };
    addLine([](const QString& key) { return QJsonValue(key); });
    for (const QJsonValue row : flat)
        addLine([&](const QString& key) { return row[key]; });
    return file;
}

} // namespace fuseyard
