#include "hostpanel/server/operations/agones.h"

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
    connect(&m_beats, &QTimer::timeout, this, &Agones::beat);
    connect(&server.matches(), &MatchServer::published, this, [this] {
        if (!m_failing)
            report();
    });
    connect(&server.registry(), &Registry::backlogCleared, this, &Agones::report);
    m_beats.start(options.beatMilliseconds);
    beat();
}

/// Agones may delete a server that is ready at any time, with its players and its journal.
bool Agones::inUse() const {
    return m_server.matches().playerCount() > 0 || (m_used && m_server.registry().hasBacklog());
}

void Agones::beat() {
    report();
    send("POST", "/health", [](const auto&) {});
    if (m_reported == Standing::Ready)
        lookForAllocation();
}

/// One call at a time, so that they take effect in their order. One that fails is made again at the next beat.
void Agones::report() {
    m_used = inUse();
    const Standing wanted = m_used ? Standing::Allocated : Standing::Ready;
    const bool leaving = m_server.matches().drainSecondsLeft() || !m_server.matches().listening();
    if (m_done || m_reporting || wanted == m_reported || (wanted == Standing::Ready && leaving))
        return;
    m_reporting = true;
    m_idleBeats = 0;
    send("POST", wanted == Standing::Ready ? "/ready" : "/allocate", [this, wanted](const auto& answer) {
        m_reporting = false;
        // A call that got no answer may have been carried out.
        m_reported = answer ? wanted : Standing::Unknown;
        if (answer)
            report();
    });
}

/// Else a server that was allocated to players who never came would be kept for ever.
void Agones::lookForAllocation() {
    send("GET", "/gameserver", [this](const std::optional<QByteArray>& answer) {
        const bool allocated =
            QJsonDocument::fromJson(answer.value_or(QByteArray()))[u"status"][u"state"] == "Allocated";
        m_idleBeats = allocated && m_server.matches().playerCount() == 0 ? m_idleBeats + 1 : 0;
        if (m_idleBeats >= m_options.idleBeats && m_reported == Standing::Ready)
            m_reported = Standing::Unknown;
    });
}

void Agones::shutDown() {
    m_done = true;
    m_beats.stop();
    QEventLoop waiting;
    send("POST", "/shutdown", [&waiting](const auto&) { waiting.quit(); });
    waiting.exec();
}

void Agones::send(const char* verb, const char* path, const Then& then) {
    QNetworkRequest request(QUrl(QString("http://127.0.0.1:%1%2").arg(m_options.port).arg(path)));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    QNetworkReply* reply = QByteArrayView(verb) == "GET" ? m_network.get(request) : m_network.post(request, "{}");
    connect(reply, &QNetworkReply::finished, this, [this, reply, then] {
        const bool failed = reply->error() != QNetworkReply::NoError;
        if (std::exchange(m_failing, failed) != failed)
            m_server.note(
                failed ? phrase("the Agones sidecar on port %1 does not take a call, which will be made again: %2",
                                m_options.port, reply->errorString())
                       : phrase("the Agones sidecar answers"),
                failed ? Topic::Trouble : Topic::Server);
        then(failed ? std::nullopt : std::optional(reply->readAll()));
    });
}

} // namespace fuseyard
