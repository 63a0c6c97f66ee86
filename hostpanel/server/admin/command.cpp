#include "hostpanel/server/admin/command.h"

#include "gamecore/base/text.h"

namespace fuseyard {
namespace {

/// Lists the arguments for the audit trail, without any password.
QString auditDetailOf(const ServerCommand& command, const Request& request) {
    QStringList parts;
    const QByteArray keys = QByteArray(command.arguments).replace('[', "").replace(']', "").replace("...", "");
    for (const QByteArray& key : keys.split(' ')) {
        const QVariant given = request.value(key.constData()).toVariant();
        const QString value = given.canConvert<QString>() ? given.toString() : given.toStringList().join(u' ');
        if (!value.isEmpty() && !key.endsWith("password"))
            parts << QString::fromLatin1(key) + ": " + value;
    }
    return parts.join(", ");
}

void refuseForRole(const ServerCommand& command, const Request& request) {
    const Diagnostic why{phrase("that command needs the role of %1", nameOf(command.minimumRole))};
    // Anyone could fill the audit trail with attempts, so only those of the staff go into it.
    if (request.caller().account.role >= Role::Moderator && command.kind == ServerCommand::Kind::Action)
        request.audit(phrase("refused: %1", why.cause), [request, why] { request.refuse(why); });
    else
        request.refuse(why);
}

void runAllowed(const ServerCommand& command, const Request& request) {
    request.runOrRefuse([&] {
        if (command.kind == ServerCommand::Kind::Action)
            command.run(request.auditedAs(auditDetailOf(command, request)));
        else
            command.run(request);
    });
}

} // namespace

std::vector<ServerCommand> allServerCommands() {
    std::vector<ServerCommand> all;
    for (const auto group : {statusCommands(), matchCommands(), tournamentCommands(), moderationCommands(),
                             historyCommands(), rankingCommands(), accountCommands(), libraryCommands(),
                             submissionCommands(), sharedMapCommands(), maintenanceCommands(), backupCommands()})
        all.insert(all.end(), group.begin(), group.end());
    return all;
}

Result<ServerCommand> findServerCommand(const QString& name) {
    for (const ServerCommand& command : allServerCommands())
        if (name == QLatin1String(command.name))
            return command;
    return failure(phrase("there is no command \"%1\"", excerpt(name)));
}

void runServerCommand(const Request& request) {
    const Result<ServerCommand> command = findServerCommand(request.command());
    if (!command)
        request.refuse(command.error());
    else if (!request.hasValidArguments())
        request.refuse({phrase("the arguments are not a JSON object")});
    else if (request.caller().role() < command->minimumRole)
        refuseForRole(*command, request);
    else
        runAllowed(*command, request);
}

} // namespace fuseyard
