#include "app/shell/main_window.h"

#include <QApplication>
#include <benchmark/benchmark.h>

/// QT_SCALE_FACTOR=2 measures the frames of a high-DPI screen.
int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    fuseyard::MainWindow::prepareProcess();
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
