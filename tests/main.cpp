#include "app/shell/main_window.h"
#include "gamecore/games/all_games.h"
#include "gamecore/games/scene/all_visuals.h"
#include "tests/support/suite.h"

#include <QApplication>

#include <iostream>

/// Qt 6.4's software backend does not free the textures of a QQuickWidget that is destroyed, as ours are at exit.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:QSGTexture::QSGTexture\n";
}

/// Runs one suite, as `all_tests SUITE [arguments for Qt Test]`. Without a known suite, it lists them all.
int main(int argc, char** argv) {
    using namespace fuseyard;
    const auto& suites = test::allSuites();
    const auto suite = argc > 1 ? suites.find(argv[1]) : suites.end();
    if (suite == suites.end()) {
        for (const auto& [name, make] : suites)
            std::cerr << name << '\n';
        return 2;
    }
    if (qEnvironmentVariableIsEmpty("FUSEYARD_SHOW_TESTS"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");
    qputenv("FUSEYARD_SEARCH", "127.0.0.1");
    const QTemporaryDir home;
    for (const char* variable : {"XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(variable, home.path().toUtf8());

    registerGames();
    registerGameVisuals();
    MainWindow::prepareProcess();
    int applicationArgc = 1;
    const QApplication application(applicationArgc, argv);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    try {
        return QTest::qExec(suite->second().get(), argc - 1, argv + 1);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
