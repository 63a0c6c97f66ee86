#include "gamecore/games/platformer/analysis/bound/fine_bound.h"

#include "gamecore/games/platformer/analysis/bound/pockets.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {
namespace {

void addAbilitiesOf(const Hero& hero, Supplies& supplies) {
    supplies.doubleJump |= hero.hasDoubleJump;
    supplies.wallJump |= hero.hasWallJump;
}

std::vector<RegionSearch::Target> targetsOf(const FineBound::Query& query, const ReachUpperBound& coarse,
                                            const BodyShape& body) {
    std::vector<Box> blocks = coarse.features().walls;
    std::erase_if(blocks, [&](const Box& block) { return std::ranges::count(query.openedBlocks, block) > 0; });
    const Terrain& terrain = coarse.surfaces().permanentTerrain();
    std::vector<RegionSearch::Target> targets;
    targets.reserve(query.targets.size());
    for (const Box& box : query.targets)
        targets.push_back({placesTouching(box, body.standing(), terrain, blocks),
                           placesTouching(box, body.ducked(), terrain, blocks)});
    return targets;
}

Region positionsOf(std::span<const Box> boxes) {
    std::vector<Region::Run> runs;
    for (const Box& box : boxes)
        Area::of(box).addOuterRuns(runs);
    return Region(std::move(runs));
}

} // namespace

FineBound::FineBound(const ReachUpperBound& coarse, const MapLinks& links, Situation situation)
    : m_coarse(coarse), m_links(links), m_situation(std::move(situation)) {}

std::int64_t FineBound::usualWorkFor(const SearchLevel& level) {
    constexpr std::int64_t workOfACell = 4'000;
    constexpr std::int64_t workOfAnyLevel = 500'000;
    return workOfAnyLevel + workOfACell * static_cast<std::int64_t>(level.size().area());
}

const Entity& FineBound::heroOf(int character) const {
    const Content& content = m_coarse.level().content();
    const std::vector<const Prefab*> characters = charactersOf(content);
    return findNamed(*content.catalogue, at(characters, character)->name)->entity;
}

const LevelModel* FineBound::modelOf(int character) {
    const Entity& hero = heroOf(character);
    const BodyShape body{hero.body().width, hero.body().height, hero.body().height - hero.get<Hero>().crouch};
    const int health = hero.get<Health>().full;
    const auto [entry, isNew] = m_models.try_emplace({body.width, body.height, body.duckedHeight, health});
    if (isNew && body.duckedHeight > Region::rowHeight * 2)
        entry->second = buildLevelModel(m_coarse, m_links, m_situation, body, health);
    const std::optional<LevelModel>& model = entry->second;
    return model ? &*model : nullptr;
}

FineBound::Result FineBound::search(int character, const Query& query, const Progress& progress) {
    Result result{.mayTouch = std::vector(query.targets.size(), true), .ground = {}, .mayDie = true, .gaveUp = true};
    const LevelModel* model = modelOf(character);
    if (!model)
        return result;
    const PlatformerSettings& settings = m_coarse.level().settings();
    const FlightPhases::Abilities abilities{heroOf(character).get<Special>(), model->groundSpeed, model->floorSpeed,
                                            model->liftSpeed};
    FlightPhases& phases = m_phases.try_emplace(character, settings, abilities).first->second;
    const RegionSearch::Task task{.starts =
                                      query.arrives ? model->contacts.spawns | model->contacts.arrivals : Region(),
                                  .standing = positionsOf(query.standing),
                                  .passed = positionsOf(query.passed),
                                  .targets = targetsOf(query, m_coarse, model->space.body()),
                                  .stopsAtFirstTarget = query.stopsAtFirstTarget,
                                  .mayBeInvincible = query.ignoresHarm,
                                  .openedBlocks = query.openedBlocks,
                                  .shutLocks = query.shutLocks,
                                  .health = heroOf(character).get<Health>().full,
                                  .workLimit = query.workLimit};
    for (const Wiring* wiring : {&model->strictWiring, &model->looseWiring}) {
        if (wiring->isComplete())
            result = RegionSearch(*model, *wiring, settings, phases, task).run(progress);
        m_work += result.work;
        if (!result.gaveUp || !wiring->hasChoices())
            break;
    }
    return result;
}

Supplies suppliesFrom(const Content& content, const MapLinks& links, std::span<const Entity* const> finds) {
    Supplies supplies;
    for (const Archetype& archetype : *content.catalogue)
        addAbilitiesOf(archetype.entity.getOrDefault<Hero>(), supplies);
    for (const Entity* find : finds) {
        if (find->body().level == content.firstLevel)
            continue;
        if (find->has<Key>())
            ++at(supplies.keys, static_cast<int>(find->get<Key>().colour));
        if (find->has<PowerUp>())
            (find->get<PowerUp>().ability == Ability::DoubleJump ? supplies.doubleJump : supplies.wallJump) = true;
        for (const TextKey link :
             {find->getOrDefault<Switch>().gate, find->getOrDefault<Plate>().gate, find->getOrDefault<Boss>().gate}) {
            const Entity* gate = links.targetOf(link, find->body().level);
            if (gate && gate->body().level == content.firstLevel)
                supplies.openedGates.push_back(gate->body().box());
        }
    }
    return supplies;
}

Situation richestSituation(const Content& content, const MapLinks& links) {
    std::vector<const Entity*> finds;
    for (const Entity& entity : content.placed)
        if (entity.hasAny<Key, PowerUp, Switch, Plate, Boss>() &&
            links.leadsTo(entity.body().level, content.firstLevel))
            finds.push_back(&entity);
    return {.supplies = suppliesFrom(content, links, finds), .doorsIn = links.arrivalsOn(content.firstLevel)};
}

Situation situationOf(const Content& content, const MapLinks& links, const HeroState& state) {
    Situation situation{.state = state.level, .doorsIn = links.arrivalsOn(content.firstLevel)};
    situation.supplies = suppliesFrom(content, links, {});
    addAbilitiesOf(state.hero.get<Hero>(), situation.supplies);
    for (const Entity& entity : state.level->mechanisms)
        if (entity.has<Key>() && entity.get<Key>().state == KeyState::Carried)
            ++at(situation.supplies.keys, static_cast<int>(entity.get<Key>().colour));
    return situation;
}

} // namespace fuseyard::platformer
