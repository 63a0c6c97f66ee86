#include "gamecore/base/limits.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/server.h"

#include <QFile>

namespace fuseyard {
namespace {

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
            {"results", results}, {"recordings_bytes", recordings.bytes()}, {"recordings_budget_bytes", budget}};
    };
    request.server().registry().read(query, request.answering());
}

void sendRecording(const Request& request) {
    request.server().chores().run(
        [path = request.server().recordings().pathOf(request.text("recording")),
         offset = request.numberOr("offset", 0, limits::fetchedRecordingBytes, 0)] {
            QFile file(path);
            const bool found = file.open(QIODevice::ReadOnly) && file.seek(offset);
            return std::pair(found ? file.read(protocol::mapPartSize) : QByteArray(), file.size());
        },
        [request](const std::pair<QByteArray, qint64>& part) {
            part.first.isEmpty() ? request.refuse({phrase("there is no such recording")})
                                 : request.answerWithPart(part.first, part.second);
        });
}

void tellLog(const Request& request) {
    const QString topic = request.textOr("topic");
    if (!topic.isEmpty() && std::ranges::count(topicNames, topic) == 0)
        refuseRequest(phrase("the topics are %1", QStringList(topicNames.begin(), topicNames.end()).join(", ")));
    const auto lines = std::make_shared<std::vector<ServerLog::Line>>(request.server().log().lines());
    request.answerWith([lines, topic, page = request.page()] {
        std::ranges::sort(*lines, std::greater(), &ServerLog::Line::id);
        QJsonArray log;
        for (const ServerLog::Line& line : *lines) {
            const QString own = topicNames[static_cast<std::size_t>(line.topic)];
            if (log.size() < page.limit && line.id < page.before && (topic.isEmpty() || topic == own) &&
                line.text.contains(page.search, Qt::CaseInsensitive))
                log << QJsonObject{
                    {"id", line.id}, {"logged_at", momentText(line.at)}, {"topic", own}, {"text", line.text}};
        }
        return QJsonObject{{"log", log}};
    });
}

void tellAudit(const Request& request) {
    request.server().registry().read(
        [page = request.page()](Store& store) { return QJsonObject{{"audit", store.audit(page)}}; },
        request.answering());
}

using enum ServerCommand::Kind;

constexpr std::array historyTable{
    ServerCommand{"results", Role::Moderator, Query, "[search]", "Past matches, the newest first", tellResults},
    ServerCommand{"recording", Role::Moderator, Query, "recording", "Fetch one that a result names, into --out",
                  sendRecording},
    ServerCommand{"log", Role::Moderator, Query, "[topic] [search]",
                  "The latest lines of server, players, matches, chat or trouble", tellLog},
    ServerCommand{"audit", Role::Administrator, Query, "[search]", "Who did what, the newest first", tellAudit},
};

} // namespace

std::span<const ServerCommand> historyCommands() {
    return historyTable;
}

} // namespace fuseyard
