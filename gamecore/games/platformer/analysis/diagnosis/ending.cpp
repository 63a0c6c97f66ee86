#include "gamecore/games/platformer/analysis/diagnosis/ending.h"

#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/rules/adventure_state.h"
#include "gamecore/rules/game.h"

#include <ranges>
#include <set>

namespace fuseyard::platformer {
namespace {

/// Gathers what players may get to in a whole adventure.
class AdventureBound {
public:
    AdventureBound(const Content& content, const Progress& progress)
        : m_content(content), m_links(content), m_progress(progress) {
        m_entered[content.firstLevel].beginsAtSpawns = true;
    }

    /// Makes it count the keys that players must spend on their way. That takes a search for each lock.
    void countSpentKeys() { m_tolls.emplace(m_content.firstLevel); }

    /// Lets players begin with the inventory, and with all worked that lies on the levels up to `lastLevel`.
    void assumeArrival(int lastLevel, const Inventory& inventory) {
        Q_ASSERT(!m_links.leadsTo(m_content.firstLevel, lastLevel));
        m_brought = inventory;
        for (const Entity& entity : m_content.placed)
            if (!entity.hasAny<Key, PowerUp>() && m_links.leadsTo(entity.body().level, lastLevel))
                m_reached.insert(&entity);
    }

    /// Returns whether a goal that wins may be reached.
    bool run() {
        for (bool hasGrown = true; hasGrown && !m_mayWin;) {
            hasGrown = false;
            for (const auto& [level, entry] : m_entered)
                hasGrown |= !m_mayWin && search(level);
        }
        return m_mayWin;
    }

    /// It blames the last exit that would lead somewhere new.
    NoEnding explain() const {
        for (const auto& [level, situation] : std::views::reverse(m_entered)) {
            const ContentPtr content = withFirstLevel(m_content, level);
            std::vector<Box> exits;
            for (const Entity* target : targetsOn(level))
                if (!m_reached.contains(target) && leadsSomewhereNew(*target))
                    exits.push_back(target->body().box());
            if (exits.empty() || !SearchLevel::isSearchable(*content))
                continue;
            const ReachSearch search(content, soloWorld(*content, 1),
                                     {.places = situation.beginsAtSpawns ? std::vector<Box>() : situation.doorsIn,
                                      .characters = everyCharacter(*content)},
                                     m_progress);
            const MapLinks links(*content);
            FineBound bound(search.upperBound(), links, situation);
            return {ObstructionFinder(search, links, bound, {}, m_progress).explain(exits), level, exits.front()};
        }
        return {.obstruction = {}, .level = m_content.firstLevel};
    }

private:
    const Entity* otherEndOf(const Entity& door) const {
        for (const auto& [entrance, exit] : m_links.doorways())
            if (entrance->body() == door.body() && exit->body().level != door.body().level)
                return exit;
        return nullptr;
    }

    bool leadsSomewhereNew(const Entity& exit) const {
        if (exit.has<Goal>())
            return !m_entered.contains(levelAfter(m_content, exit).value_or(-1));
        return exit.has<Door>() && otherEndOf(exit) != nullptr && !m_entered.contains(otherEndOf(exit)->body().level);
    }

    std::vector<const Entity*> targetsOn(int level) const {
        std::vector<const Entity*> targets;
        for (const Entity& entity : m_content.placed)
            if (entity.body().level == level && entity.hasAny<Goal, Door, Key, PowerUp, Switch, Plate, Boss>())
                targets.push_back(&entity);
        return targets;
    }

    Supplies suppliesFor(const Content& content) const {
        const std::vector<const Entity*> finds(m_reached.begin(), m_reached.end());
        Supplies supplies = suppliesFrom(content, m_links, finds);
        std::ranges::transform(supplies.keys, m_brought.keys, supplies.keys.begin(), std::plus());
        const KeyCounts spent = m_tolls ? m_tolls->spentBefore(content.firstLevel) : KeyCounts();
        for (int colour = 0; colour < countOf(spent); ++colour)
            at(supplies.keys, colour) = std::max(0, at(supplies.keys, colour) - at(spent, colour));
        supplies.doubleJump |= at(m_brought.abilities, static_cast<int>(Ability::DoubleJump));
        supplies.wallJump |= at(m_brought.abilities, static_cast<int>(Ability::WallJump));
        return supplies;
    }

