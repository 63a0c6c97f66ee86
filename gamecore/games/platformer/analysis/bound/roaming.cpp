#include "gamecore/games/platformer/analysis/bound/roaming.h"

#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/combat.h"

namespace fuseyard::platformer {
namespace {

/// The highest step that `slide` lifts a body onto. A flood that moves this far at once misses no way.
constexpr Fixed longestStride = 24_u;

ConfigurationSpace spaceOfBody(Vec size, const Scenery& scenery, const Solids& solids) {
    const BodyShape shape{size.x, size.y, size.y};
    return ConfigurationSpace(scenery.size, scenery.isBottomless, shape).with(scenery.solids).with(solids);
}

Region standingOnAny(std::span<const Box> tops, Fixed width) {
    std::vector<Region::Run> runs;
    for (const Box& top : tops)
        standingOn(top, width).addOuterRuns(runs);
    return Region(std::move(runs)).indexed();
}

bool isInsideAny(const Box& box, std::span<const Box> walls) {
    return std::ranges::any_of(walls, [&](const Box& wall) { return wall.overlaps(box); });
}

bool isInAWall(const Box& box, const Scenery& scenery, const Solids& solids) {
    return box.within(boxOf(scenery.size)) != box || isInsideAny(box, scenery.solids.certain) ||
           isInsideAny(box, solids.certain);
}

/// Floods the places of one crate. It falls straight down, and moves sideways only on a floor.
class CrateFlood {
public:
    CrateFlood(const Entity& crate, const Scenery& scenery, const Solids& solids, const ConfigurationSpace& heroSpace)
        : m_box(crate.body().box()), m_size{m_box.width, m_box.height}, m_space(spaceOfBody(m_size, scenery, solids)),
          m_home{crate.get<Home>().x, crate.get<Home>().y, m_box.width, m_box.height},
          m_firmGround(standingOnAny(scenery.solids.ledges, m_size.x)),
          m_carried(standingOnAny(scenery.belts, m_size.x) | standingOnAny(scenery.solids.lifts, m_size.x)),
          m_lost(mayTouch(scenery.deadly.possible, m_size)) {
        const Box level = boxOf(scenery.size);
        if (scenery.isBottomless)
            m_lost |= Area{0_u, level.width, level.height + m_size.y, level.height + m_size.y}.outer();
        // What stands on a crate rides along with it.
        if (!scenery.solids.lifts.empty())
            m_carried |= m_space.floors() & mayTouch(areasOf(solids), {m_size.x, m_size.y}).lowered(-1, 0);
        // These two are those of the rule for pushing.
        constexpr Fixed reach = 2_u;
        constexpr Fixed leastOverlap = 8_u;
        const BodyShape& hero = heroSpace.body();
        const int lowestRow = Region::rowBelow(std::max(m_size.y - leastOverlap, 0_u));
        const Region beside = heroSpace.floors().lowered(-Region::rowBelow(hero.height), lowestRow);
        // A crate whose home is taken comes back beside what is there.
        const Box near = grown(m_home, hero.height + std::max(m_size.x, m_size.y));
        m_returns = Area{near.x, near.right() - m_size.x, near.y + m_size.y, near.bottom()}.outer();
        m_pushedRight = beside.widened(hero.width, hero.width + reach).indexed();
        m_pushedLeft = beside.widened(-m_size.x - reach, -m_size.x).indexed();
    }

    /// Returns whether it is only ever where it is now, and the boxes that hold it.
    std::pair<bool, std::vector<Box>> run(bool isPushed) const {
        const Region start = Area::of(m_box).outer();
        Region reached = start;
        for (Region fresh = start; !fresh.isEmpty();) {
            fresh = (movedOnce(fresh, isPushed) & m_space.free(false)) - reached;
            reached |= fresh;
        }
        if (reached == start && Region::rowAbove(m_box.bottom()) == Region::rowBelow(m_box.bottom()))
            return {true, {m_box}};
        return {false, boxesCovering(reached, m_size)};
    }

private:
    static std::vector<Box> areasOf(const Solids& solids) {
        std::vector<Box> areas;
        std::ranges::transform(solids.possible, std::back_inserter(areas), &Solids::Possible::area);
        return areas;
    }

    Region movedOnce(const Region& places, bool isPushed) const {
        const Region grounded = places & m_space.floors();
        Region slid = (grounded & m_carried).widened(longestStride);
        if (isPushed) {
            slid |= (grounded & m_pushedRight).widened(0_u, longestStride);
            slid |= (grounded & m_pushedLeft).widened(-longestStride, 0_u);
        }
        const int rows = Region::rowBelow(longestStride);
        Region moved = slid | slid.meets(m_space.steps(), -rows, rows) | (places - m_firmGround).lowered(1, 1);
        if (!(places & m_lost).isEmpty())
            moved |= m_returns;
        return moved;
    }

