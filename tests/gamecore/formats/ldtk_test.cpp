#include "gamecore/base/indexing.h"
#include "gamecore/formats/assets/nearby_files.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"
#include "tests/support/drawn_game.h"
#include "tests/support/formats.h"
#include "tests/support/ldtk_painter.h"
#include "tests/support/rule_maps.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks the import of LDtk projects.
class LdtkTest : public QObject {
    Q_OBJECT

    const Folder m_folder;

    /// Writes the sample project with `from` replaced by `to`, and returns its path.
    QString project(const QByteArray& from = {}, const QByteArray& to = {}) const {
        QByteArray text = must(readFile(dataPath("fuzz/ldtk/cellar.ldtk")));
        if (!from.isEmpty() && !text.contains(from))
            throw std::invalid_argument(from.toStdString());
        return m_folder.write("cellar.ldtk", from.isEmpty() ? text : text.replace(from, to));
    }

    /// Does the same for the sample that has rules.
    QString garden(const QByteArray& from = "Garden", const QByteArray& to = "Garden") const {
        return m_folder.write("garden.ldtk", sampleFile("ldtk/garden.ldtk").replace(from, to));
    }

private slots:
    void initTestCase() {
        QImage sheet(36, 18, QImage::Format_ARGB32);
        forEachCell(GridSize{36, 18}, [&](Cell pixel) {
            sheet.setPixel(
                pixel.x, pixel.y,
                qRgba(pixel.x * 7, pixel.y * 14, pixel.x / 18 * 200, (pixel.x + pixel.y) % 5 == 0 ? 0 : 255));
        });
        QVERIFY(sheet.save(m_folder.filePath("sheet.png")));
    }

    void tilesThatAreStackedFlippedFadedAndOffTheGridLookAsTheyShould() {
        const OpenedMap opened = must(openMap(project()));
        QVERIFY(opened.warnings.empty());
        QVERIFY(opened.guessed);
        QCOMPARE(opened.place.path, project());
        QCOMPARE(ldtkPixelsThatDiffer(project(), opened.map, 0), 0);
    }

    void theIntegerGridCollidesAndEntitiesBecomePrefabs() {
        const Map map = must(openMap(project())).map;
        const auto& objects = *map.levels[0].objects;
        QVERIFY(objects[0].prefab == "spawn");
        QVERIFY(objects[1].prefab.isEmpty());
        QVERIFY(objects[1].figure.tile != 0);
        QVERIFY(objects[1].x == 72);
        QVERIFY(objects[1].y == 16);
        QVERIFY(objects[1].properties.at("path[]") == "1 2, 3 0");
        QCOMPARE(map.levels[0].properties.at("song"), "drip");
        DrawnGame game(map);
        QCOMPARE(game.run(30).player().body().box().bottom(), 128_u);
        QCOMPARE(game.run(90, "up").player().body().box().bottom(), 64_u);
    }

    void itIsSavedAndPackedWhole() {
        const Map map = must(openMap(project())).map;
        must(saveMap(map, m_folder.filePath("saved.fuse.yaml")));
        QVERIFY(must(openMap(m_folder.filePath("saved.fuse.yaml"))).map == map);
        Warnings warnings;
        QCOMPARE(ldtkPixelsThatDiffer(project(), must(parseNative(writeNative(map), warnings)), 0), 0);
    }

    void levelsMayLieInWorldsAndInFilesOfTheirOwn() {
        const QString path =
            project(R"("worlds": [])", R"("worlds": [{"levels": [{"externalRelPath": "more\\attic.ldtkl"}]}])");
        VERIFY_CONTAINS(errorOf(openMap(path)), "attic.ldtkl");
        const QString level = m_folder.write(
            "more/attic.ldtkl", R"({"identifier": "Attic", "pxWid": 33, "pxHei": 16, "layerInstances": []})");
        QVERIFY(must(openMap(path)).map.levels.at(1).size == (GridSize{3, 1}));
        VERIFY_CONTAINS(errorOf(openMap(level)), "Open its .ldtk file");
    }

