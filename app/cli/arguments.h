#pragma once

#include "app/cli/console.h"
#include "gamecore/protocol/messages.h"

#include <variant>

namespace fuseyard::cli {

/// The commands up to `Host` open the window.
enum class Command : std::uint8_t {
    Edit,
    Play,
    Join,
    Host,
    New,
    Generate,
    Info,
    Convert,
    Merge,
    Render,
    Simulate,
    Replay,
    Serve,
    Bots,
    Account,
    Admin,
    Backup,
    Sync,
    Check,
    Solve,
    Route
};

/// The parsed command line. Each command reads only the members for which it has options.
struct Arguments {
    Command command = Command::Edit;

    QString path;
    QString dialect;
    QString doors;
    QString campaign;
    bool repair = false;
    std::vector<QString> solid;
    std::vector<QString> prefabs; ///< Each has the form TYPE=PREFAB.
    std::vector<QString> allowedFolders;
    QString mode;
    std::vector<QString> settings; ///< Each has the form KEY=VALUE.

    QString game;
    QString output;
    QString format;
    QString theirs;
    bool json = false;
    bool listSettings = false;
    bool topdown = false;
    int level = 0;

    int difficulty = 3;
    int levels = 0;
    QString size;
    QString theme;
    QString parts;

    QString inputs;
    QString record;
    QString script;
    std::uint32_t seed = 1;
    bool peaceful = false;
    bool verify = false;

    QString address;
    QString bind = "127.0.0.1";
    bool bindGiven = false;
    bool openPort = false;
    quint16 port = protocol::defaultPort;
    int classicPort = -1; ///< This and the next two are -1 if they were not given.
    int metricsPort = -1;
    int drainSeconds = -1;
    bool agones = false;
    QString logFormat;
    QString data;
    QString maps;
    QString config;

    QString subcommand; ///< The action of `account`, or the server command of `admin`.
    std::vector<QString> words;
    QString user;
    QString role;
    bool csv = false;
    bool replace = false;
    int limit = 0;
    int before = 0;

    int matches = 1;
    int players = 2;
    double seconds = 10;
    QString map = "sunny-meadow";

    bool needsWindow() const { return command <= Command::Host || (command == Command::Replay && !verify); }
};

/// Returns the arguments. If it has printed the help, the version or a usage error instead, it returns the exit status.
std::variant<Arguments, ExitStatus> parseArguments(int argc, char** argv);

/// Returns the server's data folder: the one given by --data, or else the user's default one.
QString dataFolderOf(const Arguments& arguments);

} // namespace fuseyard::cli
