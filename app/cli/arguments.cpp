#include "app/cli/arguments.h"

#include "app/cli/command_line.h"
#include "app/cli/commands.h"
#include "app/cli/user_folders.h"
#include "gamecore/base/limits.h"
#include "gamecore/generation/recipe.h"
#include "gamecore/rules/game.h"
#include "hostpanel/server/admin/command.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <QFile>

namespace fuseyard::cli {
namespace {

/// Declares one command and its options to CLI11, and binds them to the members of `Arguments`.
class CommandBuilder {
public:
    CommandBuilder(CLI::App& app, Arguments& arguments) : m_app(app), m_arguments(arguments) {}

    CommandBuilder add(const char* name, Command command, const char* help) {
        CLI::App* sub = m_app.add_subcommand(name, help);
        sub->parse_complete_callback([&arguments = m_arguments, command] { arguments.command = command; });
        return {*sub, m_arguments};
    }

    /// Adds a subcommand, such as the `add` of `account add`.
    CommandBuilder addAction(const char* name, const char* help) {
        m_app.require_subcommand(1);
        CLI::App* sub = m_app.add_subcommand(name, help);
        sub->parse_complete_callback([&arguments = m_arguments, name] { arguments.subcommand = name; });
        return {*sub, m_arguments};
    }

    void setFooter(const QString& text) { m_app.footer(text.toStdString()); }

    CLI::Option* text(const char* name, QString& target, const char* kind, const char* help) {
        const auto store = [&target](const std::string& value) { target = QFile::decodeName(value.c_str()); };
        return m_app.add_option_function<std::string>(name, store, help)->type_name(kind);
    }

    /// Adds an option that takes a decimal number. CLI11 itself would read 010 as octal.
    template <typename Number>
    void number(const char* name, Number& target, double least, double most, const char* help) {
        const auto store = [=, &target](const std::string& text) {
            const auto value = parseNumber(QString::fromStdString(text));
            if (!value || *value < least || *value > most || static_cast<double>(static_cast<Number>(*value)) != *value)
                throw CLI::ValidationError(name, phrase("must be a number from %1 to %2", least, most).toStdString());
            target = static_cast<Number>(*value);
        };
        m_app.add_option_function<std::string>(name, store, help)
            ->type_name("N")
            ->default_str(target < least ? std::string() : formatNumber(target).toStdString());
    }

    void flag(const char* name, bool& target, const char* help) { m_app.add_flag(name, target, help); }

    CLI::Option* list(const char* name, std::vector<QString>& target, const char* kind, const char* help) {
        const auto store = [&target](const std::vector<std::string>& values) {
            for (const std::string& value : values)
                target.push_back(QString::fromStdString(value));
        };
        return m_app.add_option_function<std::vector<std::string>>(name, store, help)
            ->type_name(kind)
            ->allow_extra_args(false);
    }

    void mapOptions() {
        text("--dialect", m_arguments.dialect, "NAME", "How to read Bombeirb cell values; by default this is detected");
        QStringList modes;
        for (const Game* game : allGames())
            for (const Mode* mode : game->modes())
                modes << mode->name;
        text("--mode", m_arguments.mode, "NAME", qPrintable("The mode: " + modes.join(", ")));
        text("--doors", m_arguments.doors, "SCHEME", "Where Bombeirb doors lead: specified, previous-next or next");
        list("--set", m_arguments.settings, "KEY=VALUE", "Override a setting; may be repeated");
        text("--config", m_arguments.config, "FILE",
             "Take settings from the config.yaml of a server or of the classic game");
    }

    void packingOptions() {
        list("--allow-folder", m_arguments.allowedFolders, "DIR",
             "Allow pictures from this folder to be packed with the map; may be repeated")
            ->check(CLI::ExistingDirectory);
    }

