#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/base/limits.h"
#include "gamecore/protocol/service_messages.h"

#include <QJsonObject>

#include <deque>
#include <functional>
#include <map>

namespace fuseyard {

/// Calls a server's commands. It does not know how calls travel, so the same code controls a server in this process and
/// a remote one. Every call gets exactly one answer, unless this object is destroyed first.
class RpcClient {
public:
    using Send = std::function<void(const protocol::Call&)>;
    using Then = std::function<void(const Result<QJsonObject>&)>;

    explicit RpcClient(Send send) : m_send(std::move(send)) {}

    void call(const QString& command, const QJsonObject& arguments, const Then& then);
    /// Fetches a file of at most `largest` bytes, part by part.
    void download(const QString& command, const QJsonObject& arguments,
                  const std::function<void(const Result<QByteArray>&)>& then, qint64 largest = limits::fileBytes);
    /// Sends a file part by part, after any that is already on its way. `then` gets the answer to the last part.
    void upload(const QString& command, const QJsonObject& arguments, const QByteArray& file, const Then& then);

    /// Passes a reply to the call that waits for it.
    void receive(const protocol::Reply& reply);
    /// Answers every call and upload that is waiting with this error.
    void fail(const QString& cause);

private:
    using ReplyHandler = std::function<void(const Result<QJsonObject>&, const QByteArray& payload)>;
    /// A file that is being sent, or waits for its turn.
    struct Upload {
        QString command;
        QJsonObject arguments;
        QByteArray file;
        Then then;
    };

    void sendCall(const QString& command, const QJsonObject& arguments, const QByteArray& payload,
                  const ReplyHandler& handler);
    void downloadRest(const QString& command, QJsonObject arguments, const std::shared_ptr<QByteArray>& file,
                      const std::function<void(const Result<QByteArray>&)>& then, qint64 largest);
    void uploadPart(qsizetype offset);

    Send m_send;
    int m_lastId = 0;
    std::map<int, ReplyHandler> m_waiting; ///< By the id of the call.
    std::deque<Upload> m_uploads;          ///< The first one is being sent.
};

} // namespace fuseyard
