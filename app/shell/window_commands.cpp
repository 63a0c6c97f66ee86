#include "app/shell/window_commands.h"

#include "app/cli/loading.h"
#include "app/cli/stop_signals.h"
#include "app/shell/main_window.h"
#include "app/shell/translation.h"
#include "editor/commands/opening.h"
#include "editor/dialogs/dialogs.h"
#include "gamecore/base/text.h"
#include "gamecore/replay/recording_file.h"

#include <QApplication>

namespace fuseyard {
namespace {

/// What the window does first, once it exists.
using StartupAction = std::function<void(MainWindow&)>;

bool hasDisplay() {
#ifdef Q_OS_LINUX
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
#else
    return true;
#endif
}

/// Reads the file that the command names before any window is created. An error is then reported at once, even without
/// a display.
Result<StartupAction> prepareStartup(const cli::Arguments& arguments) {
    switch (arguments.command) {
    case cli::Command::Play:
        return cli::loadMap(arguments).map([](const cli::LoadedMap& loaded) -> StartupAction {
            const BotSeats bots{loaded.content->options.peaceful ? 0 : loaded.content->mode->usualBots};
            return [content = loaded.content, bots](MainWindow& window) { window.play(content, {}, bots); };
        });
    case cli::Command::Replay:
        return openRecording(arguments.path).map([](const Recording& recording) -> StartupAction {
            return [recording](MainWindow& window) { window.watch(recording); };
        });
    case cli::Command::Join:
        return parseInvite(arguments.address).map([&](const Invite&) -> StartupAction {
            return [address = arguments.address](MainWindow& window) {
                window.shell().join()->open(address, qEnvironmentVariable("FUSEYARD_PASSWORD"));
                window.showMenu(Shell::Join);
            };
        });
    case cli::Command::Host:
        return [](MainWindow& window) { window.showMenu(Shell::Host); };
    default:
        break;
    }
    if (arguments.path.isEmpty())
        return [](MainWindow& window) { window.showMenu(Shell::Start); };
    if (arguments.path.startsWith("fuseyard://"))
        return [invite = arguments.path](MainWindow& window) {
            window.showMenu(Shell::Start);
            window.joinSharedMap(invite);
        };
    if (arguments.path.endsWith(savedGameSuffix) || arguments.path.endsWith(recordingSuffix))
        return [path = arguments.path](MainWindow& window) {
            window.showMenu(Shell::Start);
            window.open(path);
        };
    auto opened = cli::openWithOptions(arguments);
    if (!opened && hasDisplay() && canOpenInteractively(arguments.path, cli::openOptionsOf(arguments)))
        return [path = arguments.path, options = cli::openOptionsOf(arguments)](MainWindow& window) {
            window.showMenu(Shell::Start);
            if (const auto repaired = openInteractively(&window, path, options))
                window.edit(*repaired, path);
        };
    if (!opened)
        return failure(opened.error());
    opened->guessed =
        opened->guessed && arguments.game.isEmpty() && arguments.solid.empty() && arguments.prefabs.empty();
    return [map = *std::move(opened), path = arguments.path](MainWindow& window) { window.edit(map, path); };
}

} // namespace

int runWindow(const cli::Arguments& arguments, char* program) {
    const auto action = prepareStartup(arguments);
    if (!action)
        return cli::reportError(action.error());
    if (!hasDisplay())
        return cli::reportError({phrase("there is no display for the window"),
                                 phrase("\"fuseyard --help\" lists the commands that work without one")});
    MainWindow::prepareProcess();
    int argc = 1;
    const QApplication application(argc, &program);
    QGuiApplication::setDesktopFileName("org.fuseyard.Fuseyard");
    const Translation translation(QLocale::system());
    MainWindow window(UserFolders::standard());
    // The window is not closed in the usual way, so unsaved maps keep their drafts, which the next start offers.
    cli::beforeEndingBySignal(&window, [&window] { window.shell().host()->localServer().shutDown(); });
    window.show();
    (*action)(window);
    if (arguments.command == cli::Command::Edit)
        window.offerRecovery();
    return QApplication::exec();
}

} // namespace fuseyard
