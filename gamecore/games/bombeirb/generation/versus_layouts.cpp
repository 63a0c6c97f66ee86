#include "gamecore/games/bombeirb/generation/versus_layouts.h"

namespace fuseyard::bombeirb {

using namespace generation;

namespace {

bool isPillar(const QuarterPlace& place) {
    return place.x % 2 == 1 && place.y % 2 == 1;
}

/// Draws the families of arenas. Most vary the usual lattice of pillars, in which a corner is never far away.
class VersusLayouts {
public:
    VersusLayouts(BoardSketch& board, Dice& dice)
        : m_board(board), m_dice(dice), m_main{dice.chance(60) ? Kind::Stone : Kind::Tree},
          m_accent{m_main.kind == Kind::Stone ? Kind::Tree : Kind::Stone},
          m_radius((std::min(board.size().width, board.size().height) - 1) / 2) {}

    void pillars() {
        const int plaza = m_dice.between(0, m_radius / 2 + 1);
        const int accentRing = 1 + 2 * m_dice.between(0, std::max(0, m_radius / 2 - 1));
        draw(m_main, [&](const QuarterPlace& place) { return isPillar(place) && place.u + place.v > plaza; });
        draw(m_accent, [&](const QuarterPlace& place) {
            return isPillar(place) && place.u + place.v > plaza && std::min(place.x, place.y) == accentRing;
        });
    }

    void rings() {
        bool opensAtCorners = m_dice.chance(50);
        for (int ring = 1; ring < m_radius; ring += 2) {
            const int arm = m_dice.between(1, 2) * 2 - 1;
            draw(ring % 4 == 1 ? m_main : m_accent, [&](const QuarterPlace& place) {
                const int fromCorner = std::max(place.x, place.y) - ring;
                const bool isGap = opensAtCorners ? fromCorner % 6 == 1 : fromCorner % 6 == arm;
                const bool isOnAxis = place.u == 0 || place.v == 0;
                return std::min(place.x, place.y) == ring && !isGap && (opensAtCorners || !isOnAxis);
            });
            opensAtCorners = !opensAtCorners;
        }
    }

    void diamond() {
        const int radius = std::max(3, m_radius - m_dice.between(0, 2));
        draw(m_accent, [&](const QuarterPlace& place) { return isPillar(place) && place.u + place.v > radius + 1; });
        draw(m_main, [&](const QuarterPlace& place) {
            return place.u + place.v == radius && place.u > 0 && place.v > 0 && std::min(place.x, place.y) > 0;
        });
        draw(m_accent,
             [&](const QuarterPlace& place) { return place.u == 1 && place.v == 1 && place.u + place.v < radius - 1; });
    }

    void cross() {
        const int plaza = m_dice.between(1, 2);
        const int gap = 2 * m_dice.between(0, 1);
        draw(m_accent, [&](const QuarterPlace& place) { return isPillar(place) && place.u > 1 && place.v > 1; });
        draw(m_main, [&](const QuarterPlace& place) {
            return (place.u == 0 && place.v > plaza && place.y % 6 != gap) ||
                   (place.v == 0 && place.u > plaza && place.x % 6 != gap);
        });
    }

    void maze() {
        const int percent = m_dice.between(55, 85);
        draw(m_main, isPillar);
        forEachCell(m_board.size(), [&](Cell cell) {
            const QuarterPlace place(cell, rectOf(m_board.size()));
            const bool isFirstImage = std::ranges::all_of(m_board.imagesOf(cell), [&](Cell image) {
                return m_board.size().indexOf(image) >= m_board.size().indexOf(cell);
            });
            if (isFirstImage && isPillar(place) && m_dice.chance(percent))
                extendPillar(cell);
        });
        draw(m_accent, [](const QuarterPlace& place) { return isPillar(place) && place.u + place.v <= 2; });
    }

    void alleys() {
        const bool runAcross = m_dice.chance(60);
        const int period = m_dice.chance(70) ? 4 : 6;
        for (const int row : {1, 3})
            draw(row == 1 ? m_main : m_accent, [&](const QuarterPlace& place) {
                const int along = runAcross ? place.x : place.y;
                const int across = runAcross ? place.y : place.x;
                const bool isMiddleGap = (runAcross ? place.u : place.v) == 0 && along % 2 == 0 && row == 1;
                return across % 4 == row && along > 0 && (along + row + 1) % period != 0 && !isMiddleGap;
            });
    }

