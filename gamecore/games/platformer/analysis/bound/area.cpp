#include "gamecore/games/platformer/analysis/bound/area.h"

#include <map>

namespace fuseyard::platformer {
namespace {

constexpr Fixed leastLength = Fixed::fromRaw(1);

} // namespace

Area Area::touching(const Box& box, Vec body) {
    return {box.x - body.x + leastLength, box.right() - leastLength, box.y + leastLength,
            box.bottom() + body.y - leastLength};
}

void Area::addOuterRuns(std::vector<Region::Run>& runs) const {
    for (int row = Region::rowAbove(top); row <= Region::rowBelow(bottom) && left <= right; ++row)
        runs.push_back({row, left, right});
}

void Area::addInnerRuns(std::vector<Region::Run>& runs) const {
    constexpr Fixed uncertainty = Region::rowHeight - Fixed::fromRaw(1);
    const int lastRow = Region::rowAbove(bottom - uncertainty);
    for (int row = Region::rowBelow(top + uncertainty); row <= lastRow && left <= right; ++row)
        runs.push_back({row, left, right});
}

Region Area::outer() const {
    std::vector<Region::Run> runs;
    addOuterRuns(runs);
    return Region(std::move(runs));
}

bool Area::meets(const Area& other) const {
    return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
}

void Area::addPartsOutside(const Area& other, std::vector<Area>& parts) const {
    if (!meets(other)) {
        parts.push_back(*this);
        return;
    }
    const Fixed sharedTop = std::max(top, other.top);
    const Fixed sharedBottom = std::min(bottom, other.bottom);
    for (const Area& part :
         {Area{left, right, top, other.top - leastLength}, Area{left, right, other.bottom + leastLength, bottom},
          Area{left, other.left - leastLength, sharedTop, sharedBottom},
          Area{other.right + leastLength, right, sharedTop, sharedBottom}})
        if (part.left <= part.right && part.top <= part.bottom)
            parts.push_back(part);
}

bool Area::mayOverlap(const Region& region) const {
    return region.overlaps(Region::rowAbove(top), Region::rowBelow(bottom), left, right);
}

Region mayTouch(std::span<const Box> boxes, Vec body) {
    std::vector<Region::Run> runs;
    for (const Box& box : boxes)
        Area::touching(box, body).addOuterRuns(runs);
    return Region(std::move(runs)).indexed();
}

Region mustTouch(std::span<const Box> boxes, Vec body) {
    std::vector<Region::Run> runs;
    for (const Box& box : boxes)
        Area::touching(box, body).addInnerRuns(runs);
    return Region(std::move(runs)).indexed();
}

Region mustTouchAmongWalls(std::span<const Box> boxes, std::span<const Box> walls, Vec body) {
    std::vector<Area> blocked;
    std::ranges::transform(walls, std::back_inserter(blocked),
                           [body](const Box& wall) { return Area::touching(wall, body); });
    std::vector<Region::Run> runs;
    for (const Box& box : boxes) {
        const Area area = Area::touching(box, body);
        area.addInnerRuns(runs);
        const Area taller{area.left, area.right, area.top - leastLength, area.bottom + leastLength};
        for (const Area& wall : blocked)
            if (taller.meets(wall))
                Area{std::max(area.left, wall.left), std::min(area.right, wall.right), std::min(area.top, wall.top),
                     std::max(area.bottom, wall.bottom)}
                    .addInnerRuns(runs);
    }
    return Region(std::move(runs)).indexed();
}

std::vector<Box> boxesCovering(const Region& region, Vec body) {
    std::vector<Box> boxes;
    std::map<std::pair<Fixed, Fixed>, std::size_t> lastBoxOfRun;
    for (const Region::Run& run : region.runs()) {
        const Fixed feet = Region::rowHeight * run.row;
        const auto [entry, isNew] = lastBoxOfRun.try_emplace({run.left, run.right}, boxes.size());
        if (!isNew && boxes[entry->second].bottom() == feet) {
            boxes[entry->second].height += Region::rowHeight;
            continue;
        }
        entry->second = boxes.size();
        boxes.push_back({run.left, feet - Region::rowHeight - body.y, run.right - run.left + body.x,
                         body.y + Region::rowHeight * 2});
    }
    return boxes;
}

} // namespace fuseyard::platformer
