#include "gamecore/analysis/validation_report.h"
#include "gamecore/formats/assets/images.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/rules/report.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/world_scene.h"
#include "gamecore/session/local_session.h"
#include "tests/support/drawn_game.h"
#include "tests/support/editing.h"
#include "tests/support/formats.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <rapidcheck.h>

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks that each attribute of Tiled's formats has the effect that it has in Tiled. The maps have 6 x 4 cells of 8
/// pixels, and a tileset of 3 x 2 tiles whose colours `colourAt` gives.
class TiledReferenceTest : public QObject {
    Q_OBJECT

    static constexpr auto sheetTileset = "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' columns='3'>"
                                         "<image source='sheet.png' width='24' height='16'/></tileset>";

    Folder m_folder;
    SpriteCache m_sprites;

    OpenedMap open(const QByteArray& inside, const QByteArray& attributes = {},
                   const QByteArray& tilesets = sheetTileset) const {
        const QByteArray start = "<map orientation='orthogonal' width='6' height='4' tilewidth='8' tileheight='8' "
                                 "backgroundcolor='#ffffff' ";
        return must(openMap(m_folder.write("map.tmx", start + attributes + '>' + tilesets + inside + "</map>")));
    }

    /// `cells` has the gid for each index of a cell that is not empty.
    static QByteArray layerOf(const QByteArray& attributes, const std::map<int, TileValue>& cells) {
        QByteArrayList numbers(24, "0");
        for (const auto& [index, gid] : cells)
            numbers[index] = QByteArray::number(gid);
        return "<layer " + attributes + "><data encoding='csv'>" + numbers.join(',') + "</data></layer>";
    }

    static QByteArray groundOf(const QByteArray& attributes = {}) {
        return layerOf("name='Ground' " + attributes, {{18, 2}, {19, 2}, {20, 2}, {21, 2}, {22, 2}, {23, 2}});
    }

    /// Each pixel of the picture is one of the map's.
    QImage pictureOf(const Map& map) { return renderLevel(m_sprites, map, 0, toRect(map.levels[0].size), 0.25); }

    static QStringList problemCodesOf(const Map& map) {
        QStringList codes;
        for (const Problem& problem : validateMap(map).problems)
            codes << problem.code;
        return codes;
    }

    QByteArray written(const Map& map, Format format = Format::Tmx) const {
        exportTo(map, {.format = format, .path = m_folder.filePath("written"), .startsAfresh = true});
        return m_folder.read("written");
    }

    /// The map must look the same after it has been through each format, and as players are sent it.
    void verifyLookSurvives(const Map& map) {
        const QImage picture = pictureOf(map);
        QVERIFY(throughFile(map, Format::Native, m_folder.filePath("own.fuse.yaml")) == map);
        for (const Format format : {Format::Tmx, Format::Tmj}) {
            written(map, format);
            QCOMPARE(pictureOf(must(openMap(m_folder.filePath("written"))).map), picture);
        }
        Warnings warnings;
        const Map packed = must(parseNative(packForPlay(map), warnings));
        QCOMPARE(pictureOf(packed), picture);
        written(packed);
        QCOMPARE(pictureOf(must(openMap(m_folder.filePath("written"))).map), picture);
    }

private slots:
    void initTestCase() {
        m_folder.write("sheet.png", sheetImage({3, 2}));
        m_folder.write("tall.png", sheetImage({1, 2}));
    }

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

    void oldLayersHavePositionsInsteadOfOffsets() {
        const Map map = open("<imagelayer x='8' y='16'><image source='sheet.png'/></imagelayer>" +
                             layerOf("name='Decoration' x='2' y='1'", {{0, 6}}) + groundOf())
                            .map;
        QCOMPARE(pictureOf(map).pixelColor(12, 20), colourAt({0, 0}));
        QCOMPARE(pictureOf(map).pixelColor(20, 12), colourAt({2, 1}));
        verifyLookSurvives(map);
    }

