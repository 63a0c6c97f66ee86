#pragma once

#include "gamecore/analysis/validation_report.h"

#include <QPainter>

namespace fuseyard {

/// The look of one kind of shaded cell.
struct Tint {
    Reach::Shade shade = Reach::Shade::None;
    int stage = 0; ///< For cells that are reached, how many unlocks come before them.

    auto operator<=>(const Tint&) const = default;
    /// The colour is opaque. Those of the stages repeat, but their numbers tell them apart.
    QColor colour() const;
    /// Returns the strokes within `box` by which the shade can be told without seeing its colour.
    QList<QLineF> hatching(const QRectF& box) const;
};

/// Shades the cells of a level that players can reach, in a tint for each stage, and numbers the stages and the unlocks
/// that open them.
class ReachShading {
public:
    /// A number that stands within the area of a stage.
    struct Badge {
        Cell cell;
        int stage = 0;
    };

    ReachShading(const Reach& reach, GridSize level);

    GridSize size() const { return m_size; }
    /// The first of them opens stage 1.
    const std::vector<Reach::Unlock>& unlocks() const { return m_unlocks; }
    Tint tintAt(Cell cell) const { return m_size.contains(cell) ? m_tints[m_size.indexOf(cell)] : Tint(); }
    /// Whether any cell has this tint.
    bool uses(Tint tint) const { return std::ranges::binary_search(m_used, tint); }
    /// Cuts the level into squares of `spacing` cells, and returns a badge for each later stage in each square in
    /// which it has room.
    std::vector<Badge> badges(int spacing) const;

    /// For both of these, the painter and `exposed` are in units.
    void drawTints(QPainter& painter, const QRectF& exposed) const;
    void drawNumbers(QPainter& painter, const QRectF& exposed);

private:
    void drawStrokes(QPainter& painter, const QRect& cells) const;

    GridSize m_size;
    std::vector<Reach::Unlock> m_unlocks;
    std::vector<Tint> m_tints; ///< In reading order.
    std::vector<Tint> m_used;  ///< Sorted.
    QImage m_picture;          ///< It has one pixel for each cell.
    std::vector<Badge> m_badges;
    int m_badgeSpacing = 0; ///< What `m_badges` were made for.
};

} // namespace fuseyard