    void islands() {
        const int width = m_dice.between(2, 3);
        for (const int parity : {0, 1})
            draw(parity == 0 ? m_main : m_accent, [&](const QuarterPlace& place) {
                const int column = place.x % (width + 1);
                const int row = place.y % 3;
                const bool isNotch = column == (parity == 0 ? width : 1) && row == 2 - parity;
                return column > 0 && row > 0 && !isNotch && (place.x / (width + 1) + place.y / 3) % 2 == parity;
            });
    }

    void forts() {
        const int right = m_board.size().width >= 17 && m_dice.chance(60) ? 5 : 3;
        const int gate = 2 * m_dice.between(0, 1);
        draw(m_accent, isPillar);
        draw(m_main, [&](const QuarterPlace& place) {
            return (place.x == right && place.y <= 3 && place.y != gate) ||
                   (place.y == 3 && place.x <= right && place.x != 2 - gate);
        });
        draw({}, [](const QuarterPlace& place) { return place.u + place.v <= 1; });
    }

private:
    void draw(CellType type, const std::function<bool(const QuarterPlace&)>& isInPattern) {
        forEachCell(m_board.size(), [&](Cell cell) {
            if (isInPattern({cell, rectOf(m_board.size())}))
                m_board.set(cell, type);
        });
    }

    /// Lengthens a pillar by one cell, unless that makes a dead end.
    void extendPillar(Cell pillar) {
        const Cell step = offsetOf(m_dice.pick(allDirections));
        const Cell cell = pillar + step;
        const auto hasThreeExits = [&](Cell junction) {
            return std::ranges::count_if(allDirections, [&](Direction direction) {
                       return isCrossable(m_board.at(junction + offsetOf(direction)));
                   }) >= 3;
        };
        if (hasThreeExits(cell + Cell{step.y, step.x}) && hasThreeExits(cell - Cell{step.y, step.x}))
            m_board.set(cell, m_main);
    }

    BoardSketch& m_board;
    Dice& m_dice;
    CellType m_main;
    CellType m_accent;
    int m_radius;
};

/// A way to lay out an arena, and what such a place is called.
struct VersusFamily {
    void (VersusLayouts::*draw)();
    std::array<const char*, 3> nouns;
};

constexpr std::array<VersusFamily, 8> versusFamilies{{
    {&VersusLayouts::pillars, {"Hall", "Court", "Colonnade"}},
    {&VersusLayouts::rings, {"Rings", "Cloister", "Circus"}},
    {&VersusLayouts::diamond, {"Diamond", "Henge", "Crown"}},
    {&VersusLayouts::cross, {"Crossing", "Quarters", "Junction"}},
    {&VersusLayouts::maze, {"Maze", "Warren", "Tangle"}},
    {&VersusLayouts::alleys, {"Alleys", "Rows", "Terraces"}},
    {&VersusLayouts::islands, {"Islets", "Groves", "Blocks"}},
    {&VersusLayouts::forts, {"Forts", "Bastions", "Corners"}},
}};

} // namespace

QString drawVersusLayout(BoardSketch& board, Dice& dice) {
    const VersusFamily family = dice.pick(versusFamilies);
    VersusLayouts layouts(board, dice);
    (layouts.*family.draw)();
    return dice.pick(family.nouns);
}

void drawTeamWalls(BoardSketch& board, Dice& dice) {
    const int column = board.size().width >= 21 && dice.chance(50) ? 5 : 3;
    const int firstGap = 2 * dice.between(0, 1);
    for (int y = 0; y < board.size().height; ++y) {
        const QuarterPlace place({column, y}, rectOf(board.size()));
        board.fill({0, y, column + 2, 1}, {});
        for (int x = 1; x < column; ++x)
            if (isPillar({{x, y}, rectOf(board.size())}))
                board.set({x, y}, {Kind::Tree});
        if (place.y % 4 != firstGap)
            board.set({column, y}, {Kind::Stone});
    }
}

} // namespace fuseyard::bombeirb
