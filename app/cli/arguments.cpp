#include "app/cli/arguments.h"

#include "app/cli/commands.h"
#include "app/cli/user_folders.h"
#include "gamecore/base/limits.h"
#include "hostpanel/server/admin/command.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <QFile>

namespace fuseyard::cli {
namespace {

/// Declares the options of one command.
class Command {
public:
    Command(CLI::App& app, Arguments& arguments) : m_app(app), m_arguments(arguments) {}

    Command add(const char* name, Verb verb, const char* help) {
        CLI::App* sub = m_app.add_subcommand(name, help);
        sub->parse_complete_callback([&arguments = m_arguments, verb] { arguments.verb = verb; });
        return {*sub, m_arguments};
    }

    /// One of the things that a command can do.
    Command addAction(const char* name, const char* help) {
        m_app.require_subcommand(1);
        CLI::App* sub = m_app.add_subcommand(name, help);
        sub->parse_complete_callback([&arguments = m_arguments, name] { arguments.command = name; });
        return {*sub, m_arguments};
    }

    void setFooter(const QString& text) { m_app.footer(text.toStdString()); }

    CLI::Option* text(const char* name, QString& target, const char* kind, const char* help) {
        const auto store = [&target](const std::string& value) { target = QFile::decodeName(value.c_str()); };
        return m_app.add_option_function<std::string>(name, store, help)->type_name(kind);
    }

    /// In decimal: CLI11 by itself would read 010 as 8.
    template <class Number>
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
        text("--dialect", m_arguments.dialect, "NAME", "What Bombeirb cell values mean, instead of the guess");
        text("--mode", m_arguments.mode, "NAME", "deathmatch, race, campaign, versus, arena or defence");
        text("--doors", m_arguments.doors, "SCHEME", "Where Bombeirb doors lead: specified, previous-next or next");
        list("--set", m_arguments.settings, "KEY=VALUE", "Overrule a setting; may be repeated");
        text("--config", m_arguments.config, "FILE", "Settings from a server's config.yaml, or the classic game's");
    }

    void packingOptions() {
        list("--allow-folder", m_arguments.allowedFolders, "DIR",
             "Pictures in this folder may be packed with the map; may be repeated")
            ->check(CLI::ExistingDirectory);
    }

