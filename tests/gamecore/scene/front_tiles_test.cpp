#include "gamecore/scene/tile_art.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// How the tiles of a layer in front join the ground behind them.
class FrontTilesTest : public QObject {
    Q_OBJECT

    /// Returns the art of the middle cell of `cover`, which is a second layer over `ground`.
    static Art middleOf(const Drawing& ground, const Drawing& cover, bool front) {
        Map map = platformerMap(ground);
        std::vector<Layer>& layers = map.levels[0].layers;
        layers.push_back({.name = "Cover", .tiles = platformerMap(cover).levels[0].layers.back().tiles});
        layers.back().front = front;
        const CellContext context{map, 0, countOf(layers) - 1, layers.back().tiles, Audience::Player};
        return tilesetArt(context, {1, 1}).pieces.front().art;
    }

private slots:
    void aCoverHasNoOutlineAgainstTheSameGround() {
        const Drawing nook{".##", "..#", ".##"};
        const Drawing cover{"...", ".#.", "..."};
        const int wholeWall = middleOf(nook, {".##", ".##", ".##"}, false).index;
        QCOMPARE(middleOf(nook, cover, true).index, wholeWall);
        QVERIFY(middleOf(nook, cover, false).index != wholeWall);
    }

    void groundShowsNoEdgeTowardsACoverOrUnderIce() {
        const auto groundEdges = [](const Drawing& ground, const Drawing& cover) {
            Map map = platformerMap(ground);
            std::vector<Layer>& layers = map.levels[0].layers;
            layers.push_back({.name = "Cover", .tiles = platformerMap(cover).levels[0].layers.back().tiles});
            layers.back().front = true;
            return tilesetArt({map, 0, 0, layers.front().tiles, Audience::Player}, {1, 1}).pieces.front().art.index;
        };
        const Drawing hollow{"#.#", "###", "###"};
        const Drawing bare{"...", "...", "..."};
        QVERIFY(groundEdges(hollow, bare) != 0);
        QCOMPARE(groundEdges(hollow, {".#.", "...", "..."}), 0);
        QCOMPARE(groundEdges({"#_#", "###", "###"}, bare), 0);
    }

    void waterInFrontHasNoSurfaceUnderACeiling() {
        const Drawing water{"...", "~~~", "..."};
        QCOMPARE(middleOf({"###", "...", "###"}, water, true).animation, "water");
        QCOMPARE(middleOf({"...", "...", "###"}, water, true).animation, "water-top");
    }
};

FUSEYARD_SUITE(FrontTilesTest);
#include "front_tiles_test.moc"
