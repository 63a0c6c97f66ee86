#include "gamecore/formats/assets/nearby_files.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/import/import_choices.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/scene/level_scene.h"
#include "tests/support/drawn_game.h"
#include "tests/support/editing.h"
#include "tests/support/formats.h"

#include <QStringEncoder>
#include <rapidcheck.h>

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks reading and writing Tiled maps, and that a round trip loses nothing in either direction.
class TiledTest : public QObject {
    Q_OBJECT

    const QByteArray m_sample = sampleFile("tmx/everything.tmx");
    Folder m_folder;

    Result<OpenedMap> open(const QByteArray& bytes) const { return openMap(m_folder.write("sample.tmx", bytes)); }
    Map sample() const { return must(open(m_sample)).map; }
    QByteArray written(const Map& map, const QString& name = "sample.tmx") const {
        exportTo(map, {Format::Tmx, m_folder.write(name, {})});
        return m_folder.read(name);
    }
    static QByteArray smallMap(const QByteArray& inside = {}) {
        return R"(<map orientation="orthogonal" width="2" height="1" tilewidth="32" tileheight="32">)" + inside +
               "</map>";
    }
    static QStringList linesOf(const Map& map) { return QString(writeNative(map, "/")).split(u'\n'); }
    static Map withoutRoundTrip(Map map) {
        map.roundTrip = {};
        return map;
    }

private slots:
    void initTestCase() {
        m_folder.write("cave.ogg", "sound");
        m_folder.write("cave.png", sheetImage({3, 2}));
        m_folder.write("sets/lamp.png", sheetImage({1, 2}));
        m_folder.write(
            "sets/props.tsx",
            R"(<tileset name="props" tilewidth="8" tileheight="16" columns="0">)"
            R"(<tile id="1"><image source="lamp.png"/></tile><tile id="4" type="gem"><image source="../cave.png"/></tile></tileset>)");
        m_folder.write(
            "coin.tx",
            R"(<template><tileset firstgid="1" source="sets/props.tsx"/>)"
            R"(<object gid="5" width="8" height="8"><properties><property name="amount" type="int" value="40"/></properties></object></template>)");
    }

    void layersTilesetsAndPropertiesAreRead() {
        const OpenedMap opened = must(open(m_sample));
        QVERIFY(opened.guessed);
        QVERIFY(opened.warnings.empty());
        const Map& map = opened.map;
        const auto& layers = map.levels[0].layers;
        QVERIFY(map.properties == (Properties{{"depth", "12"},
                                              {"door.locked", "true"},
                                              {"story", "Down & down,\nand then up."},
                                              {"theme", "cave.ogg"}}));
        QVERIFY(layers[0].image.value_or(LayerImage()).repeatX);
        QVERIFY(layers[0].offset == (Offset{2, 3}));
        QVERIFY(layers[1].opacity == 0.25);
        QVERIFY(layers[1].offset == (Offset{8, 0}));
        QVERIFY(!layers[1].solid);
        QVERIFY(layers[2].solid);
        QCOMPARE(layers[1].tiles.at({0, 0}), 4U);
        QCOMPARE(layers[2].tiles.at({1, 1}), 1 | tile::flippedVertically);
        QVERIFY(map.tileOf(1).tile->collision == Collision::Solid);
        QVERIFY(map.tileOf(2).tile->collision == Collision::OneWay);
        QVERIFY(map.tileOf(4).tile->frames == (std::vector{3, 4, 4}));
        QVERIFY(map.tileOf(4).tile->frameTicks == 6);
    }

    void objectsTakeTheirTemplatesAndStandWhereTheirFiguresDid() {
        const Map map = sample();
        const Level& level = map.levels[0];
        QVERIFY(level.findObject("t2")->prefab == "coin");
        QVERIFY(level.findObject("t2")->figure.tile == 11);
        DrawnGame game(map);
        QCOMPARE(game.first<platformer::Item>().get<platformer::Item>().amount, 40);
        QCOMPARE(game.content->spawns.at(0).body().box().bottom(), 32_u);
        QCOMPARE(game.content->spawns.at(0).body().box().centre().x, 34_u);
        QVERIFY(game.content->warnings.empty());
    }

