#include "gamecore/analysis/validation_report.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/world_scene.h"
#include "tests/support/editing.h"
#include "tests/support/formats.h"
#include "tests/support/small_tiled_maps.h"

#include <rapidcheck.h>

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks that the attributes of Tiled's formats that decide a map's picture have the effect that they have in Tiled.
class TiledDrawingTest : public QObject, SmallTiledMaps {
    Q_OBJECT

private slots:
    void objectsAreSortedByTheirAnchorsUnlessTheLayerSaysOtherwise() {
        const QByteArray objects = "<object gid='1' x='8' y='24' width='16' height='24'/>"
                                   "<object gid='3' x='8' y='16' width='8' height='8'/></objectgroup>";
        const Map sorted = open("<objectgroup>" + objects).map;
        QCOMPARE(pictureOf(sorted).pixelColor(12, 12), colourAt({0, 0}));
        const Map listed = open("<objectgroup draworder='index'>" + objects).map;
        QCOMPARE(pictureOf(listed).pixelColor(12, 12), colourAt({2, 0}));
        verifyLookSurvives(sorted);
        verifyLookSurvives(listed);
        QVERIFY(packForPlay(sorted).startsWith("format: 1\n"));
    }

    void anObjectLayerHasItsPlaceAmongTheTileLayers() {
        const Map map =
            open("<objectgroup><object gid='3' y='32' width='48' height='32'/></objectgroup>" + groundOf()).map;
        QCOMPARE(pictureOf(map).pixelColor(4, 4), colourAt({2, 0}));
        QCOMPARE(pictureOf(map).pixelColor(4, 28), colourAt({1, 0}));
    }

    void theRenderOrderDecidesWhichLargeTileIsInFront() {
        const QByteArray tileset = "<tileset firstgid='1' tilewidth='16' tileheight='16'>"
                                   "<tile id='0'><image source='sheet.png'/></tile></tileset>";
        const QByteArray layer = layerOf({}, {{6, 1}, {7, 1}, {12, 1}});
        const std::map<QByteArray, std::pair<Cell, Cell>> expected{{"right-down", {{0, 0}, {1, 0}}},
                                                                   {"left-down", {{1, 0}, {1, 0}}},
                                                                   {"right-up", {{0, 0}, {0, 1}}},
                                                                   {"left-up", {{1, 0}, {1, 1}}}};
        for (const auto& [order, tiles] : expected) {
            const Map map = open(layer, "renderorder='" + order + "'", tileset).map;
            QCOMPARE(pictureOf(map).pixelColor(12, 4), colourAt(tiles.first));
            QCOMPARE(pictureOf(map).pixelColor(12, 12), colourAt(tiles.second));
            verifyLookSurvives(map);
        }
    }

    void tintsMultiplyThroughGroupsOnEveryKindOfLayer() {
        const Map map = open("<group tintcolor='#ff00ff'>" + layerOf("tintcolor='#ffff80'", {{0, 2}}) +
                             "<imagelayer offsety='16'><image source='sheet.png'/></imagelayer>"
                             "<objectgroup tintcolor='#00ffffff'><object gid='2' x='16' y='8'/></objectgroup>"
                             "<objectgroup><object gid='2' x='32' y='8'/></objectgroup></group>")
                            .map;
        const QImage picture = pictureOf(map);
        QCOMPARE(picture.pixelColor(4, 4), QColor(60, 0, 64));
        QCOMPARE(picture.pixelColor(4, 20), QColor(20, 0, 128));
        QCOMPARE(picture.pixelColor(20, 4), QColor(Qt::white));
        QCOMPARE(picture.pixelColor(36, 4), QColor(60, 0, 128));
        verifyLookSurvives(map);
    }

    void aBlendModeCombinesALayerWithThoseBehind() {
        const Map map = open(layerOf({}, {{0, 2}, {1, 2}}) + layerOf("mode='add'", {{0, 4}}) +
                             "<objectgroup mode='difference'><object gid='1' x='8' y='8'/></objectgroup>")
                            .map;
        QCOMPARE(pictureOf(map).pixelColor(4, 4), QColor(80, 80, 255));
        QCOMPARE(pictureOf(map).pixelColor(12, 4), QColor(40, 0, 0));
        verifyLookSurvives(map);
    }

    void aTilesetsOffsetAlignmentAndFillModePlaceItsTiles() {
        const auto tileset = [](const QByteArray& attributes, const QByteArray& inside) {
            return "<tileset firstgid='1' tilewidth='8' tileheight='8' " + attributes + '>' + inside + "</tileset>";
        };
        const QByteArray sheet = "<image source='sheet.png'/>";
        const QByteArray object = "<objectgroup><object gid='1' x='16' y='16' width='16' height='16'/></objectgroup>";
        const auto paintedIn = [&](const Map& map) {
            verifyLookSurvives(map);
            const QImage picture = pictureOf(map);
            QRect painted;
            forEachCell(GridSize{picture.width(), picture.height()}, [&](Cell pixel) {
                if (picture.pixelColor(pixel.x, pixel.y) != Qt::white)
                    painted |= QRect(pixel.x, pixel.y, 1, 1);
            });
            return painted;
        };
        QCOMPARE(paintedIn(open(object, {}, tileset({}, "<tileoffset x='2' y='4'/>" + sheet)).map),
                 QRect(20, 8, 16, 16));
        QCOMPARE(paintedIn(open(object, {}, tileset("objectalignment='center'", sheet)).map), QRect(8, 8, 16, 16));
        const QByteArray fitted = tileset("fillmode='preserve-aspect-fit' tilerendersize='grid'",
                                          "<tile id='0'><image source='tall.png'/></tile>");
        QCOMPARE(paintedIn(open(object, {}, fitted).map), QRect(20, 0, 8, 16));
        QCOMPARE(paintedIn(open(layerOf({}, {{0, 1}}), {}, fitted).map), QRect(2, 0, 4, 8));
    }