    void aSolidLayerCollidesWhereItsOffsetPutsIt_data() {
        QTest::addColumn<QPoint>("offset");
        QTest::addColumn<QSize>("size");
        QTest::newRow("up") << QPoint(0, -16) << QSize(6, 4);
        QTest::newRow("past the bottom") << QPoint(0, 8) << QSize(6, 5);
        QTest::newRow("past the left") << QPoint(-16, 0) << QSize(8, 4);
        QTest::newRow("between cells") << QPoint(3, -11) << QSize(6, 4);
    }
    void aSolidLayerCollidesWhereItsOffsetPutsIt() {
        QFETCH(QPoint, offset);
        QFETCH(QSize, size);
        const QByteArray attributes = QString(R"(offsetx="%1" offsety="%2")").arg(offset.x()).arg(offset.y()).toUtf8();
        const OpenedMap opened = open("<group " + attributes + '>' + groundOf() +
                                      "<objectgroup><object gid='1' x='0' y='24'/></objectgroup></group>");
        QVERIFY(opened.warnings.empty());
        Map map = opened.map;
        Level& level = map.levels[0];
        QCOMPARE(QSize(level.size.width, level.size.height), size);
        const Object& object = level.objects->at(0);
        const Cell under{static_cast<int>(object.x) / 8, static_cast<int>(object.y + object.height) / 8};
        QCOMPARE(QPointF(under.x, under.y) * 8, QPointF(object.x, object.y + object.height));
        QCOMPARE(level.layers[0].tiles.at(under), 2U);
        QCOMPARE(level.layers[0].tiles.at(under + Cell{-1, 0}), 0U);
        QCOMPARE(level.layers[0].tiles.at(under + Cell{0, -1}), 0U);

        const QByteArray text = written(map);
        VERIFY_CONTAINS(text, "0,0,0,0,0,0,\n2,2,2,2,2,2\n");
        VERIFY_CONTAINS(text, R"(x="0" y="24")");
        QCOMPARE(text.count("offsety"), 1);
        verifyLookSurvives(map);
        // A cell that the layer does not have in the file can be painted too.
        for (const Cell corner : {Cell{0, 0}, Cell{size.width() - 1, size.height() - 1}})
            map.levels[0].layers[0].tiles.set(corner, 3);
        verifyLookSurvives(map);
    }

    void anOffsetThatFuseyardIgnoredStaysIgnored() {
        Map map = open(groundOf()).map;
        map.levels[0].layers[0].offset = {16, -8};
        QVERIFY(throughFile(map, Format::Tmx, m_folder.filePath("ignored.tmx")).levels == map.levels);
    }

    void anObjectInheritsFromItsTemplateAndThenFromItsTile() {
        m_folder.write("props.tsx", "<tileset name='props' tilewidth='8' tileheight='8'><image source='sheet.png'/>"
                                    "<tile id='2' class='Lamp'><properties><property name='a' value='tile'/>"
                                    "<property name='b' value='tile'/><property name='n' type='int' value='1'/>"
                                    "</properties></tile></tileset>");
        m_folder.write("lamp.tx", "<template><tileset firstgid='1' source='props.tsx'/><object gid='3' opacity='0.25'>"
                                  "<properties><property name='b' value='template'/></properties></object></template>");
        const OpenedMap opened =
            open(groundOf() + "<objectgroup><object id='1' template='lamp.tx' x='8' y='8'/></objectgroup>");
        QVERIFY(opened.warnings.empty());
        Map map = opened.map;
        Object& lamp = map.levels[0].objects.edit().at(0);
        QVERIFY(lamp.properties == (Properties{{"a", "tile"}, {"b", "template"}, {"n", "1"}}));
        QCOMPARE(lamp.figure.kind, "Lamp");
        QCOMPARE(lamp.figure.opacity, 0.25);
        // The map does not list the template's tileset, and need not until it uses that itself.
        QCOMPARE(map.tileOf(lamp.figure.tile).tileset->label, "props");
        QCOMPARE(map.tileOf(lamp.figure.tile).number, 2);
        VERIFY_CONTAINS(written(map), R"(<object id="1" template="lamp.tx" x="8" y="8" />)");
        QVERIFY(!written(map).contains("props.tsx"));

        lamp.properties["n"] = "2";
        map.levels[0].layers[0].tiles.set({0, 3}, lamp.figure.tile);
        VERIFY_CONTAINS(written(map), R"(<property name="n" type="int" value="2" />)");
        VERIFY_CONTAINS(written(map), R"(<tileset firstgid="7" source="props.tsx" />)");
        verifyLookSurvives(map);
    }

