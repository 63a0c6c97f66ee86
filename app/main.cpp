#include "app/cli/commands.h"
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

int runWithoutWindow(const cli::Arguments& arguments, char* program) {
    int argc = 1;
    if (arguments.verb == cli::Verb::Render) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt would warn of a missing desktop session, which drawing a picture does not need.
        QLoggingCategory::setFilterRules("default.warning=false");
        const QApplication application(argc, &program);
        return cli::runRender(arguments);
    }
    // Qt's own dispatcher costs a busy server less than glib's.
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, &program);
    using enum cli::Verb;
    const std::map<cli::Verb, cli::ExitStatus (*)(const cli::Arguments&)> commands{
        {New, cli::runNew},           {Info, cli::runInfo},
        {Convert, cli::runConvert},   {Merge, cli::runMerge},
        {Simulate, cli::runSimulate}, {Replay, cli::runVerify},
        {Serve, cli::runServe},       {Bots, cli::runBots},
        {Account, cli::runAccount},   {Admin, cli::runAdmin},
        {Backup, cli::runBackup},     {Check, cli::runCheck},
        {Solve, cli::runSolve},       {cli::Verb::Route, cli::runRoute}};
    const cli::ExitStatus status = commands.at(arguments.verb)(arguments);
    // A result that a full disk did not take is no success. A server outlives whoever reads its output.
    if (arguments.verb != Serve && !std::cout.flush())
        return cli::refuse({phrase("the result cannot be written to standard output")});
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
