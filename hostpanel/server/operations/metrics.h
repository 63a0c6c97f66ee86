#pragma once

#include "hostpanel/server/hosting/match_server.h"

namespace fuseyard {

/// Counts what a server does, and serves that to Prometheus.
class Metrics final : public QObject {
public:
    /// `server` must outlive it.
    explicit Metrics(MatchServer& server);
    ~Metrics() override;

    /// Port 0 takes any free one. Returns the port.
    Result<quint16> listen(const QHostAddress& address, quint16 port);
    void countLogLine(Topic topic);

private:
    /// The Prometheus objects, which are kept out of this header.
    struct Series;

    void updateGauges();

    MatchServer& m_server;
    std::unique_ptr<Series> m_series;
};

} // namespace fuseyard
