#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/base/limits.h"
#include "gamecore/protocol/messages.h"

#include <QJsonObject>

#include <deque>
#include <functional>
#include <map>

namespace fuseyard {

/// Calls a server's commands. It does not know how calls travel, so the same code steers a server in this program and
/// one across the world. Every call gets one answer, unless the line is destroyed first.
class RpcClient {
public:
    using Send = std::function<void(const protocol::Call&)>;
    using Then = std::function<void(const Result<QJsonObject>&)>;

    explicit RpcClient(Send send) : m_send(std::move(send)) {}

    void call(const QString& command, const QJsonObject& arguments, const Then& then);
    /// Fetches a file of at most `largest` bytes, part by part.
    void download(const QString& command, const QJsonObject& arguments,
                  const std::function<void(const Result<QByteArray>&)>& then, qint64 largest = limits::fileBytes);
    /// Sends a file part by part, after any that is on its way. The answer is that to the last part.
    void upload(const QString& command, const QJsonObject& arguments, const QByteArray& file, const Then& then);

    void receive(const protocol::Reply& reply);
    /// Answers all that wait with this.
    void fail(const QString& cause);

private:
    using Handle = std::function<void(const Result<QJsonObject>&, const QByteArray& payload)>;
    struct Upload {
        QString command;
        QJsonObject arguments;
        QByteArray file;
        Then then;
    };

    void ask(const QString& command, const QJsonObject& arguments, const QByteArray& payload, const Handle& handle);
    void fetchRest(const QString& command, QJsonObject arguments, const std::shared_ptr<QByteArray>& file,
                   const std::function<void(const Result<QByteArray>&)>& then, qint64 largest);
    void sendPart(qsizetype offset);

    Send m_send;
    int m_lastId = 0;
    std::map<int, Handle> m_waiting;
    std::deque<Upload> m_uploads;
};

} // namespace fuseyard