    Box m_box;
    Vec m_size;
    ConfigurationSpace m_space;
    Box m_home;
    Region m_firmGround; ///< The one-way platforms, through which a crate never falls.
    Region m_carried;
    Region m_lost; ///< From here it comes back at one of `m_returns`.
    Region m_returns;
    Region m_pushedRight;
    Region m_pushedLeft;
};

/// Returns `start` and what a body can get to from there without leaving `allowed`.
Region floodWithin(const Region& allowed, const Region& start) {
    Region reached = start;
    for (Region fresh = start; !fresh.isEmpty();) {
        fresh = fresh.meets(allowed, -1, 1).wholeRunsOf(allowed) - reached;
        reached |= fresh;
    }
    return reached;
}

/// Floods the places of enemies of one size. A flight is taken as any path within a box around its take-off, in which
/// it hops and gathers speed, and then as a cone that widens as it falls.
Region floodEnemies(const ConfigurationSpace& space, const Region& homes, Fixed speed, Fixed hopSpeed,
                    const PlatformerSettings& settings) {
    const auto ticksToGain = [&](Fixed gain) { return gain.raw() / settings.gravity.raw() + 1; };
    const Tick rise = ticksToGain(hopSpeed);
    const Tick fall = ticksToGain(settings.fallSpeed);
    const int rowsUp = Region::rowBelow(hopSpeed * rise / 2 + speed);
    const int rowsDown = Region::rowBelow(settings.fallSpeed * fall / 2);
    const Fixed width = speed * (2 * rise + fall / 2 + 1);
    const int rowsOfATick = std::max(1, Region::rowAbove(settings.fallSpeed));
    const Fixed widthOfThoseRows = speed * (Region::rowHeight.raw() / settings.fallSpeed.raw() + 1);

    Region reached;
    Region stoodOn;
    for (Region fresh = homes; !fresh.isEmpty();) {
        fresh = walkAlong(space.floors(), fresh, longestStride);
        stoodOn |= fresh;
        const Region around = (fresh.widened(width).lowered(-rowsUp, rowsDown) & space.free(false)).indexed();
        Region flown = floodWithin(around, fresh);
        for (Region falling = flown; !falling.isEmpty();) {
            const Region aside = falling.widened(widthOfThoseRows) & space.free(false);
            falling = (aside.lowered(1, rowsOfATick) & space.free(false)) - flown;
            flown |= falling;
        }
        // The cone leaves out the sideways part of a fall's last tick.
        flown = flown.widened(widthOfThoseRows).lowered(-Region::rowBelow(speed), 0) & space.free(false);
        reached |= flown;
        fresh = (flown & space.floors()) - stoodOn;
    }
    return reached;
}

} // namespace

std::optional<std::vector<CrateRange>> crateRanges(std::span<const Entity> crates, const Scenery& scenery,
                                                   const Solids& solids, const ConfigurationSpace& heroSpace) {
    std::vector<CrateRange> ranges;
    for (const Entity& crate : crates) {
        const Box box = crate.body().box();
        const Box home{crate.get<Home>().x, crate.get<Home>().y, box.width, box.height};
        if (isInAWall(box, scenery, solids) || isInAWall(home, scenery, solids))
            return std::nullopt;
        ranges.push_back({.box = box, .idle = {}, .moved = {box}});
    }
    // A crate may lie on another, and be pushed by a hero who stands on one. So each round can add one to a stack.
    for (int round = 0; round < countOf(crates) + 1; ++round) {
        bool hasGrown = false;
        for (int index = 0; index < countOf(crates); ++index) {
            Solids others;
            for (const CrateRange& other : ranges)
                for (const Box& area : &other != &at(ranges, index) ? other.moved : std::vector<Box>())
                    others.possible.push_back({area, other.box.height});
            Solids all = solids;
            all.possible.insert(all.possible.end(), others.possible.begin(), others.possible.end());
            const CrateFlood flood(at(crates, index), scenery, all, heroSpace.with(others));
            CrateRange& range = at(ranges, index);
            const std::vector<Box> before = std::move(range.moved);
            std::tie(range.rests, range.idle) = flood.run(false);
            std::tie(range.isStuck, range.moved) = flood.run(true);
            hasGrown |= range.moved != before;
        }
        if (!hasGrown || crates.size() == 1)
            return ranges;
    }
    return ranges;
}

std::vector<Box> enemyRange(std::span<const BoundFeatures::Attacker> enemies, const Scenery& scenery,
                            const Solids& solids, const PlatformerSettings& settings) {
    /// What the enemies of one size and one hop can do.
    struct Kind {
        Region homes;
        Fixed speed;
    };
    std::map<std::tuple<Fixed, Fixed, Fixed>, Kind> kinds;
    for (const BoundFeatures::Attacker& enemy : enemies) {
        Kind& kind = kinds[{enemy.box.width, enemy.box.height, enemy.hopSpeed}];
        kind.homes |= Area::of(enemy.box).outer();
        kind.speed = std::max({kind.speed, enemy.speed, enemyKnockBack(settings)});
    }
    std::vector<Box> boxes;
    for (const auto& [key, kind] : kinds) {
        const auto [width, height, hopSpeed] = key;
        const ConfigurationSpace space = spaceOfBody({width, height}, scenery, solids);
        const Region places = floodEnemies(space, kind.homes, kind.speed, hopSpeed, settings);
        std::ranges::copy(boxesCovering(places, {width, height}), std::back_inserter(boxes));
    }
    return boxes;
}

} // namespace fuseyard::platformer
