#include "gamecore/games/platformer/analysis/bound/context_table.h"

#include "gamecore/games/platformer/rules/free_flight.h"

namespace fuseyard::platformer {
namespace {

/// Returns where a hero may be near enough to one of the boxes to jump off its side.
Region besideWalls(std::span<const Box> walls, Vec body) {
    std::vector<Box> sides;
    for (const Box& wall : walls)
        sides.push_back({wall.x - wallGrip, wall.y, wall.width + wallGrip * 2, wall.height});
    return mayTouch(sides, body);
}

} // namespace

ContextTable::ContextTable(const LevelModel& model, const Wiring& wiring, std::span<const Box> openedBlocks)
    : m_model(model), m_contacts(model.contacts), m_wiring(wiring), m_openedBlocks(openedBlocks),
      m_certainHarm((m_contacts.spikes.certain | m_contacts.hazards.certain).indexed()) {}

const ContextTable::Layout& ContextTable::layoutOf(Facts facts) {
    const bool jumpsOffWalls = m_wiring.hasAbility(Ability::WallJump, facts);
    const Facts key = jumpsOffWalls ? facts : facts & m_wiring.factsOfSolids();
    if (const auto found = m_layouts.find(key); found != m_layouts.end())
        return found->second;
    const Solids solids = m_wiring.solidsWith(facts, m_openedBlocks);
    Layout layout{solids.possible.empty() ? m_model.space : m_model.space.with(solids), m_contacts.holds, {}, {}};
    if (jumpsOffWalls) {
        std::vector<Box> walls = m_model.walls;
        std::ranges::transform(solids.possible, std::back_inserter(walls), &Solids::Possible::area);
        layout.holds |= besideWalls(walls, layout.space.body().standing());
    }
    layout.holds = (layout.holds & layout.space.free(true)).indexed();
    layout.rests = (layout.space.floors() | (layout.holds & layout.space.free(false))).indexed();
    layout.safeRests = (layout.rests - m_certainHarm - m_contacts.deadly.certain - m_contacts.teleporters).indexed();
    m_work += std::ssize(layout.space.free(true).runs()) * 4;
    return m_layouts.emplace(key, std::move(layout)).first->second;
}

ContextTable::Context& ContextTable::contextOf(Facts facts, int damage) {
    if (const auto found = m_contexts.find({facts, damage}); found != m_contexts.end())
        return found->second;
    Context& added =
        m_contexts.emplace(std::pair(facts, damage), Context{facts, damage, &layoutOf(facts)}).first->second;
    for (auto& [key, other] : m_contexts) {
        if (&other == &added)
            continue;
        if (other.damage <= damage && m_wiring.includes(other.facts, facts))
            added.betterOnes.push_back(&other);
        if (damage <= other.damage && m_wiring.includes(facts, other.facts))
            other.betterOnes.push_back(&added);
    }
    m_work += std::ssize(m_contexts);
    return added;
}

Region ContextTable::Context::notYetVisited(int key, Region region) const {
    const auto leaveOut = [&](const Context& other) {
        if (const auto found = other.visited.find(key); found != other.visited.end())
            region = region - found->second;
    };
    leaveOut(*this);
    for (const Context* better : betterOnes)
        leaveOut(*better);
    return region;
}

} // namespace fuseyard::platformer
