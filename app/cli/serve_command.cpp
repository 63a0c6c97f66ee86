#include "app/cli/commands.h"
#include "app/cli/loading.h"
#include "app/cli/log_printer.h"
#include "app/cli/stop_signals.h"
#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"
#include "hostpanel/net/descriptor_limit.h"
#include "hostpanel/server/operations/agones.h"
#include "hostpanel/server/operations/metrics.h"

#include <QCoreApplication>
#include <QEventLoop>

namespace fuseyard::cli {
namespace {

Result<PlayOptions> hostOptionsOf(Arguments arguments) {
    // The server reads the config itself, and reads it again when it changes.
    arguments.config.clear();
    auto options = playOptionsOf(arguments);
    if (!options)
        return options;
    for (const auto& [key, value] : options->settings)
        if (const auto checked = checkHostSetting(key, value); !checked)
            return failure(checked.error());
    options->mode = arguments.mode.toLower();
    if (!options->mode.isEmpty() && !findMode(options->mode))
        return failure(phrase("no game has a mode \"%1\"", excerpt(options->mode)));
    return options;
}

Result<Agones::Options> agonesOptions() {
    Agones::Options options;
    const QString given = qEnvironmentVariable("AGONES_SDK_HTTP_PORT", QString::number(options.port));
    const std::int64_t port = parseInteger(given).value_or(0);
    if (port < 1 || port > 0xffff)
        return failure(phrase("AGONES_SDK_HTTP_PORT must be a port, not \"%1\"", excerpt(given)));
    options.port = static_cast<quint16>(port);
    return options;
}

/// Routers forward IPv4, and only to an address on their network.
Result<> checkForwardable(const QHostAddress& address) {
    const bool isIpv4 = address.protocol() == QAbstractSocket::IPv4Protocol;
    if (address == QHostAddress::AnyIPv6 || (isIpv4 && !address.isLoopback()))
        return {};
    return failure(phrase("--open-port cannot be used with --bind %1, which no router forwards to", address.toString()),
                   phrase("Leave out --bind, or give this computer's IPv4 address on the network"));
}

/// Qt's "Any" accepts both IPv4 and IPv6, whereas "::" would accept only IPv6.
QHostAddress listeningAddressOf(const QHostAddress& given) {
    return given == QHostAddress::AnyIPv6 ? QHostAddress::Any : given;
}

/// Runs a server until it is asked to stop, together with its metrics endpoint and its link to Agones.
class ServeCommand {
public:
    ServeCommand(const Arguments& arguments, const PlayOptions& overrides, LogPrinter& printer)
        : m_arguments(arguments), m_printer(printer), m_server({.dataFolder = dataFolderOf(arguments),
                                                                .configFile = arguments.config,
                                                                .mapsFolder = arguments.maps,
                                                                .overrides = overrides,
                                                                .opening = openOptionsOf(arguments),
                                                                .classic = arguments.classicPort >= 0}),
          m_metrics(m_server.matches()) {
        QObject::connect(&m_server, &Server::logged, &m_metrics, [this](const QString& line, Topic topic) {
            m_printer.print(line, topic);
            m_metrics.countLogLine(topic);
        });
        QObject::connect(&m_server.matches(), &MatchServer::drained, &m_loop, &QEventLoop::quit);
        QObject::connect(&m_server, &Server::forwardingChanged, &m_loop, [this] {
            if (m_server.forwarding().isReachable() || m_server.forwarding().hasFailed())
                printInvite();
        });
    }