    /// Returns whether the level had to be searched, because players may now come to it with more.
    bool search(int level) {
        const ContentPtr content = withFirstLevel(m_content, level);
        Situation& situation = m_entered.at(level);
        situation.supplies = suppliesFor(*content);
        const auto state = std::tuple(situation.supplies, situation.beginsAtSpawns, situation.doorsIn.size());
        const auto [last, isNew] = m_searchedWith.try_emplace(level, state);
        if (!isNew && std::exchange(last->second, state) == state)
            return false;
        std::vector<const Entity*> missing = targetsOn(level);
        std::erase_if(missing, [this](const Entity* target) { return m_reached.contains(target); });
        for (const Entity* target : possibleAmong(missing, content, situation))
            reach(*target);
        if (m_tolls && !m_mayWin)
            m_tolls->setExits(content, situation, reachedExitsOf(level), m_progress);
        return true;
    }

    /// An exit that moves could be anywhere, so it is given the whole level.
    std::vector<KeyTolls::Exit> reachedExitsOf(int level) const {
        std::vector<KeyTolls::Exit> exits;
        for (const Entity* target : targetsOn(level)) {
            if (!m_reached.contains(target))
                continue;
            const Box place = target->has<Mover>() ? boxOf(at(m_content.map.levels, level).size) : target->body().box();
            if (const std::optional<int> next = target->has<Goal>() ? levelAfter(m_content, *target) : std::nullopt)
                exits.push_back({place, *next});
            if (const Entity* otherEnd = target->has<Door>() ? otherEndOf(*target) : nullptr)
                exits.push_back({place, otherEnd->body().level});
        }
        return exits;
    }

    /// A boss can be shot from afar, and a plate can be pressed by a crate or an enemy, so both always count.
    std::vector<const Entity*> possibleAmong(std::vector<const Entity*> targets, const ContentPtr& content,
                                             const Situation& situation) const {
        if (targets.empty() || !SearchLevel::isSearchable(*content))
            return targets;
        const World world = soloWorld(*content, 1);
        const SearchLevel level(content, world);
        const ReachUpperBound coarse(level);
        const MapLinks links(*content);
        FineBound fine(coarse, links, situation);
        const std::vector<Box> starts(situation.beginsAtSpawns ? 1 : 0, world.findPlayer(1)->body().box());
        std::vector<const Entity*> possible;
        for (const int character : everyCharacter(*content)) {
            const Flood flood = coarse.flood(starts, &specialOf(*content, character));
            FineBound::Query query;
            for (const Entity* target : targets)
                query.targets.push_back(target->body().box());
            const std::vector<bool> mayTouch = fine.search(character, query, m_progress).mayTouch;
            std::vector<const Entity*> left;
            for (int index = 0; index < countOf(targets); ++index) {
                const Entity* target = at(targets, index);
                const bool counts =
                    target->hasAny<Boss, Plate, Mover>() || (at(mayTouch, index) && coarse.mayTouch(flood, *target));
                (counts ? possible : left).push_back(target);
            }
            targets = std::move(left);
            if (targets.empty())
                break;
        }
        return possible;
    }

    void reach(const Entity& target) {
        m_reached.insert(&target);
        const auto enter = [this](int level) -> Situation& {
            return m_entered.try_emplace(level, Situation{.beginsAtSpawns = false}).first->second;
        };
        if (target.has<Goal>()) {
            const std::optional<int> next = levelAfter(m_content, target);
            m_mayWin |= !next;
            if (next)
                enter(*next).beginsAtSpawns = true;
        }
        if (const Entity* exit = target.has<Door>() ? otherEndOf(target) : nullptr)
            enter(exit->body().level).doorsIn.push_back(exit->body().box());
    }

    const Content& m_content;
    MapLinks m_links;
    const Progress& m_progress;
    std::map<int, Situation> m_entered;
    std::map<int, std::tuple<Supplies, bool, std::size_t>> m_searchedWith;
    std::set<const Entity*> m_reached; ///< They all point into one vector, so their order is the same every time.
    Inventory m_brought;
    std::optional<KeyTolls> m_tolls;
    bool m_mayWin = false;
};

} // namespace

std::optional<NoEnding> proveNoEnding(const Content& content, const Progress& progress) {
    AdventureBound bound(content, progress);
    bound.countSpentKeys();
    return bound.run() ? std::nullopt : std::optional(bound.explain());
}

bool cannotEndWith(const Content& content, int earlierLevel, const Inventory& inventory, const Progress& progress) {
    AdventureBound bound(content, progress);
    bound.assumeArrival(earlierLevel, inventory);
    return !bound.run();
}

} // namespace fuseyard::platformer
