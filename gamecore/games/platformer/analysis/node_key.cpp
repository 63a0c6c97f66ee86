#include "gamecore/games/platformer/analysis/node_key.h"

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/item_effects.h"
#include "gamecore/games/platformer/rules/platforms.h"

namespace fuseyard::platformer {
namespace {

constexpr int maxPhases = 64;

/// Returns the index of a platform, or -1 if there is none.
int platformUnder(const SearchLevel& level, const Box& box, Tick now) {
    const Box touching = grown(box, 1_u);
    for (const int index : level.platformsNear(cellAt(box.centre()))) {
        const SearchLevel::Traveller& platform = at(level.platforms(), index);
        if (!platform.sweep.overlaps(touching))
            continue;
        const Box place = level.boxAt(platform, now);
        if (place.y == box.bottom() && place.overlaps(box.moved({0_u, 1_u})))
            return index;
    }
    return -1;
}

int phaseOfTrip(const Content& content, const Entity& mover, Tick now, Tick shortestPhase, int mostPhases) {
    const Tick period = moverPeriod(content, mover.get<Mover>());
    const int phases = std::clamp(period / shortestPhase, 2, mostPhases);
    return static_cast<int>(std::int64_t{now % period} * phases / period);
}

/// If every crate counted everywhere, each push would make the search go over the whole level again.
std::uint32_t surroundingsOf(const HeroState& state) {
    const Box nearby = grown(state.box(), tileLength * 5);
    std::uint64_t hash = 0;
    bool hasCrumbled = false;
    for (const Entity& entity : state.level->mechanisms) {
        const Box box = entity.body().box();
        if (entity.has<Crate>() && box.overlaps(nearby))
            hash += hashOf({cellIndex(box.centre().x), cellIndex(box.y), int{box.x < state.body().x}});
        if (const auto* crumble = entity.tryGet<Crumble>())
            hasCrumbled |= crumble->fallsAt != 0 || crumble->returnsAt != 0;
    }
    return static_cast<std::uint32_t>(hash) + (hasCrumbled ? 1U : 0U);
}

/// A move ends where the hero has waited out a carrot, and that may be in the cell where it began.
std::uint32_t carrotsTakenAround(const SearchLevel& level, const HeroState& state) {
    std::uint64_t hash = 0;
    for (const int index : level.interactablesNear(cellAt(state.box().centre()))) {
        const auto taken = state.level->itemReturnsAt.find(index);
        if (taken == state.level->itemReturnsAt.end() || state.tick >= taken->second)
            continue;
        if (infoOf(level.interactable(index).get<Item>().effect).movement == MovementInfluence::MayIntoxicate)
            hash += hashOf({index});
    }
    return static_cast<std::uint32_t>(hash);
}

NodeKey keyOfPlace(const SearchLevel& level, const HeroState& state) {
    const Body& body = state.body();
    const Box box = body.box();
    const auto& hero = state.hero.get<Hero>();
    if (hero.climbing)
        return {.kind = NodeKey::Climbing, .cell = feetCell(box)};
    if (hero.swimming)
        return {.kind = NodeKey::Swimming, .cell = cellAt(box.centre())};
    if (hero.wallSliding && !body.grounded)
        return {.kind = NodeKey::Sliding,
                .heading = offsetOf(body.facing).x,
                .cell = groundCellOf(box),
                .surroundings = hero.usedAirJump ? 2U : 0U};
    const int platform = body.grounded ? platformUnder(level, box, state.tick) : -1;
    if (platform >= 0) {
        const Fixed along = box.centre().x - level.boxAt(at(level.platforms(), platform), state.tick).x;
        return {.kind = NodeKey::Riding,
                .cell = {cellIndex(along), 0},
                .detail = phaseOfPlatform(level, platform, state.tick)};
    }
    const bool runs = body.vx.abs() * 3 > level.settings().runSpeed;
    return {.kind = body.grounded ? NodeKey::Ground : NodeKey::Air,
            .heading = runs ? body.vx.sign() : 0,
            .cell = groundCellOf(box)};
}

} // namespace

int NodeKey::platform() const {
    Q_ASSERT(kind == Riding || kind == Waiting);
    return detail / maxPhases;
}

Cell NodeKey::feetCell() const {
    Q_ASSERT(kind != Riding);
    return kind == Climbing || kind == Swimming ? cell : Cell{cell.x, (cell.y - 1) / 2};
}

Cell groundCellOf(const Box& box) {
    return {cellIndex(box.centre().x), cellIndex(box.bottom() * 2)};
}

NodeKey keyOf(const SearchLevel& level, const HeroState& state) {
    NodeKey key = keyOfPlace(level, state);
    if (const int saw = key.kind != NodeKey::Riding ? nearestSaw(level, state.box()) : -1; saw >= 0)
        key.detail = 1 + phaseOfSaw(level, saw, state.tick);
    if (!state.level->itemReturnsAt.empty())
        key.surroundings += carrotsTakenAround(level, state);
    key.healthSpent = state.healthSpent;
    key.stage = idOfAbilities(state.hero);
    if (!state.level->mechanisms.empty()) {
        key.surroundings += surroundingsOf(state);
        key.stage += state.level->stage.id();
    }
    return key;
}

int platformWithinAJump(const SearchLevel& level, const Box& box) {
    const Box range = grown(box, tileLength * 5);
    for (int index = 0; index < countOf(level.platforms()); ++index)
        if (at(level.platforms(), index).sweep.overlaps(range))
            return index;
    return -1;
}

int nearestSaw(const SearchLevel& level, const Box& box) {
    int nearest = -1;
    Fixed leastGap = tileLength * 2;
    for (int index = 0; index < countOf(level.hazards()); ++index) {
        const auto& [hazard, sweep, trip] = at(level.hazards(), index);
        const Fixed gap =
            std::max({sweep.x - box.right(), box.x - sweep.right(), sweep.y - box.bottom(), box.y - sweep.bottom()});
        if (gap < leastGap && sweep != hazard.body().box()) {
            nearest = index;
            leastGap = gap;
        }
    }
    return nearest;
}

int phaseOfPlatform(const SearchLevel& level, int platform, Tick now) {
    constexpr Tick shortestPhase = 30;
    return platform * maxPhases +
           phaseOfTrip(level.content(), at(level.platforms(), platform).entity, now, shortestPhase, maxPhases);
}

int phaseOfSaw(const SearchLevel& level, int hazard, Tick now) {
    constexpr Tick shortestPhase = 15;
    constexpr int mostPhases = 12;
    return hazard * maxPhases +
           phaseOfTrip(level.content(), at(level.hazards(), hazard).entity, now, shortestPhase, mostPhases);
}

} // namespace fuseyard::platformer
