#include "gamecore/generation/symmetry.h"

namespace fuseyard::generation {
namespace {

/// From the fullest to the least.
constexpr std::array allSymmetries{Symmetry::Quarters, Symmetry::HalfTurn, Symmetry::LeftRight, Symmetry::TopBottom};

constexpr bool includes(Symmetry whole, Symmetry part) {
    return whole == part || whole == Symmetry::Quarters;
}

} // namespace

std::vector<Cell> imagesOf(Cell cell, GridSize size, Symmetry symmetry) {
    const Cell opposite{size.width - 1 - cell.x, size.height - 1 - cell.y};
    std::vector<Cell> images{cell};
    const auto add = [&](Symmetry part, Cell image) {
        if (includes(symmetry, part) && std::ranges::count(images, image) == 0)
            images.push_back(image);
    };
    add(Symmetry::HalfTurn, opposite);
    add(Symmetry::LeftRight, {opposite.x, cell.y});
    add(Symmetry::TopBottom, {cell.x, opposite.y});
    return images;
}

Symmetry symmetryOf(GridSize size, const std::function<int(Cell)>& kindAt) {
    for (const Symmetry symmetry : allSymmetries) {
        bool holds = true;
        forEachCell(size, [&](Cell cell) {
            const auto isEqual = [&](Cell image) { return kindAt(image) == kindAt(cell); };
            holds = holds && std::ranges::all_of(imagesOf(cell, size, symmetry), isEqual);
        });
        if (holds)
            return symmetry;
    }
    return Symmetry::None;
}

CellSet symmetricPartOf(const CellSet& cells, Symmetry symmetry) {
    CellSet part(cells.size());
    const auto isMember = [&](Cell cell) { return cells.contains(cell); };
    forEachCellIn(cells.bounds(), [&](Cell cell) {
        if (std::ranges::all_of(imagesOf(cell, cells.size(), symmetry), isMember))
            part.add(squareAround(cell, 0));
    });
    return part;
}

Symmetry symmetryWithin(const CellSet& cells, Symmetry ofLevel) {
    for (const Symmetry symmetry : allSymmetries)
        if (includes(ofLevel, symmetry) && 2 * symmetricPartOf(cells, symmetry).count() >= cells.count())
            return symmetry;
    return Symmetry::None;
}

CellSet symmetricArea(GridSize size, Symmetry symmetry, Dice& dice) {
    const bool isHalvedAcross = symmetry != Symmetry::None && symmetry != Symmetry::TopBottom;
    const bool isHalvedDown = includes(symmetry, Symmetry::TopBottom);
    const int width = isHalvedAcross ? (size.width + 1) / 2 : size.width;
    const int height = isHalvedDown ? (size.height + 1) / 2 : size.height;
    const int columns = std::max(1, width * dice.between(55, 80) / 100);
    const int rows = std::max(1, height * dice.between(60, 85) / 100);
    const int left = dice.between(0, width - columns);
    const int top = dice.between(0, height - rows);
    CellSet area(size);
    forEachCellIn({left, top, columns, rows}, [&](Cell cell) {
        for (const Cell image : imagesOf(cell, size, symmetry))
            area.add(squareAround(image, 0));
    });
    return area;
}

QuarterPlace::QuarterPlace(Cell cell, const QRect& area)
    : x(std::min(cell.x - area.left(), area.right() - cell.x)),
      y(std::min(cell.y - area.top(), area.bottom() - cell.y)), u((area.width() - 1) / 2 - x),
      v((area.height() - 1) / 2 - y) {}

} // namespace fuseyard::generation
