#include "gamecore/games/platformer/analysis/bound/area.h"

#include <map>

namespace fuseyard::platformer {

Area Area::touching(const Box& box, Vec body) {
    constexpr Fixed hair = Fixed::fromRaw(1);
    return {box.x - body.x + hair, box.right() - hair, box.y + hair, box.bottom() + body.y - hair};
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
