#include "app/cli/commands.h"
#include "app/cli/log_printer.h"
#include "app/cli/stop_requests.h"
#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"
#include "hostpanel/link/load_bots.h"
#include "hostpanel/server/server.h"

#include <QCoreApplication>
#include <QDateTime>

#include <cmath>

namespace fuseyard::cli {
namespace {

Result<PlayOptions> hostOptionsOf(Arguments arguments) {
    // The server reads the config by itself, and again whenever it changes.
    arguments.config.clear();
    auto options = playOptionsOf(arguments);
    if (!options)
        return options;
    for (const auto& [key, value] : options->settings)
        if (const auto checked = checkHostSetting(key, value); !checked)
            return failure(checked.error());
    options->mode = arguments.mode.toLower();
    const auto hasMode = [&](const Game* game) {
        const auto modes = game->modes();
        return findNamed(modes, options->mode) != nullptr;
    };
    if (!options->mode.isEmpty() && std::ranges::none_of(allGames(), hasMode))
        return failure(phrase("no game has a mode \"%1\"", excerpt(options->mode)));
    return options;
}

} // namespace

ExitStatus runServe(const Arguments& arguments) {
    const QHostAddress address(arguments.bind == "localhost" ? "127.0.0.1" : arguments.bind);
    if (address.isNull())
        return refuse({phrase("--bind needs an IP address, not \"%1\"", excerpt(arguments.bind))});
    const auto overrides = hostOptionsOf(arguments);
    if (!overrides)
        return refuse(overrides.error());

    raiseDescriptorLimit();
    // A log that nobody reads must not hold up a tick.
    LogPrinter printer;
    Server server({dataFolderOf(arguments), arguments.config, arguments.maps, *overrides, openOptionsOf(arguments)});
    QObject::connect(&server, &Server::logged, [&printer](const QString& line) {
        printer.print(QDateTime::currentDateTime().toString(Qt::ISODate) + ' ' + line);
    });
    QObject::connect(&server.matches(), &MatchServer::drained, [] { QCoreApplication::exit(); });
    const auto listening = server.open().and_then([&] { return server.openMaps(); }).and_then([&] {
        // Qt's "Any" takes both kinds of address, where "::" would take only IPv6.
        return server.listen(address == QHostAddress::AnyIPv6 ? QHostAddress::Any : address, arguments.port);
    });
    if (!listening)
        return refuse(listening.error());
    onStopRequest(&server, [] { QCoreApplication::exit(); });
    print("listening on " + Address{address.toString(), listening->address.port}.toString());
    printer.print(phrase("invite: %1", forOthers(*listening).toString()));
    QCoreApplication::exec();
    return Success;
}

ExitStatus runBots(const Arguments& arguments) {
    const auto invite = parseInvite(arguments.address);
    if (!invite)
        return refuse(invite.error());
    raiseDescriptorLimit();
    LoadBots bots({*invite, arguments.matches, arguments.players, arguments.seconds, arguments.map, arguments.mode,
                   qEnvironmentVariable("FUSEYARD_PASSWORD")});
    QObject::connect(&bots, &LoadBots::measuring, [] { tell(phrase("all are playing")); });
    QObject::connect(&bots, &LoadBots::finished, [](const LoadReport& report) {
        const auto rounded = [](double value) { return std::round(value * 100) / 100; };
        if (!report.trouble.isEmpty())
            refuse({report.trouble});
        print(QJsonObject{{"connected", report.connected},
                          {"dropped", report.dropped},
                          {"moved", report.moved},
                          {"bytes_per_s", std::round(report.bytesPerSecond)},
                          {"snapshots_per_s", rounded(report.snapshotsPerSecond)},
                          {"server_ticks_per_s", rounded(report.serverTicksPerSecond)}});
        QCoreApplication::exit(report.trouble.isEmpty() ? Success : AnswerIsNo);
    });
    QTimer::singleShot(0, &bots, &LoadBots::start);
    return static_cast<ExitStatus>(QCoreApplication::exec());
}

} // namespace fuseyard::cli