    CLI::Option* map(const char* name = "PATH") {
        mapOptions();
        packingOptions();
        text("--campaign", m_arguments.campaign, "NAME", "The campaign to open, if a Bombeirb folder holds several");
        flag("--repair", m_arguments.repair, "Repair broken Bombeirb levels as they are read, and list the changes");
        text("--game", m_arguments.game, "GAME", "Read a Tiled or LDtk map for this game: platformer or topdown");
        list("--solid", m_arguments.solid, "LAYER",
             "Make only the named layers solid, or no layer with \"none\"; may be repeated");
        list("--prefab", m_arguments.prefabs, "TYPE=PREFAB",
             "Turn Tiled or LDtk objects of this type into this prefab; may be repeated");
        return text(name, m_arguments.path, "",
                    "A map file in any format, a Bombeirb campaign, level or folder, or a built-in map's name");
    }

private:
    CLI::App& m_app;
    Arguments& m_arguments;
};

void declareWindowCommands(CommandBuilder& root, Arguments& arguments) {
    root.map();
    CommandBuilder play = root.add("play", Command::Play, "Play a map");
    play.map()->required();
    play.flag("--peaceful", arguments.peaceful, "Leave out bots, enemies and monsters");
    root.add("join", Command::Join, "Join a server, or a map that is shared for editing")
        .text("ADDRESS", arguments.address, "HOST[:PORT]", "The server's address, or its invite")
        ->required();
    root.add("host", Command::Host, "Open the host panel");
    CommandBuilder replay = root.add("replay", Command::Replay, "Watch a recording");
    replay.text("FILE", arguments.path, "", "The recording to play")->required();
    replay.flag("--verify", arguments.verify, "Run its inputs without a window, and check the final state's hash");
}

void declareMapCommands(CommandBuilder& root, Arguments& arguments) {
    CommandBuilder create = root.add("new", Command::New, "Write a small, playable map");
    create.text("GAME", arguments.game, "", "platformer, bombeirb or topdown")->required();
    create.text("OUT", arguments.output, "", "The .fuse.yaml file to write")->required();

    CommandBuilder generate = root.add("generate", Command::Generate, "Write a generated map that is proven playable");
    generate.text("GAME", arguments.game, "", "platformer, bombeirb or topdown")->required();
    generate.text("OUT", arguments.output, "", "The .fuse.yaml file to write")->required();
    generate.text("--mode", arguments.mode, "NAME", "The mode; by default race, campaign or arena");
    generate.number("--seed", arguments.seed, 0, std::numeric_limits<std::uint32_t>::max(),
                    "The same seed and options always give the same map");
    generate.number("--difficulty", arguments.difficulty, generation::easiest, generation::hardest,
                    "The measured difficulty that the map must have");
    generate.number("--levels", arguments.levels, 1, limits::levels, "How many levels an adventure or a campaign has");
    generate.text("--size", arguments.size, "WxH", "The size of each level in cells, such as 256x32");
    generate.text("--theme", arguments.theme, "NAME", "The theme; by default the seed chooses");
    generate.text("--parts", arguments.parts, "LIST",
                  "The parts that may be used, with commas, or none; by default all");

    CommandBuilder info = root.add("info", Command::Info, "Describe a map and its levels");
    info.map()->required();
    info.flag("--json", arguments.json, "Print JSON");
    info.flag("--settings", arguments.listSettings, "List every setting with its value for this map");

    CommandBuilder convert =
        root.add("convert", Command::Convert, "Convert a map to another format, and list what is lost");
    convert.map("IN")->required();
    convert.text("OUT", arguments.output, "", "The file to write; for bombeirb, a folder")->required();
    convert.text("--to", arguments.format, "FORMAT",
                 "native, packed, tmx, tmj, ldtk, classic or bombeirb; by default chosen by OUT's extension");
    convert.flag("--topdown", arguments.topdown, "Turn one level of a Bombeirb map into a top-down map");
    convert.number("--level", arguments.level, 0, limits::levels - 1, "The level for --topdown, counted from 0");

    CommandBuilder merge = root.add("merge", Command::Merge, "Merge two versions of a map, as git's merge driver");
    merge.text("BASE", arguments.path, "", "The common ancestor of both versions")->required();
    merge.text("OURS", arguments.output, "", "Our version, which is replaced by the result")->required();
    merge.text("THEIRS", arguments.theirs, "", "Their version")->required();

    CommandBuilder render = root.add("render", Command::Render, "Write a picture of a level");
    render.map()->required();
    render.text("OUT", arguments.output, "", "The PNG file to write")->required();
    render.number("--level", arguments.level, 0, limits::levels - 1, "The level to draw, counted from 0");

    CommandBuilder simulate =
        root.add("simulate", Command::Simulate, "Play a script of inputs, and print the final state as JSON");
    simulate.map()->required();
    simulate.text("--inputs", arguments.inputs, "FILE", "A file whose lines have the form TICKS [ACTION...]")
        ->required();
    simulate.number("--seed", arguments.seed, 0, std::numeric_limits<std::uint32_t>::max(),
                    "The seed of the random number generator");
    simulate.flag("--peaceful", arguments.peaceful, "Leave out enemies and monsters");
    simulate.text("--script", arguments.script, "FILE", "A Lua file to run as the map's script");
    simulate.text("--record", arguments.record, "OUT", "Also write a recording");
}

void declareAnalysisCommands(CommandBuilder& root, Arguments& arguments) {
    CommandBuilder check = root.add("check", Command::Check, "List a map's problems; exits with 1 if any is an error");
    check.map()->required();
    check.flag("--json", arguments.json, "Print JSON");

    CommandBuilder solve = root.add("solve", Command::Solve,
                                    "Find inputs that win a race, an adventure or a campaign, or prove that none do");
    solve.map()->required();
    solve.text("--out", arguments.output, "FILE", "The file to write the inputs to, in the form that simulate reads")
        ->required();
    solve.number("--seed", arguments.seed, 0, std::numeric_limits<std::uint32_t>::max(),
                 "The seed of the random number generator");
    solve.flag("--peaceful", arguments.peaceful, "Leave out enemies and monsters");

    CommandBuilder route =
        root.add("route", Command::Route, "Print the shortest path length for each Moving AI benchmark problem");
    route.text("GRID", arguments.path, "", "A .map file")->required();
    route.text("PROBLEMS", arguments.inputs, "", "Its .scen file")->required();
}

void declareNetworkCommands(CommandBuilder& root, Arguments& arguments) {
    CommandBuilder serve =
        root.add("serve", Command::Serve, "Run the match server without a window; q or SIGTERM stops it");
    serve.text("--bind", arguments.bind, "ADDR", "The address to listen on; 0.0.0.0 for all")
        ->default_str("127.0.0.1")
        ->each([&arguments](const std::string&) { arguments.bindGiven = true; });
    serve.number("--port", arguments.port, 0, 65535, "The port to listen on; 0 for any free one");
    serve.flag("--open-port", arguments.openPort,
               "Ask the router to forward the port from the internet; without --bind, listen on all addresses");
    serve.text("--data", arguments.data, "DIR",
               "The server's data folder, with its accounts, certificate, config.yaml and maps/");
    serve.text("--maps", arguments.maps, "DIR", "Offer the maps in this folder, as well as the built-in ones");

    serve.number("--classic-port", arguments.classicPort, 0, 65535,
                 "Also accept clients of the classic game on this port, unencrypted");
    serve.number("--metrics-port", arguments.metricsPort, 0, 65535, "Serve /metrics for Prometheus on this port");
    serve.text("--log-format", arguments.logFormat, "FORMAT", "The format of the log")
        ->check(CLI::IsMember({"text", "json"}));
    serve.number("--drain-seconds", arguments.drainSeconds, 0, 86400,
                 "How long matches may continue after SIGTERM; by default 0, or 600 with --agones");
    serve.flag("--agones", arguments.agones, "Report to the Agones sidecar on AGONES_SDK_HTTP_PORT");
    serve.mapOptions();

    CommandBuilder sync =
        root.add("sync", Command::Sync, "Send a file's changes to a shared map, and write that map to the file");
    sync.text("INVITE", arguments.address, "", "An invite to the shared map")->required();
    sync.text("FILE", arguments.path, "", "The .fuse.yaml file, which is created if it does not exist")->required();
    sync.text("--user", arguments.user, "NAME",
              "The name for the history. For an account's name, FUSEYARD_PASSWORD proves that it is yours");
    sync.flag("--replace", arguments.replace, "Send the file even if it seems to be another map");
    sync.packingOptions();

    CommandBuilder bots =
        root.add("bots", Command::Bots, "Load-test a server with simulated players, and print the figures as JSON");
    bots.text("ADDRESS", arguments.address, "HOST[:PORT]", "The server's address, or its invite")->required();
    bots.number("--matches", arguments.matches, 1, 1000, "The number of matches to create");
    bots.number("--players", arguments.players, 1, limits::players, "The number of players in each match");
    bots.number("--seconds", arguments.seconds, 0.1, 86400, "How long to measure, once all players are playing");
    bots.text("--map", arguments.map, "NAME", "A map that the server offers")->default_str(arguments.map.toStdString());
    bots.text("--mode", arguments.mode, "NAME", "The mode to play; by default the map's own");
}

void declareHostCommands(CommandBuilder& root, Arguments& arguments) {
    CommandBuilder account = root.add("account", Command::Account, "Manage the accounts in a server's data folder");
    const auto action = [&](const char* name, const char* help) {
        CommandBuilder sub = account.addAction(name, help);
        sub.text("--data", arguments.data, "DIR", "The server's data folder");
        sub.text("--config", arguments.config, "FILE", "The server's config.yaml, if it is not in the data folder");
        if (QLatin1String(name) != u"list" && QLatin1String(name) != u"import")
            sub.text("NAME", arguments.user, "", "The account's name")->required();
        return sub;
    };
    const char* roles = "player, moderator or administrator";
    action("add", "Create an account. The password is asked for, or read from FUSEYARD_PASSWORD")
        .text("--role", arguments.role, "ROLE", roles);
    action("reset", "Give an account a new password");
    action("role", "Change an account's role").text("ROLE", arguments.role, "", roles)->required();
    action("remove", "Delete an account, with its profile");
    action("import", "Copy accounts.sqlite into the empty PostgreSQL database that the settings name");
    action("list", "List the accounts").flag("--json", arguments.json, "Print JSON");

    CommandBuilder backup =
        root.add("backup", Command::Backup, "Copy a server's whole data folder, even while the server runs");
    backup.text("OUT", arguments.output, "", "The folder to create; \"serve --data\" can start from it")->required();
    backup.text("--data", arguments.data, "DIR", "The server's data folder");
    backup.text("--config", arguments.config, "FILE", "The server's config.yaml, if it is not in the data folder");

    CommandBuilder admin =
        root.add("admin", Command::Admin, "Send a host panel command to a server, and print the answer as JSON");
    admin.text("ADDRESS", arguments.address, "HOST[:PORT]", "The server's address, or its invite")->required();
    admin.text("COMMAND", arguments.subcommand, "", "One of the commands listed below")->required();
    admin.list("WORDS", arguments.words, "", "The command's arguments")->allow_extra_args();
    admin
        .text("--user", arguments.user, "NAME",
              "The account to log in with. Its password is asked for, or read from FUSEYARD_PASSWORD")
        ->required();
    admin.packingOptions();
    admin.flag("--csv", arguments.csv, "Print a list as CSV");
    admin.number("--limit", arguments.limit, 1, 2000, "The most entries to list; by default 200");
    admin.number("--before", arguments.before, 1, std::numeric_limits<int>::max(),
                 "List only the entries that are older than this id");
    admin.text("--out", arguments.output, "FILE", "The file to write a recording to");
    QString commands = "Commands; those marked with * are for administrators only:";
    for (const ServerCommand& serverCommand : allServerCommands())
        if (serverCommand.help)
            commands += (serverCommand.minimumRole == Role::Administrator ? "\n* " : "\n  ") +
                        (usageOf(serverCommand) + ' ').leftJustified(29) + serverCommand.help;
    admin.setFooter(commands);
}

} // namespace

QString dataFolderOf(const Arguments& arguments) {
    return arguments.data.isEmpty() ? UserFolders::standard().serverFolder() : arguments.data;
}

std::variant<Arguments, ExitStatus> parseArguments(int argc, char** argv) {
    Arguments arguments;
    CLI::App app(
        "Draw a level, play it, host it, join it.\nWithout a command, opens the start page, or PATH in the editor.",
        "fuseyard");
    app.set_version_flag("--version", "fuseyard " + QCoreApplication::applicationVersion().toStdString());
    app.require_subcommand(0, 1);
    CommandBuilder root(app, arguments);
    declareWindowCommands(root, arguments);
    declareMapCommands(root, arguments);
    declareAnalysisCommands(root, arguments);
    declareNetworkCommands(root, arguments);
    declareHostCommands(root, arguments);
    // Without this check, a surplus word after a command would be taken for the editor's PATH.
    app.callback([&] {
        if (!app.get_subcommands().empty() && app.count("PATH") > 0)
            throw CLI::ExtrasError(app.get_option("PATH")->results());
    });
    try {
        std::vector<std::string> words = readCommandLine(argc, argv);
        // CLI11 takes them from the back.
        std::ranges::reverse(words);
        app.parse(words);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Success : BadInput;
    }
    return arguments;
}

} // namespace fuseyard::cli
