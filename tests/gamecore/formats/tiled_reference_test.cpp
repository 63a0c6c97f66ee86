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
#include "tests/support/small_tiled_maps.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks that offsets, templates, properties, images and tilesets mean what they do in Tiled.
class TiledReferenceTest : public QObject, SmallTiledMaps {
    Q_OBJECT

private slots:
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
