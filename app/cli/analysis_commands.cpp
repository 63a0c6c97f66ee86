#include "app/cli/commands.h"
#include "app/cli/loading.h"
#include "app/cli/output_checks.h"
#include "gamecore/analysis/game_analysis.h"
#include "gamecore/analysis/validation_report.h"
#include "gamecore/formats/movingai/movingai.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/nav/octile_search.h"
#include "gamecore/rules/game.h"

#include <QJsonArray>

#include <numbers>

namespace fuseyard::cli {

namespace {

double coordinateOf(Fixed position, bool inCells) {
    return inCells ? cellIndex(position) : position.toDouble();
}

QJsonArray blockersAsJson(const std::vector<Blocker>& blockers, bool inCells) {
    QJsonArray entries;
    for (const Blocker& blocker : blockers)
        entries << QJsonObject{{"label", blocker.label},
                               {"level", blocker.level},
                               {"x", coordinateOf(blocker.place.x, inCells)},
                               {"y", coordinateOf(blocker.place.y, inCells)}};
    return entries;
}

} // namespace

ExitStatus runCheck(const Arguments& arguments) {
    const auto opened = openWithOptions(arguments);
    if (!opened)
        return reportError(opened.error());
    const ValidationReport report = validateMap(opened->map, {}, progressOnTerminal(phrase("checking")));
    const bool inCells = analysisOf(opened->map.game).reportsInCells();
    QJsonArray problems;
    for (const Problem& problem : report.problems) {
        const QString severity = problem.severity == Problem::Error ? "error" : "warning";
        const double x = coordinateOf(problem.place.x, inCells);
        const double y = coordinateOf(problem.place.y, inCells);
        QJsonObject entry{{"severity", severity},
                          {"code", problem.code},
                          {"message", problem.message},
                          {"level", problem.level},
                          {"x", x},
                          {"y", y}};
        if (!problem.script.isEmpty()) {
            entry["script"] = problem.script;
            entry["line"] = problem.line;
        }
        if (!problem.blockers.empty())
            entry["blockers"] = blockersAsJson(problem.blockers, inCells);
        problems << entry;
        const QString place = problem.place == Box()
                                  ? phrase("level %1", problem.level + 1)
                                  : phrase("level %1 at %2, %3", problem.level + 1, qRound(x), qRound(y));
        if (!arguments.json)
            print(phrase("%1: %2: %3: %4 [%5]", arguments.path, place, severity, problem.message, problem.code));
    }
    if (arguments.json)
        print(QJsonObject{{"problems", problems}});
    else
        printMessage(phrase("errors: %1, warnings: %2", report.errorCount(), problems.size() - report.errorCount()));
    return report.errorCount() > 0 ? AnswerIsNo : Success;
}

ExitStatus runSolve(const Arguments& arguments) {
    const auto loaded = loadMap(arguments);
    if (!loaded)
        return reportError(loaded.error());
    if (const Result<> safe = checkOutput(arguments.output, arguments, loaded->opened); !safe)
        return reportError(safe.error());
    const Solution solution = solve(loaded->content, arguments.seed, progressOnTerminal(phrase("solving")));
    QJsonObject report{{"verdict", verdictNames[solution.verdict]}};
    if (solution.verdict != Solution::Solved) {
        report["reason"] = solution.reason;
        if (!solution.blockers.empty())
            report["blockers"] =
                blockersAsJson(solution.blockers, analysisOf(loaded->content->map.game).reportsInCells());
        print(report);
        return AnswerIsNo;
    }
    const QByteArray script = writeInputScript(withCharacter(solution.inputs, solution.character));
    if (const auto written = writeFile(arguments.output, script); !written)
        return reportError(written.error());
    report["character"] =
        solution.character.isEmpty() ? charactersOf(*loaded->content).front()->name : solution.character;
    if (solution.tightestTicks)
        report["tightest_ticks"] = *solution.tightestTicks;
    print(report);
    return Success;
}

ExitStatus runRoute(const Arguments& arguments) {
    const auto grid = readFile(arguments.path).and_then(movingai::parseGrid);
    if (!grid)
        return reportError(grid.error().inFile(arguments.path));
    const auto scenarios = readFile(arguments.inputs).and_then([&](const QByteArray& bytes) {
        return movingai::parseScenarios(bytes, grid->size);
    });
    if (!scenarios)
        return reportError(scenarios.error().inFile(arguments.inputs));
    OctileSearch search(grid->size, [&](Cell cell) { return grid->passable[grid->size.indexOf(cell)]; });
    ExitStatus status = Success;
    for (const movingai::Scenario& scenario : *scenarios) {
        const auto path = search.find(scenario.from, scenario.to);
        print(path ? QString::number(path->straightSteps + path->diagonalSteps * std::numbers::sqrt2, 'f', 5) : "inf");
        if (!path)
            status = AnswerIsNo;
    }
    return status;
}

} // namespace fuseyard::cli