    void goingThroughTheNativeFormatLosesNothing() {
        const Map map = sample();
        QVERIFY(throughFile(map, Format::Native, m_folder.write("deep/er/map.fuse.yaml", {})) == map);
        const QByteArray text = written(map);
        for (const char* part : {R"(<object id="2" template="coin.tx" x="16" y="8" />)",
                                 R"(gid="2147483656" x="10.1" y="15.7" width="12" height="6" rotation="30")",
                                 R"(<property name="wet" type="float" value="0.25" />)", R"(propertytype="Door")",
                                 R"(wangid="0,1,0,1,0,1,0,1")", R"(<polygon points="0,0 4.5,0 2,-3" />)",
                                 "Mind the &lt;gap&gt;", "#8080ff", R"(compression="zlib")", R"(x="0.5" y="8")"})
            VERIFY_CONTAINS(text, part);
        QVERIFY(!text.contains("fuseyard"));
        QVERIFY(withoutRoundTrip(must(open(text)).map) == withoutRoundTrip(map));
    }

    void jsonHoldsTheSame() {
        const Map map = sample();
        const Map again = throughFile(map, Format::Tmj, m_folder.filePath("sample.tmj"));
        QCOMPARE(linesOf(withoutRoundTrip(again)), linesOf(withoutRoundTrip(map)));
        VERIFY_CONTAINS(written(again), R"(<property name="locked" type="bool" value="true" />)");
        const Map old = must(open(sampleFile("tmj/old.json"))).map;
        QVERIFY(old.properties.at("depth") == "12");
        QVERIFY(old.tileOf(2).tile->collision == Collision::Spikes);
    }

    void pathsFollowTheFileToAnotherFolder() {
        const QByteArray text = written(sample(), "out/copy.tmx");
        for (const char* path : {"\"../cave.png\"", "\"../sets/props.tsx\"", "\"../coin.tx\"", "\"../cave.ogg\""})
            VERIFY_CONTAINS(text, path);
    }

    void anyCellsSurviveEveryEncoding() {
        const QByteArrayList encodings{"",
                                       R"(encoding="csv")",
                                       R"(encoding="base64")",
                                       R"(encoding="base64" compression="zlib")",
                                       R"(encoding="base64" compression="gzip")",
                                       R"(encoding="base64" compression="zstd")"};
        QVERIFY(rc::check([&](const std::vector<std::uint32_t>& values, std::uint8_t pick, bool infinite, bool json) {
            const QByteArray layer = R"(<layer name="a"><data )" + encodings[pick % 6] + "/></layer>";
            const QByteArray start = R"(<map orientation="orthogonal" width="19" height="3" )"
                                     R"(tilewidth="8" tileheight="8" infinite="1">)";
            Map map = must(open(start + layer + "</map>")).map;
            map.roundTrip.text.replace("infinite='1'", infinite ? "infinite='1'" : "");
            TileGrid& grid = map.levels[0].layers[0].tiles;
            // This bit is a flag of hexagonal maps, and no part of a tile's id.
            constexpr TileValue hexagonalRotation = 1U << 28;
            for (int index = 0; index < countOf(values); ++index)
                grid.set({index % 19, index / 19}, at(values, index) & ~hexagonalRotation);
            const Map again = throughFile(map, json ? Format::Tmj : Format::Tmx, m_folder.filePath("cells"));
            RC_ASSERT(again.levels[0].layers[0].tiles.resized(grid.size(), {}) == grid);
        }));
    }

