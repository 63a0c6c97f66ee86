#pragma once

#include "hostpanel/server/server.h"

#include <QNetworkAccessManager>

namespace fuseyard {

/// Tells the Agones sidecar on this machine how a server is doing: ready, in use, healthy, done.
/// It lives in the server's thread, so the signs of health stop when the ticks do.
class Agones final : public QObject {
public:
    struct Options {
        quint16 port = 9358;
        int beatMilliseconds = 2000;
        /// How long an allocation from outside waits for its players.
        int idleBeats = 30;
    };

    /// `server` must be listening, and outlive it.
    Agones(Server& server, const Options& options);

    /// Waits three seconds at most for the answer.
    void shutDown();

private:
    enum class Standing : std::uint8_t { Unknown, Ready, Allocated };
    using Then = std::function<void(const std::optional<QByteArray>& answer)>;

    void beat();
    void report();
    void lookForAllocation();
    void send(const char* verb, const char* path, const Then& then);
    bool inUse() const;

    Server& m_server;
    Options m_options;
    QNetworkAccessManager m_network;
    QTimer m_beats;
    Standing m_reported = Standing::Unknown;
    bool m_used = false; ///< When it last looked.
    bool m_reporting = false;
    bool m_failing = false;
    bool m_done = false;
    int m_idleBeats = 0;
};

} // namespace fuseyard
