#include "app/shell/main_window.h"
#include "gamecore/games/all_games.h"
#include "gamecore/games/scene/all_visuals.h"
#include "tests/bench/goals.h"

#include <QApplication>
#include <benchmark/benchmark.h>

#include <iostream>

namespace fuseyard::test {
namespace {

/// Reports each run on standard error, and ends with one Markdown table on standard output.
class GoalReporter final : public benchmark::ConsoleReporter {
public:
    GoalReporter() : ConsoleReporter(OO_None) { SetOutputStream(&std::cerr); }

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
        std::cout << "| What | Measured | Target | Met |\n|---|---|---|---|\n";
        for (const Goal& goal : allGoals())
            if (const auto value = valueOf(goal.figure))
                std::cout << "| " << cellsOf(goal, *value).join(" | ").toStdString() << " |\n";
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

    QStringList cellsOf(const Goal& goal, double value) const {
        const auto rounded = [](double number) { return QString::number(QString::number(number, 'g', 3).toDouble()); };
        const auto amount = [&](double number) {
            return QString(rounded(number) + u' ' + goal.unit).replace(" %", "%");
        };
        if (goal.limit == 0)
            return {goal.what, amount(value), {}, {}};
        if (!goal.base.runs)
            return {goal.what, amount(value), amount(goal.limit), value <= goal.limit ? "yes" : "**no**"};
        const QString share = rounded(goal.limit) + " × " + goal.baseName;
        const auto base = valueOf(goal.base);
        if (!base)
            return {goal.what, amount(value), share, "not compared"};
        return {goal.what, amount(value), share + u' ' + amount(*base), value <= goal.limit * *base ? "yes" : "**no**"};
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
    fuseyard::test::GoalReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
}
