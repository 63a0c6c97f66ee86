#include "gamecore/games/platformer/analysis/platformer_analysis.h"

#include "gamecore/analysis/validator.h"
#include "gamecore/games/platformer/analysis/hero_navigation.h"
#include "gamecore/games/platformer/analysis/link_checks.h"
#include "gamecore/games/platformer/analysis/mechanics.h"
#include "gamecore/games/platformer/analysis/placement_checks.h"
#include "gamecore/games/platformer/analysis/reach_checks.h"
#include "gamecore/games/platformer/analysis/solver.h"

namespace fuseyard::platformer {

ComponentPowers Analysis::componentPowers(const QString& name) const {
    const ComponentMechanic* mechanic = findMechanic(name);
    return mechanic ? mechanic->scriptPowers : ComponentPowers();
}

void Analysis::validate(Validator& validator, const Progress& progress) const {
    const int levels = countOf(validator.map().levels);
    std::vector<bool> hasStart;
    for (int level = 0; level < levels; ++level) {
        const ContentPtr content = withFirstLevel(validator.content(), level);
        const MapLinks links(*content);
        hasStart.push_back(checkPlacement(validator, *content, links, progress));
        checkLinks(validator, *content, links);
    }
    checkReach(validator, hasStart, progress);
}

Solution Analysis::solve(const ContentPtr& content, std::uint32_t seed, const Progress& progress) const {
    return solveForOnePlayer(content, seed, progress);
}

BotNavigationPtr Analysis::navigation(const ContentPtr& content, const Progress& progress) const {
    return buildNavigation(content, progress);
}

} // namespace fuseyard::platformer
