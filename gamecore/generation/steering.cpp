#include "gamecore/generation/steering.h"

#include "gamecore/generation/reviser.h"
#include "gamecore/map/layer_tree.h"

namespace fuseyard::generation {
namespace {

constexpr int mostFillCandidates = 24;
constexpr int candidatesPerVersion = 6;
/// The change of the score from which a version counts as easier or harder.
constexpr int noticeableScore = 15;
/// A larger change is offered only if no smaller one is found.
constexpr int largestUsualGain = 150;

const Generator& requiredGenerator(const Map& map) {
    const Generator* generator = generatorFor(map);
    if (!generator)
        throwAtLine(0, phrase("nothing can be generated for the mode \"%1\"", excerpt(playedModeOf(map))));
    return *generator;
}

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
    Reviser reviser(map, steering, requiredGenerator(map), progress.step(0, mostFillCandidates));
    // A map that could not be won may be mended by the fill, so a candidate that mends it is worth some more tries.
    constexpr int mostMendingCandidates = 16;
    std::optional<Version> unsolved;
    for (int index = 0; index < mostFillCandidates && (!unsolved || index < mostMendingCandidates); ++index) {
        std::optional<Version> version = reviser.propose(
            cells, reviser.wantedDifficulty(), progress.step(index, mostFillCandidates), [](auto&) { return true; });
        if (version && !version->isStillUnsolved)
            return *std::move(version);
        if (version && !unsolved)
            unsolved = std::move(version);
    }
    if (!unsolved)
        throwAtLine(0, reviser.withReason(phrase("nothing was found that fits this area and keeps the level playable")),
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
    return {reviser.withReason(phrase("no variation was found that keeps the level playable")), remedy};
}

Versions findVersions(const Map& map, Change change, int count, const Steering& steering, const Progress& progress) {
    requireUnlocked(map, CellSet(at(map.levels, steering.level).size).inverted(), steering);
    Reviser reviser(map, steering, requiredGenerator(map), progress.step(0, count + 1));
    Versions found{reviser.originalRating(), {}};
    const int direction = change == Change::Variation ? 0 : (change == Change::Harder ? 1 : -1);
    const int score = found.original.score;
    if ((change == Change::Harder && score >= 100 * hardest) || (change == Change::Easier && score <= 100 * easiest))
        throw DiagnosticError(noVersionFound(change, reviser));
    int mostGain = largestUsualGain;
    const auto isWanted = [&](const Version& version) {
        const auto isSame = [&](const Version& other) { return other.map.levels == version.map.levels; };
        const int gain = (version.rating.score - score) * direction;
        return (direction == 0 || (gain >= noticeableScore && gain <= mostGain)) &&
               std::ranges::none_of(found.versions, isSame);
    };
    const int mostCandidates = count * candidatesPerVersion;
    for (int index = 0; index < mostCandidates && countOf(found.versions) < count; ++index) {
        // Only a part of the level changes, so every other candidate takes two steps to move the whole by one.
        if (index >= mostCandidates / 2 && found.versions.empty())
            mostGain = std::numeric_limits<int>::max();
        const int aim = found.original.difficulty() + direction * (1 + index % 2);
        const int difficulty = direction == 0 ? reviser.wantedDifficulty() : std::clamp(aim, easiest, hardest);
        const Progress share = progress.step(countOf(found.versions) + 1, count + 1);
        if (std::optional<Version> version = reviser.propose(reviser.cellsToVary(change), difficulty, share, isWanted))
            found.versions.push_back(*std::move(version));
    }
    if (found.versions.empty())
        throw DiagnosticError(noVersionFound(change, reviser));
    std::ranges::stable_sort(found.versions, {}, [&](const Version& each) { return each.rating.score * direction; });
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
