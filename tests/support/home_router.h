#pragma once

#include "tests/support/suite.h"

#include <QProcess>

namespace fuseyard::test {

/// Returns whether this process runs on "home" in the closed network of tests/hostpanel/router/home-network. Nowhere
/// else may a test search for a router.
bool isInHomeNetwork();
/// Runs a command on "home", "router" or "friend" of that network, and returns its output. Throws if it fails.
QString runOn(const QString& computer, const QStringList& command);

/// Runs the real miniupnpd on "router" for as long as this object lives.
class HomeRouter {
public:
    /// The address that it reports as its public one. This is only text: never connect to it.
    static constexpr auto publicAddress = "11.0.0.1";
    /// The address at which "friend" reaches it.
    static constexpr auto outerAddress = "10.77.1.1";

    /// How the router is set up.
    struct Options {
        bool upnp = true;
        bool natPmp = true;
        QString reportedAddress = publicAddress; ///< Without one, it is behind another NAT.
        QString allowedPorts = "1024-65535";
    };

    explicit HomeRouter(const Options& options);
    ~HomeRouter();
    Q_DISABLE_COPY_MOVE(HomeRouter)

    /// Returns what the kernel forwards, sorted, each as "tcp 7645 192.168.77.2:7643".
    static QStringList forwarded();
    /// Returns the daemon's log so far, which has a line for each request.
    QString log() const { return m_folder.read("log"); }

private:
    Folder m_folder;
    QProcess m_daemon;
};

} // namespace fuseyard::test
