#include "hostpanel/client/rpc_client.h"

#include "gamecore/protocol/framing.h"

#include <QJsonDocument>

namespace fuseyard {

void RpcClient::sendCall(const QString& command, const QJsonObject& arguments, const QByteArray& payload,
                         const ReplyHandler& handler) {
    const QByteArray json = QJsonDocument(arguments).toJson(QJsonDocument::Compact);
    constexpr int framingBytes = 64;
    if (json.size() + payload.size() + command.size() > protocol::largestConsoleFrame - framingBytes) {
        const int limit = protocol::largestConsoleFrame >> 10;
        handler(failure(phrase("the command is longer than the limit of %1 KiB", limit)), {});
        return;
    }
    ++m_lastId;
    m_waiting[m_lastId] = handler;
    m_send({.id = m_lastId, .command = command, .arguments = json, .payload = payload});
}

void RpcClient::call(const QString& command, const QJsonObject& arguments, const Then& then) {
    sendCall(command, arguments, {}, [then](const Result<QJsonObject>& result, const QByteArray&) { then(result); });
}

void RpcClient::receive(const protocol::Reply& reply) {
    const auto waiting = m_waiting.extract(reply.id);
    if (!waiting)
        return;
    const ReplyHandler& handler = waiting.mapped();
    if (reply.error.isEmpty()) {
        handler(QJsonDocument::fromJson(reply.result).object(), reply.payload);
        return;
    }
    constexpr qsizetype longestError = 2000;
    // A Diagnostic adds a full stop of its own.
    const QString cause = reply.error.endsWith(u'.') ? reply.error.chopped(1) : reply.error;
    handler(failure(cause.left(longestError)), {});
}

void RpcClient::fail(const QString& cause) {
    // The lists are emptied first, because a handler may make new calls.
    const auto uploads = std::exchange(m_uploads, {});
    const auto waiting = std::exchange(m_waiting, {});
    for (const auto& [id, handler] : waiting)
        handler(failure(cause), {});
    for (const Upload& upload : uploads)
        upload.then(failure(cause));
}

void RpcClient::download(const QString& command, const QJsonObject& arguments,
                         const std::function<void(const Result<QByteArray>&)>& then, qint64 largest) {
    downloadRest(command, arguments, std::make_shared<QByteArray>(), then, largest);
}

void RpcClient::downloadRest(const QString& command, QJsonObject arguments, const std::shared_ptr<QByteArray>& file,
                             const std::function<void(const Result<QByteArray>&)>& then, qint64 largest) {
    arguments["offset"] = file->size();
    sendCall(command, arguments, {}, [=, this](const Result<QJsonObject>& result, const QByteArray& part) {
        if (!result) {
            then(failure(result.error()));
            return;
        }
        const qint64 size = result->value("size").toInteger();
        *file += part;
        if (size > largest)
            then(failure(phrase("the file is larger than the limit of %1 MiB", largest >> 20)));
        else if (part.isEmpty() || file->size() > size)
            then(failure(phrase("the file arrived damaged")));
        else if (file->size() < size)
            downloadRest(command, arguments, file, then, largest);
        else
            then(*file);
    });
}

void RpcClient::upload(const QString& command, const QJsonObject& arguments, const QByteArray& file, const Then& then) {
    m_uploads.push_back({command, arguments, file, then});
    if (m_uploads.size() == 1)
        uploadPart(0);
}

void RpcClient::uploadPart(qsizetype offset) {
    Q_ASSERT(!m_uploads.empty());
    Upload& upload = m_uploads.front();
    upload.arguments["offset"] = offset;
    upload.arguments["size"] = upload.file.size();
    const qsizetype next = offset + protocol::mapPartSize;
    sendCall(upload.command, upload.arguments, upload.file.mid(offset, protocol::mapPartSize),
             [this, next](const Result<QJsonObject>& result, const QByteArray&) {
                 // `fail` has taken the uploads, and answers them itself.
                 if (m_uploads.empty())
                     return;
                 if (result && next < m_uploads.front().file.size()) {
                     uploadPart(next);
                     return;
                 }
                 const Then then = std::move(m_uploads.front().then);
                 m_uploads.pop_front();
                 if (!m_uploads.empty())
                     uploadPart(0);
                 then(result);
             });
}

} // namespace fuseyard
