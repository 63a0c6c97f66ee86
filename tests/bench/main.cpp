#include "app/shell/main_window.h"
#include "gamecore/games/all_games.h"
#include "gamecore/games/scene/all_visuals.h"
#include "tests/bench/figures.h"

#include <QApplication>
#include <benchmark/benchmark.h>

#include <iostream>

namespace fuseyard::test {
namespace {

/// Reports each run on standard error, and ends with one Markdown table on standard output.
class TableReporter final : public benchmark::ConsoleReporter {
public:
    TableReporter() : ConsoleReporter(OO_None) { SetOutputStream(&std::cerr); }

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            if (run.error_occurred || run.run_type != Run::RT_Iteration)
                continue;
            m_runs.push_back(run);
            m_runs.back().counters["cpu_ms"] = run.cpu_accumulated_time * 1000 / static_cast<double>(run.iterations);
        }
    }

    void Finalize() override {
        std::cout << "| What | Measured |\n|---|---|\n";
        for (const Figure& figure : allFigures())
            if (const auto value = valueOf(figure))
                std::cout << "| " << figure.what << " | " << amountOf(*value, figure.unit).toStdString() << " |\n";
    }

private:
    std::optional<double> valueOf(const Figure& figure) const {
        const QRegularExpression pattern(QString("^(%1)").arg(figure.runs));
        std::optional<double> largest;
        for (const Run& run : m_runs)
            if (pattern.match(QString::fromStdString(run.benchmark_name())).hasMatch())
                largest = std::max(largest.value_or(0), run.counters.at(figure.counter).value * figure.scale);
        return largest;
    }

    /// Rounds to three digits.
    static QString amountOf(double value, const char* unit) {
        const double rounded = QString::number(value, 'g', 3).toDouble();
        return QString(QString::number(rounded) + u' ' + unit).replace(" %", "%");
    }

    std::vector<Run> m_runs;
};

} // namespace
} // namespace fuseyard::test

int main(int argc, char** argv) {
    fuseyard::registerGames();
    fuseyard::registerGameVisuals();
    benchmark::Initialize(&argc, argv);
    fuseyard::MainWindow::prepareProcess();
    const QApplication application(argc, argv);
    fuseyard::test::TableReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
}
