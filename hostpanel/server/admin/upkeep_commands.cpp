#include "gamecore/base/indexing.h"
#include "gamecore/formats/text_encoding.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/admin/config_editing.h"
#include "hostpanel/server/operations/backup.h"
#include "hostpanel/server/server.h"

#include <cmath>

namespace fuseyard {
namespace {

void tellGraphs(const Request& request) {
    const MatchServer& server = request.server().matches();
    request.answerWith([samples = server.meter().samples(), now = server.time()] {
        const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };
        QJsonArray seconds;
        for (const Meter::Sample& sample : samples)
            if (sample.at < now && now - sample.at <= Meter::secondsKept)
                seconds << QJsonObject{{"ago", now - sample.at},
                                       {"ticks", sample.ticks},
                                       {"tick_ms", rounded(sample.milliseconds / std::max(1, sample.ticks))},
                                       {"longest_tick_ms", rounded(sample.longest)},
                                       {"players", sample.players},
                                       {"bytes_in", sample.bytesIn},
                                       {"bytes_out", sample.bytesOut}};
        return QJsonObject{{"seconds", seconds}};
    });
}

void tellConfig(const Request& request) {
    const Server& server = request.server();
    request.server().chores().run(
        [&server, config = request.server().matches().config(), restart = server.keysAwaitingRestart()] {
            constexpr std::array typeNames{"text", "number", "flag", "settings"};
            QJsonArray fields;
            for (const ConfigField& field : configFields())
                fields << QJsonObject{{"key", field.key},
                                      {"label", translated(field.label)},
                                      {"help", translated(field.help)},
                                      {"type", typeNames[field.member.index()]},
                                      {"value", field.textIn(config)},
                                      {"needs_restart", field.needsRestart},
                                      {"secret", field.secret}};
            return server.configText().map([&](const QByteArray& text) {
                return QJsonObject{{"file", server.options().configFile},
                                   {"text", QString(normaliseText(text, Undecodable::Replace).value_or(text))},
                                   {"fields", fields},
                                   {"restart", QJsonArray::fromStringList(restart)}};
            });
        },
        request.answering());
}

/// The trail names what has changed, with its new value unless that is secret.
void edit(const Request& request, const std::function<Result<QByteArray>(const QByteArray&)>& change,
          Server::Basis basis = Server::Basis::TheFile) {
    request.server().changeConfig(
        change, basis, [request, before = request.server().matches().config()](const Result<>& applied) {
            if (!applied)
                return request.refuse(
                    {applied.error().cause,
                     phrase("%1The old settings stay",
                            applied.error().remedy.isEmpty() ? QString() : applied.error().remedy + ". "),
                     applied.error().file, applied.error().line});
            QStringList changes;
            for (const ConfigField& field : configFields())
                if (const QString value = field.textIn(request.server().matches().config());
                    value != field.textIn(before))
                    changes << (field.secret ? QString(field.key) : field.key + (": " + value));
            request.auditedAs(changes.join(", "))
                .answer({{"restart", QJsonArray::fromStringList(request.server().keysAwaitingRestart())}});
        });
}

void setKey(const Request& request) {
    edit(request, [key = request.text("key"), value = request.text("value")](const QByteArray& text) {
        return withConfigValue(text, key, value);
    });
}

void configure(const Request& request) {
    if (request.has("text"))
        return edit(
            request, [text = request.text("text").toUtf8()](const QByteArray&) { return text; },
            Server::Basis::Nothing);
    edit(request, [values = request.value("values").toObject()](const QByteArray& text) {
        Result<QByteArray> edited = text;
        for (const QString& key : values.keys())
            edited = edited.and_then(
                [&](const QByteArray& so) { return withConfigValue(so, key, values[key].toVariant().toString()); });
        return edited;
    });
}

void reload(const Request& request) {
    request.server().changeLibrary([](MapLibrary& library) { return library.forget(), Result<>(); },
                                   [request](const Result<>& scanned) {
                                       scanned ? edit(request, [](const QByteArray& text) { return text; })
                                               : request.refuse(scanned.error());
                                   });
}

void drain(const Request& request) {
    const auto seconds = static_cast<int>(request.numberOr("seconds", 0, 86'400, 600));
    if (!request.server().matches().listening())
        refuseRequest(phrase("the server is not running"));
    request.server().matches().drain(seconds);
    request.answer();
}

void cancelDrain(const Request& request) {
    MatchServer& server = request.server().matches();
    if (!server.drainSecondsLeft())
        refuseRequest(phrase("the server is not draining"));
    server.cancelDrain();
    server.announce(phrase("The server goes on after all."));
    request.answer();
}

void makeBackup(const Request& request) {
    request.server().chores().run(
        [options = request.server().options(), config = request.server().matches().config()] {
            const QString target =
                QDir(options.dataFolder)
                    .absoluteFilePath(backupsName + QDateTime::currentDateTimeUtc().toString("/yyyy-MM-dd-HHmmss-zzz"));
            return backUp(options.dataFolder, config, {options.configFile, options.mapsFolder}, target)
                .map([&](const Warnings& warnings) {
                    QJsonArray told;
                    for (const Diagnostic& warning : warnings)
                        told << warning.toString();
                    return QJsonObject{{"folder", target}, {"warnings", told}};
                });
        },
        request.answering());
}

using enum ServerCommand::Kind;

constexpr std::array upkeepTable{
    ServerCommand{"graphs", Role::Moderator, Query, "",
                  "Tick time, players and traffic in each second of the last ten minutes", tellGraphs},
    ServerCommand{"config", Role::Administrator, Query, "", "The settings, and the text of config.yaml", tellConfig},
    ServerCommand{"set", Role::Administrator, AuditEntry, "key value",
                  "Change one key of config.yaml, or a game's setting", setKey},
    ServerCommand{"configure", Role::Administrator, AuditEntry, "[text] [values]", nullptr, configure},
    ServerCommand{"reload", Role::Administrator, AuditEntry, "", "Read config.yaml and the maps again", reload},
    ServerCommand{"drain", Role::Administrator, AuditEntry, "[seconds]",
                  "Begin no match, and stop when those in play are over, or in 600 seconds", drain},
    ServerCommand{"cancel-drain", Role::Administrator, AuditEntry, "", "Go on after all", cancelDrain},
    ServerCommand{"backup", Role::Administrator, AuditEntry, "", "Copy the data folder into its backups/", makeBackup},
};

} // namespace

std::span<const ServerCommand> upkeepCommands() {
    return upkeepTable;
}

} // namespace fuseyard
