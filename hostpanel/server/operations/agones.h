#pragma once

#include "hostpanel/server/server.h"

#include <QNetworkAccessManager>

namespace fuseyard {

/// Tells the Agones sidecar on this machine how a server is doing: ready, allocated, healthy or shut down.
/// It lives in the server's thread, so the health pings stop if that thread hangs.
class Agones final : public QObject {
public:
    /// Where the sidecar is, and how often it is called.
    struct Options {
        quint16 port = 9358;
        int heartbeatMilliseconds = 2000;
        int idleHeartbeats = 30; ///< How long an allocation from outside waits for its players.
    };

    /// `server` must be listening, and must outlive it.
    Agones(Server& server, const Options& options);

    /// Waits at most three seconds for the answer.
    void shutDown();

private:
    enum class State : std::uint8_t { Unknown, Ready, Allocated };
    enum class Method : std::uint8_t { Get, Post };
    /// Receives the body of the answer, or nothing if the call failed.
    using OnAnswer = std::function<void(const std::optional<QByteArray>& answer)>;

    void heartbeat();
    void reportState();
    void checkForUnusedAllocation();
    void send(Method method, const char* path, const OnAnswer& onAnswer);
    void logReachability(bool failed, const QString& error);

    Server& m_server;
    Options m_options;
    QNetworkAccessManager m_network;
    QTimer m_heartbeat;
    State m_reported = State::Unknown;
    bool m_inUse = false;
    bool m_reporting = false; ///< A report is on its way.
    bool m_failing = false;   ///< The last call failed.
    bool m_shutDown = false;
    int m_idleHeartbeats = 0;
};

} // namespace fuseyard
