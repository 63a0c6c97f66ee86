#include "gamecore/base/indexing.h"
#include "gamecore/formats/text/text_encoding.h"
#include "hostpanel/accounts/account_service.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/config/config_editing.h"
#include "hostpanel/server/config/config_fields.h"
#include "hostpanel/server/hosting/config_service.h"
#include "hostpanel/server/hosting/library_service.h"
#include "hostpanel/server/hosting/match_server.h"

#include <cmath>

namespace fuseyard {
namespace {

void queryGraphs(const Request& request) {
    const MatchServer& server = request.server();
    request.answerWith([samples = server.meter().samples(), now = server.time()] {
        const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };
        QJsonArray seconds;
        for (const Meter::Sample& sample : samples)
            if (sample.at < now && now - sample.at <= Meter::secondsKept)
                seconds << QJsonObject{{"ago", now - sample.at},
                                       {"ticks", sample.ticks},
                                       {"tick_ms", rounded(sample.milliseconds / std::max(1, sample.ticks))},
                                       {"longest_tick_ms", rounded(sample.longestMilliseconds)},
                                       {"players", sample.players},
                                       {"bytes_in", sample.bytesIn},
                                       {"bytes_out", sample.bytesOut}};
        return QJsonObject{{"seconds", seconds}};
    });
}

QJsonArray describeConfigFields(const ServerConfig& config) {
    // In the order of the alternatives of `ConfigField::member`.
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
    return fields;
}

void queryConfig(const Request& request) {
    const ConfigService& service = request.services().config;
    const auto describe = [file = service.file(), config = request.server().config(),
                           restart = service.keysAwaitingRestart()] {
        return file.text().map([&](const QByteArray& text) {
            return QJsonObject{{"file", file.path()},
                               {"text", QString(normaliseText(text, Undecodable::Replace).value_or(text))},
                               {"fields", describeConfigFields(config)},
                               {"restart", QJsonArray::fromStringList(restart)}};
        });
    };
    request.services().fileWorker.run(describe, request.answering());
}

/// Names each key that has changed, with its new value unless that is secret.
QString describeConfigChanges(const ServerConfig& before, const ServerConfig& after) {
    QStringList changes;
    for (const ConfigField& field : configFields()) {
        const QString value = field.textIn(after);
        if (value != field.textIn(before))
            changes << (field.secret ? QString(field.key) : field.key + (": " + value));
    }
    return changes.join(", ");
}

/// Returns the callback that answers a request to change the config, and writes its changes into the audit trail.
Completion answeringConfigChange(const Request& request) {
    return [request, before = request.server().config()](const Result<>& applied) {
        if (!applied) {
            const Diagnostic& error = applied.error();
            const QString remedy = error.remedy.isEmpty() ? QString() : error.remedy + ". ";
            request.refuse({error.cause, phrase("%1The old settings stay", remedy), error.file, error.line});
            return;
        }
        const QStringList restart = request.services().config.keysAwaitingRestart();
        request.auditedAs(describeConfigChanges(before, request.server().config()))
            .answer({{"restart", QJsonArray::fromStringList(restart)}});
    };
}

void setKey(const Request& request) {
    const auto edit = [key = request.text("key"), value = request.text("value")](const QByteArray& text) {
        return withConfigValue(text, key, value);
    };
    request.services().config.change(edit, ConfigFile::Basis::CurrentText, answeringConfigChange(request));
}

/// Replaces the whole text, or sets several keys at once.
void configure(const Request& request) {
    ConfigService& service = request.services().config;
    if (request.has("text")) {
        const auto replace = [text = request.text("text").toUtf8()](const QByteArray&) { return text; };
        service.change(replace, ConfigFile::Basis::Nothing, answeringConfigChange(request));
        return;
    }
    const Properties values = request.properties("values");
    const auto setAll = [values](const QByteArray& text) { return withConfigValues(text, values); };
    service.change(setAll, ConfigFile::Basis::CurrentText, answeringConfigChange(request));
}

void reload(const Request& request) {
    const auto clearCache = [](MapLibrary& library) {
        library.clearCache();
        return Result<>();
    };
    request.services().library.change(clearCache, [request](const Result<>& scanned) {
        if (scanned)
            request.services().config.reload(answeringConfigChange(request));
        else
            request.refuse(scanned.error());
    });
}

void drain(const Request& request) {
    const auto seconds = static_cast<int>(request.numberOr("seconds", 0, 86'400, 600));
    if (!request.server().listening())
        refuseRequest(phrase("the server is not running"));
    request.server().drain(seconds);
    request.answer();
}

void cancelDrain(const Request& request) {
    MatchServer& server = request.server();
    if (!server.drainSecondsLeft())
        refuseRequest(phrase("the server is not draining"));
    server.cancelDrain();
    server.announce(phrase("The server will keep running."));
    request.answer();
}

} // namespace

std::span<const ServerCommand> maintenanceCommands() {
    using enum ServerCommand::Kind;
    static constexpr std::array commands{
        ServerCommand{"graphs", Role::Moderator, Query, "",
                      "Tick time, players and traffic in each second of the last ten minutes", queryGraphs},
        ServerCommand{"config", Role::Administrator, Query, "", "The settings, and the text of config.yaml",
                      queryConfig},
        ServerCommand{"set", Role::Administrator, Action, "key value",
                      "Change one key of config.yaml, or a game's setting", setKey},
        ServerCommand{"configure", Role::Administrator, Action, "[text] [values]", nullptr, configure},
        ServerCommand{"reload", Role::Administrator, Action, "", "Read config.yaml and the maps again", reload},
        ServerCommand{"drain", Role::Administrator, Action, "[seconds]",
                      "Open no new matches, and stop when the others end, or in 600 seconds", drain},
        ServerCommand{"cancel-drain", Role::Administrator, Action, "", "Cancel a drain, and keep running", cancelDrain},
    };
    return commands;
}

} // namespace fuseyard
