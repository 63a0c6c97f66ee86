#include "gamecore/games/platformer/generation/mirroring.h"

namespace fuseyard::platformer::generation {
namespace {

Cell oppositeOf(Cell cell, GridSize size) {
    return {size.width - 1 - cell.x, cell.y};
}

} // namespace

QRect leftHalfOf(GridSize size) {
    return {0, 0, (size.width + 1) / 2, size.height};
}

void mirrorLeftHalf(Sketch& sketch) {
    const GridSize size = sketch.size();
    forEachCellIn(QRect(0, 0, size.width / 2, size.height), [&](Cell cell) {
        if (!sketch.drawnCells().contains(cell))
            return;
        const Sketch::Content content = sketch.at(cell);
        const Cell other = oppositeOf(cell, size);
        sketch.clear(other);
        sketch.draw(other, content.medium);
        sketch.draw(other, mirrorOf(content.shape));
        sketch.draw(other, content.hasWall ? Material::Wall : Material::Window);
    });
    for (Prop prop : std::vector(sketch.props)) {
        prop.centre = size.width * unitsPerTile - prop.centre;
        prop.prefab.replace("red-", "blue-");
        prop.turnRound();
        sketch.props.push_back(std::move(prop));
    }
}

bool isMirrored(const Sketch& sketch, const CellSet& cells) {
    bool isEqual = true;
    forEachCell(sketch.size(), [&](Cell cell) {
        const Cell other = oppositeOf(cell, sketch.size());
        isEqual = isEqual && cells.contains(cell) == cells.contains(other) &&
                  (!cells.contains(cell) || sketch.at(cell).isOpen() == sketch.at(other).isOpen());
    });
    return isEqual;
}

} // namespace fuseyard::platformer::generation