    void negativeChunksAndMissingTilesetsCostNoTile() {
        const OpenedMap opened = must(open(sampleFile("tmx/infinite.tmx")));
        VERIFY_CONTAINS(opened.warnings.at(0).toString(), "missing.tsx");
        const Level& level = opened.map.levels[0];
        QVERIFY(level.layers[0].tiles.at({0, 0}) == 5);
        QVERIFY(level.layers[0].tiles.at({22, 2}) == 70000);
        Map drawn = opened.map;
        applyChoices(drawn, {.prefabs = {{"coin", ""}}});
        QCOMPARE(QPointF(drawn.levels[0].objects->at(0).x, drawn.levels[0].objects->at(0).y), QPointF(4, 4));
        const QByteArray text = written(opened.map);
        VERIFY_CONTAINS(text, R"(<chunk x="-32" y="-16" width="16" height="16">)");
        VERIFY_CONTAINS(text, R"(x="-140" y="-12")");
        QCOMPARE(must(open(text)).map.levels[0].layers[0].tiles.at({14, 14}), 5U);
    }

    void whatADesignerChangesHereComesBack() {
        Map map = sample();
        applyChoices(map, {{{"Background", true}}, {{"pond", "meat"}}, {{"cave 0", Collision::Spikes}}});
        Level& level = map.levels[0];
        level.layers.push_back({"Mine", TileGrid(level.size)});
        Shared<Tileset> meadow;
        meadow.edit() = must(builtin::tileset("meadow"));
        level.layers.back().tiles.set({}, map.addTileset(meadow).value_or(0));
        level.addObject({{}, "spring", 3, 4}, 1);
        map.settings["match.seconds"] = "60";
        const OpenedMap again = must(open(written(map)));
        level.layers.back().roundTripId = again.map.levels[0].layers.back().roundTripId;
        QVERIFY(!again.guessed);
        QCOMPARE(linesOf(withoutRoundTrip(again.map)), linesOf(withoutRoundTrip(map)));
    }

    void ourOwnMapsComeBackEqual() {
        std::vector<Map> maps{platformerMap({"P X=/\\^B", "########"})};
        maps[0].levels[0].objects.edit()[1].width = 0;
        maps[0].levels[0].objects.edit()[0].y = 0.1 + 0.2;
        maps[0].levels[0].layers[0].tiles.set({0, 1}, 1 | tile::flippedDiagonally);
        maps[0].levels[0].layers[0].tiles.set({1, 0}, 9999);
        for (const QString& name : builtin::mapNames())
            maps.push_back(must(openMap(name)).map);
        for (const Map& map : maps)
            for (const Format format : {Format::Tmx, Format::Tmj})
                QCOMPARE(linesOf(throughFile(map, format, m_folder.filePath("own"))), linesOf(map));
    }

    void ourOwnImagesAreNamedOrDrawnToScale() {
        m_folder.write("cave.tileset.yaml", "format: 1\nimage: cave.png\ntile-width: 8\ntile-height: 8\n");
        for (const QByteArray side : {"8", "32"}) {
            const Map map = must(open("format: 1\ngame: platformer\ntile-width: " + side + "\ntile-height: " + side +
                                      "\ntilesets: [{first-id: 100000, source: cave.tileset.yaml}]\n"
                                      "levels: [{width: 2, height: 1, layers: [{tiles: 100257h 100009}]}]"))
                                .map;
            const QByteArray text = written(map);
            QCOMPARE(text.contains("\"cave.png\""), side == "8");
            QVERIFY(must(open(text)).map == map);
        }
    }

