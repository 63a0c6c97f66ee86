#include "gamecore/physics/terrain.h"

#include <algorithm>

namespace fuseyard {

Collision Terrain::flipped(Collision kind, TileValue value) {
    const bool isMirrored = (value & tile::flippedHorizontally) != 0;
    if (isMirrored && kind == Collision::ConveyorLeft)
        return Collision::ConveyorRight;
    if (isMirrored && kind == Collision::ConveyorRight)
        return Collision::ConveyorLeft;
    if (kind != Collision::SlopeUp && kind != Collision::SlopeDown)
        return kind;
    // Follow the slope's solid corner through the flips. Ceilings do not slope, so a corner that ends up on top is
    // solid.
    bool right = kind == Collision::SlopeUp;
    bool low = true;
    if ((value & tile::flippedDiagonally) != 0)
        std::swap(right, low);
    right = right != isMirrored;
    low = low != ((value & tile::flippedVertically) != 0);
    if (!low)
        return Collision::Solid;
    return right ? Collision::SlopeUp : Collision::SlopeDown;
}

template <class Visit>
void Terrain::forEachTile(const Box& area, Visit visit) const {
    const Cell first = cellAt({area.x, area.y});
    const Cell last = lastCellOf(area);
    bool isEmpty = !m_layers.empty();
    for (const TileGrid* layer : m_layers)
        isEmpty = isEmpty && layer->isSurelyEmpty(first, last);
    if (!isEmpty)
        forEachCell(area, visit);
}

template <class Visit>
void Terrain::forEachSolid(const Box& area, const Box& mover, Axis axis, Visit visit) const {
    const auto occupancy = m_accelerator ? m_accelerator->query(area) : std::nullopt;
    const auto visitTile = [&](Cell cell) {
        const Collision kind = at(cell);
        if (kind == Collision::None || kind == Collision::Spikes || (isMedium(kind) && !isLadderTop(cell)))
            return;
        Box solid = boxOf(cell);
        if (kind == Collision::SlopeUp || kind == Collision::SlopeDown) {
            // A 45 degree slope is as high under a box as the box's uphill corner is far into the tile. It is as wide
            // beside a box as the box's bottom edge is deep in the tile.
            const bool rising = kind == Collision::SlopeUp;
            if (axis == Axis::Y) {
                solid.height = std::min(rising ? mover.right() - solid.x : solid.right() - mover.x, tileLength);
                solid.y += tileLength - solid.height;
            } else {
                solid.width = std::min(mover.bottom() - solid.y, tileLength);
                solid.x += rising ? tileLength - solid.width : 0_u;
            }
        }
        visit(Obstacle{solid, kind == Collision::OneWay || isMedium(kind)});
    };
    const auto visitKnownTile = [&](Cell cell, bool isPlainWall) {
        if (isPlainWall)
            visit(Obstacle{boxOf(cell)});
        else
            visitTile(cell);
    };
    if (occupancy)
        occupancy->forEachTile(visitKnownTile);
    else
        forEachTile(area, visitTile);
    if (occupancy && !occupancy->hasObstacles())
        return;
    for (const Obstacle& obstacle : m_obstacles)
        if (obstacle.box.overlaps(area))
            visit(obstacle);
}

[[gnu::flatten]] Fixed Terrain::sweepX(const Box& box, Fixed distance) const {
    if (distance == 0_u)
        return distance;
    Fixed free = distance.abs();
    // Only what lies beyond the leading edge can stop the box, so the cells that the box itself covers are skipped.
    const Box ahead{distance > 0_u ? box.right() : box.x - free, box.y, free, box.height};
    forEachSolid(ahead, box, Axis::X, [&](const Obstacle& solid) {
        const Fixed gap = distance > 0_u ? solid.box.x - box.right() : box.x - solid.box.right();
        if (!solid.oneWay && gap >= 0_u)
            free = std::min(free, gap);
    });
    return free * distance.sign();
}

[[gnu::flatten]] Fixed Terrain::sweepY(const Box& box, Fixed distance, bool dropping) const {
    if (distance == 0_u)
        return distance;
    const bool falling = distance > 0_u;
    Fixed free = distance.abs();
    const Box ahead{box.x, falling ? box.bottom() : box.y - free, box.width, free};
    forEachSolid(ahead, box, Axis::Y, [&](const Obstacle& solid) {
        const Fixed gap = falling ? solid.box.y - box.bottom() : box.y - solid.box.bottom();
        if (gap >= 0_u && (!solid.oneWay || (falling && !dropping)))
            free = std::min(free, gap);
    });
    return free * distance.sign();
}

bool Terrain::blocks(const Box& box) const {
    bool blocked = false;
    forEachSolid(box, box, Axis::Y,
                 [&](const Obstacle& solid) { blocked |= !solid.oneWay && solid.box.overlaps(box); });
    return blocked;
}

Collision Terrain::dangerAt(const Box& box) const {
    Collision danger = Collision::None;
    forEachTile(box, [&](Cell cell) {
        const Collision kind = at(cell);
        if (kind == Collision::None || isWall(kind))
            return;
        // Both are a little smaller than they are drawn, so that a near miss is a miss.
        const Box tile = boxOf(cell);
        if (hasMedium(cell, Collision::Lava) && box.overlaps({tile.x + 2_u, tile.y + 10_u, 28_u, 22_u}))
            danger = Collision::Lava;
        if (danger == Collision::None && kind == Collision::Spikes &&
            box.overlaps({tile.x + 4_u, tile.y + 18_u, 24_u, 14_u}))
            danger = Collision::Spikes;
    });
    return danger;
}

Collision Terrain::floorUnder(const Box& box) const {
    for (const Fixed x : {box.centre().x, box.x, box.right() - Fixed::fromRaw(1)}) {
        const Collision kind = at(cellAt({x, box.bottom()}));
        if (kind != Collision::None && !isMedium(kind))
            return kind;
    }
    return Collision::None;
}

Box Terrain::nearestFree(const Box& box) const {
    Box inside = box;
    inside.x = std::max(0_u, std::min(box.x, tileLength * m_size.width - box.width));
    inside.y = std::max(0_u, std::min(box.y, tileLength * m_size.height - box.height));
    constexpr Fixed stride = 4_u;
    constexpr int farthest = 48;
    for (int distance = 0; distance <= farthest; ++distance) {
        for (int dy = -distance; dy <= distance; ++dy) {
            for (const int side : {-1, 1}) {
                const Box candidate = inside.moved({stride * (side * (distance - std::abs(dy))), stride * dy});
                if (!blocks(candidate) && candidate.bottom() <= tileLength * m_size.height)
                    return candidate;
            }
        }
    }
    return inside;
}

} // namespace fuseyard
