#include "hostpanel/router/port_forwarder.h"

#include "hostpanel/router/port_lease.h"

#include <csignal>

namespace fuseyard {
namespace {

/// The UPnP library writes to plain sockets, so a router that hangs up would otherwise end the program with SIGPIPE.
void blockSignalsInThisThread() {
#ifdef Q_OS_UNIX
    sigset_t signalSet;
    sigemptyset(&signalSet);
    for (const int number : {SIGPIPE, SIGTERM, SIGINT, SIGHUP})
        sigaddset(&signalSet, number);
    pthread_sigmask(SIG_BLOCK, &signalSet, nullptr);
#endif
}

} // namespace

PortForwarder::PortForwarder(std::chrono::seconds lease, QObject* parent) : QObject(parent), m_duration(lease) {
    m_thread.setObjectName("router");
    m_threadContext.moveToThread(&m_thread);
}

PortForwarder::~PortForwarder() {
    if (!m_thread.isRunning())
        return;
    ++m_request;
    QMetaObject::invokeMethod(&m_threadContext, [this] { endLease(); }, Qt::BlockingQueuedConnection);
    m_thread.quit();
    m_thread.wait();
}

void PortForwarder::open(const ForwardedPorts& ports) {
    Q_ASSERT(ports.tcp != 0);
    if (!m_thread.isRunning()) {
        m_thread.start();
        QMetaObject::invokeMethod(&m_threadContext, [] { blockSignalsInThisThread(); });
    }
    const int request = ++m_request;
    QMetaObject::invokeMethod(&m_threadContext, [this, ports, request] {
        endLease();
        m_lease = std::make_unique<PortLease>(ports, m_duration, [this, request] { return m_request != request; });
        m_renewalTimer = std::make_unique<QTimer>();
        m_renewalTimer->setSingleShot(true);
        m_renewalTimer->callOnTimeout(&m_threadContext, [this, request] { renew(request); });
        renew(request);
    });
    setForwarding({.state = Forwarding::State::Asking, .ports = ports});
}

void PortForwarder::close() {
    if (m_forwarding.state == Forwarding::State::Off)
        return;
    ++m_request;
    QMetaObject::invokeMethod(&m_threadContext, [this] { endLease(); });
    setForwarding({});
}

void PortForwarder::setForwarding(const Forwarding& forwarding) {
    if (std::exchange(m_forwarding, forwarding) != forwarding)
        emit changed();
}

void PortForwarder::renew(int request) {
    Q_ASSERT(QThread::currentThread() == &m_thread);
    const Forwarding outcome = m_lease->renew();
    m_renewalTimer->start(m_lease->timeToRenewal());
    QMetaObject::invokeMethod(this, [this, request, outcome] {
        if (m_request == request)
            setForwarding(outcome);
    });
}

void PortForwarder::endLease() {
    Q_ASSERT(QThread::currentThread() == &m_thread);
    m_renewalTimer.reset();
    m_lease.reset();
}

} // namespace fuseyard