    /// Players connect to `forPlayers`. The ports for classic clients and for metrics are at `given`.
    Result<> run(const QHostAddress& given, const QHostAddress& forPlayers) {
        const QHostAddress address = listeningAddressOf(given);
        const auto sidecar = m_arguments.agones ? agonesOptions() : Agones::Options();
        const auto invite =
            sidecar.and_then([this](const Agones::Options&) { return m_server.open(); })
                .and_then([this] { return m_server.openMaps(); })
                .and_then([&] { return m_server.listen(listeningAddressOf(forPlayers), m_arguments.port); });
        if (!invite)
            return failure(invite.error());
        const auto addressOf = [&](quint16 port) { return Address{given.toString(), port}.toString(); };
        QStringList lines{"listening on " + Address{forPlayers.toString(), invite->address.port}.toString()};
        Result<> opened;
        if (m_arguments.classicPort >= 0)
            opened = m_server.matches()
                         .listenForClassic(address, static_cast<quint16>(m_arguments.classicPort))
                         .map([&](quint16 port) { lines << "classic clients on " + addressOf(port); });
        if (opened && m_arguments.metricsPort >= 0)
            opened = m_metrics.listen(address, static_cast<quint16>(m_arguments.metricsPort)).map([&](quint16 port) {
                lines << "metrics on " + addressOf(port);
            });
        if (!opened)
            return opened;

        onStopRequest(&m_loop, [this] { stopOrDrain(); });
        std::optional<Agones> agones;
        if (m_arguments.agones)
            agones.emplace(m_server, *sidecar);
        std::ranges::for_each(lines, [](const QString& line) { print(line); });
        if (m_arguments.openPort)
            m_server.openToInternet();
        else
            printInvite();
        m_loop.exec();
        m_server.stop();
        if (agones)
            awaitBacklog();
        m_server.close(agones ? Server::DataFolder::Ephemeral : Server::DataFolder::Persistent);
        if (agones)
            agones->shutDown();
        return {};
    }

private:
    /// Prints the invite, unless it is the one that was printed last.
    void printInvite() {
        const QString invite = m_server.invite().toString();
        if (std::exchange(m_printedInvite, invite) != invite)
            m_printer.print(phrase("invite: %1", invite), Topic::Server);
    }

    /// The first request drains the server if a time for that is set. A second request stops it at once.
    void stopOrDrain() {
        constexpr int defaultUnderAgones = 600;
        const int defaultSeconds = m_arguments.agones ? defaultUnderAgones : 0;
        const int seconds = m_arguments.drainSeconds >= 0 ? m_arguments.drainSeconds : defaultSeconds;
        m_askedTwice = m_askedToStop;
        m_askedToStop = true;
        m_deadline = QDeadlineTimer(std::chrono::seconds(m_askedTwice ? 0 : seconds));
        MatchServer& matches = m_server.matches();
        if (seconds == 0 || m_askedTwice)
            m_loop.quit();
        else if (matches.listening())
            matches.drain(std::min(seconds, matches.drainSecondsLeft().value_or(seconds)));
    }

    /// A pod's journal is deleted with the pod. So this waits, for the rest of the time for draining, until the
    /// database has taken every entry.
    void awaitBacklog() {
        constexpr qint64 leastMilliseconds = 10'000;
        if (m_askedTwice || !m_server.accountService().hasBacklog())
            return;
        QObject::connect(&m_server.accountService(), &AccountService::backlogCleared, &m_loop, &QEventLoop::quit);
        QTimer::singleShot(std::chrono::milliseconds(std::max(leastMilliseconds, m_deadline.remainingTime())), &m_loop,
                           &QEventLoop::quit);
        m_loop.exec();
    }

    const Arguments& m_arguments;
    LogPrinter& m_printer;
    Server m_server;
    Metrics m_metrics;
    QEventLoop m_loop;
    QString m_printedInvite;
    bool m_askedToStop = false;
    bool m_askedTwice = false;
    QDeadlineTimer m_deadline;
};

} // namespace

ExitStatus runServe(const Arguments& arguments) {
    LogPrinter printer(arguments.logFormat == u"json" ? LogPrinter::Json : LogPrinter::Text);
    const QHostAddress address(arguments.bind == "localhost" ? "127.0.0.1" : arguments.bind);
    const Result<> served = hostOptionsOf(arguments).and_then([&](const PlayOptions& overrides) -> Result<> {
        if (address.isNull())
            return failure(phrase("--bind needs an IP address, not \"%1\"", excerpt(arguments.bind)));
        const QHostAddress forPlayers = arguments.openPort && !arguments.bindGiven ? QHostAddress::AnyIPv6 : address;
        if (const Result<> checked = checkForwardable(forPlayers); arguments.openPort && !checked)
            return failure(checked.error());
        raiseDescriptorLimit();
        return ServeCommand(arguments, overrides, printer).run(address, forPlayers);
    });
    if (!served)
        printer.printFailure(served.error());
    return served ? Success : BadInput;
}

} // namespace fuseyard::cli
