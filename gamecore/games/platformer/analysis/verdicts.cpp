#include "gamecore/games/platformer/analysis/verdicts.h"

#include "gamecore/games/platformer/analysis/diagnosis/ending.h"

namespace fuseyard::platformer {
namespace {

bool mayReachAGoal(const ReachSearch& search) {
    for (int index = 0; index < countOf(search.level().interactables()); ++index)
        if (search.level().interactable(index).has<Goal>() && search.mayReach(index))
            return true;
    return false;
}

QString reasonForDoubt(const ReachSearch& search) {
    if (search.level().content().scripts)
        return phrase("no route to the goal was found, but the map's scripts may offer one that the search has missed");
    if (search.ranOutOfBudget())
        return phrase("the search stopped at its limit before it found a route to the goal");
    if (search.graph().stages().size() > 1)
        return phrase("no route to the goal was found, but the search does not try every way to use the keys, "
                      "switches, crates and abilities");
    return phrase("no route to the goal was found, but another character, a moving platform, a perfect jump, a "
                  "knock-back or a respawn may get a player there");
}

} // namespace

Solution verdictWithoutARoute(const ContentPtr& content, const World& world, const ReachSearch& search,
                              const Progress& progress) {
    const ReachUpperBound& bound = search.upperBound();
    if (!bound.undeclaredMechanics().isEmpty())
        return {Solution::Unknown,
                phrase("no route to a goal was found, but the search does not know how \"%1\" can move a player",
                       bound.undeclaredMechanics().front())};
    if (bound.scripts().can(winningPowers))
        return {Solution::Unknown,
                phrase("no route to a goal was found, but the map's scripts may offer another way to win")};
    if (std::ranges::none_of(search.level().interactables(), &Entity::has<Goal>))
        return {Solution::Impossible, phrase("the level has no goal")};
    if (mayReachAGoal(search))
        return {Solution::Unknown, reasonForDoubt(search)};
    const ReachSearch withEveryCharacter(content, world,
                                         {.characters = everyCharacter(*content), .objective = Objective()}, progress);
    if (mayReachAGoal(withEveryCharacter))
        return {Solution::Unknown,
                phrase("the goal is out of reach for the first character, but perhaps not for another")};
    std::vector<Box> goals;
    for (const Entity& entity : search.level().interactables())
        if (entity.has<Goal>())
            goals.push_back(entity.body().box());
    const MapLinks links(*content);
    FineBound fine(withEveryCharacter.upperBound(), links, richestSituation(*content, links));
    Obstruction why = ObstructionFinder(withEveryCharacter, links, fine, {}, progress).explain(goals);
    return {.verdict = Solution::Impossible,
            .reason = phrase("the goal is out of reach: %1", why.reason),
            .blockers = std::move(why.blockers)};
}

Solution verdictWithoutATour(const Content& content, const LevelTour& tour, const Progress& progress) {
    std::optional<NoEnding> proof =
        ScriptEffects(content).can(endingPowers) ? std::nullopt : proveNoEnding(content, progress);
    if (proof && proof->obstruction.reason.isEmpty())
        return {Solution::Impossible, phrase("players can reach no goal that wins the adventure")};
    if (proof)
        return {.verdict = Solution::Impossible,
                .reason = phrase("players cannot get on from the level \"%1\": %2",
                                 excerpt(at(content.map.levels, proof->level).name), proof->obstruction.reason),
                .blockers = std::move(proof->obstruction.blockers)};
    const Level& furthest = at(content.map.levels, tour.visits().back()->level());
    return {Solution::Unknown,
            phrase("no route through the whole adventure was found, but there may be one: the search "
                   "got as far as the level \"%1\"",
                   excerpt(furthest.name))};
}

} // namespace fuseyard::platformer
