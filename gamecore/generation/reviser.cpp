#include "gamecore/generation/reviser.h"

#include "gamecore/formats/builtin.h"
#include "gamecore/generation/confinement.h"
#include "gamecore/generation/generate.h"
#include "gamecore/generation/map_builder.h"
#include "gamecore/rules/game.h"

namespace fuseyard::generation {
namespace {

Map levelAlone(Map map, int level) {
    map.levels = {Level(at(map.levels, level))};
    return map;
}

bool concernsReach(const Problem& problem) {
    const std::string_view code = problem.code;
    return code == "unreachable" || code == "undecided" || code == "no-spawn";
}

bool isProvenBlock(const Problem& problem) {
    return problem.severity == Problem::Error && concernsReach(problem);
}

} // namespace

QString playedModeOf(const Map& map) {
    const Game* game = findGame(map.game);
    return map.mode.isEmpty() && game ? game->defaultMode(map).name : map.mode;
}

Reviser::Reviser(const Map& map, const Steering& steering, const Generator& generator, const Progress& progress)
    : m_map(map), m_steering(steering), m_generator(generator), m_dice(steering.seed),
      m_report(validateMap(map, {}, progress)), m_rating(generator.rate(map, m_report, steering.level)) {
    if (map.levels.size() == 1 || !generator.levelsStandAlone())
        return;
    ValidationReport alone = validateMap(levelAlone(map, steering.level), {}, progress.step(1, 1));
    if (std::ranges::none_of(alone.problems, concernsReach))
        m_reportAlone = std::move(alone);
}

CellSet Reviser::cellsToVary(Change change) {
    return m_generator.cellsToVary(m_map, m_steering.level, m_report, change, m_dice);
}

std::optional<Version> Reviser::propose(CellSet cells, int difficulty, const Progress& progress,
                                        const std::function<bool(const Version&)>& isWanted) {
    progress.report(0, 1);
    cells.remove(m_steering.locked);
    if (cells.isEmpty())
        return std::nullopt;
    const Recipe recipe{
        .game = m_map.game, .mode = playedModeOf(m_map), .difficulty = difficulty, .parts = m_steering.parts};
    std::optional<Map> map = m_generator.proposeCells(m_map, m_steering.level, cells, recipe, m_dice);
    if (!map)
        return std::nullopt;
    confineChanges(*map, m_map, m_steering.level, cells);
    if (map->levels == m_map.levels)
        return std::nullopt;
    m_hasProposed = true;
    if (m_reportAlone && !isNoWorse(checkAndPrune(*map, cells, true, progress.step(0, 4)), *m_reportAlone))
        return std::nullopt;
    const ValidationReport report = checkAndPrune(*map, cells, false, progress.step(1, 4));
    if (!isNoWorse(report, m_report))
        return std::nullopt;
    Version version{*map, m_generator.rate(*map, report, m_steering.level)};
    if (!isWanted(version))
        return std::nullopt;
    if (m_generator.hasGoal())
        version.isStillUnsolved = !solverWins(*map, progress.step(2, 4));
    if (version.isStillUnsolved && wasSolved(progress.step(3, 4))) {
        m_lastRejection = phrase("The solver could no longer win the map");
        return std::nullopt;
    }
    return version;
}

QString Reviser::withReason(const QString& cause) const {
    if (!m_hasProposed)
        return phrase("%1, because there is too little room beside what must stay, such as spawn points, goals, keys "
                      "and locked areas",
                      cause);
    if (m_lastRejection.isEmpty())
        return cause;
    QString reason = m_lastRejection;
    if (reason.endsWith(u'.'))
        reason.chop(1);
    return phrase("%1. The last try had this problem: %2", cause, reason);
}

ValidationReport Reviser::checkAndPrune(Map& candidate, const CellSet& cells, bool isAlone, const Progress& progress) {
    const int level = m_steering.level;
    const auto check = [&] { return validateMap(isAlone ? levelAlone(candidate, level) : candidate, {}, progress); };
    ValidationReport report = check();
    if (std::ranges::any_of(report.problems, isProvenBlock))
        return report;
    const std::vector<Prefab> prefabs = valueOrThrow(builtin::prefabsFor(candidate));
    const auto isStranded = [&](const Object& object) {
        const Cell cell = cellOfObject(candidate, prefabs, object);
        const auto namesIt = [&](const Problem& problem) {
            return concernsReach(problem) && (isAlone || problem.level == level) &&
                   cellAt(problem.place.centre()) == cell;
        };
        return cells.contains(cell) && std::ranges::any_of(report.problems, namesIt) &&
               m_generator.mayRemove(candidate, object);
    };
    std::vector<Object> objects = *at(candidate.levels, level).objects;
    if (std::erase_if(objects, isStranded) == 0)
        return report;
    at(candidate.levels, level).objects.edit() = std::move(objects);
    confineChanges(candidate, m_map, level, cells);
    return check();
}

bool Reviser::isNoWorse(const ValidationReport& report, const ValidationReport& before) {
    for (const Problem& problem : report.problems) {
        const auto isAlike = [&](const Problem& other) {
            return other.level == problem.level && other.severity == problem.severity &&
                   qstrcmp(other.code, problem.code) == 0;
        };
        // Where the goal cannot be reached, neither can the new things behind the same obstacle.
        const bool isExcused = concernsReach(problem) && problem.severity == Problem::Warning &&
                               std::ranges::any_of(report.problems, isProvenBlock);
        if (!isExcused &&
            std::ranges::count_if(report.problems, isAlike) > std::ranges::count_if(before.problems, isAlike)) {
            m_lastRejection = problem.message;
            return false;
        }
    }
    return true;
}

bool Reviser::wasSolved(const Progress& progress) {
    if (!m_wasSolved)
        m_wasSolved = solverWins(m_map, progress);
    return *m_wasSolved;
}

} // namespace fuseyard::generation
