#include "gamecore/games/platformer/analysis/diagnosis/interactable_check.h"

#include "gamecore/analysis/problem_fixes.h"
#include "gamecore/games/platformer/analysis/diagnosis/level_repair.h"
#include "gamecore/games/platformer/analysis/solving/script_search.h"
#include "gamecore/games/platformer/team_components.h"
#include "gamecore/nav/grid_search.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {
namespace {

/// Checks the interactables of one level.
class InteractableCheck {
public:
    InteractableCheck(Validator& validator, const JumpReach& reach, const Progress& progress)
        : m_validator(validator), m_reach(reach), m_search(reach.search()), m_level(m_search.level()),
          m_levelIndex(m_level.content().firstLevel), m_characters(charactersOf(m_level.content())),
          m_objects(validator.objectsOn(m_levelIndex)), m_progress(progress) {}

    /// An entity does not know which object it came from, so they are matched by their place and their prefab.
    void run() {
        std::map<std::tuple<Fixed, Fixed, int>, int> indices;
        const auto keyOf = [](const Entity& entity) {
            return std::tuple(entity.body().x, entity.body().y, entity.prefab);
        };
        for (int index = 0; index < countOf(m_level.interactables()); ++index)
            indices.try_emplace(keyOf(m_level.interactable(index)), index);
        const std::vector<int> scripted = reachedWithScripts(m_reach.firstVisit(), doubtfulInteractables(), m_progress);
        // The goals come first, because only the first few problems get a long explanation.
        std::vector<std::pair<const PlacedObject*, int>> matches;
        for (const PlacedObject& placed : m_objects) {
            const auto found = indices.find(keyOf(placed.entity));
            if (found != indices.end() && std::ranges::count(scripted, found->second) == 0)
                matches.emplace_back(&placed, found->second);
        }
        std::ranges::stable_partition(matches, [this](const auto& match) { return m_level.isExit(match.second); });
        for (const auto& [placed, interactable] : matches)
            check(*placed, interactable);
    }

private:
    std::vector<int> doubtfulInteractables() const {
        std::vector<int> doubts;
        for (int index = 0; index < countOf(m_level.interactables()); ++index) {
            const auto hasRoute = [&](int character) { return m_reach.hasRoute(index, character); };
            if (m_reach.mayReach(index) && std::ranges::none_of(everyCharacter(m_level.content()), hasRoute))
                doubts.push_back(index);
        }
        return doubts;
    }

    /// Explaining takes a search of its own, so items get it only on levels that have locks or their like.
    Obstruction obstructionOf(const PlacedObject& placed, int interactable) {
        constexpr int mostExplanations = 6;
        const bool opensTheWay = m_level.isExit(interactable) || placed.entity.hasAny<Key, PowerUp>();
        if (m_explanations >= mostExplanations || (!opensTheWay && !m_level.hasMechanisms()))
            return {};
        ++m_explanations;
        if (!m_finder) {
            m_links.emplace(m_level.content());
            m_bound.emplace(m_search.upperBound(), *m_links, richestSituation(m_level.content(), *m_links));
            m_finder.emplace(m_search, *m_links, *m_bound, FineBound::Query(), m_progress);
        }
        return opensTheWay ? m_finder->explain({placed.box()}) : m_finder->blameBlocks({placed.box()});
    }

    std::vector<std::pair<Object, Box>> objectsOf(std::span<const Entity> entities) const {
        std::vector<std::pair<Object, Box>> objects;
        for (const Entity& entity : entities)
            for (const PlacedObject& placed : m_objects)
                if (placed.entity.body() == entity.body() && placed.entity.prefab == entity.prefab)
                    objects.emplace_back(placed.object, placed.box());
        return objects;
    }

