#pragma once

#include "hostpanel/server/matches/match_server.h"

namespace fuseyard {

/// Counts what a server does, and serves that to Prometheus.
class Metrics final : public QObject {
public:
    /// `server` must outlive it.
    explicit Metrics(MatchServer& server);
    ~Metrics() override;

    /// Returns the port, which is any free one for 0.
    Result<quint16> listen(const QHostAddress& address, quint16 port);
    void countLogLine(Topic topic);

private:
    struct Figures;
    void takeStock();

    MatchServer& m_server;
    std::unique_ptr<Figures> m_figures;
};

} // namespace fuseyard