    void picturesAreDrawnAsInTiled() {
        const QByteArray text = R"(<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">)"
                                R"(<tileset firstgid="1" source="sets/props.tsx"/>)"
                                R"(<layer><data encoding="csv">0,0,0,2,0,0</data></layer>)"
                                R"(<objectgroup><object gid="1073741826" x="8" y="16"/></objectgroup>)"
                                R"(<imagelayer offsetx="16"><image source="cave.png"/></imagelayer></map>)";
        const Map map = must(open(text)).map;
        SpriteCache sprites;
        const QImage image = renderLevel(sprites, map, 0, {0, 0, 96, 64}, 1, Audience::Player);
        QCOMPARE(image.pixelColor(16, 16), colourAt({0, 0}));
        QCOMPARE(image.pixelColor(48, 16), colourAt({0, 1}));
        QCOMPARE(image.pixelColor(80, 48), colourAt({0, 1}));
    }

    void aFileAsPeopleSaveItReadsLikeACleanOne() {
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(m_sample));
        const auto changed = [&](const char* from, const char* to) { return QByteArray(m_sample).replace(from, to); };
        for (const QByteArray& variant :
             {"\xef\xbb\xbf" + m_sample, "\n\n" + m_sample, changed("\n", "\r\n"), utf16, changed("data", "Data"),
              changed("\"csv\"", "\"CSV\""), changed("width=\"4\"", "Width=\"04\"")})
            QVERIFY(withoutRoundTrip(must(open(variant)).map) == withoutRoundTrip(sample()));
    }

    void aFaultIsNamedWithItsLine_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* from, const char* to, const char* cause) {
            QTest::newRow(cause) << QByteArray(from) << QByteArray(to) << cause;
        };
        row("orthogonal", "isometric", ":2: the map is isometric");
        row("x=\"0.5\"", "x=\"12,5\"", ":41: \"x\" of the object must be a number");
        row("4.5,0", "4,5,0", ":53: \"4,5,0\" is not a point");
        row("data", "dta", ":35: the layer \"Background\" must have its cells");
        row("0,0,2,0,", "0,0,2,", ":64: the layer \"Ground\" has 7 cells");
        row("0,0,2,0,", "0,0,2,0,0,", "has more than 8 cells");
        row("1073741825", "-1", ":66: \"-1\" is not a tile");
        row("eJxjYWBgYMGDAQJgACE=", "eJxjYWBgYMGDAQJgAAAA", "damaged");
        row("name=\"pond\"", "name=\"pond\" Name=\"lake\"", ":46: the attribute \"name\" appears twice");
        row("</group>", "", "not valid XML");
        row("<map ", "<!DOCTYPE map [<!ENTITY a \"b\">]><map ", "entities");
        row("width=\"4\" height=\"2\" tile", "width=\"4097\" height=\"2\" tile", "from 0 to 4096");
    }
    void aFaultIsNamedWithItsLine() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf(open(QByteArray(m_sample).replace(from, to))), cause);
    }

    void pastTheLimitsNothingIsRead() {
        const QByteArray head =
            R"(<map orientation="orthogonal" width="4096" height="4096" tilewidth="8" tileheight="8">)";
        VERIFY_CONTAINS(
            errorOf(open(head + QByteArray(R"(<layer><data encoding="csv">0</data></layer>)").repeated(9) + "</map>")),
            "more cells than the limit");
        VERIFY_CONTAINS(errorOf(open(head + QByteArray("<a/>").repeated(1'000'001) + "</map>")),
                        "more values than the limit");
        VERIFY_CONTAINS(
            errorOf(open(head + QByteArray("<group>").repeated(40) + QByteArray("</group>").repeated(40) + "</map>")),
            "nested deeper");
        VERIFY_CONTAINS(errorOf(open("{\"a\":" + QByteArray("[").repeated(100'000))), "nested deeper");
        VERIFY_CONTAINS(errorOf(open("{\"width\": 1,\n\"width\": 2}")), ":2: the key \"width\" appears twice");
    }

    void workCanBeCancelled() {
        const Progress cancelling([](double) { return false; });
        VERIFY_CONTAINS(errorOf(openMap(m_folder.write("sample.tmx", m_sample), {.progress = cancelling})),
                        "cancelled");
        VERIFY_CONTAINS(errorOf(openMap("sunny-meadow", {.progress = cancelling})), "cancelled");
        VERIFY_CONTAINS(errorOf(prepareExport(sample(), {Format::Tmx, "never.tmx"}, {}, cancelling)), "cancelled");
    }

    void aPackedMapNeedsNoOtherFile() {

        Map map = sample();
        map.properties["secret"] = "../elsewhere.lua";
        Warnings missing;
        const Folder elsewhere;
        const Map packed = throughFile(must(withNamedFiles(map, m_folder.path(), missing)), Format::Packed,
                                       elsewhere.filePath("one.fuse.yaml"));
        VERIFY_CONTAINS(missing.at(0).cause, "elsewhere.lua");
        QVERIFY(packed.files == (PackedFiles{{"cave.ogg", "sound"}}));
        QVERIFY(!elsewhere.read("one.fuse.yaml").contains(m_folder.path().toUtf8()));
        SpriteCache sprites;
        const auto picture = [&](const Map& shown) { return renderLevel(sprites, shown, 0, {0, 0, 128, 64}, 1); };
        QCOMPARE(picture(packed), picture(map));
        QCOMPARE(picture(throughFile(packed, Format::Tmx, elsewhere.filePath("again.tmx"))), picture(map));
    }

    void objectsKeepThePrefabOfTheirLayersNameWhenALevelIsAdded() {
        const QByteArray coins = R"(<objectgroup id="3" name="Coins">)"
                                 R"(<object id="2" x="0" y="0" width="16" height="16"/></objectgroup>)";
        Map map = must(open(smallMap(coins))).map;
        QCOMPARE(map.levels[0].objects->at(0).prefab, "coin");
        map.levels.push_back({"Second", {2, 1}});
        map.levels[1].layers.push_back({"Tiles", TileGrid({2, 1})});
        QCOMPARE(must(open(written(map))).map.levels.at(0).objects->at(0).prefab, "coin");
    }

    void aFiguresOpacityIsWritten() {
        Map map =
            must(open(smallMap(R"(<objectgroup id="3" opacity="0.5"><object id="2" x="0" y="0"/></objectgroup>)"))).map;
        for (const double opacity : {0.0, 0.25}) {
            map.levels[0].objects.edit().at(0).figure.opacity = opacity;
            QCOMPARE(must(open(written(map))).map.levels[0].objects->at(0).figure.opacity, opacity);
        }
    }

    void twoTilesetsOfOneNameKeepTheirOwnCollisions() {
        const QByteArray rest = " name='t' tilewidth='32' tileheight='32' tilecount='4' columns='2'/>";
        Map map = must(open(smallMap("<tileset firstgid='1'" + rest + "<tileset firstgid='5'" + rest))).map;
        map.tilesets.at(1).tileset.edit().editTile(0).collision = Collision::Spikes;
        const Map again = must(open(written(map))).map;
        QVERIFY(again.tileOf(1).tile->collision == Collision::Solid);
        QVERIFY(again.tileOf(5).tile->collision == Collision::Spikes);
    }

    void aResizedInfiniteMapKeepsItsSize() {
        Map map = must(open(smallMap().replace("<map ", R"(<map infinite="1" )"))).map;
        map.resizeLevel(0, {40, 20}, {});
        QVERIFY(must(open(written(map))).map.levels[0].size == (GridSize{40, 20}));
    }

    void aScriptBesideAnUneditedMapAddsNoMetadata() {
        m_folder.write("rules.lua", "");
        const Map map =
            must(open(smallMap(R"(<properties><property name="scripts" value="rules"/></properties>)"))).map;
        QVERIFY(map.nearby.contains("rules.lua"));
        QVERIFY(!written(map).contains("fuseyard"));
    }

    void aPropertyThatLooksLikeAGridsHeaderIsOnlyText() {
        const auto opened =
            open(smallMap("<properties><property name=\"gun\">range = 3\naccuracy = 5</property></properties>"));
        VERIFY_CONTAINS(must(opened).map.properties.at("gun"), "accuracy");
    }
};

FUSEYARD_SUITE(TiledTest);
#include "tiled_test.moc"