    void aTileObjectWithoutASizeOrAPositionHasTheDefaults() {
        const Map map = open("<objectgroup><object gid='1' width='0' height='0'/></objectgroup>").map;
        const Object& object = map.levels[0].objects->at(0);
        QCOMPARE(QRectF(object.x, object.y, object.width, object.height), QRectF(0, -8, 8, 8));
    }

    void theBitForHexagonalRotationIsIgnored() {
        const Map map =
            open(layerOf({}, {{0, 0x90000002}}) + "<objectgroup><object gid='268435459'/></objectgroup>").map;
        QCOMPARE(map.levels[0].layers[0].tiles.at({0, 0}), 2 | tile::flippedHorizontally);
        QCOMPARE(map.levels[0].objects->at(0).figure.tile, 3U);
    }

    void numbersOfEveryLengthAndSpacingAreReadAsCells() {
        QVERIFY(rc::check([&] {
            const auto number = rc::gen::apply(
                [](std::uint32_t bits, int shift) { return (bits & 0xefffffffU) >> shift & 0xefffffffU; },
                rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()), rc::gen::inRange(0, 32));
            const auto cells =
                *rc::gen::container<std::vector<TileValue>>(24, rc::gen::oneOf(number, rc::gen::just(0U)));
            QByteArray text;
            for (const TileValue cell : cells)
                text += QByteArray::number(cell) + *rc::gen::element(",", ",", ",", ",", ",", ", ", " ,\n");
            const Map map = open("<layer><data encoding='csv'>" + text + "</data></layer>").map;
            for (int index = 0; index < countOf(cells); ++index)
                RC_ASSERT(map.levels[0].layers[0].tiles.at({index % 6, index / 6}) == at(cells, index));
        }));
    }

    void aTextHasItsFontColourAndAlignment() {
        const Map map = open("<objectgroup><object width='48' height='32'><text>I</text></object>"
                             "<object width='48' height='32'><text fontfamily='Serif' pixelsize='20' color='#ff0000' "
                             "bold='1' kerning='0' halign='right' valign='bottom'>I</text></object></objectgroup>")
                            .map;
        QVERIFY(map.levels[0].objects->at(0).figure.text == TextStyle());
        const TextStyle styled{.family = "Serif",
                               .pixelSize = 20,
                               .colour = 0xffff0000,
                               .bold = true,
                               .kerning = false,
                               .horizontal = Alignment::End,
                               .vertical = Alignment::End};
        QVERIFY(map.levels[0].objects->at(1).figure.text == styled);
        const QImage picture = renderLevel(m_sprites, map, 0, toRect(map.levels[0].size), 1);
        const auto has = [&](const QRect& area, const QColor& colour) {
            bool found = false;
            forEachCell(GridSize{area.width(), area.height()}, [&](Cell pixel) {
                found |= picture.pixelColor(area.topLeft() + QPoint(pixel.x, pixel.y)) == colour;
            });
            return found;
        };
        QVERIFY(has({0, 0, 96, 64}, Qt::black));
        QVERIFY(has({96, 64, 96, 64}, Qt::red));
        QVERIFY(!has({0, 0, 96, 128}, Qt::red));
        verifyLookSurvives(map);
    }

    void parallaxIsMeasuredFromTheMapsOrigin() {
        const Map map = open(layerOf("name='Sky' parallaxx='0' parallaxy='1'", {{0, 1}}) + groundOf() +
                                 "<objectgroup parallaxx='1' parallaxy='0'><object gid='3' y='8'/></objectgroup>",
                             "parallaxoriginx='8' parallaxoriginy='8'")
                            .map;
        // The view's centre is two cells to the right of the origin, and one below it.
        const QImage picture = renderLevel(m_sprites, map, 0, toRect(map.levels[0].size), 0.25, Audience::Player);
        QCOMPARE(picture.pixelColor(20, 4), colourAt({0, 0}));
        QCOMPARE(picture.pixelColor(4, 12), colourAt({2, 0}));
        QCOMPARE(picture.pixelColor(4, 4), QColor(Qt::white));
        Map withMetadata = map;
        withMetadata.settings["match.seconds"] = "60";
        QVERIFY(throughFile(withMetadata, Format::Tmj, m_folder.filePath("sky")).levels[0].layers ==
                map.levels[0].layers);
    }
};

FUSEYARD_SUITE(TiledDrawingTest);
#include "tiled_drawing_test.moc"
