#include "app/cli/commands.h"
#include "gamecore/collaboration/file_sync.h"
#include "hostpanel/client/shared_map_client.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace fuseyard::cli {
namespace {

ExitStatus printSyncReport(const collab::FileSync::Report& report) {
    printWarnings(report.warnings);
    if (report.hasSent)
        printMessage(phrase("Sent: %1.", report.summary));
    for (const QString& loss : report.losses)
        printMessage(loss);
    if (!report.keptCopy.isEmpty())
        printMessage(phrase("The file as it was is kept as %1.", report.keptCopy));
    print(QJsonObject{{"revision", report.revision},
                      {"sent", report.hasSent},
                      {"written", report.hasWritten},
                      {"not_applied", QJsonArray::fromStringList(report.losses)}});
    return report.losses.isEmpty() ? Success : AnswerIsNo;
}

SharedMapClient::Login syncLoginOf(const Arguments& arguments, const Invite& invite, const collab::Join& join) {
    if (arguments.user.isEmpty())
        return {invite, qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", "sync")), join};
    return {invite, arguments.user, join, qEnvironmentVariable("FUSEYARD_PASSWORD")};
}

} // namespace

ExitStatus runSync(const Arguments& arguments) {
    const Result<Invite> invite = parseInvite(arguments.address);
    if (!invite)
        return reportError(invite.error());
    if (invite->mapSecret.isEmpty())
        return reportError(
            {phrase("that is not an invite to a shared map"), phrase("Such an invite has a part /map=")});
    const QStringList allowedFolders(arguments.allowedFolders.begin(), arguments.allowedFolders.end());
    auto sync = collab::FileSync::begin(arguments.path, {allowedFolders, arguments.replace});
    if (!sync)
        return reportError(sync.error());

    SharedMapClient client(syncLoginOf(arguments, *invite, sync->join()));
    const auto end = [&client](ExitStatus status) {
        client.blockSignals(true);
        QCoreApplication::exit(status);
    };
    const auto fail = [&end](const Diagnostic& error) {
        reportError(error);
        end(AnswerIsNo);
    };
    for (const auto signal : {&SharedMapClient::interrupted, &SharedMapClient::refused})
        QObject::connect(&client, signal,
                         [&](const QString& reason) { fail({reason, phrase("The file is as it was")}); });
    QObject::connect(&client, &SharedMapClient::received, [&](const collab::Message& message) {
        const Result<std::optional<collab::Message>> answer = sync->receive(message);
        if (!answer)
            fail(answer.error());
        else if (const std::optional<collab::Message>& next = *answer)
            client.send(*next);
        else if (const std::optional<collab::FileSync::Report>& report = sync->report())
            end(printSyncReport(*report));
    });
    return static_cast<ExitStatus>(QCoreApplication::exec());
}

} // namespace fuseyard::cli
