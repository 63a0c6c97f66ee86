#include "gamecore/games/platformer/analysis/bound/wiring.h"

#include "gamecore/games/platformer/enemy_components.h"

#include <bit>

namespace fuseyard::platformer {
namespace {

template <typename Array>
auto& ofColour(Array& values, Colour colour) {
    return at(values, static_cast<int>(colour));
}

bool overlapsAny(const Box& box, std::span<const Box> others) {
    return std::ranges::any_of(others, [&](const Box& other) { return other.overlaps(box); });
}

/// Whether something other than the hero may be in the box.
bool mayHoldAWeight(const Box& box, const Wiring::Surroundings& surroundings) {
    const auto mayGetThere = [&](const CrateRange& crate) { return overlapsAny(box, crate.moved); };
    return overlapsAny(box, surroundings.enemies) || std::ranges::any_of(surroundings.crates, mayGetThere);
}

/// Returns for how long a lever or a plate works after the hero has left it, or nothing if there is no limit.
std::optional<Tick> holdTicksOf(const Entity& opener) {
    if (opener.has<Plate>() && !opener.has<Switch>())
        return opener.get<Plate>().holdTicks;
    if (!opener.has<Plate>() && opener.get<Switch>().resetTicks > 0)
        return opener.get<Switch>().resetTicks;
    return std::nullopt;
}

/// Whether a hero can get from an opener to a block before it changes back.
bool mayBeInTime(const Entity& opener, const Box& block, const Wiring::Surroundings& surroundings) {
    const std::optional<Tick> ticks = holdTicksOf(opener);
    constexpr Tick ticksOfDelay = 3;
    if (!ticks || !surroundings.topSpeed || *ticks + ticksOfDelay >= surroundings.soonestRespawn ||
        mayHoldAWeight(block, surroundings))
        return true;
    const Box from = opener.body().box();
    const Fixed gap = std::max(block.x - from.right(), from.x - block.right()) - surroundings.level.heroSize().x;
    return gap.raw() <= std::int64_t{surroundings.topSpeed->raw()} * (*ticks + ticksOfDelay);
}

bool isPlainLever(const Entity& entity, Colour colour) {
    const Switch* lever = entity.tryGet<Switch>();
    return lever != nullptr && lever->gate == 0 && lever->colour == colour;
}

bool isPlainPlate(const Entity& entity, Colour colour) {
    const Plate* plate = entity.tryGet<Plate>();
    return plate != nullptr && plate->gate == 0 && plate->colour == colour;
}

} // namespace

Wiring::Wiring(std::span<const Entity> parts, const Supplies& supplies, const Surroundings& surroundings, bool strict)
    : m_supplies(supplies), m_strict(strict) {
    constexpr Fixed pushingRange = 3_u;
    for (const CrateRange& crate : surroundings.crates) {
        // One fact serves all crates, because pushing one may move another.
        const Facts fact = m_crates.empty() ? newFact() : m_crates.front().second;
        for (const Box& place : crate.isStuck ? std::vector<Box>() : crate.idle)
            m_controls.push_back({Control::Gain, crate.box, grown(place, pushingRange), fact});
        m_crates.emplace_back(crate, fact);
    }
    addPickUps(parts);
    addKeysAndLocks(parts);
    for (const Entity& entity : parts)
        if (entity.hasAny<Solid, Gate, OnOffBlock, Crumble>() && !entity.has<Crate>())
            addBlock(entity, parts, surroundings);
    // In one tick a hero may take a key and open a lock with it.
    std::ranges::stable_sort(m_controls, {}, &Control::kind);
}

Facts Wiring::newFact() {
    ++m_factCount;
    return isComplete() ? Facts{1} << (m_factCount - 1) : 0;
}

Facts Wiring::addGain(const Box& place, Facts fact) {
    m_controls.push_back({Control::Gain, place, place, fact});
    return fact;
}

void Wiring::addPickUps(std::span<const Entity> parts) {
    const auto addPickUp = [this](const Entity& entity, Facts& fact) {
        fact = addGain(entity.body().box(), fact != 0 ? fact : newFact());
    };
    for (const Entity& entity : parts) {
        if (entity.has<PowerUp>() && !hasAbility(entity.get<PowerUp>().ability, 0))
            addPickUp(entity, at(m_abilities, static_cast<int>(entity.get<PowerUp>().ability)));
        if (entity.has<Item>() && entity.get<Item>().effect == ItemEffect::Gamble)
            addPickUp(entity, m_invincibility);
    }
}

void Wiring::addKeysAndLocks(std::span<const Entity> parts) {
    for (const Entity& entity : parts) {
        if (!entity.has<Lock>() || entity.get<Lock>().open)
            continue;
        const Box box = entity.body().box();
        m_controls.push_back({Control::Lock, box, grown(box, 1_u), newFact(), entity.get<Lock>().colour});
        ofColour(m_locks, entity.get<Lock>().colour) |= m_controls.back().fact;
    }
    for (const Entity& entity : parts) {
        const Key* key = entity.tryGet<Key>();
        if (key && key->state == KeyState::Lying && ofColour(m_locks, key->colour) != 0)
            ofColour(m_keys, key->colour) |= addGain(entity.body().box(), newFact());
    }
    for (const Facts locks : m_locks)
        if (m_strict && std::popcount(locks) > 1)
            m_choices |= locks;
}

void Wiring::addOpener(const Entity& opener, const Surroundings& surroundings, Block& block) {
    const Box place = opener.body().box();
    if (opener.has<Plate>()) {
        block.mayChangeAtOnce |= opener.get<Plate>().pressed || overlapsAny(place, surroundings.enemies);
        for (const auto& [crate, fact] : m_crates) {
            block.mayChangeAtOnce |= overlapsAny(place, crate.idle);
            block.changedBy |= overlapsAny(place, crate.moved) ? fact : 0;
        }
    }
    block.mayChangeAtOnce |= opener.getOrDefault<Switch>().resetsAt != 0;
    if (!mayBeInTime(opener, block.box, surroundings))
        return;
    Facts& touched = m_openers[&opener];
    if (touched == 0)
        touched = addGain(place, newFact());
    block.changedBy |= touched;
}

void Wiring::addLevers(Colour colour, std::span<const Entity> parts, const Surroundings& surroundings, Block& block) {
    const auto isToggle = [&](const Entity& entity) { return isPlainLever(entity, colour) && !holdTicksOf(entity); };
    const Vec heroSize = surroundings.level.heroSize();
    const auto isBesideTheBlock = [&](const Entity& entity) {
        return isToggle(entity) && grown(entity.body().box(), std::max(heroSize.x, heroSize.y)).overlaps(block.box);
    };
    // A block does not become solid while anything is in it.
    const bool followsLevers =
        m_strict && !mayHoldAWeight(block.box, surroundings) && std::ranges::none_of(parts, isBesideTheBlock);
    Facts& flipped = ofColour(m_levers, colour);
    const bool areLeversKnown = flipped != 0;
    for (const Entity& entity : parts) {
        if (!isToggle(entity) || !followsLevers) {
            if (isPlainLever(entity, colour) || isPlainPlate(entity, colour))
                addOpener(entity, surroundings, block);
            continue;
        }
        if (flipped == 0)
            flipped = newFact();
        if (!areLeversKnown)
            m_controls.push_back({Control::Lever, entity.body().box(), entity.body().box(), flipped, colour});
        block.flippedBy = flipped;
        m_choices |= flipped;
    }
}

void Wiring::addBlock(const Entity& entity, std::span<const Entity> parts, const Surroundings& surroundings) {
    const Content& content = surroundings.level.content();
    Block block{.box = entity.body().box(), .isSolidAtFirst = entity.has<Solid>()};
    block.mayChangeAtOnce = entity.has<Crumble>() || surroundings.scripts.mayOpen(entity) ||
                            std::ranges::count(m_supplies.openedGates, block.box) > 0 ||
                            (entity.has<Gate>() && entity.get<Gate>().open == block.isSolidAtFirst);
    for (const Control& control : m_controls)
        if (entity.has<Lock>() && control.kind == Control::Lock && control.place == block.box)
            block.changedBy |= control.fact;
    if (const auto* onOff = entity.tryGet<OnOffBlock>()) {
        bool isSolid = onOff->solidAtFirst;
        for (const Entity& part : parts)
            isSolid ^= isPlainLever(part, onOff->colour) && part.get<Switch>().on;
        block.mayChangeAtOnce |= isSolid != block.isSolidAtFirst;
        addLevers(onOff->colour, parts, surroundings, block);
    }
    // A lever also works a script that takes the place of a gate.
    const bool mayBeAGate = entity.has<LinkTarget>() && (entity.has<Gate>() || content.scripts);
    for (const Entity& part : mayBeAGate ? parts : std::span<const Entity>()) {
        const auto names = [&](TextKey link) { return surroundings.links.names(link, content.firstLevel, entity); };
        block.mayChangeAtOnce |= part.has<Boss>() && names(part.get<Boss>().gate);
        const bool worksIt = (part.has<Switch>() && names(part.get<Switch>().gate)) ||
                             (part.has<Plate>() && names(part.get<Plate>().gate));
        if (worksIt)
            addOpener(part, surroundings, block);
        // A timer that has run out may shut an open gate, however far away it is.
        if (worksIt && !block.isSolidAtFirst)
            block.mayChangeAtOnce = true;
    }
    m_blocks.push_back(block);
}

Facts Wiring::afterTouching(const Control& control, Facts facts) const {
    if (control.kind == Control::Lever)
        return facts ^ control.fact;
    if (control.kind == Control::Gain)
        return facts | control.fact;
    const int keys =
        ofColour(m_supplies.keys, control.colour) + std::popcount(facts & ofColour(m_keys, control.colour));
    const int spent = m_strict ? std::popcount(facts & ofColour(m_locks, control.colour)) : 0;
    return keys > spent ? facts | control.fact : facts;
}

bool Wiring::hasAbility(Ability ability, Facts facts) const {
    const bool isSupplied = ability == Ability::DoubleJump ? m_supplies.doubleJump : m_supplies.wallJump;
    return isSupplied || (facts & at(m_abilities, static_cast<int>(ability))) != 0;
}

Facts Wiring::factsOfSolids() const {
    Facts facts = m_crates.empty() ? 0 : m_crates.front().second;
    for (const Block& block : m_blocks)
        facts |= block.changedBy | block.flippedBy;
    return facts;
}

Solids Wiring::solidsWith(Facts facts, std::span<const Box> opened) const {
    Solids solids;
    for (const Block& block : m_blocks) {
        if (block.mayChangeAtOnce || (facts & block.changedBy) != 0 || std::ranges::count(opened, block.box) > 0)
            solids.addPossible(block.box);
        else if (block.isSolidAtFirst == ((facts & block.flippedBy) == 0))
            solids.addWall(block.box);
    }
    for (const auto& [crate, fact] : m_crates) {
        const bool isTouched = (facts & fact) != 0;
        const bool staysPut = isTouched ? crate.isStuck : crate.rests;
        if (staysPut && std::ranges::count(opened, crate.box) == 0)
            solids.certain.push_back(crate.box);
        for (const Box& area : isTouched ? crate.moved : crate.idle)
            solids.possible.push_back({area, crate.box.height});
    }
    return solids;
}

} // namespace fuseyard::platformer
