#include "gamecore/generation/generate.h"

namespace fuseyard::generation {
namespace {

constexpr int mostCandidates = 60;

/// Remembers why candidates were rejected, to explain a recipe that none of them met.
class Rejections {
public:
    void addProblem(const QString& message) { m_problem = message; }
    void addDifficulty(int difficulty) { m_difficulties.insert(difficulty); }

    Diagnostic explain(const Recipe& recipe) const {
        const QString settings = phrase("with these parts in %1 by %2 cells", recipe.size.width, recipe.size.height);
        if (!m_difficulties.empty() && *m_difficulties.rbegin() < recipe.difficulty)
            return {phrase("difficulty %1 cannot be met %2, where the hardest map had difficulty %3", recipe.difficulty,
                           settings, *m_difficulties.rbegin()),
                    phrase("Choose a lower difficulty, more parts or a larger size")};
        if (!m_difficulties.empty() && *m_difficulties.begin() > recipe.difficulty)
            return {phrase("difficulty %1 cannot be met %2, where the easiest map had difficulty %3", recipe.difficulty,
                           settings, *m_difficulties.begin()),
                    phrase("Choose a higher difficulty, other parts or a larger size")};
        const QString cause = phrase("no playable map of difficulty %1 was found %2", recipe.difficulty, settings);
        return {m_problem.isEmpty() ? cause : phrase("%1. The last one had this problem: %2", cause, m_problem),
                phrase("Choose another seed, more parts or a larger size")};
    }

private:
    QString m_problem;
    std::set<int> m_difficulties;
};

GeneratedMap firstGoodCandidate(const Recipe& recipe, const Progress& progress) {
    const Generator& generator = *findGenerator(recipe.mode);
    Dice dice(recipe.seed);
    Rejections rejections;
    for (int index = 0; index < mostCandidates; ++index) {
        // Most first candidates are good, so each candidate takes half of the progress that is left.
        Progress remaining = progress;
        for (int earlier = 0; earlier < index; ++earlier)
            remaining = remaining.step(1, 2);
        const Progress share = remaining.step(0, 2);
        share.report(0, 1);
        std::optional<Map> map = generator.propose(recipe, dice);
        if (!map)
            continue;
        const ValidationReport report = validateMap(*map, {}, share.step(0, 2));
        if (!report.problems.empty()) {
            rejections.addProblem(messageWithLevel(*map, report.problems.front()));
            continue;
        }
        const Rating rating = generator.rate(*map, report, std::nullopt);
        rejections.addDifficulty(rating.difficulty());
        if (rating.difficulty() == recipe.difficulty && (!generator.hasGoal() || solverWins(*map, share.step(1, 2))))
            return {*std::move(map), recipe, rating, index + 1};
    }
    throw DiagnosticError(rejections.explain(recipe));
}

} // namespace

Result<GeneratedMap> generateMap(const Recipe& recipe, const Progress& progress) {
    return catchDiagnostic({}, [&] { return firstGoodCandidate(valueOrThrow(completed(recipe)), progress); });
}

bool solverWins(const Map& map, const Progress& progress) {
    constexpr std::uint32_t usualSeed = 1;
    const Result<ContentPtr> content = buildContent(map);
    return content && solve(*content, usualSeed, progress).verdict == Solution::Solved;
}

} // namespace fuseyard::generation
