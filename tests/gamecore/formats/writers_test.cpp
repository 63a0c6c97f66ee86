#include "gamecore/formats/builtin.h"
#include "gamecore/games/bombeirb/dialect.h"
#include "gamecore/games/bombeirb/formats/bombeirb_format.h"
#include "gamecore/games/bombeirb/formats/reader.h"
#include "gamecore/games/bombeirb/formats/rewriting.h"
#include "gamecore/games/platformer/formats/classic_format.h"
#include "gamecore/games/platformer/settings.h"
#include "hostpanel/server/config/config_file.h"
#include "tests/support/drawn_game.h"
#include "tests/support/formats.h"

#include <QStringEncoder>
#include <rapidcheck.h>

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks writing Bombeirb's files and the classic platformer's, above all that saving in place keeps their style.
class WritersTest : public QObject {
    Q_OBJECT

    static TileGrid& cellsOf(OpenedMap& opened, int level = 0) { return at(opened.map.levels, level).layers[0].tiles; }
    static QString refusalOf(const Map& map, Format format) {
        return errorOf(prepareExport(map, {format, "nowhere"}, {}));
    }

private slots:
    void savingInPlaceChangesOnlyTheChangedCell_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const QByteArray& before, const QByteArray& after) {
            QTest::newRow(name) << before << after;
        };
        const auto utf16 = [](const char* text) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(QString(text));
        };
        row("blanks", "3:2 \r\n\r\n 0  65\t17\r\n0 18 200", "3:2 \r\n\r\n 0  65\t17\r\n0 5 200");
        row("padded", "3_2\n00_17_00_\n00_18_96_\n", "3_2\n00_17_00_\n00_05_96_\n");
        row("hexadecimal", "3:2\n02,0A,02,00,12,02\n", "3:2\n02,0A,02,00,05,02\n");
        row("mark",
            "\xef\xbb\xbf"
            "3 × 2\n0 0 0\n0 17 0\n",
            "\xef\xbb\xbf"
            "3 × 2\n0 0 0\n0 5 0\n");
        row("utf-16", utf16("0 0 0\r\n0 17 0\r\n"), utf16("0 0 0\r\n0 5 0\r\n"));
    }
    void savingInPlaceChangesOnlyTheChangedCell() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const Folder folder;
        OpenedMap opened = must(openMap(folder.write("map_0", before)));
        cellsOf(opened).set({1, 1}, 5);
        QCOMPARE(exportTo(opened.map, opened.place), "");
        QCOMPARE(folder.read("map_0"), after);
        QCOMPARE(must(openMap(opened.place.path)).map.gameOption(bombeirb::dialectKey),
                 opened.map.gameOption(bombeirb::dialectKey));
    }

    void aCampaignGrowsInItsOwnStyle() {
        const Folder folder;
        folder.write("maps/easy_0.txt", "3:1\r\n17_18_20\r\n");
        OpenedMap opened = must(openMap(folder.write("data/partie", "1\r\n0 : 0,0\r\neasy")));
        opened.map.resizeLevel(0, {4, 1}, {1, 0});
        opened.map.levels.push_back(opened.map.levels[0]);
        exportTo(opened.map, opened.place);
        QCOMPARE(folder.read("maps/easy_1.txt"), "4:1\r\n0_17_18_20\r\n");
        QCOMPARE(folder.read("data/partie"), "2\r\n0 : 1,0\r\neasy");
    }

    void newFilesFollowTheSpecification() {
        const Folder folder;
        const Map map = must(openMap(folder.write("level", "3:2\n17 18 20\n0 65 37\n"))).map;
        exportTo(map, {bombeirb::fileFormat, folder.filePath("out")});
        QCOMPARE(folder.read("out/map/map_0"), "3 x 2\n16 20 24 \n0 65 37 \n");
        QCOMPARE(folder.read("out/data/game"), "1\n0:0,1\nmap\n");
        QCOMPARE(QDir(folder.filePath("out/map")).entryList(QDir::Files | QDir::Hidden), QStringList{"map_0"});
    }

    void anyLevelComesBackInAnyStyle() {
        const QByteArrayList styles{
            "", "1:1\n00\n", "3_1\r\n0_1_2_\r\n", "3:1\n0a,00,01\n", "0 0 0\n", "Size: 1 x 1\nBackground: 2\n0\n"};
        QVERIFY(rc::check([&](const std::vector<std::uint8_t>& values, std::uint8_t width, std::uint8_t pick) {
            TileGrid cells({width % 7 + 1, countOf(values) / 7 + 1});
            for (int index = 0; index < countOf(values); ++index)
                cells.set({index % 7, index / 7}, at(values, index));
            RC_ASSERT(
                bombeirb::readLevelFile(bombeirb::linesOf(bombeirb::levelBytes(cells, styles[pick % styles.size()])))
                    .cells == cells);
        }));
    }

    void whatTheFormatCannotHoldIsRefusedByName() {
        Map map = must(openMap("princess-quest")).map;
        const Folder folder;
        const Map again = throughFile(map, bombeirb::fileFormat, folder.path());
        for (int level = 0; level < 8; ++level)
            QCOMPARE(sketch(DrawnGame(again).world, level), sketch(DrawnGame(map).world, level));
        map.levels[0].layers[0].tiles.set({1, 2}, bombeirb::wideDoor({bombeirb::Kind::Door, {}, 8}));
        VERIFY_CONTAINS(refusalOf(map, bombeirb::fileFormat), "a door to level 8 (level 0, cell 1,2)");
        map.levels.push_back(map.levels[0]);
        VERIFY_CONTAINS(refusalOf(map, bombeirb::fileFormat), "ninth level");
        VERIFY_CONTAINS(refusalOf(map, classic::fileFormat), "bombeirb");
        VERIFY_CONTAINS(refusalOf(must(openMap("sunny-meadow")).map, bombeirb::fileFormat), "platformer");
        VERIFY_CONTAINS(exportTo(must(openMap("crate-garden")).map, {bombeirb::fileFormat, folder.filePath("versus")}),
                        "\"spawn\" are left out");
    }

    void theDoorSchemeChangesWhereDoorsLeadAndIsKeptBesideTheLevels() {
        const Folder folder;
        for (const char* name : {"map_0", "map_1", "map_2"})
            folder.write(name, "3:1\n0 49 63\n");
        const OpenedMap opened =
            must(openMap(folder.path(), {.gameOptions = {{"dialect", "from23"}, {"doors", "previous-next"}}}));
        QCOMPARE(sketch(DrawnGame(opened.map).world, 1), ".02");
        QCOMPARE(sketch(DrawnGame(must(openMap(folder.path(), {.gameOptions = {{"doors", "next"}}})).map).world, 1),
                 ".22");
        exportTo(opened.map, opened.place);
        QVERIFY(must(openMap(folder.path())).map == opened.map);
    }

    void aFolderWithSeveralCampaignsNeedsAChoice() {
        const Folder folder;
        for (const char* name : {"map/easy_0", "map/hard_1", "map/hard_2"})
            folder.write(name, "2:1\n0 0\n");
        folder.write("data/game", "1\n0:0,0\neasy\n");
        QCOMPARE(bombeirb::campaignsIn(folder.path()), (QStringList{"data/game", "map/hard_N"}));
        VERIFY_CONTAINS(errorOf(openMap(folder.path())), "data/game, map/hard_N");
        QCOMPARE(must(openMap(folder.path(), {.campaign = "map/hard_N"})).map.levels.size(), 2U);
    }

    void aRepairGoesRowByRowAndSaysWhich() {
        const Folder folder;
        const QString path = folder.write("level", "3:4\n16 16\n320 16\n0 x 16 16\n");
        const OpenedMap opened = must(openMap(path, {.repair = true}));
        QString changes;
        for (const Diagnostic& change : opened.repairs)
            changes += change.toString();
        for (const char* expected : {":2: row 0 had 2 of 3 cells", ":3: row 1: 320 is read as 32 and 0",
                                     "row 2: \"x\" becomes floor", "row 2 had 4 cells", "row 3 was missing"})
            VERIFY_CONTAINS(changes, expected);
        exportTo(opened.map, opened.place);
        QCOMPARE(folder.read("level"), "3:4\n16 16 0\n32 0 16\n0 0 16\n0 0 0\n");
    }

    void aClassicMapKeepsWhatWasNotChanged() {
        const Folder folder;
        OpenedMap opened = must(openMap(folder.write("old.yaml", sampleFile("classic/small.yaml"))));
        QCOMPARE(exportTo(throughFile(opened.map, Format::Native, folder.filePath("own.fuse.yaml")), opened.place), "");
        QVERIFY(must(openMap(opened.place.path)).map == opened.map);
        VERIFY_CONTAINS(folder.read("old.yaml"), "name: floor\n    collision: true\n    s_rect:\n      x: 287");
        TileGrid& ground = opened.map.levels[0].layers[1].tiles;
        ground.set({3, 5}, 0);
        ground.set({4, 1}, opened.map.idOf("castle", "brick"));
        QVERIFY(throughFile(opened.map, classic::fileFormat, opened.place.path).levels[0].layers ==
                opened.map.levels[0].layers);
    }

    void exportingToClassicListsWhatItDrops() {
        const Folder folder;
        const QString losses =
            exportTo(platformerMap({"PHc21s", "#=^###"}), {classic::fileFormat, folder.filePath("new.yaml")});
        for (const char* expected : {"one-way tiles", "spikes", "\"spring\"", "1 of the item_spawnpoints",
                                     "1 of the enemy_spawnpoints", "settings"})
            VERIFY_CONTAINS(losses, expected);
        const Map map = must(openMap(folder.filePath("new.yaml"))).map;
        const Object& first = *std::ranges::find(*map.levels[0].objects, "ammo1", &Object::prefab);
        QCOMPARE(cellAt(map.toUnits(first.x, first.y)).x, 4);
    }

    void theClassicConfigIsTakenAsSettings() {
        const Folder folder;
        Warnings warnings;
        const ServerConfig config =
            must(readServerConfig(folder.write("config.yaml", sampleFile("classic-config/config.yaml")), warnings));
        const Settings settings = DrawnGame(platformerMap({"P"}), {.settings = config.settings}).content->settings;
        QVERIFY(settings.match.capacity == 4);
        QVERIFY(settings.match.seconds == 90);
        QVERIFY(settings.of<platformer::PlatformerSettings>().jumpSpeed == 20_u);
        QCOMPARE(config.settings.at("weapon2.damage"), "28");
        VERIFY_CONTAINS(warnings.at(0).cause, "map_editor.map_width");
        VERIFY_CONTAINS(errorOf(readServerConfig(folder.write("config.yaml", "match:\n  max_players: 99\n"), warnings)),
                        ":2:");
    }
};

FUSEYARD_SUITE(WritersTest);
#include "writers_test.moc"
