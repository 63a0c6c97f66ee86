#include "gamecore/games/platformer/analysis/stage.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/world/components/solids.h"

#include <numeric>

namespace fuseyard::platformer {
namespace {

enum FactKind : std::uint8_t {
    KeyFact,
    LockFact,
    SwitchFact,
    PlateFact,
    WeightFact,
    GateFact,
    CrateFact,
    CarriedFact,
    AbilityFact
};

constexpr int worthOfAGate = 20;

std::uint64_t abilityFact(Ability ability) {
    return hashOf({AbilityFact, static_cast<int>(ability)});
}

} // namespace

std::uint64_t hashOf(std::initializer_list<int> numbers) {
    // Each round is the finaliser of SplitMix64.
    std::uint64_t hash = 0;
    for (const int number : numbers) {
        hash += static_cast<std::uint32_t>(number) + 0x9e3779b97f4a7c15U;
        hash = (hash ^ (hash >> 30U)) * 0xbf58476d1ce4e5b9U;
        hash = (hash ^ (hash >> 27U)) * 0x94d049bb133111ebU;
        hash ^= hash >> 31U;
    }
    return hash;
}

StageId Stage::id() const {
    return std::reduce(facts.begin(), facts.end(), StageId{0});
}

Stage stageOf(std::span<const Entity> mechanisms, int level, std::span<const TextKey> bossGates) {
    Stage stage;
    std::array<int, colourNames.size()> carried{};
    for (const Entity& entity : mechanisms) {
        const Body& body = entity.body();
        const auto addFact = [&](FactKind kind, bool state) {
            stage.facts.push_back(hashOf({kind, body.level, body.x.raw(), body.y.raw(), int{state}}));
        };
        if (const auto* key = entity.tryGet<Key>()) {
            at(carried, static_cast<int>(key->colour)) += int{key->state == KeyState::Carried};
            stage.progress += int{key->state != KeyState::Lying};
            if (body.level == level)
                addFact(KeyFact, key->state == KeyState::Lying);
        }
        if (const auto* lock = entity.tryGet<Lock>()) {
            addFact(LockFact, lock->open);
            stage.progress += int{lock->open};
        }
        if (const auto* lever = entity.tryGet<Switch>())
            addFact(SwitchFact, lever->on);
        if (const auto* plate = entity.tryGet<Plate>()) {
            const bool isWeighedDown = std::ranges::any_of(mechanisms, [&](const Entity& other) {
                return other.has<Crate>() && other.body().box().overlaps(body.box());
            });
            addFact(PlateFact, plate->pressed);
            addFact(WeightFact, isWeighedDown);
            stage.progress += int{isWeighedDown};
        }
        if (entity.has<Gate>() && std::ranges::count(bossGates, entity.getOrDefault<LinkTarget>().key) == 0) {
            addFact(GateFact, entity.get<Gate>().open);
            stage.worth += body.level != level && entity.get<Gate>().open ? worthOfAGate : 0;
        }
        if (entity.has<Crate>()) {
            const auto& home = entity.get<Home>();
            stage.facts.push_back(hashOf({CrateFact, home.x.raw(), home.y.raw(), cellIndex(body.y)}));
        }
    }
    for (int colour = 0; colour < countOf(carried); ++colour) {
        stage.worth += at(carried, colour);
        if (at(carried, colour) > 0)
            stage.facts.push_back(hashOf({CarriedFact, colour, at(carried, colour)}));
    }
    return stage;
}

Stage stageOfAbilities(const Entity& hero) {
    Stage stage;
    for (const Ability ability : {Ability::DoubleJump, Ability::WallJump})
        if (hasAbility(hero.get<Hero>(), ability))
            stage.facts.push_back(abilityFact(ability));
    stage.progress = countOf(stage.facts);
    stage.worth = stage.progress * worthOfAnAbility;
    return stage;
}

StageId idOfAbilities(const Entity& hero) {
    const auto& state = hero.getOrDefault<Hero>();
    return (state.hasDoubleJump ? abilityFact(Ability::DoubleJump) : 0) +
           (state.hasWallJump ? abilityFact(Ability::WallJump) : 0);
}

Stage operator+(Stage first, const Stage& second) {
    first.facts.insert(first.facts.end(), second.facts.begin(), second.facts.end());
    first.progress += second.progress;
    first.worth += second.worth;
    return first;
}

} // namespace fuseyard::platformer
