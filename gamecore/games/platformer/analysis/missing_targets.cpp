#include "gamecore/games/platformer/analysis/missing_targets.h"

#include "gamecore/games/platformer/analysis/move_controller.h"
#include "gamecore/games/platformer/mechanism_components.h"

namespace fuseyard::platformer {

MissingTargets::MissingTargets(const ReachSearch& search, const Flood& flood, int character,
                               const std::optional<Objective>& objective)
    : m_graph(search.graph()), m_surfaces(search.upperBound().surfaces()), m_character(character),
      m_isSparse(m_graph.isSparse()) {
    const SearchLevel& level = search.level();
    const PlatformerSettings& settings = level.settings();

    // A special or an ability is taken to double the width and the height of a jump.
    constexpr int marginCells = 3;
    const auto hasAbilities = [](const JumpGraph::StageEntry& entry) { return entry.stage.worth >= worthOfAnAbility; };
    const bool goesFurther =
        character != JumpGraph::anyCharacter || std::ranges::any_of(m_graph.stages(), hasAbilities);
    const int factor = goesFurther ? 2 : 1;
    const Tick rise = riseTicks(settings, settings.jumpSpeed);
    m_range.x = std::min(bucketSide, factor * cellIndex(settings.runSpeed * rise * 2) + marginCells);
    m_range.y = std::min(bucketSide, cellIndex(settings.jumpSpeed * rise / 2 * factor + settings.runSpeed));

    for (int index = 0; index < countOf(level.interactables()); ++index) {
        const Entity& entity = level.interactable(index);
        const bool counts = !objective || objective->isExit(entity) || entity.hasAny<Key, PowerUp>();
        if (counts && search.mayReach(index, character)) {
            add({.cell = cellAt(entity.body().box().centre()), .interactable = index});
            m_interactables.push_back(index);
        }
    }
    std::ranges::stable_partition(m_interactables, [&](int index) { return level.isExit(index); });
    std::ranges::stable_partition(m_interactables,
                                  [&](int index) { return level.interactable(index).hasAny<Key, PowerUp>(); });

    for (int index = 0; index < countOf(level.platforms()); ++index) {
        const Box& sweep = at(level.platforms(), index).sweep;
        for (const Fixed x : {sweep.x, sweep.right()})
            add({.cell = cellAt({x, sweep.bottom()}), .platform = index});
    }

    const SurfaceGrid& surfaces = search.upperBound().surfaces();
    forEachCell(level.size(), [&](Cell cell) {
        if (surfaces.at(cell).hasFloor && surfaces.isOpen(cell - Cell{0, 1}) && flood.covers(cell))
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

bool MissingTargets::isInRange(Cell from, const Target& target) const {
    constexpr int extraCellsDown = 9;
    constexpr int cellsAboveTheFeet = 2;
    const int cellsUp = m_range.y + (target.interactable < 0 && target.platform < 0 ? 0 : cellsAboveTheFeet);
    const Cell way = target.cell - from;
    return std::abs(way.x) <= m_range.x && way.y >= -cellsUp && way.y <= m_range.y + extraCellsDown;
}

Sides MissingTargets::sidesNear(const JumpGraph::Node& node) {
    const Cell feet = feetCell(node.state.box());
    // What is far away is best tried from the nearer end of a ledge.
    const auto isEdge = [&](int side) {
        const Cell next = feet + Cell{side, 0};
        return !m_isSparse || node.key.kind != NodeKey::Ground || !m_surfaces.isOpen(next) ||
               !m_surfaces.at(next).hasFloor;
    };
    const Sides isAtEdge{isEdge(-1), isEdge(1)};
    Sides sides{false, false};
    for (int y = feet.y / bucketSide - 1; y <= feet.y / bucketSide + 1; ++y) {
        for (int x = feet.x / bucketSide - 1; x <= feet.x / bucketSide + 1; ++x) {
            for (const Target& target : m_buckets[{x, y}]) {
                // A spring may throw the hero further than a jump, so in the air every target of these buckets counts.
                if ((!node.key.isAirborne() && !isInRange(feet, target)) || isReached(target))
                    continue;
                // A hero may have to go round a ledge to what is almost straight above or below it.
                constexpr int detourCells = 2;
                const bool isClose = std::abs(target.cell.x - feet.x) <= detourCells;
                sides.left |= isClose || (target.cell.x < feet.x && isAtEdge.left);
                sides.right |= isClose || (target.cell.x > feet.x && isAtEdge.right);
            }
        }
    }
    return sides;
}

} // namespace fuseyard::platformer
