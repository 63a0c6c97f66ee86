#include "gamecore/games/platformer/analysis/mechanism_world.h"

#include "gamecore/games/platformer/rules/adventure_state.h"
#include "gamecore/games/platformer/rules/crates.h"
#include "gamecore/games/platformer/rules/mechanisms.h"
#include "gamecore/games/platformer/rules/platforms.h"

namespace fuseyard::platformer {
namespace {

/// A belt takes hold of a crate only in the tick after it has landed, so landing counts as a change.
std::pair<Box, bool> solidStateOf(const Entity& entity) {
    return {entity.has<Solid>() ? entity.body().box() : Box(), entity.body().grounded};
}

/// The result lies in the past if a block waits for room to come back, and is `neverTick` if no timer runs.
Tick endOfFirstTimer(std::span<const Entity> mechanisms, Tick now) {
    Tick first = neverTick;
    const auto consider = [&](Tick end) { first = end != 0 ? std::min(first, end) : first; };
    for (const Entity& entity : mechanisms) {
        if (const auto* crumble = entity.tryGet<Crumble>()) {
            consider(crumble->fallsAt);
            consider(crumble->returnsAt);
        }
        if (const auto* lever = entity.tryGet<Switch>())
            consider(lever->resetsAt);
        if (const auto* plate = entity.tryGet<Plate>(); plate && now < plate->releasesAt)
            consider(plate->releasesAt);
    }
    return first;
}

} // namespace

MechanismWorld::MechanismWorld(const SearchLevel& level) : m_level(level) {
    if (!level.hasMechanisms())
        return;
    m_world = blankWorld(level.content());
    m_world.match.level = level.content().firstLevel;
    m_world.entities = level.fixtures();
    m_world.entities.emplace_back();
    if (Adventure* adventure = findAdventure(m_world))
        adventure->exit = 0;
}

std::span<const Entity> MechanismWorld::mechanismsOf(const HeroState& state) const {
    return m_hasChanges ? std::span(m_world.entities).first(m_mechanismCount) : std::span(state.level->mechanisms);
}

void MechanismWorld::load(const LevelState& state) {
    std::vector<Entity>& entities = m_world.entities;
    if (state.mechanisms.size() == m_mechanismCount) {
        std::ranges::copy(state.mechanisms, entities.begin());
    } else {
        entities.erase(entities.begin(), entities.begin() + static_cast<std::ptrdiff_t>(m_mechanismCount));
        entities.insert(entities.begin(), state.mechanisms.begin(), state.mechanisms.end());
        m_mechanismCount = state.mechanisms.size();
    }
    const auto& layers = at(m_level.content().map.levels, m_world.match.level).layers;
    auto solidLayer = state.solidLayers.begin();
    for (std::size_t layer = 0; layer < layers.size(); ++layer)
        if (layers[layer].solid)
            at(m_world.tiles, m_world.match.level)[layer] = *solidLayer++;
}

void MechanismWorld::placeMoversAt(Tick tick) {
    if (std::exchange(m_moversTick, tick) == tick)
        return;
    for (Entity& entity : m_world.entities)
        if (entity.has<Mover>())
            entity.body().moveTo(moverBox(m_level.content(), entity, tick));
}

template <typename Phase>
bool MechanismWorld::play(HeroState& state, Phase phase) {
    if (!std::exchange(m_hasChanges, true))
        load(*state.level);
    m_blocksBefore.clear();
    std::ranges::transform(mechanismsOf(state), std::back_inserter(m_blocksBefore), solidStateOf);
    m_world.tick = state.tick;
    // The entities of a world are sorted by id.
    const EntityId heroId = std::exchange(state.hero.id, std::numeric_limits<EntityId>::max());
    std::swap(state.hero, m_world.entities.back());
    TickContext context(m_level.content(), m_world);
    phase(context);
    std::swap(state.hero, m_world.entities.back());
    state.hero.id = heroId;
    return !std::ranges::equal(mechanismsOf(state), m_blocksBefore, {}, solidStateOf);
}

bool MechanismWorld::movePlatformsAndCrates(HeroState& state) {
    placeMoversAt(state.tick - 1);
    m_moversTick = state.tick;
    return play(state, [this](TickContext& context) {
        movePlatforms(context);
        moveCrates(context);
        m_crateReturns += static_cast<int>(std::ranges::count(context.events, EventKind::Appear, &Event::kind));
    });
}

MechanismWorld::Outcome MechanismWorld::runMechanisms(HeroState& state) {
    Outcome outcome;
    // They matter only where a passage lets the hero out.
    if (m_level.isNearMechanisms(cellAt(state.box().centre())))
        placeMoversAt(state.tick);
    outcome.changedBlocks = play(state, [&](TickContext& context) {
        platformer::runMechanisms(context);
        outcome.movedHero = std::ranges::any_of(context.events, [](const Event& event) {
            return event.kind == EventKind::Teleport || event.kind == EventKind::Door;
        });
    });
    if (Adventure* adventure = findAdventure(m_world))
        outcome.exitDoor = std::exchange(adventure->exit, 0);
    return outcome;
}

Tick MechanismWorld::nextChange(const HeroState& state) const {
    const auto mayMove = [&](const Entity& entity) {
        if (!entity.has<Crate>())
            return false;
        const Box around = grown(entity.body().box(), 1_u);
        const auto passesIt = [&](const SearchLevel::Traveller& platform) { return platform.sweep.overlaps(around); };
        return !entity.body().grounded || std::ranges::any_of(m_level.platforms(), passesIt);
    };
    const std::span<const Entity> mechanisms = mechanismsOf(state);
    if (state.hero.get<Hero>().portal != 0 || std::ranges::any_of(mechanisms, mayMove))
        return state.tick;
    return endOfFirstTimer(mechanisms, state.tick);
}

void MechanismWorld::save(HeroState& state) {
    if (m_hasChanges && !std::ranges::equal(mechanismsOf(state), state.level->mechanisms))
        state.level = m_level.withMechanisms(*state.level, mechanismsOf(state));
    m_hasChanges = false;
}

bool hasRunningTimer(std::span<const Entity> mechanisms, Tick now) {
    return endOfFirstTimer(mechanisms, now) != neverTick;
}

} // namespace fuseyard::platformer
