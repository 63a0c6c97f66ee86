#pragma once

#include "gamecore/games/platformer/analysis/bound/region.h"

namespace fuseyard::platformer {

/// A rectangle of positions of a body, with all four edges: the x of the body's left edge, and the y of its feet.
///
/// A search does not know where in its row a body is. Row q stands for a range of y that is one row high and that holds
/// q times the height of a row. So what a body *may* meet is rounded outwards, and what it *must* meet inwards.
struct Area {
    Fixed left;
    Fixed right;
    Fixed top;
    Fixed bottom;

    /// Returns the positions in which a body of that size overlaps `box`.
    static Area touching(const Box& box, Vec body);
    /// Returns the one position of a body that fills `box`.
    static Area of(const Box& box) { return {box.x, box.x, box.bottom(), box.bottom()}; }

    /// These two add the rows that may be in it, and those that are wholly in it.
    void addOuterRuns(std::vector<Region::Run>& runs) const;
    void addInnerRuns(std::vector<Region::Run>& runs) const;
    Region outer() const;
    /// Whether they share a position.
    bool meets(const Area& other) const;
    /// Adds up to four areas that together hold what it has and `other` has not.
    void addPartsOutside(const Area& other, std::vector<Area>& parts) const;
    bool mayOverlap(const Region& region) const;
};

/// These two return where a body of that size may, and where it must, overlap one of the boxes.
Region mayTouch(std::span<const Box> boxes, Vec body);
Region mustTouch(std::span<const Box> boxes, Vec body);
/// Returns where a body must overlap one of the boxes, if it overlaps none of the walls. It includes the narrow gaps
/// between the two, which each by itself would leave open.
Region mustTouchAmongWalls(std::span<const Box> boxes, std::span<const Box> walls, Vec body);
/// Returns boxes that hold a body of that size in every position of the region.
std::vector<Box> boxesCovering(const Region& region, Vec body);

} // namespace fuseyard::platformer
