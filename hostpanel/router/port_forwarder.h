#pragma once

#include "hostpanel/router/forwarding.h"

#include <QThread>
#include <QTimer>

#include <atomic>
#include <chrono>
#include <memory>

namespace fuseyard {

class PortLease;

/// Keeps a server's ports forwarded by the router, through UPnP or NAT-PMP. Routers are slow to answer, so it talks to
/// them on a thread of its own. It sends nothing before `open`.
class PortForwarder : public QObject {
    Q_OBJECT

public:
    /// A short lease closes the ports soon after a crash, and opens them again soon after the router has restarted.
    static constexpr std::chrono::seconds usualLease = std::chrono::minutes(10);

    explicit PortForwarder(std::chrono::seconds lease = usualLease, QObject* parent = nullptr);
    /// Waits until the mappings are removed, or the router has failed to answer.
    ~PortForwarder() override;

    /// Begins to ask the router. It asks again after half of each lease, whether or not it has succeeded.
    void open(const ForwardedPorts& ports);
    /// Begins to remove the mappings. It does nothing unless `open` was called.
    void close();

    const Forwarding& forwarding() const { return m_forwarding; }

signals:
    void changed();

private:
    void setForwarding(const Forwarding& forwarding);
    /// These two run on `m_thread`.
    void renew(int request);
    void endLease();

    std::chrono::seconds m_duration;
    Forwarding m_forwarding;
    std::atomic<int> m_request = 0; ///< It counts the calls of `open` and `close`, which cancel all earlier work.
    QThread m_thread;
    QObject m_threadContext;            ///< It lives on `m_thread`, so calls that are posted to it run there.
    std::unique_ptr<PortLease> m_lease; ///< This and the timer may be used only on `m_thread`.
    std::unique_ptr<QTimer> m_renewalTimer;
};

} // namespace fuseyard