    void typedPropertiesMeanWhatTheyDoInTiled() {
        Map map = open(groundOf() + "<objectgroup><object id='7' name='a'><properties>"
                                    "<property name='to' type='object' value='9'/>"
                                    "<property name='none' type='object' value='0'/>"
                                    "<property name='colour' type='color' value='#8000ff00'/>"
                                    "<property name='count' type='int' value='3'/>"
                                    "<property name='box' type='class' propertytype='Box'><properties>"
                                    "<property name='open' type='bool' value='true'/></properties></property>"
                                    "</properties></object><object id='9' name='b'/></objectgroup>")
                      .map;
        const QString mine = map.levels[0].addObject({.id = {}, .prefab = "spring"}, 1);
        Properties& properties = map.levels[0].objects.edit().at(0).properties;
        QVERIFY(properties ==
                (Properties{{"to", "t9"}, {"none", ""}, {"colour", "#00ff00"}, {"count", "3"}, {"box.open", "true"}}));

        properties = {{"to", "t9"}, {"none", mine}, {"colour", "#112233"}, {"count", "many"}, {"box.open", "false"}};
        const QByteArray text = written(map);
        for (const char* part : {R"(name="to" type="object" value="9")", R"(name="none" type="object" value="10")",
                                 R"(type="color" value="#80112233")", R"(name="count" value="many")",
                                 R"(name="open" type="bool" value="false")"})
            VERIFY_CONTAINS(text, part);
        for (const Format format : {Format::Tmx, Format::Tmj})
            QVERIFY(throughFile(map, format, m_folder.filePath("typed")).levels[0].objects->at(0).properties ==
                    properties);
    }

    void anImageInsideTheFileIsShown() {
        const QByteArray image =
            "<image format='png'><data encoding='base64'>\n " + sheetImage({3, 2}).toBase64() + "\n</data></image>";
        const OpenedMap opened = open(layerOf({}, {{5, 6}}) + "<imagelayer offsety='16'>" + image + "</imagelayer>", {},
                                      "<tileset firstgid='1' tilewidth='8' tileheight='8'>" + image + "</tileset>");
        QVERIFY(opened.warnings.empty());
        QCOMPARE(pictureOf(opened.map).pixelColor(44, 4), colourAt({2, 1}));
        QCOMPARE(pictureOf(opened.map).pixelColor(4, 20), colourAt({0, 0}));
        QCOMPARE(written(opened.map).count(R"(<image format="png">)"), 2);
        verifyLookSurvives(opened.map);
    }

    void anotherImageForALayerIsSaved() {
        Map map = open("<imagelayer><image source='sheet.png'/></imagelayer>").map;
        map.levels[0].layers[0].image = LayerImage{{m_folder.filePath("tall.png"), sheetImage({1, 2})}};
        VERIFY_CONTAINS(written(map), R"(source="tall.png")");
    }

    void webPImagesOpenInEachOfTheirForms() {
        for (const char* encoded :
             {"UklGRjwAAABXRUJQVlA4IDAAAADQAQCdASoFAAMAAgA0JaACdLoB+AADsAD+8MQL/yC5YXXI1/8gP+QH/ID/+PIAAAA=",
              "UklGRhwAAABXRUJQVlA4TA8AAAAvBIAAAAcQ/Y/+ByKi/wEA",
              "UklGRmAAAABXRUJQVlA4WAoAAAAQAAAABAAAAgAAQUxQSAoAAAABB9C/"
              "iAhERP8DVlA4IDAAAADQAQCdASoFAAMAAgA0JaACdLoB+AADsAD+"
              "8MQL/yC5YXXI1/8gP+QH/ID/+PIAAAA="}) {
            QVERIFY(imageSizeOf(QByteArray::fromBase64(encoded)) == (GridSize{5, 3}));
            m_folder.write("red.webp", QByteArray::fromBase64(encoded));
            const Map map = open("<imagelayer><image source='red.webp'/></imagelayer>").map;
            const QColor shown = pictureOf(map).pixelColor(2, 1);
            QVERIFY(shown.red() > 240 && shown.green() < 140);
            QVERIFY(writeNative(map).startsWith("format: 2\n"));
            QVERIFY(!written(map).contains("fuseyard"));
        }
    }

    void aPathInAnotherLetterCaseFindsItsFile() {
        m_folder.write("Art/Rocks.PNG", sheetImage({3, 2}));
        m_folder.write("Art/rocks.tsx", "<tileset tilewidth='8' tileheight='8'><image source='rocks.png'/></tileset>");
        m_folder.write("Art/rock.tx",
                       "<template><tileset firstgid='1' source='Rocks.tsx'/><object gid='3'/></template>");
        const OpenedMap opened = open("<objectgroup><object template='ART/ROCK.TX' x='0' y='8'/></objectgroup>", {},
                                      "<tileset firstgid='1' source='art\\ROCKS.tsx'/>");
        QVERIFY(opened.warnings.empty());
        QCOMPARE(countOf(opened.map.tilesets), 1);
        QCOMPARE(pictureOf(opened.map).pixelColor(4, 4), colourAt({2, 0}));
    }

