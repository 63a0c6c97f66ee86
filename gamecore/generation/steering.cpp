#include "gamecore/generation/steering.h"

#include "gamecore/generation/confinement.h"
#include "gamecore/generation/generate.h"
#include "gamecore/map/layer_tree.h"
#include "gamecore/rules/game.h"

namespace fuseyard::generation {
namespace {

constexpr int mostFillDrafts = 24;
constexpr int draftsPerVersion = 6;
/// The change of the score from which a version counts as easier or harder.
constexpr int noticeableScore = 15;

QString playedModeOf(const Map& map) {
    const Game* game = findGame(map.game);
    return map.mode.isEmpty() && game ? game->defaultMode(map).name : map.mode;
}

const Generator& requiredGenerator(const Map& map) {
    const Generator* generator = generatorFor(map);
    if (!generator)
        throwAtLine(0, phrase("nothing can be generated for the mode \"%1\"", excerpt(playedModeOf(map))));
    return *generator;
}

/// Drafts parts of one level again, and rejects the drafts that are worse than the level.
class Reviser {
public:
    Reviser(const Map& map, const Steering& steering, const Progress& progress)
        : m_map(map), m_steering(steering), m_generator(requiredGenerator(map)), m_dice(steering.seed),
          m_report(validateMap(map, {}, progress)), m_rating(m_generator.rate(map, m_report, steering.level)),
          m_wasSolved(m_generator.hasGoal() && m_report.errorCount() == 0 && solverWins(map, progress)) {}

    const Rating& originalRating() const { return m_rating; }
    int wantedDifficulty() const { return m_steering.difficulty.value_or(m_rating.difficulty()); }

    CellSet cellsToVary(Change change) {
        return m_generator.cellsToVary(m_map, m_steering.level, m_report, change, m_dice);
    }

    /// `isWanted` is asked before the solver, which takes the longest.
    std::optional<Version> draft(CellSet cells, int difficulty, const Progress& progress,
                                 const std::function<bool(const Version&)>& isWanted) {
        progress.report(0, 1);
        cells.remove(m_steering.locked);
        if (cells.isEmpty())
            return std::nullopt;
        const Recipe recipe{
            .game = m_map.game, .mode = playedModeOf(m_map), .difficulty = difficulty, .parts = m_steering.parts};
        std::optional<Map> map = m_generator.redraft(m_map, m_steering.level, cells, recipe, m_dice);
        if (!map)
            return std::nullopt;
        confineChanges(*map, m_map, m_steering.level, cells);
        if (map->levels == m_map.levels)
            return std::nullopt;
        const ValidationReport report = validateMap(*map, {}, progress.step(0, 2));
        if (const Problem* problem = newProblemIn(report)) {
            m_lastRejection = problem->message;
            return std::nullopt;
        }
        Version version{*map, m_generator.rate(*map, report, m_steering.level)};
        if (!isWanted(version))
            return std::nullopt;
        if (m_generator.hasGoal())
            version.isStillUnsolved = report.errorCount() > 0 || !solverWins(*map, progress.step(1, 2));
        if (version.isStillUnsolved && m_wasSolved) {
            m_lastRejection = phrase("The solver could no longer win the map");
            return std::nullopt;
        }
        return version;
    }

    /// Returns `cause`, followed by what was wrong with the last draft.
    QString withLastRejection(const QString& cause) const {
        if (m_lastRejection.isEmpty())
            return cause;
        QString reason = m_lastRejection;
        if (reason.endsWith(u'.'))
            reason.chop(1);
        return phrase("%1. The last try had this problem: %2", cause, reason);
    }

private:
    /// Returns a problem of which the report has more, by code and level, than the original map had.
    const Problem* newProblemIn(const ValidationReport& report) const {
        for (const Problem& problem : report.problems) {
            const auto isAlike = [&](const Problem& other) {
                return other.level == problem.level && other.severity == problem.severity &&
                       qstrcmp(other.code, problem.code) == 0;
            };
            if (std::ranges::count_if(report.problems, isAlike) > std::ranges::count_if(m_report.problems, isAlike))
                return &problem;
        }
        return nullptr;
    }

