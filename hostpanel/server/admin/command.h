#pragma once

#include "hostpanel/server/admin/request.h"

#include <span>

namespace fuseyard {

/// The one declaration of something that a server can be asked to do. The host panel, `fuseyard admin` and players'
/// programs all call these, and the server checks the role.
struct ServerCommand {
    enum class Kind : std::uint8_t {
        Query, ///< It changes nothing.
        Action ///< It goes into the audit trail.
    };

    const char* name;
    Role minimumRole; ///< The lowest role that may call it.
    Kind kind;
    /// The names of its arguments, in the order of the command line. Those in brackets may be left out, and a
    /// last one that ends in "..." is a list.
    const char* arguments;
    const char* help; ///< It is null for a command that only programs call.
    /// Answers the request once, now or later. It may throw DiagnosticError instead, before it has changed anything.
    void (*run)(const Request& request);
};

// Each of these is defined in the file of the same name.
std::span<const ServerCommand> statusCommands();
std::span<const ServerCommand> matchCommands();
std::span<const ServerCommand> tournamentCommands();
std::span<const ServerCommand> moderationCommands();
std::span<const ServerCommand> historyCommands();
std::span<const ServerCommand> accountCommands();
std::span<const ServerCommand> libraryCommands();
std::span<const ServerCommand> submissionCommands();
std::span<const ServerCommand> sharedMapCommands();
std::span<const ServerCommand> rankingCommands();
std::span<const ServerCommand> maintenanceCommands();
std::span<const ServerCommand> backupCommands();

std::vector<ServerCommand> allServerCommands();
Result<ServerCommand> findServerCommand(const QString& name);

/// Runs the command that a request names, if the caller's role allows it.
void runServerCommand(const Request& request);

} // namespace fuseyard
