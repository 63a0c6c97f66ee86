#include "gamecore/analysis/validator.h"

#include "gamecore/base/indexing.h"

namespace fuseyard {

Validator::Validator(ContentPtr content, bool playedPeacefully)
    : m_content(std::move(content)), m_playedPeacefully(playedPeacefully), m_scripts(*m_content) {
    Q_ASSERT(m_content->options.peaceful);
    m_report.reach.resize(m_content->map.levels.size());
}

Content Validator::contentAsPlayed() const {
    Content played = *m_content;
    played.options.peaceful = m_playedPeacefully;
    return played;
}

std::vector<PlacedObject> Validator::objectsOn(int level) const {
    std::vector<PlacedObject> placed;
    for (const Object& object : *at(map().levels, level).objects) {
        const Prefab* prefab = findNamed(m_content->prefabs, object.prefab);
        if (prefab && !prefab->group.isEmpty())
            placed.push_back({object, *prefab, entityFor(*m_content, level, object, *prefab)});
    }
    return placed;
}

void Validator::add(Problem problem, Powers undoneBy) {
    constexpr int maxProblemsOfACode = 100;
    if (m_scripts.can(undoneBy)) {
        problem.severity = Problem::Warning;
        problem.code = "undecided";
        problem.message =
            phrase("%1 The map's scripts may change that, but the check does not run them.", problem.message);
        problem.fix = {};
    }
    int& count = m_countsByCode[problem.code];
    ++count;
    // The limit never hides the only error behind warnings of the same code.
    if (count <= maxProblemsOfACode || (problem.severity == Problem::Error && m_report.errorCount() == 0))
        m_report.problems.push_back(std::move(problem));
}

void Validator::removeUndecided(int level, const Box& place) {
    std::erase_if(m_report.problems, [&](const Problem& problem) {
        return problem.code == std::string_view("undecided") && problem.level == level && problem.place == place;
    });
}

void Validator::setReach(int level, std::shared_ptr<const Reach> reach) {
    at(m_report.reach, level) = std::move(reach);
}

ValidationReport Validator::finish() {
    std::ranges::stable_sort(m_report.problems, {}, &Problem::severity);
    return std::move(m_report);
}

} // namespace fuseyard