    const Map& m_map;
    const Steering& m_steering;
    const Generator& m_generator;
    Dice m_dice;
    ValidationReport m_report;
    Rating m_rating;
    bool m_wasSolved;
    QString m_lastRejection;
};

void requireUnlocked(const Map& map, CellSet cells, const Steering& steering) {
    const Level& level = at(map.levels, steering.level);
    Q_ASSERT(cells.size() == level.size);
    cells.remove(steering.locked);
    if (cells.isEmpty())
        throwAtLine(0, phrase("all of that area is locked"), phrase("Unlock a part of it first"));
    const auto isSolid = [](const Layer& layer) { return layer.solid; };
    const auto isOpen = [&](const Layer& layer) { return layer.solid && !stateOf(level, layer).locked; };
    if (std::ranges::any_of(level.layers, isSolid) && std::ranges::none_of(level.layers, isOpen))
        throwAtLine(0, phrase("all solid layers of the level are locked"), phrase("Unlock one of them first"));
}

Version bestFill(const Map& map, const CellSet& cells, const Steering& steering, const Progress& progress) {
    requireUnlocked(map, cells, steering);
    Reviser reviser(map, steering, progress.step(0, mostFillDrafts));
    // A map that could not be won may be mended by the fill, so a draft that mends it is worth some more tries.
    constexpr int mostMendingDrafts = 8;
    std::optional<Version> unsolved;
    for (int index = 0; index < mostFillDrafts && (!unsolved || index < mostMendingDrafts); ++index) {
        std::optional<Version> version = reviser.draft(
            cells, reviser.wantedDifficulty(), progress.step(index, mostFillDrafts), [](auto&) { return true; });
        if (version && !version->isStillUnsolved)
            return *std::move(version);
        if (version && !unsolved)
            unsolved = std::move(version);
    }
    if (!unsolved)
        throwAtLine(
            0, reviser.withLastRejection(phrase("nothing was found that fits this area and keeps the level playable")),
            phrase("Select a larger area, lock less of it, or allow more parts"));
    return *std::move(unsolved);
}

Diagnostic noVersionFound(Change change, const Reviser& reviser) {
    const int difficulty = reviser.originalRating().difficulty();
    const QString remedy = phrase("Lock less of it, or allow more parts");
    if (change == Change::Easier)
        return {
            phrase("no easier version of this level was found, and it has difficulty %1 of %2", difficulty, hardest),
            difficulty == easiest ? QString() : remedy};
    if (change == Change::Harder)
        return {
            phrase("no harder version of this level was found, and it has difficulty %1 of %2", difficulty, hardest),
            difficulty == hardest ? QString() : remedy};
    return {reviser.withLastRejection(phrase("no variation was found that keeps the level playable")), remedy};
}

Versions findVersions(const Map& map, Change change, int count, const Steering& steering, const Progress& progress) {
    requireUnlocked(map, CellSet(at(map.levels, steering.level).size).inverted(), steering);
    Reviser reviser(map, steering, progress.step(0, count + 1));
    Versions found{reviser.originalRating(), {}};
    const int direction = change == Change::Variation ? 0 : (change == Change::Harder ? 1 : -1);
    const auto isWanted = [&](const Version& version) {
        const auto isSame = [&](const Version& other) { return other.map.levels == version.map.levels; };
        const int gain = (version.rating.score - found.original.score) * direction;
        return (direction == 0 || gain >= noticeableScore) && std::ranges::none_of(found.versions, isSame);
    };
    const int mostDrafts = count * draftsPerVersion;
    for (int index = 0; index < mostDrafts && countOf(found.versions) < count; ++index) {
        // Only a part of the level changes, so every other draft takes two steps to move the whole by one.
        const int aim = found.original.difficulty() + direction * (1 + index % 2);
        const int difficulty = direction == 0 ? reviser.wantedDifficulty() : std::clamp(aim, easiest, hardest);
        const Progress share = progress.step(countOf(found.versions) + 1, count + 1);
        if (std::optional<Version> version = reviser.draft(reviser.cellsToVary(change), difficulty, share, isWanted))
            found.versions.push_back(*std::move(version));
    }
    if (found.versions.empty())
        throw DiagnosticError(noVersionFound(change, reviser));
    return found;
}

} // namespace

const Generator* generatorFor(const Map& map) {
    const QString mode = playedModeOf(map);
    return generatedModes(map.game).contains(mode) ? findGenerator(mode) : nullptr;
}

Result<Version> fillCells(const Map& map, const CellSet& cells, const Steering& steering, const Progress& progress) {
    return catchDiagnostic({}, [&] { return bestFill(map, cells, steering, progress); });
}

Result<Versions> varyLevel(const Map& map, Change change, int count, const Steering& steering,
                           const Progress& progress) {
    Q_ASSERT(count > 0);
    return catchDiagnostic({}, [&] { return findVersions(map, change, count, steering, progress); });
}

} // namespace fuseyard::generation
