#include "gamecore/games/topdown/generation/cover.h"

namespace fuseyard::topdown {

using namespace generation;

namespace {

/// A group is drawn as rows between slashes, with the letters of `Scenery` in its order.
constexpr std::string_view sceneryLetters = ".#~Tox";

constexpr std::array islandLandmarks{".~~./~~~~/~~~~/.~~.", ".~~~/~~~~/~~~.", "###./####/.###", "T..T/.~~./.~~./T..T",
                                     "T.T./...T/T.../.T.T", "####/#x../#...", "xx.x/x..x/..xx", ".##./####/.##T"};
constexpr std::array islandGroups{"TT/T.", "T./.T", "xx/x.", "x/x", "##/##", "###/##.", "###/###",
                                  "oo",    "o./.o", "~~/~~", "T",   "##o",   "~~./~~~", "T.T"};
constexpr std::array graveyardLandmarks{"o.o/.../o.o",    "o.o.o/...../o.o.o",   "####/####/####",
                                        "~~~~/~.../~.T.", "o..o/.##./.##./o..o", "T.../..x./.xx.",
                                        "####/#..#/#..#", "~~.~~/~...~/..o.."};
constexpr std::array graveyardGroups{"o.o.o", "o.o", "xx/x.", "xx",  "##/##",   "###/###", "~~~/~..",
                                     "~~~~",  "T",   "T..T",  "o.T", "###/#..", "x./.x",   "T/./o"};

/// A group of scenery, turned or mirrored at random.
class SceneryGroup {
public:
    SceneryGroup(std::string_view drawing, Dice& dice) {
        const auto columns = static_cast<int>(std::min(drawing.find('/'), drawing.size()));
        const int rows = (countOf(drawing) + 1) / (columns + 1);
        const bool flipsAcross = dice.chance(50);
        const bool flipsDown = dice.chance(50);
        const bool isTurned = dice.chance(35);
        m_size = isTurned ? GridSize{rows, columns} : GridSize{columns, rows};
        forEachCell(GridSize{columns, rows}, [&](Cell cell) {
            const auto scenery =
                static_cast<Scenery>(sceneryLetters.find(at(drawing, cell.y * (columns + 1) + cell.x)));
            const Cell flipped{flipsAcross ? columns - 1 - cell.x : cell.x, flipsDown ? rows - 1 - cell.y : cell.y};
            if (scenery != Scenery::None)
                m_pieces.emplace_back(isTurned ? Cell{flipped.y, flipped.x} : flipped, scenery);
        });
    }

    GridSize size() const { return m_size; }

    /// Draws it if it fits there with `margin` free cells around it and its images. Returns the cells that it covered.
    int tryAt(FieldPlan& plan, Cell corner, int margin) const {
        const QRect own(corner.x, corner.y, m_size.width, m_size.height);
        const QRect around = own.adjusted(-margin, -margin, margin, margin);
        bool fits = true;
        forEachCellIn(around, [&](Cell cell) { fits = fits && isOpenGround(plan.scenery.at(cell)); });
        forEachCellIn(own, [&](Cell cell) {
            const auto isTooNear = [&](Cell image) { return image != cell && around.contains(image.x, image.y); };
            fits = fits && plan.scenery.isOpen(cell) && !plan.paths.at(cell) &&
                   std::ranges::none_of(plan.scenery.imagesOf(cell), isTooNear);
        });
        if (!fits)
            return 0;
        int covered = 0;
        for (const auto& [offset, scenery] : m_pieces) {
            plan.scenery.set(corner + offset, scenery);
            covered += countOf(plan.scenery.imagesOf(corner + offset));
        }
        return covered;
    }

private:
    GridSize m_size;
    std::vector<std::pair<Cell, Scenery>> m_pieces;
};

SceneryGroup pickLandmark(const QString& theme, Dice& dice) {
    return {dice.pick(theme == graveyardTheme ? graveyardLandmarks : islandLandmarks), dice};
}

} // namespace

void scatterCover(FieldPlan& plan, const QString& theme, int cells, Dice& dice) {
    constexpr int cellsForALandmark = 70;
    constexpr int placesForAGroup = 12;
    const std::vector<Cell> places = plan.scenery.cellsWhere([&](Cell cell) { return plan.scenery.isOpenFloor(cell); });
    const int groupsForAMargin = std::min(countOf(places), 20 + countOf(places) / 16);
    // Wide margins come first, which spreads the groups evenly.
    for (const int margin : {3, 2, 1}) {
        for (int tries = 0; tries < groupsForAMargin && cells > 0; ++tries) {
            const bool isLarge = cells >= cellsForALandmark && dice.chance(30);
            const SceneryGroup group =
                isLarge ? pickLandmark(theme, dice)
                        : SceneryGroup(dice.pick(theme == graveyardTheme ? graveyardGroups : islandGroups), dice);
            int covered = 0;
            for (int place = 0; place < placesForAGroup && covered == 0; ++place)
                covered = group.tryAt(plan, dice.pick(places), margin);
            cells -= covered;
        }
    }
}

void addLandmark(FieldPlan& plan, const QString& theme, const QRect& yard, Dice& dice) {
    constexpr int mostTries = 6;
    for (int tries = 0; tries < mostTries; ++tries) {
        const SceneryGroup group = pickLandmark(theme, dice);
        const Cell corner{yard.left() + (yard.width() - group.size().width) / 2,
                          yard.top() + (yard.height() - group.size().height) / 2};
        if (group.tryAt(plan, corner, 1) > 0)
            return;
    }
}

void addBeaches(FieldPlan& plan) {
    forEachCell(plan.size(), [&](Cell cell) {
        const QRect block(cell.x, cell.y, 2, 2);
        bool isSea = true;
        forEachCellIn(block, [&](Cell each) { isSea = isSea && plan.scenery.at(each) == Scenery::Thicket; });
        const QuarterPlace place(cell, rectOf(plan.size()));
        if (isSea)
            plan.paths.fill(block.adjusted(-1, -1, 1, 1), true);
        else if (std::min(place.x, place.y) == 0 && plan.scenery.at(cell) == Scenery::Thicket)
            plan.paths.fill(squareAround(cell, 1), true);
    });
}

} // namespace fuseyard::topdown
