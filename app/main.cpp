#include "app/cli/commands.h"
#include "app/cli/graphics/graphics_commands.h"
#include "app/shell/window_commands.h"
#include "gamecore/games/all_games.h"
#include "gamecore/games/scene/all_visuals.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QtQml/qqmlextensionplugin.h>

#include <iostream>

Q_IMPORT_QML_PLUGIN(FuseyardPlugin)

using namespace fuseyard;

namespace {

cli::ExitStatus runCommand(const cli::Arguments& arguments) {
    using cli::Command;
    const std::map<Command, cli::ExitStatus (*)(const cli::Arguments&)> commands{
        {Command::New, cli::runNew},           {Command::Info, cli::runInfo},
        {Command::Convert, cli::runConvert},   {Command::Merge, cli::runMerge},
        {Command::Simulate, cli::runSimulate}, {Command::Replay, cli::runVerify},
        {Command::Serve, cli::runServe},       {Command::Bots, cli::runBots},
        {Command::Account, cli::runAccount},   {Command::Admin, cli::runAdmin},
        {Command::Backup, cli::runBackup},     {Command::Check, cli::runCheck},
        {Command::Generate, cli::runGenerate}, {Command::Solve, cli::runSolve},
        {Command::Route, cli::runRoute},       {Command::Sync, cli::runSync}};
    Q_ASSERT(commands.contains(arguments.command));
    return commands.at(arguments.command)(arguments);
}

int runWithoutWindow(const cli::Arguments& arguments, char* program) {
    int argc = 1;
    if (arguments.command == cli::Command::Render) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt would warn of a missing desktop session, which drawing a picture does not need.
        QLoggingCategory::setFilterRules("default.warning=false");
        const QApplication application(argc, &program);
        return cli::runRender(arguments);
    }
    // Qt's own event dispatcher costs a busy server less CPU time than glib's.
    qputenv("QT_NO_GLIB", "1");
    // Newer versions of Qt warn when they replace the "C" locale with UTF-8, as they must in most containers. That
    // would put lines of another kind into a JSON log.
    QLoggingCategory::setFilterRules("default.warning=false");
    const QCoreApplication application(argc, &program);
    QLoggingCategory::setFilterRules({});
    const cli::ExitStatus status = runCommand(arguments);
    // A command has failed if its result could not be written, for example to a full disk. The exception is a server,
    // which may outlive the reader of its output.
    if (arguments.command != cli::Command::Serve && !std::cout.flush())
        return cli::reportError({phrase("the result cannot be written to standard output")});
    return status;
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName("Fuseyard");
    QCoreApplication::setApplicationVersion(FUSEYARD_VERSION);
    registerGames();
    registerGameVisuals();
    const auto parsed = cli::parseArguments(argc, argv);
    const auto* arguments = std::get_if<cli::Arguments>(&parsed);
    if (!arguments)
        return *std::get_if<cli::ExitStatus>(&parsed);
    return arguments->needsWindow() ? runWindow(*arguments, argv[0]) : runWithoutWindow(*arguments, argv[0]);
}
