#include "hostpanel/server/operations/agones.h"

#include "gamecore/base/text.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QNetworkReply>

namespace fuseyard {

Agones::Agones(Server& server, const Options& options) : m_server(server), m_options(options) {
    m_network.setProxy(QNetworkProxy::NoProxy);
    m_network.setTransferTimeout(3000);
    m_network.setAutoDeleteReplies(true);
    m_network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    connect(&m_heartbeat, &QTimer::timeout, this, &Agones::heartbeat);
    connect(&server.matches(), &MatchServer::published, this, [this] {
        if (!m_failing)
            reportState();
    });
    connect(&server.accountService(), &AccountService::backlogCleared, this, &Agones::reportState);
    m_heartbeat.start(options.heartbeatMilliseconds);
    heartbeat();
}

void Agones::shutDown() {
    m_shutDown = true;
    m_heartbeat.stop();
    QEventLoop waiting;
    send(Method::Post, "/shutdown", [&waiting](const auto&) { waiting.quit(); });
    waiting.exec();
}

void Agones::heartbeat() {
    reportState();
    send(Method::Post, "/health", [](const auto&) {});
    if (m_reported == State::Ready)
        checkForUnusedAllocation();
}

/// Reports go one at a time, so that they take effect in order. One that fails is repeated at the next heartbeat.
void Agones::reportState() {
    // Agones may delete a ready server at any time. So it stays allocated until its players have left, and their
    // results have reached the database.
    const MatchServer& matches = m_server.matches();
    m_inUse = matches.playerCount() > 0 || (m_inUse && m_server.accountService().hasBacklog());
    const State wanted = m_inUse ? State::Allocated : State::Ready;
    const bool stopping = matches.drainSecondsLeft() || !matches.listening();
    if (m_shutDown || m_reporting || wanted == m_reported || (wanted == State::Ready && stopping))
        return;
    m_reporting = true;
    m_idleHeartbeats = 0;
    send(Method::Post, wanted == State::Ready ? "/ready" : "/allocate", [this, wanted](const auto& answer) {
        m_reporting = false;
        // A call that got no answer may still have been carried out.
        m_reported = answer ? wanted : State::Unknown;
        if (answer)
            reportState();
    });
}

/// A server that was allocated to players who never came must report that it is ready again, or it is kept for ever.
void Agones::checkForUnusedAllocation() {
    send(Method::Get, "/gameserver", [this](const std::optional<QByteArray>& answer) {
        const QJsonDocument gameServer = QJsonDocument::fromJson(answer.value_or(QByteArray()));
        const bool allocated = gameServer[u"status"][u"state"] == "Allocated";
        m_idleHeartbeats = allocated && m_server.matches().playerCount() == 0 ? m_idleHeartbeats + 1 : 0;
        if (m_idleHeartbeats >= m_options.idleHeartbeats && m_reported == State::Ready)
            m_reported = State::Unknown;
    });
}

void Agones::send(Method method, const char* path, const OnAnswer& onAnswer) {
    QNetworkRequest request(QUrl(QString("http://127.0.0.1:%1%2").arg(m_options.port).arg(path)));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    QNetworkReply* reply = method == Method::Get ? m_network.get(request) : m_network.post(request, "{}");
    connect(reply, &QNetworkReply::finished, this, [this, reply, onAnswer] {
        const bool failed = reply->error() != QNetworkReply::NoError;
        logReachability(failed, reply->errorString());
        onAnswer(failed ? std::nullopt : std::optional(reply->readAll()));
    });
}

/// Logs only changes, so that a sidecar that is down does not fill the log.
void Agones::logReachability(bool failed, const QString& error) {
    if (failed == m_failing)
        return;
    m_failing = failed;
    if (failed)
        m_server.log(
            phrase("A call to the Agones sidecar on port %1 failed, and will be repeated: %2.", m_options.port, error),
            Topic::Trouble);
    else
        m_server.log(phrase("The Agones sidecar is answering again."), Topic::Server);
}

} // namespace fuseyard
