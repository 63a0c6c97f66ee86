#include "app/cli/commands.h"
#include "hostpanel/client/load_bots.h"
#include "hostpanel/net/descriptor_limit.h"

#include <QCoreApplication>

#include <cmath>

namespace fuseyard::cli {

ExitStatus runBots(const Arguments& arguments) {
    const auto invite = parseInvite(arguments.address);
    if (!invite)
        return reportError(invite.error());
    raiseDescriptorLimit();
    LoadBots bots({*invite, arguments.matches, arguments.players, arguments.seconds, arguments.map, arguments.mode,
                   qEnvironmentVariable("FUSEYARD_PASSWORD")});
    QObject::connect(&bots, &LoadBots::measuring, [] { printMessage(phrase("all are playing")); });
    QObject::connect(&bots, &LoadBots::finished, [](const LoadReport& report) {
        const auto rounded = [](double value) { return std::round(value * 100) / 100; };
        if (!report.error.isEmpty())
            reportError({report.error});
        print(QJsonObject{{"connected", report.connected},
                          {"dropped", report.dropped},
                          {"moved", report.moved},
                          {"bytes_per_s", std::round(report.bytesPerSecond)},
                          {"snapshots_per_s", rounded(report.snapshotsPerSecond)},
                          {"stalls_per_minute", rounded(report.stallsPerMinute)},
                          {"server_ticks_per_s", rounded(report.serverTicksPerSecond)}});
        QCoreApplication::exit(report.error.isEmpty() ? Success : AnswerIsNo);
    });
    QTimer::singleShot(0, &bots, &LoadBots::start);
    return static_cast<ExitStatus>(QCoreApplication::exec());
}

} // namespace fuseyard::cli
