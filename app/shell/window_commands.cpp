#include "app/shell/window_commands.h"

#include "app/cli/loading.h"
#include "app/cli/stop_requests.h"
#include "app/shell/main_window.h"
#include "app/shell/translation.h"
#include "editor/commands/opening.h"
#include "editor/dialogs/dialogs.h"
#include "gamecore/base/text.h"
#include "gamecore/replay/recording_file.h"

#include <QApplication>

namespace fuseyard {
namespace {

using Opening = std::function<void(MainWindow&)>;

bool hasDisplay() {
#ifdef Q_OS_LINUX
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
#else
    return true;
#endif
}

/// Reads what the command names before any window is made, so a fault is told at once, also without a display.
Result<Opening> prepare(const cli::Arguments& arguments) {
    switch (arguments.verb) {
    case cli::Verb::Play:
        return cli::load(arguments).map([](const cli::Loaded& loaded) -> Opening {
            return [content = loaded.content](MainWindow& window) { window.play(content); };
        });
    case cli::Verb::Replay:
        return openRecording(arguments.path).map([](const Recording& recording) -> Opening {
            return [recording](MainWindow& window) { window.watch(recording); };
        });
    case cli::Verb::Join:
        return parseInvite(arguments.address).map([&](const Invite&) -> Opening {
            return [address = arguments.address](MainWindow& window) {
                window.shell().join()->open(address, qEnvironmentVariable("FUSEYARD_PASSWORD"));
                window.showMenu(Shell::Join);
            };
        });
    case cli::Verb::Host:
        return [](MainWindow& window) { window.showMenu(Shell::Host); };
    default:
        break;
    }
    if (arguments.path.isEmpty())
        return [](MainWindow& window) { window.showMenu(Shell::Start); };
    if (arguments.path.endsWith(savedGameSuffix) || arguments.path.endsWith(recordingSuffix))
        return [path = arguments.path](MainWindow& window) {
            window.showMenu(Shell::Start);
            window.open(path);
        };
    auto opened = cli::openWithOptions(arguments);
    if (!opened && hasDisplay() && opensWithHelp(arguments.path, cli::openOptionsOf(arguments)))
        return [path = arguments.path, options = cli::openOptionsOf(arguments)](MainWindow& window) {
            window.showMenu(Shell::Start);
            if (const auto helped = openAsking(&window, path, options))
                window.edit(*helped, path);
        };
    if (!opened)
        return failure(opened.error());
    opened->guessed = opened->guessed && arguments.solid.empty() && arguments.prefabs.empty();
    return [map = *std::move(opened), path = arguments.path](MainWindow& window) { window.edit(map, path); };
}

} // namespace

int runWindow(const cli::Arguments& arguments, char* program) {
    const auto opening = prepare(arguments);
    if (!opening)
        return cli::refuse(opening.error());
    if (!hasDisplay())
        return cli::refuse({phrase("there is no display for the window"),
                            phrase("\"fuseyard --help\" lists the commands that need none")});
    MainWindow::prepareProcess();
    int argc = 1;
    const QApplication application(argc, &program);
    QGuiApplication::setDesktopFileName("org.fuseyard.Fuseyard");
    const Translation translation(QLocale::system());
    MainWindow window(UserFolders::standard());
    // The window does not close as usual, so unsaved maps keep their drafts and are offered at the next start.
    cli::beforeEndingBySignal(&window, [&window] { window.shell().host()->shutDownServer(); });
    window.show();
    (*opening)(window);
    if (arguments.verb == cli::Verb::Edit)
        window.offerRecovery();
    return QApplication::exec();
}

} // namespace fuseyard