    void aFaultIsNamedWithItsLine() {
        VERIFY_CONTAINS(errorOf(openMap(project(R"("pxWid": 96)", R"("pxWid": 1e9)"))),
                        "cellar.ldtk:13: \"pxWid\" must be a whole number");
        VERIFY_CONTAINS(errorOf(openMap(project("1,1,1,1,1,1]", "1]"))), "has 25 values");
        VERIFY_CONTAINS(errorOf(openMap(project(R"("layerDefUid": 2)", R"("layerDefUid": 8)"))), "defines no layer 8");
        VERIFY_CONTAINS(errorOf(openMap(project(R"("worlds": [])", "\"worlds\": " + QByteArray(100'000, '[')))),
                        "not valid JSON");
        VERIFY_CONTAINS(must(openMap(project("sheet.png", "gone.png"))).warnings.at(0).toString(), "gone.png");
    }

    void scatteredTilesAreMovedOntoTheGridRatherThanRefused() {
        QByteArray tiles;
        for (int index = 0; index < 100; ++index)
            tiles += QString(R"({"px": [%1, %2], "t": 0},)")
                         .arg(index % 5 * 17 + index / 25)
                         .arg(index / 5 % 5 * 17)
                         .toUtf8();
        const OpenedMap opened = must(openMap(project(R"("autoLayerTiles": [)", R"("autoLayerTiles": [)" + tiles)));
        VERIFY_CONTAINS(opened.warnings.at(0).cause, "moved onto the grid");
    }

    void autoLayersKeepTheirRulesAndTheirRandomTiles() {
        const OpenedMap opened = must(openMap(garden()));
        QVERIFY(opened.warnings.empty());
        Map map = opened.map;
        QCOMPARE(ldtkPixelsThatDiffer(garden(), map, 0), 0);
        QCOMPARE(ruleSketch(map), "1.1...|3332..");
        QVERIFY(throughFile(map, Format::Native, m_folder.filePath("garden.fuse.yaml")) == map);

        const std::vector<DerivedTile> saved = derivedTilesOf(map);
        TileGrid& grid = map.levels[0].layers[0].tiles;
        const TileValue earth = grid.at({0, 1});
        grid.set({0, 1}, 0);
        QCOMPARE(ruleSketch(map), "..1...|.332..");
        QVERIFY(derivedTilesOf(map).back() == saved.back());
        grid.set({0, 1}, earth);
        QVERIFY(derivedTilesOf(map) == saved);
    }

    void tilesThatTheRulesDoNotExplainStayAsTheyAre() {
        for (const auto& [from, to] :
             {std::pair(R"("optionalRules": [])", R"("optionalRules": [20])"), {R"("size": 3)", R"("size": 11)"}}) {
            const OpenedMap opened = must(openMap(garden(from, to)));
            VERIFY_CONTAINS(opened.warnings.at(0).cause, "keeps its tiles, but does not follow edits");
            QVERIFY(opened.map.ruleSets.empty());
            QCOMPARE(ldtkPixelsThatDiffer(garden(from, to), opened.map, 0), 0);
        }
    }

    void entityLayersBecomeObjectLayers() {
        const Level level = must(openMap(project())).map.levels[0];
        QVERIFY(level.objectLayers == std::vector{ObjectLayer{.name = "Things"}});
        QCOMPARE(level.objects->front().layer, "Things");
    }

    void itRemembersWhereTheFilesThatItNamesAre() {
        m_folder.write("drip.wav", "sound");
        const OpenedMap opened = must(openMap(project(R"("drip")", R"("drip.wav")")));
        Warnings missing;
        QVERIFY(must(withNamedFiles(opened.map, opened.folder, missing)).files.contains("drip.wav"));
    }
};

FUSEYARD_SUITE(LdtkTest);
#include "ldtk_test.moc"
