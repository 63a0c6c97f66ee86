#include "gamecore/games/platformer/analysis/missing_targets.h"

#include "gamecore/games/platformer/analysis/move_controller.h"

namespace fuseyard::platformer {

MissingTargets::MissingTargets(const ReachSearch& search, const Flood& flood, int character, bool goalOnly)
    : m_graph(search.graph()), m_character(character) {
    const SearchLevel& level = search.level();
    const PlatformerSettings& settings = level.settings();

    // A special is taken to double the width and the height of a jump.
    constexpr int marginCells = 3;
    const int factor = character == JumpGraph::anyCharacter ? 1 : 2;
    const Tick rise = riseTicks(settings, settings.jumpSpeed);
    m_range.x = std::min(bucketSide, factor * cellIndex(settings.runSpeed * rise * 2) + marginCells);
    m_range.y = std::min(bucketSide, factor * cellIndex(settings.jumpSpeed * rise / 2) + marginCells);

    for (int index = 0; index < countOf(level.interactables()); ++index) {
        const Entity& entity = level.interactable(index);
        if ((entity.has<Goal>() || !goalOnly) && search.upperBound().mayTouch(flood, entity)) {
            add({.cell = cellAt(entity.body().box().centre()), .interactable = index});
            m_interactables.push_back(index);
        }
    }
    std::ranges::stable_partition(m_interactables, [&](int index) { return level.interactable(index).has<Goal>(); });

    for (int index = 0; index < countOf(level.platforms()); ++index) {
        const Box& sweep = at(level.platforms(), index).sweep;
        for (const Fixed x : {sweep.x, sweep.right()})
            add({.cell = cellAt({x, sweep.bottom()}), .platform = index});
    }

    const SurfaceGrid& surfaces = search.upperBound().surfaces();
    forEachCell(level.size(), [&](Cell cell) {
        if (surfaces.at(cell).hasFloor && flood.covers(cell))
            add({.cell = cell});
    });
}

void MissingTargets::add(const Target& target) {
    if (!isReached(target))
        m_buckets[{target.cell.x / bucketSide, target.cell.y / bucketSide}].push_back(target);
}

bool MissingTargets::isReached(const Target& target) const {
    if (target.interactable >= 0)
        return static_cast<bool>(m_graph.witnessOf(target.interactable, m_character));
    if (target.platform >= 0)
        return m_graph.hasRidden(target.platform);
    return m_graph.hasStood(target.cell, m_character);
}

bool MissingTargets::isInRange(Cell from, Cell to) const {
    constexpr int extraCellsDown = 6;
    const int rangeY = to.y > from.y ? m_range.y + extraCellsDown : m_range.y;
    return std::abs(to.x - from.x) <= m_range.x && std::abs(to.y - from.y) <= rangeY;
}

bool MissingTargets::anyNear(const JumpGraph::Node& node) {
    const Cell feet = feetCell(node.state.box());
    // A spring may throw the hero further than a jump, so in the air every target of the buckets around it counts.
    const auto isNear = [&](const Target& target) { return node.key.isAirborne() || isInRange(feet, target.cell); };
    for (int y = feet.y / bucketSide - 1; y <= feet.y / bucketSide + 1; ++y) {
        for (int x = feet.x / bucketSide - 1; x <= feet.x / bucketSide + 1; ++x) {
            std::vector<Target>& bucket = m_buckets[{x, y}];
            std::erase_if(bucket, [this](const Target& target) { return isReached(target); });
            if (std::ranges::any_of(bucket, isNear))
                return true;
        }
    }
    return false;
}

} // namespace fuseyard::platformer
