#include "hostpanel/client/rpc_client.h"

#include "gamecore/protocol/framing.h"

#include <QJsonDocument>

namespace fuseyard {

void RpcClient::ask(const QString& command, const QJsonObject& arguments, const QByteArray& payload,
                    const Handle& handle) {
    const QByteArray json = QJsonDocument(arguments).toJson(QJsonDocument::Compact);
    if (json.size() + payload.size() + command.size() > protocol::largestConsoleFrame - 64)
        return handle(failure(phrase("that is longer than the limit of %1 KiB", protocol::largestConsoleFrame >> 10)),
                      {});
    m_waiting[++m_lastId] = handle;
    m_send({m_lastId, command, json, payload});
}

void RpcClient::call(const QString& command, const QJsonObject& arguments, const Then& then) {
    ask(command, arguments, {}, [then](const Result<QJsonObject>& result, const QByteArray&) { then(result); });
}

void RpcClient::receive(const protocol::Reply& reply) {
    const auto waiting = m_waiting.extract(reply.id);
    if (!waiting)
        return;
    if (reply.error.isEmpty())
        waiting.mapped()(QJsonDocument::fromJson(reply.result).object(), reply.payload);
    else
        waiting.mapped()(failure(reply.error.chopped(reply.error.endsWith(u'.') ? 1 : 0).left(2000)), {});
}

void RpcClient::fail(const QString& cause) {
    const auto uploads = std::exchange(m_uploads, {});
    for (const auto& [id, handle] : std::exchange(m_waiting, {}))
        handle(failure(cause), {});
    for (const Upload& upload : uploads)
        upload.then(failure(cause));
}

void RpcClient::download(const QString& command, const QJsonObject& arguments,
                         const std::function<void(const Result<QByteArray>&)>& then, qint64 largest) {
    fetchRest(command, arguments, std::make_shared<QByteArray>(), then, largest);
}

void RpcClient::fetchRest(const QString& command, QJsonObject arguments, const std::shared_ptr<QByteArray>& file,
                          const std::function<void(const Result<QByteArray>&)>& then, qint64 largest) {
    arguments["offset"] = file->size();
    ask(command, arguments, {}, [=, this](const Result<QJsonObject>& result, const QByteArray& part) {
        if (!result)
            return then(failure(result.error()));
        const qint64 size = result->value("size").toInteger();
        *file += part;
        if (size > largest)
            return then(failure(phrase("the file is larger than the limit of %1 MiB", largest >> 20)));
        if (part.isEmpty() || file->size() > size)
            return then(failure(phrase("the file arrived damaged")));
        file->size() < size ? fetchRest(command, arguments, file, then, largest) : then(*file);
    });
}

void RpcClient::upload(const QString& command, const QJsonObject& arguments, const QByteArray& file, const Then& then) {
    m_uploads.push_back({command, arguments, file, then});
    if (m_uploads.size() == 1)
        sendPart(0);
}

void RpcClient::sendPart(qsizetype offset) {
    Upload& upload = m_uploads.front();
    upload.arguments["offset"] = offset;
    upload.arguments["size"] = upload.file.size();
    const qsizetype next = offset + protocol::mapPartSize;
    ask(upload.command, upload.arguments, upload.file.mid(offset, protocol::mapPartSize),
        [this, next](const Result<QJsonObject>& result, const QByteArray&) {
            if (m_uploads.empty())
                return;
            if (result && next < m_uploads.front().file.size())
                return sendPart(next);
            const Then then = std::move(m_uploads.front().then);
            m_uploads.pop_front();
            if (!m_uploads.empty())
                sendPart(0);
            then(result);
        });
}

} // namespace fuseyard
