#include "gamecore/games/platformer/analysis/bound/pockets.h"

#include "gamecore/games/platformer/analysis/bound/configuration_space.h"
#include "gamecore/games/platformer/rules/combat.h"

namespace fuseyard::platformer {
namespace {

constexpr Fixed longestSlit = tileLength * 16;
constexpr Fixed largestRoom = tileLength * 3;
/// One tick may take a hero this far, or else nothing is proven. It is less than any hero is wide or high.
constexpr Fixed longestStep = 22_u;

/// Returns how far a hero who is ducking can move in one tick, sideways and up or down.
Vec topSpeedsOf(const ReachUpperBound& coarse, const Box& window) {
    const PlatformerSettings& settings = coarse.level().settings();
    const BoundFeatures& features = coarse.features();
    Vec speed{std::max({settings.runSpeed, settings.walkSpeed, settings.knockBack, features.mediumSpeed}),
              std::max({settings.jumpSpeed, settings.fallSpeed, upwardHitLift(settings), features.mediumSpeed})};
    for (const Archetype& archetype : *coarse.level().content().catalogue) {
        const auto& special = archetype.entity.getOrDefault<Special>();
        speed = {std::max(speed.x, special.speed), std::max(speed.y, special.lift)};
    }
    for (const BoundFeatures::Launcher& spring : features.launchers)
        if (grown(spring.box, tileLength * 2).overlaps(window))
            speed.y = std::max(speed.y, spring.speed);
    speed.x += features.floorSpeed.x + features.beltSpeed;
    return {speed.x, speed.y + features.floorSpeed.y};
}

bool isClosed(const ConfigurationSpace& space, const Box& target, const Box& window, Vec speed) {
    const int rows = Region::rowBelow(speed.y);
    const auto oneTickBefore = [&](const Region& places, bool ducked) {
        // It goes in short steps, so that it passes through nothing.
        Region before = places;
        for (int step = 0; step < rows; step += Region::rowAbove(longestStep)) {
            const int length = std::min(Region::rowAbove(longestStep), rows - step);
            before = before.lowered(-length, length) & space.free(ducked);
        }
        // On a floor a hero also follows slopes and steps.
        const int stepRows = Region::rowBelow(speed.x);
        const Region onFloor = (before & space.floors()).lowered(-stepRows, stepRows);
        return (before | onFloor).widened(speed.x) & space.free(ducked);
    };
    const auto staysIn = [&](const Region& places, const Box& box) {
        const Area inside{box.x, box.right() - space.body().width, box.y + space.body().height, box.bottom()};
        return (places - inside.outer()).isEmpty();
    };
    Region standing = Area::touching(target, space.body().standing()).outer() & space.free(false);
    Region ducked = Area::touching(target, space.body().ducked()).outer() & space.free(true);
    while (staysIn(standing, grown(target, largestRoom)) && staysIn(ducked, window)) {
        const Region beforeDucked = oneTickBefore(ducked, true);
        const Region ducks = beforeDucked & space.floors();
        const Region moreStanding = standing | oneTickBefore(standing, false) | (ducks & space.free(false));
        const Region moreDucked = ducked | ducks | (beforeDucked & space.low()) | moreStanding;
        if (moreStanding == standing && moreDucked == ducked)
            return true;
        standing = moreStanding;
        ducked = moreDucked;
    }
    return false;
}

std::set<std::tuple<Fixed, Fixed, Fixed>> heroShapesOf(const Content& content) {
    std::set<std::tuple<Fixed, Fixed, Fixed>> shapes;
    for (const Archetype& archetype : *content.catalogue)
        if (const Body& body = archetype.entity.body(); archetype.entity.has<Hero>())
            shapes.emplace(body.width, body.height, body.height - archetype.entity.get<Hero>().crouch);
    return shapes;
}

/// A hero gets into a wall only by appearing there, and whatever crates and enemies do cannot change that.
bool isWalledIn(const ReachUpperBound& coarse, const Box& target) {
    const BoundFeatures& features = coarse.features();
    const Terrain& walls = coarse.surfaces().permanentTerrain();
    const auto endsInAWall = [&](const BoundFeatures::Passage& passage) {
        const Vec size = coarse.level().heroSize();
        return walls.blocks({passage.exit.centre().x - size.x / 2, passage.exit.bottom() - size.y, size.x, size.y});
    };
    const auto cannotTouch = [&](const auto& shape) {
        const auto [width, height, duckedHeight] = shape;
        return placesTouching(target, {width, height}, walls, features.walls).empty() &&
               placesTouching(target, {width, duckedHeight}, walls, features.walls).empty();
    };
    return !coarse.provesNothing() && !coarse.scripts().can(Power::Pushes) && !features.arrivals.empty() &&
           std::ranges::none_of(features.arrivals, endsInAWall) &&
           std::ranges::none_of(features.passages, endsInAWall) &&
           std::ranges::all_of(heroShapesOf(coarse.level().content()), cannotTouch);
}

/// Whether a hero at the target can go straight out of any pocket around it. This settles most targets at once.
bool liesInTheOpen(const ReachUpperBound& coarse, const Box& target) {
    const Terrain& terrain = coarse.surfaces().initialTerrain();
    const Vec size = coarse.level().heroSize();
    const Box hero{target.centre().x - size.x / 2, target.bottom() - size.y, size.x, size.y};
    const Fixed aside = largestRoom + target.width;
    const Fixed along = largestRoom + target.height;
    return !terrain.blocks(hero) && (terrain.sweepX(hero, aside) == aside || terrain.sweepX(hero, -aside) == -aside ||
                                     terrain.sweepY(hero, along) == along || terrain.sweepY(hero, -along) == -along);
}

} // namespace

std::vector<Area> placesTouching(const Box& target, Vec body, const Terrain& terrain, std::span<const Box> blocks) {
    constexpr Fixed largestExactSide = tileLength * 16;
    std::vector<Area> places{Area::touching(target, body)};
    if (std::max(target.width, target.height) > largestExactSide)
        return places;
    const auto leaveOut = [&](const Box& wall) {
        std::vector<Area> rest;
        for (const Area& place : places)
            place.addPartsOutside(Area::touching(wall, body), rest);
        places = std::move(rest);
    };
    const Box around = grown(target, std::max(body.x, body.y));
    forEachCell(around, [&](Cell cell) {
        const Collision kind = terrain.at(cell);
        if (isWall(kind))
            leaveOut(boxOf(cell));
        if (kind == Collision::SlopeUp || kind == Collision::SlopeDown)
            std::ranges::for_each(solidEdgesOfSlope(boxOf(cell), kind == Collision::SlopeUp), leaveOut);
    });
    for (const Box& block : blocks)
        if (block.overlaps(around))
            leaveOut(block);
    return places;
}

bool isInAPocket(const ReachUpperBound& coarse, const Box& target) {
    if (liesInTheOpen(coarse, target))
        return false;
    if (isWalledIn(coarse, target))
        return true;
    // The rules put a hero in the nearest free place, up to this far away.
    constexpr Fixed farthestPlacement = tileLength * 7;
    const BoundFeatures& features = coarse.features();
    const Box room = grown(target, largestRoom);
    const Box window{target.x - longestSlit, room.y, target.width + longestSlit * 2, room.height};
    const auto mayAppearInside = [&](const BoundFeatures::Passage& passage) {
        const Box& place = passage.exit;
        const Terrain& terrain = coarse.surfaces().initialTerrain();
        const Vec size = coarse.level().heroSize();
        const bool isFree = !terrain.blocks({place.centre().x - size.x / 2, place.bottom() - size.y, size.x, size.y});
        return grown(place, isFree ? size.y : farthestPlacement).overlaps(window);
    };
    const Vec speed = topSpeedsOf(coarse, window);
    if (coarse.provesNothing() || !features.suitsTheFineBound || features.blocksMove ||
        coarse.scripts().can(Power::Pushes | Power::AddsBlocks | Power::ChangesMovers) || speed.x > longestStep ||
        features.arrivals.empty() || std::ranges::any_of(features.arrivals, mayAppearInside) ||
        std::ranges::any_of(features.passages, mayAppearInside))
        return false;

    const Scenery scenery(coarse.level(), coarse.surfaces().initialTerrain(), coarse.surfaces().permanentTerrain(),
                          grown(window, tileLength * 2), true);
    Solids objects;
    objects.certain = features.walls;
    for (const std::vector<Box>* boxes : {&features.blocks, &scenery.breakables})
        for (const Box& box : *boxes)
            objects.addPossible(box);
    return std::ranges::all_of(heroShapesOf(coarse.level().content()), [&](const auto& shape) {
        const ConfigurationSpace empty(scenery.size, scenery.isBottomless, std::make_from_tuple<BodyShape>(shape));
        return isClosed(empty.with(scenery.solids).with(objects), target, window, speed);
    });
}

} // namespace fuseyard::platformer