    void check(const PlacedObject& placed, int interactable) {
        QStringList ableCharacters;
        for (int character = 0; character < countOf(m_characters); ++character)
            if (m_reach.hasRoute(interactable, character))
                ableCharacters << at(m_characters, character)->label;
        const bool suitsEveryone = ableCharacters.size() == countOf(m_characters);
        if (suitsEveryone && (!placed.entity.has<Goal>() || m_reach.hasRoute(interactable, JumpGraph::anyCharacter)))
            return;

        const QString& label = placed.prefab.label;
        Problem problem{.severity = Problem::Warning,
                        .level = m_levelIndex,
                        .place = placed.box(),
                        .fix = moveIntoReachFix(placed)};
        RepairRequest request{m_validator.map(), m_validator.content().options, m_levelIndex, placed.object,
                              placed.box()};
        Powers undoneBy;
        if (suitsEveryone) {
            problem.code = "needs-special";
            problem.message =
                phrase("%1: every route to it that was found needs a special attack, which bots do not use.", label);
        } else if (!ableCharacters.isEmpty()) {
            problem.code = "needs-special";
            problem.message = phrase("%1: a route to it was found only with the special of %2.", label,
                                     ableCharacters.join(phrase(" or ")));
        } else if (m_reach.mayReach(interactable)) {
            problem.code = "undecided";
            problem.message = phrase("%1: no route to it was found, but %2.", label, reasonForDoubt());
        } else {
            problem.code = "unreachable";
            Obstruction why = obstructionOf(placed, interactable);
            problem.message = why.reason.isEmpty()
                                  ? phrase("%1 is out of every player's reach.", label)
                                  : phrase("%1 is out of every player's reach: %2.", label, why.reason);
            problem.blockers = std::move(why.blockers);
            request.blocks = objectsOf(why.blocks);
            request.openers = objectsOf(why.openers);
            if (placed.entity.hasAny<Goal, TeamFlag>()) {
                problem.severity = Problem::Error;
                undoneBy = winningPowers;
            }
        }
        problem.findFixes = [request](const Progress& progress) { return findRepairs(request, progress); };
        m_validator.add(std::move(problem), undoneBy);
    }

    QString reasonForDoubt() const {
        const QStringList& undeclared = m_search.upperBound().undeclaredMechanics();
        if (!undeclared.isEmpty())
            return phrase("the search does not know how \"%1\" can move a player", undeclared.front());
        const ScriptEffects& scripts = m_validator.scripts();
        if (scripts.can(~(Power::Heals | Power::ChangesExits)) || !scripts.openedBlocks.empty())
            return phrase("the map's scripts, which the search tries only briefly, may get a player there");
        if (m_search.graph().stages().size() > 1)
            return phrase("the search does not try every way to use the keys, switches, crates and abilities");
        const QString means = m_level.platforms().empty()
                                  ? phrase("a perfect jump, a knock-back or a respawn may get a player there")
                                  : phrase("a moving platform, a perfect jump or a knock-back may get a player there");
        return m_search.ranOutOfBudget() ? phrase("the search stopped at its limit, and %1", means) : means;
    }

    /// A pick-up may go anywhere that every character can get to. Anything else needs a floor, with room above it.
    bool isGoodPlaceFor(const PlacedObject& placed, Cell cell) const {
        if (placed.entity.hasAny<Item, Key, PowerUp>())
            return m_reach.shadeOf(cell) == Reach::Shade::Reached;
        const JumpGraph& graph = m_search.graph();
        return graph.hasStood(cell, JumpGraph::anyCharacter) && graph.witnessOf(cell - Cell{0, 1}) &&
               m_search.upperBound().surfaces().at(cell).hasFloor;
    }

    Problem::Fix moveIntoReachFix(const PlacedObject& placed) {
        // A search may visit every cell, and no more problems of one code than this are listed.
        constexpr int maxSearches = 100;
        ++m_searches;
        if (m_searches > maxSearches)
            return {};
        const Box box = placed.box();
        const auto isGoodPlace = [&](Cell cell) { return isGoodPlaceFor(placed, cell); };
        const auto cell = nearestCell(m_level.size(), cellAt(box.centre()), isGoodPlace);
        if (!cell)
            return {};
        const Vec offset{boxOf(*cell).centre().x - box.centre().x, boxOf(*cell).bottom() - box.bottom()};
        return moveObjectFix(phrase("Move it into reach"), m_validator.map(), m_levelIndex, placed.object, offset);
    }

    Validator& m_validator;
    const JumpReach& m_reach;
    const ReachSearch& m_search;
    const SearchLevel& m_level;
    int m_levelIndex;
    std::vector<const Prefab*> m_characters;
    std::vector<PlacedObject> m_objects;
    const Progress& m_progress;
    std::optional<MapLinks> m_links; ///< These three are made for the first explanation.
    std::optional<FineBound> m_bound;
    std::optional<ObstructionFinder> m_finder;
    int m_explanations = 0;
    int m_searches = 0;
};

} // namespace

void checkInteractables(Validator& validator, const JumpReach& reach, const Progress& progress) {
    InteractableCheck(validator, reach, progress).run();
}

} // namespace fuseyard::platformer
