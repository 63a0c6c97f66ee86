#include "gamecore/games/bombeirb/generation/room_shapes.h"

namespace fuseyard::bombeirb {

using namespace generation;

namespace {

/// Says what a room of one shape has at each place.
using RoomShape = Kind (*)(const QuarterPlace&);

constexpr Kind onlyWhere(bool isThere, Kind kind) {
    return isThere ? kind : Kind::Floor;
}

Kind pillaredHall(const QuarterPlace& place) {
    return onlyWhere(place.x % 2 == 1 && place.y % 2 == 1, Kind::Stone);
}

Kind orchard(const QuarterPlace& place) {
    return place.x + place.y == 0 ? Kind::Box : onlyWhere(pillaredHall(place) == Kind::Stone, Kind::Tree);
}

Kind roundGlade(const QuarterPlace& place) {
    return place.x + place.y < 2 ? Kind::Tree
                                 : onlyWhere(place.x >= 2 && place.y == 2 && place.x % 2 == 0, Kind::Stone);
}

Kind shrine(const QuarterPlace& place) {
    if (std::min(place.x, place.y) != 1)
        return Kind::Floor;
    return place.u == 0 ? onlyWhere(place.x > 2, Kind::Box) : onlyWhere(place.v > 0, Kind::Stone);
}

Kind crossShaped(const QuarterPlace& place) {
    return onlyWhere(place.u > 1 && place.v > 1 && place.x < 3 && place.y < 3, Kind::Tree);
}

Kind hedgeRows(const QuarterPlace& place) {
    const bool isWide = place.x + place.u >= place.y + place.v;
    const int along = isWide ? place.x : place.y;
    const int across = isWide ? place.y : place.x;
    return onlyWhere(across % 2 == 1 && along > 0 && (isWide ? place.u : place.v) > 0, Kind::Tree);
}

Kind storeroom(const QuarterPlace& place) {
    return place.x + place.y <= 1 ? Kind::Box : pillaredHall(place);
}

Kind stoneCircle(const QuarterPlace& place) {
    if (place.x + place.y == 0)
        return Kind::Tree;
    const bool isInside = std::min(place.x, place.y) > 0;
    const bool isOnCircle = place.u + place.v == std::max(2, std::min(place.x + place.u, place.y + place.v));
    return onlyWhere(isInside && isOnCircle && place.u > 0 && place.v > 0, Kind::Stone);
}

Kind crateYard(const QuarterPlace& place) {
    const bool isBetweenPillars = (place.x + place.y) % 2 == 1 && std::min(place.x, place.y) == 1;
    return isBetweenPillars ? Kind::Box : pillaredHall(place);
}

bool isConnected(const BoardSketch& board, const QRect& room) {
    const auto isFree = [&](Cell cell) { return isCrossable(board.at(cell + Cell{room.left(), room.top()})); };
    return regionsOf({room.width(), room.height()}, isFree).size() == 1;
}

} // namespace

void shapeRoom(BoardSketch& board, const QRect& room, const CellSet& reserved, bool mayHaveBoxes, Dice& dice) {
    constexpr int leastPercentFilled = 8;
    constexpr int leastSide = 3;
    if (std::min(room.width(), room.height()) < leastSide)
        return;
    std::array<RoomShape, 9> shapes{pillaredHall, orchard,   roundGlade,  shrine,   crossShaped,
                                    hedgeRows,    storeroom, stoneCircle, crateYard};
    dice.shuffle(shapes);
    for (const RoomShape shape : shapes) {
        std::vector<Cell> filled;
        forEachCellIn(room, [&](Cell cell) {
            const Kind kind = shape({cell, room});
            const bool isAllowed = kind != Kind::Floor && (kind != Kind::Box || mayHaveBoxes);
            if (!isAllowed || reserved.contains(cell) || !board.isOpenFloor(cell))
                return;
            board.set(cell, {kind});
            filled.push_back(cell);
        });
        if (100 * countOf(filled) >= leastPercentFilled * room.width() * room.height() && isConnected(board, room))
            return;
        for (const Cell cell : filled)
            board.set(cell, {});
    }
}

} // namespace fuseyard::bombeirb
