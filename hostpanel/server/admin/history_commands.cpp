#include "gamecore/base/limits.h"
#include "hostpanel/accounts/account_service.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/hosting/match_server.h"
#include "hostpanel/server/hosting/recordings.h"

#include <QFile>

namespace fuseyard {
namespace {

void queryResults(const Request& request) {
    const auto query = [page = request.page(), recordings = request.services().recordings,
                        budget = request.server().config().recordingsBudgetBytes()](AccountStore& store) {
        QJsonArray results;
        for (const QJsonValue row : store.results(page)) {
            QJsonObject result = row.toObject();
            const QString token = result.take("token").toString();
            result["recording"] = QFile::exists(recordings.pathOf(token)) ? QJsonValue(token) : QJsonValue();
            results << result;
        }
        return QJsonObject{
            {"results", results}, {"recordings_bytes", recordings.totalBytes()}, {"recordings_budget_bytes", budget}};
    };
    request.accountService().read(query, request.answering());
}

/// A part of a file, and the size of the whole.
struct FilePart {
    QByteArray bytes;
    qint64 fileSize = 0;
};

FilePart readFilePart(const QString& path, qint64 offset) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(offset))
        return {};
    return {file.read(protocol::mapPartSize), file.size()};
}

void sendRecording(const Request& request) {
    const QString path = request.services().recordings.pathOf(request.text("recording"));
    const qint64 offset = request.numberOr("offset", 0, limits::fetchedRecordingBytes, 0);
    const auto onRead = [request](const FilePart& part) {
        if (part.bytes.isEmpty())
            request.refuse({phrase("there is no such recording")});
        else
            request.answerWithPart(part.bytes, part.fileSize);
    };
    request.services().fileWorker.run([path, offset] { return readFilePart(path, offset); }, onRead);
}

void queryLog(const Request& request) {
    const QString topic = request.textOr("topic");
    if (!topic.isEmpty() && std::ranges::count(topicNames, topic) == 0)
        refuseRequest(phrase("the topics are %1", QStringList(topicNames.begin(), topicNames.end()).join(", ")));
    const auto lines = std::make_shared<std::vector<ServerLog::Line>>(request.services().recentLog.lines());
    request.answerWith([lines, topic, page = request.page()] {
        std::ranges::sort(*lines, std::greater(), &ServerLog::Line::id);
        QJsonArray log;
        for (const ServerLog::Line& line : *lines) {
            const QString lineTopic = topicNames[static_cast<std::size_t>(line.topic)];
            const bool isOnPage = log.size() < page.limit && line.id < page.before;
            const bool isOnTopic = topic.isEmpty() || topic == lineTopic;
            if (isOnPage && isOnTopic && line.text.contains(page.search, Qt::CaseInsensitive))
                log << QJsonObject{
                    {"id", line.id}, {"logged_at", isoTimeText(line.at)}, {"topic", lineTopic}, {"text", line.text}};
        }
        return QJsonObject{{"log", log}};
    });
}

void queryAudit(const Request& request) {
    request.accountService().read(
        [page = request.page()](AccountStore& store) { return QJsonObject{{"audit", store.audit(page)}}; },
        request.answering());
}

} // namespace

std::span<const ServerCommand> historyCommands() {
    using enum ServerCommand::Kind;
    static constexpr std::array commands{
        ServerCommand{"results", Role::Moderator, Query, "[search]", "Past matches, the newest first", queryResults},
        ServerCommand{"recording", Role::Moderator, Query, "recording",
                      "Download the recording that a result names, into --out", sendRecording},
        ServerCommand{"log", Role::Moderator, Query, "[topic] [search]",
                      "The latest lines of server, players, matches, chat or trouble", queryLog},
        ServerCommand{"audit", Role::Administrator, Query, "[search]", "Who did what, the newest first", queryAudit},
    };
    return commands;
}

} // namespace fuseyard