    CLI::Option* map(const char* name = "PATH") {
        mapOptions();
        packingOptions();
        text("--campaign", m_arguments.campaign, "NAME", "Which of the campaigns in a Bombeirb folder");
        flag("--repair", m_arguments.repair, "Mend broken Bombeirb levels as they are read, and list the changes");
        list("--solid", m_arguments.solid, "LAYER", "Only these layers collide; may be repeated");
        list("--prefab", m_arguments.prefabs, "TYPE=PREFAB",
             "What the objects of a Tiled or LDtk map are; may be repeated");
        return text(name, m_arguments.path, "",
                    "A map file in any format, a Bombeirb campaign, level or folder, or a built-in map's name");
    }

private:
    CLI::App& m_app;
    Arguments& m_arguments;
};

void declareWindowCommands(Command& root, Arguments& a) {
    root.map();
    Command play = root.add("play", Verb::Play, "Play a map");
    play.map()->required();
    play.flag("--peaceful", a.peaceful, "Leave out enemies and monsters");
    root.add("join", Verb::Join, "Join a server")
        .text("ADDRESS", a.address, "HOST[:PORT]", "The server, or its invite")
        ->required();
    root.add("host", Verb::Host, "Open the host panel");
    Command replay = root.add("replay", Verb::Replay, "Watch a recording");
    replay.text("FILE", a.path, "", "A recording")->required();
    replay.flag("--verify", a.verify, "Re-run its inputs without a window, and compare the hash");
}

void declareMapCommands(Command& root, Arguments& a) {
    Command create = root.add("new", Verb::New, "Write a small, playable map");
    create.text("GAME", a.game, "", "platformer, bombeirb or topdown")->required();
    create.text("OUT", a.output, "", "The .fuse.yaml file to write")->required();

    Command info = root.add("info", Verb::Info, "Tell what a map holds");
    info.map()->required();
    info.flag("--json", a.json, "Print JSON");
    info.flag("--settings", a.listSettings, "List every setting with its value for this map");

    Command convert = root.add("convert", Verb::Convert, "Write a map in another format, and list what that drops");
    convert.map("IN")->required();
    convert.text("OUT", a.output, "", "The file to write; for bombeirb, a folder")->required();
    convert.text("--to", a.format, "FORMAT",
                 "native, packed, tmx, tmj, classic or bombeirb; by default told from OUT's ending");
    convert.flag("--topdown", a.topdown, "Turn one level of a Bombeirb map into a top-down map");
    convert.number("--level", a.level, 0, limits::levels - 1, "That level, from 0");

    Command merge = root.add("merge", Verb::Merge, "Merge two versions of a map, as git's merge driver");
    merge.text("BASE", a.path, "", "The version that both come from")->required();
    merge.text("OURS", a.output, "", "One version, which the result replaces")->required();
    merge.text("THEIRS", a.theirs, "", "The other version")->required();

    Command render = root.add("render", Verb::Render, "Write a picture of a level");
    render.map()->required();
    render.text("OUT", a.output, "", "The PNG file to write")->required();
    render.number("--level", a.level, 0, limits::levels - 1, "The level, from 0");

    Command simulate =
        root.add("simulate", Verb::Simulate, "Play a script of inputs, and print the final state as JSON");
    simulate.map()->required();
    simulate.text("--inputs", a.inputs, "FILE", "Lines of TICKS [ACTION...]")->required();
    simulate.number("--seed", a.seed, 0, std::numeric_limits<std::uint32_t>::max(), "Decides all that is random");
    simulate.flag("--peaceful", a.peaceful, "Leave out enemies and monsters");
    simulate.text("--script", a.script, "FILE", "A Lua file to run as the map's script");
    simulate.text("--record", a.record, "OUT", "Also write a recording");
}

void declareAnalysisCommands(Command& root, Arguments& a) {
    Command check = root.add("check", Verb::Check, "List a map's problems; the status is 1 when one is an error");
    check.map()->required();
    check.flag("--json", a.json, "Print JSON");

    Command solve = root.add("solve", Verb::Solve, "Find inputs that win a race or a campaign, or prove that none do");
    solve.map()->required();
    solve.text("--out", a.output, "FILE", "Where the inputs go, for simulate")->required();
    solve.number("--seed", a.seed, 0, std::numeric_limits<std::uint32_t>::max(), "Decides all that is random");
    solve.flag("--peaceful", a.peaceful, "Leave out enemies and monsters");

    Command route = root.add("route", Verb::Route, "Print the shortest length of each Moving AI problem");
    route.text("GRID", a.path, "", "A .map file")->required();
    route.text("PROBLEMS", a.inputs, "", "Its .scen file")->required();
}

void declareNetworkCommands(Command& root, Arguments& a) {
    Command serve = root.add("serve", Verb::Serve, "Run the match server without a window; q or SIGTERM stops it");
    serve.text("--bind", a.bind, "ADDR", "The address to listen on; 0.0.0.0 for all")->default_str("127.0.0.1");
    serve.number("--port", a.port, 0, 65535, "The port; 0 for any free one");
    serve.text("--data", a.data, "DIR",
               "The server's folder: its accounts and certificate, and any config.yaml and maps/");
    serve.text("--maps", a.maps, "DIR", "Offer the maps in this folder, beside the built-in ones");

    serve.number("--classic-port", a.classicPort, 0, 65535, "Also take clients of the classic game, unencrypted");
    serve.number("--metrics-port", a.metricsPort, 0, 65535, "Serve /metrics for Prometheus");
    serve.text("--log-format", a.logFormat, "FORMAT", "How the log is written")->check(CLI::IsMember({"text", "json"}));
    serve.number("--drain-seconds", a.drainSeconds, 0, 86400,
                 "How long SIGTERM lets matches go on: 0, or 600 under Agones");
    serve.flag("--agones", a.agones, "Report to the Agones sidecar on AGONES_SDK_HTTP_PORT");
    serve.mapOptions();

    Command bots = root.add("bots", Verb::Bots, "Load a server with players, and print what they saw as JSON");
    bots.text("ADDRESS", a.address, "HOST[:PORT]", "The server, or its invite")->required();
    bots.number("--matches", a.matches, 1, 1000, "Matches to create");
    bots.number("--players", a.players, 1, limits::players, "Players in each");
    bots.number("--seconds", a.seconds, 0.1, 86400, "How long to play, once all are playing");
    bots.text("--map", a.map, "NAME", "A map that the server offers")->default_str(a.map.toStdString());
    bots.text("--mode", a.mode, "NAME", "By default, the map's own");
}

void declareHostCommands(Command& root, Arguments& a) {
    Command account = root.add("account", Verb::Account, "Work on the accounts in a server's data folder");
    const auto action = [&](const char* name, const char* help) {
        Command sub = account.addAction(name, help);
        sub.text("--data", a.data, "DIR", "The server's folder");
        sub.text("--config", a.config, "FILE", "Its settings, if they are not in that folder");
        if (QLatin1String(name) != u"list" && QLatin1String(name) != u"import")
            sub.text("NAME", a.user, "", "The account")->required();
        return sub;
    };
    const char* roles = "player, moderator or administrator";
    action("add", "Make an account. The password is asked for, or read from FUSEYARD_PASSWORD")
        .text("--role", a.role, "ROLE", roles);
    action("reset", "Give an account a new password");
    action("role", "Give an account another role").text("ROLE", a.role, "", roles)->required();
    action("remove", "Delete an account, with its profile");
    action("import", "Copy accounts.sqlite into the empty PostgreSQL database that the settings name");
    action("list", "List the accounts").flag("--json", a.json, "Print JSON");

    Command backup = root.add("backup", Verb::Backup, "Copy a server's whole data folder, also while it runs");
    backup.text("OUT", a.output, "", "A new folder, which \"serve --data\" can start on")->required();
    backup.text("--data", a.data, "DIR", "The server's folder");
    backup.text("--config", a.config, "FILE", "Its settings, if they are not in that folder");

    Command admin = root.add("admin", Verb::Admin, "Do what the host panel does, and print the answer as JSON");
    admin.text("ADDRESS", a.address, "HOST[:PORT]", "The server, or its invite")->required();
    admin.text("COMMAND", a.command, "", "One of those below")->required();
    admin.list("WORDS", a.words, "", "Its arguments")->allow_extra_args();
    admin.text("--user", a.user, "NAME", "The password is asked for, or read from FUSEYARD_PASSWORD")->required();
    admin.packingOptions();
    admin.flag("--csv", a.csv, "Print a list as CSV");
    admin.number("--limit", a.limit, 1, 2000, "The length of a list, instead of 200");
    admin.number("--before", a.before, 1, std::numeric_limits<int>::max(), "List only what is older than this id");
    admin.text("--out", a.output, "FILE", "Where a recording goes");
    QString commands = "Commands; those with * are for administrators only:";
    for (const ServerCommand& command : allServerCommands())
        if (command.help)
            commands += (command.least == Role::Administrator ? "\n* " : "\n  ") +
                        (usageOf(command) + ' ').leftJustified(29) + command.help;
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
    Command root(app, arguments);
    declareWindowCommands(root, arguments);
    declareMapCommands(root, arguments);
    declareAnalysisCommands(root, arguments);
    declareNetworkCommands(root, arguments);
    declareHostCommands(root, arguments);
    // Else a surplus word after a command would be taken for the editor's PATH.
    app.callback([&] {
        if (!app.get_subcommands().empty() && app.count("PATH") > 0)
            throw CLI::ExtrasError(app.get_option("PATH")->results());
    });
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Success : BadInput;
    }
    return arguments;
}

} // namespace fuseyard::cli