    void tilesKeepTheirPicturesWhenTheImageIsWidened() {
        for (const QByteArray& stated : {QByteArray("columns='2'><image"), QByteArray("><image width='16'")}) {
            const OpenedMap opened = open(layerOf({}, {{0, 3}}), {},
                                          "<tileset firstgid='1' tilewidth='8' tileheight='8' " + stated +
                                              " source='sheet.png'/></tileset>");
            VERIFY_CONTAINS(opened.warnings.at(0).cause, "3 columns of tiles instead of 2");
            QCOMPARE(pictureOf(opened.map).pixelColor(4, 4), colourAt({0, 1}));
            verifyLookSurvives(opened.map);
        }
    }

    void aDeletedTileIsAProblemAndAnEmptyTilesetIsNot() {
        const QByteArray tilesets = "<tileset firstgid='1' tilewidth='8' tileheight='16'>"
                                    "<tile id='0'><image source='tall.png'/></tile>"
                                    "<tile id='2'><image source='tall.png'/></tile></tileset>"
                                    "<tileset firstgid='4' name='later' tilecount='0' columns='0'/>";
        const auto missingIn = [&](const QByteArray& inside) {
            return problemCodesOf(open(inside, {}, tilesets).map).filter("missing-");
        };
        QCOMPARE(missingIn(layerOf({}, {{0, 3}}) + "<imagelayer/><layer name='Blank'/>"), QStringList());
        QCOMPARE(missingIn(layerOf({}, {{0, 2}})), QStringList{"missing-tile"});
        QCOMPARE(missingIn("<objectgroup><object gid='2'/></objectgroup>"), QStringList{"missing-tile"});
        QCOMPARE(missingIn(layerOf({}, {{0, 4}})), QStringList{"missing-image"});
    }

    void jsonGetsWhatTiledNeedsOfOldTerrainsAndOfChunks() {
        const Map map =
            open("<editorsettings><chunksize width='4' height='8'/></editorsettings><layer>"
                 "<data encoding='csv'><chunk x='-5' y='-1' width='2' height='1'>1,2</chunk></data></layer>",
                 "infinite='1'",
                 "<tileset firstgid='1' tilewidth='8' tileheight='8' tilecount='1'><wangsets><wangset>"
                 "<wangcornercolor name='a'/><wangcornercolor name='b'/>"
                 "<wangtile tileid='0' wangid='0x10201020'/></wangset></wangsets></tileset>")
                .map;
        const QJsonDocument json = QJsonDocument::fromJson(written(map, Format::Tmj));
        QCOMPARE(json[u"tilesets"][0][u"wangsets"][0][u"wangtiles"][0][u"wangid"].toArray(),
                 (QJsonArray{0, 2, 0, 1, 0, 2, 0, 1}));
        const QJsonValue layer = json[u"layers"][0];
        QCOMPARE(QRect(layer[u"startx"].toInt(), layer[u"starty"].toInt(), layer[u"width"].toInt(),
                       layer[u"height"].toInt()),
                 QRect(-8, -8, 8, 8));
        QCOMPARE(layer[u"chunks"][0][u"width"].toInt(), 4);
        QVERIFY(must(openMap(m_folder.filePath("written"))).map.tilesets == map.tilesets);
    }

    void anObjectWithAPrefabKeepsItsTileUntilItIsGone() {
        const Map map = open(groundOf() + "<objectgroup><object type='player' x='0' y='16' width='8' height='8'/>"
                                          "<object type='coin' gid='6' x='24' y='24'/></objectgroup>")
                            .map;
        QCOMPARE(map.levels[0].objects->at(1).prefab, "coin");
        QCOMPARE(pictureOf(map).pixelColor(28, 20), colourAt({2, 1}));
        DrawnGame game(map);
        const auto colourInPlay = [&] {
            const LocalSession session(game.content, game.world, LocalSession::Cheats::Forbidden);
            WorldScene scene(m_sprites);
            scene.show(session, session.frame(), 0);
            QImage picture(48, 32, QImage::Format_RGB32);
            QPainter painter(&picture);
            scene.render(&painter, picture.rect(), scene.levelRect());
            return picture.pixelColor(28, 20);
        };
        QCOMPARE(colourInPlay(), colourAt({2, 1}));
        game.run(90, "right");
        QCOMPARE(colourInPlay(), QColor(Qt::white));
    }

    void objectsWithoutAPrefabAreCountedAsFigures() {
        const Map map = open("<objectgroup><object name='a'/><object name='b'/></objectgroup>").map;
        QCOMPARE(describeMap(*must(buildContent(map)))["levels"][0][u"counts"].toObject(),
                 (QJsonObject{{"figure", 2}}));
    }
};

FUSEYARD_SUITE(TiledReferenceTest);
#include "tiled_reference_test.moc"
