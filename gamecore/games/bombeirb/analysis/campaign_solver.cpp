#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/analysis/bombeirb_analysis.h"
#include "gamecore/games/bombeirb/analysis/bomber_bots.h"
#include "gamecore/games/bombeirb/analysis/exhaustion.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/matches.h"
#include "gamecore/rules/game.h"

namespace fuseyard::bombeirb {
namespace {

QString textOf(Site site) {
    return phrase("%1, %2 of level %3", site.cell.x, site.cell.y, site.level);
}

std::vector<Site> sitesWhere(const Rooms& rooms, const std::function<bool(Site, const Spot&)>& wanted) {
    std::vector<Site> sites;
    for (int level = 0; level < countOf(rooms.yards()); ++level)
        forEachCell(at(rooms.yards(), level).size, [&](Cell cell) {
            if (wanted({level, cell}, at(rooms.yards(), level)[cell]))
                sites.push_back({level, cell});
        });
    return sites;
}

/// For a campaign whose rooms and doors alone make it impossible.
Judgement explainRooms(const Rooms& rooms, const Rooms::Outlook& outlook, const World& world, Site start) {
    const auto princesses = sitesWhere(rooms, [](Site, const Spot& spot) { return spot.kind == Kind::Princess; });
    if (princesses.empty())
        return {{Solution::Impossible, phrase("there is no princess")}};
    std::vector<Yard> unlocked = rooms.yards();
    for (Yard& yard : unlocked)
        for (Spot& spot : yard.values)
            spot = spot.hasKey() ? Spot() : Spot{spot.kind, spot.prize, true, spot.target};
    const Rooms open(unlocked, world, Rooms::Arrivals::AnyPossible);
    const Rooms::Outlook withKeys = open.explore(start, 0, noWay, true);
    if (!withKeys.errand) {
        const Site princess = princesses.front();
        const bool entered = !sitesWhere(open, [&](Site site, const Spot&) {
                                  return site.level == princess.level && open.isEntered(withKeys, site);
                              }).empty();
        return {{Solution::Impossible,
                 entered
                     ? phrase("stones and trees cut off the princess at %1", textOf(princess))
                     : phrase("no door that can be reached leads to level %1, where the princess is", princess.level)},
                princess};
    }
    const auto faced = sitesWhere(rooms, [&](Site site, const Spot& spot) {
        return spot.kind == Kind::Door && !spot.open && rooms.isReached(outlook, site);
    });
    const auto shut = std::ranges::find_if(faced, [&](Site site) { return !rooms.isEntered(outlook, site); });
    const Site door = shut != faced.end() ? *shut : faced.empty() ? start : faced.back();
    const auto keys = sitesWhere(rooms, [](Site, const Spot& spot) { return spot.hasKey(); });
    const auto missed = std::ranges::find_if(keys, [&](Site site) { return !rooms.isEntered(outlook, site); });
    QString reason =
        phrase("the keys are too few for the closed doors on the way, such as the one at %1", textOf(door));
    if (keys.empty())
        reason = phrase("there is no key for the closed door at %1", textOf(door));
    else if (missed != keys.end() && open.isEntered(withKeys, *missed))
        reason =
            phrase(keys.size() == 1
                       ? QT_TRANSLATE_NOOP("Fuseyard", "the only key, at %1, lies behind its own door at %2")
                       : QT_TRANSLATE_NOOP("Fuseyard",
                                           "the key at %1 lies behind the closed door at %2, for which no key is left"),
                   textOf(*missed), textOf(door));
    else if (missed != keys.end())
        reason = phrase("the key at %1 is cut off, and the closed door at %2 needs it", textOf(*missed), textOf(door));
    return {{Solution::Impossible, reason}, door, true};
}

/// For a campaign in which nothing that was tried wins.
Judgement explainBoxes(const Exhaustion& all, Site start) {
    if (all.barriers.empty())
        return {{Solution::Impossible, phrase("however the boxes are pushed and blasted, a box or a one-way door ends "
                                              "up between the player and the princess")},
                start};
    const Site box{all.barriers.back().first, all.barriers.back().second};
    return {{Solution::Impossible,
             phrase("the box at %1 can be neither pushed nor blasted by a player who is to survive it", textOf(box))},
            box};
}

/// A proof holds only if the map's scripts have none of the powers that it leaves out.
Judgement unlessScripted(Judgement proof, Powers leftOut) {
    if (!leftOut)
        return proof;
    return {{Solution::Unknown, phrase("%1; but the map's scripts may change that", proof.solution.reason)},
            proof.obstacle};
}

/// Lets the best bot play. When it loses a life or its way, the game goes back some seconds and it plays otherwise.
std::optional<InputScript> playThrough(const Content& content, const World& start, std::int64_t work,
                                       const Progress& progress) {
    constexpr Tick betweenCheckpoints = 30;
    constexpr int triesBeforeBearing = 40;
    struct Attempt {
        World world;
        Rescuer bot;
    };
    Attempt now{start, {content, Strength::Hard, 1, Rescuer::solversBudget}};
    std::vector<Attempt> checkpoints;
    std::vector<Actions> inputs;
    Random random;
    Tick furthest = 0;
    int failures = 0, timesLost = 0;
    for (std::int64_t done = 0; done < work && now.world.match.status != Status::Won && now.world.tick < longestScript;
         done += 8 + std::ssize(now.world.entities)) {
        if (now.world.tick % betweenCheckpoints == 0) {
            progress.report(done, work);
            checkpoints.push_back(now);
            done +=
                static_cast<std::int64_t>(at(content.map.levels, now.world.findPlayer(1)->body().level).size.area()) /
                4;
        }
        const int lives = now.world.findPlayer(1)->get<Bomber>().lives;
        inputs.push_back(now.bot.next(now.world, *now.world.findPlayer(1)));
        stepSolo(content, now.world, inputs.back());
        if (now.world.match.status == Status::Finished) // By a script.
            return std::nullopt;
        const bool hurt = now.world.findPlayer(1)->get<Bomber>().lives < lives && !now.bot.meansToBear();
        if (now.world.match.status != Status::Lost && !now.bot.isLost() &&
            (!hurt || (failures > triesBeforeBearing && lives > 1)))
            continue;
        // Without monsters, it would only go the same way again.
        if (now.bot.isLost() && (++timesLost > 12 || content.options.peaceful))
            return std::nullopt;
        failures = now.world.tick > furthest + 10 * ticksPerSecond ? 1 : failures + 1;
        furthest = failures == 1 ? now.world.tick : furthest;
        const int back = now.bot.isLost() ? random.below(countOf(checkpoints)) : random.below(2 + failures);
        checkpoints.erase(checkpoints.end() - std::min(back, countOf(checkpoints) - 1), checkpoints.end());
        now = checkpoints.back();
        checkpoints.pop_back();
        inputs.resize(static_cast<std::size_t>(now.world.tick));
        now.bot.unsettle(random.next());
    }
    InputScript script;
    for (const Actions held : inputs)
        append(script, held);
    return now.world.match.status == Status::Won ? std::optional(script) : std::nullopt;
}

/// Where there is no door back, a monster can change where a player arrives.
bool monstersMayHelp(const Rooms& rooms) {
    const auto leadsTo = [&](int from, int to) {
        return std::ranges::any_of(at(rooms.yards(), from).values,
                                   [&](const Spot& spot) { return spot.kind == Kind::Door && spot.target == to; });
    };
    return !sitesWhere(rooms, [&](Site site, const Spot& spot) {
                return spot.kind == Kind::Door && !leadsTo(spot.target, site.level);
            }).empty();
}

} // namespace

Judgement judgeCampaign(const Content& content, std::uint32_t seed, Effort effort, const Progress& progress) {
    const int scale = effort == Effort::Thorough ? 10 : 1;
    if (!isSearchable(content))
        return {{Solution::Unknown, phrase("a map of over %1 cells is not searched", mostCellsSearched)}};
    const World world = soloWorld(content, seed);
    const Site start{content.firstLevel, cellOf(*world.findPlayer(1))};
    const Rooms rooms(yardsOf(world), world, Rooms::Arrivals::AnyPossible);
    const Rooms::Outlook outlook = rooms.explore(start, 0, 50'000 * scale);
    const Powers powers = ScriptEffects(content).allPowers();
    if (!outlook.errand && outlook.whole) {
        const bool hasPrincess =
            !sitesWhere(rooms, [](Site, const Spot& spot) { return spot.kind == Kind::Princess; }).empty();
        return unlessScripted(explainRooms(rooms, outlook, world, start),
                              powers & (hasPrincess ? winning | changingRooms : winning));
    }
    if (const auto inputs = playThrough(content, world, std::int64_t{8'000'000} * scale, progress.step(0, 2)))
        return {{Solution::Solved, {}, *inputs}};

    const Exhaustion all = exhaust(content, world, 15'000 * scale, progress.step(1, 2));
    if (const auto inputs = all.deeds ? perform(content, world, *all.deeds) : std::nullopt)
        return {{Solution::Solved, {}, *inputs}};
    const bool hasMonsters =
        !content.options.peaceful &&
        (std::ranges::any_of(world.entities, &Entity::has<Monster>) ||
         !sitesWhere(rooms, [](Site, const Spot& spot) { return spot.prize == Prize::Monster; }).empty());
    if (all.deeds || !all.whole || (hasMonsters && monstersMayHelp(rooms)))
        return {{Solution::Unknown, hasMonsters ? phrase("no way was found that survives the monsters")
                                                : phrase("no way was found within the search's budget")}};
    return unlessScripted(explainBoxes(all, start), powers);
}

Solution Analysis::solve(const ContentPtr& content, std::uint32_t seed, const Progress& progress) const {
    if (!isCampaign(*content))
        return {Solution::Unknown, phrase("a versus match has no goal to solve for")};
    return judgeCampaign(*content, seed, Effort::Thorough, progress).solution;
}

} // namespace fuseyard::bombeirb
