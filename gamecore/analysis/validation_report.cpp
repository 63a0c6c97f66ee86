#include "gamecore/analysis/validation_report.h"

#include "gamecore/analysis/game_analysis.h"
#include "gamecore/analysis/resource_checks.h"
#include "gamecore/analysis/script_checks.h"
#include "gamecore/analysis/validator.h"
#include "gamecore/base/indexing.h"

namespace fuseyard {

QString messageWithLevel(const Map& map, const Problem& problem) {
    // The map may have lost levels since it was checked.
    if (map.levels.size() <= 1 || problem.level >= countOf(map.levels))
        return problem.message;
    const QString& name = at(map.levels, problem.level).name;
    return phrase("%1: %2", name.isEmpty() ? phrase("Level %1", problem.level + 1) : excerpt(name), problem.message);
}

ValidationReport validateMap(const Map& map, const PlayOptions& options, const Progress& progress) {
    PlayOptions peacefulOptions = options;
    peacefulOptions.peaceful = true;
    const Result<ContentPtr> content = buildContent(map, peacefulOptions);
    if (!content) {
        const QString message = phrase("The map cannot be played: %1", content.error().toString());
        return {.problems = {{.severity = Problem::Error, .code = "unplayable", .message = message}}};
    }
    const GameAnalysis& analysis = analysisOf(map.game);
    Validator validator(*content, options.peaceful);
    checkArtAndMusic(validator);
    checkSettings(validator);
    checkScripts(validator);
    for (int level = 0; level < countOf(map.levels); ++level) {
        checkObjects(validator, level);
        for (int layer = analysis.gameLayerCount(); layer < countOf(at(map.levels, level).layers); ++layer) {
            progress.report(0, 1);
            checkTiles(validator, level, layer);
        }
    }
    analysis.validate(validator, progress);
    return validator.finish();
}

} // namespace fuseyard
