#include "app/cli/commands.h"
#include "app/cli/stop_requests.h"
#include "gamecore/formats/refusal.h"
#include "hostpanel/link/load_bots.h"
#include "hostpanel/server/match_server.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

#include "hostpanel/link/native_socket.h"
#include <QStandardPaths>
#include <cmath>

namespace fuseyard::cli {
namespace {

QString dataFolderOf(const Arguments& arguments) {
    return arguments.data.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/server"
                                    : arguments.data;
}

/// `given` if there is one; else `name` in the data folder, if that exists.
QString givenOrInData(const QString& given, const Arguments& arguments, const char* name) {
    if (!given.isEmpty())
        return given;
    const QDir data(dataFolderOf(arguments));
    return data.exists(name) ? data.filePath(name) : QString();
}

Result<ServerConfig> configOf(const Arguments& arguments) {
    if (!QDir().mkpath(dataFolderOf(arguments)))
        return failure(
            {phrase("the data folder cannot be made"), phrase("Name another with --data"), dataFolderOf(arguments)});
    const QString path = givenOrInData(arguments.config, arguments, "config.yaml");
    Warnings warnings;
    auto config = path.isEmpty() ? ServerConfig() : readServerConfig(path, warnings);
    warn(warnings);
    const auto options = playOptionsOf(arguments);
    if (!config || !options)
        return failure(config ? options.error() : config.error());
    for (const auto& [key, value] : options->settings) {
        if (const auto checked = checkHostSetting(key, value); !checked)
            return failure(checked.error());
        config->settings[key] = value;
    }
    return config;
}

Result<std::vector<OfferPtr>> offersOf(const Arguments& arguments, const ServerConfig& config) {
    const PlayOptions options{arguments.mode.toLower(), config.settings};
    auto offers = builtinOffers(options);
    if (offers && !options.mode.isEmpty() &&
        std::ranges::none_of(*offers, [&](const OfferPtr& offer) { return offer->contents.contains(options.mode); }))
        return failure(phrase("no game has a mode \"%1\"", excerpt(options.mode)));
    const QString folder = givenOrInData(arguments.maps, arguments, "maps");
    if (!offers || folder.isEmpty())
        return offers;
    if (!QFileInfo(folder).isDir())
        return failure({phrase("there is no such folder"), {}, folder});
    // One bad file must not keep a server down.
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)) {
        const auto offer = openMap(entry.filePath(), openOptionsOf(arguments)).and_then([&](const OpenedMap& opened) {
            return makeOffer(mapNameOf(entry.filePath()), opened.map, options);
        });
        if (offer)
            offers->push_back(*offer);
        else
            warn({offer.error().inFile(entry.filePath())});
    }
    return offers;
}

} // namespace

ExitStatus runServe(const Arguments& arguments) {
    const QHostAddress address(arguments.bind == "localhost" ? "127.0.0.1" : arguments.bind);
    if (address.isNull())
        return refuse({phrase("--bind needs an IP address, not \"%1\"", excerpt(arguments.bind))});
    const auto config = configOf(arguments);
    const auto offers = config.and_then([&](const ServerConfig& valid) { return offersOf(arguments, valid); });
    if (!offers)
        return refuse(offers.error());

    raiseDescriptorLimit();
    MatchServer server(*config);
    for (const OfferPtr& offer : *offers)
        server.offer(offer);
    QObject::connect(&server, &MatchServer::logged, [](const QString& line) {
        tell(QDateTime::currentDateTime().toString(Qt::ISODate) + ' ' + line);
    });
    const auto listening = server.listen(address, arguments.port, dataFolderOf(arguments));
    if (!listening)
        return refuse(listening.error());
    onStopRequest(&server, [] { QCoreApplication::exit(); });
    print("listening on " + listening->address.toString());
    tell(phrase("invite: %1", forOthers(*listening).toString()));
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
