#pragma once

#include "app/cli/console.h"
#include "gamecore/protocol/messages.h"

#include <variant>

namespace fuseyard::cli {

enum class Verb : std::uint8_t {
    Edit,
    Play,
    Join,
    Host,
    New,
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
    Check,
    Solve,
    Route
};

/// The command line, parsed. Each command reads the members that it has options for.
struct Arguments {
    Verb verb = Verb::Edit;

    QString path;
    QString dialect;
    QString doors;
    QString campaign;
    bool repair = false;
    std::vector<QString> solid;
    std::vector<QString> prefabs; ///< TYPE=PREFAB
    std::vector<QString> allowedFolders;
    QString mode;
    std::vector<QString> settings; ///< KEY=VALUE

    QString game;
    QString output;
    QString format;
    QString theirs;
    bool json = false;
    bool listSettings = false;
    bool topdown = false;
    int level = 0;

    QString inputs;
    QString record;
    QString script;
    std::uint32_t seed = 1;
    bool peaceful = false;
    bool verify = false;

    QString address;
    QString bind = "127.0.0.1";
    quint16 port = protocol::defaultPort;
    int classicPort = -1; ///< Below 0 when not given, as are the next two.
    int metricsPort = -1;
    int drainSeconds = -1;
    bool agones = false;
    QString logFormat;
    QString data;
    QString maps;
    QString config;

    QString command;
    std::vector<QString> words;
    QString user;
    QString role;
    bool csv = false;
    int limit = 0;
    int before = 0;

    int matches = 1;
    int players = 2;
    double seconds = 10;
    QString map = "sunny-meadow";

    bool needsWindow() const { return verb <= Verb::Host || (verb == Verb::Replay && !verify); }
};

/// The arguments; or, after printing the help, the version or a complaint, the status to exit with.
std::variant<Arguments, ExitStatus> parseArguments(int argc, char** argv);

QString dataFolderOf(const Arguments& arguments);

} // namespace fuseyard::cli
