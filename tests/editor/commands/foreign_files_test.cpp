#include "editor/dialogs/progress_dialog.h"
#include "tests/support/drawn_game.h"
#include "tests/support/editing.h"
#include "tests/support/formats.h"
#include "tests/support/user.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QInputDialog>
#include <QProgressDialog>
#include <QThread>

using namespace fuseyard;
using namespace fuseyard::test;

/// Opening, saving and exporting maps in other programs' formats.
class ForeignFilesTest : public QObject {
    Q_OBJECT

    static void accept(QWidget& dialog) { dynamic_cast<QDialog&>(dialog).accept(); }

private slots:
    void theAnswersAboutATiledMapAreKeptForTheNextOne() {
        User user;
        user.onNextDialog([](QWidget& dialog) {
            for (QAbstractButton* box : dialog.findChildren<QAbstractButton*>())
                if (box->text() == "Background")
                    box->click();
            for (QComboBox* choice : dialog.findChildren<QComboBox*>())
                if (choice->accessibleName() == "pond")
                    choice->setCurrentText("Spring");
            accept(dialog);
        });
        user.window().edit(
            {.map = must(openMap(user.folder.write("a.tmx", sampleFile("tmx/everything.tmx")))).map, .guessed = true},
            {});
        user.restart();
        user.onNextDialog(accept);
        user.window().open(user.folder.write("b.tmx", sampleFile("tmx/everything.tmx")));
        QVERIFY(user.document().level().layers[1].solid);
        QCOMPARE(user.document().level().findObject("t4")->prefab, "spring");
    }

    void aBrokenLevelIsOfferedARepairAndSavingNamesTheFormat() {
        User user;
        user.willAnswer("Repair");
        user.window().open(user.folder.write("map_0", "3:2\n17 18\n0 0 20\n"));
        VERIFY_CONTAINS(user.lastMessage, "map_0:2: too few cells");
        VERIFY_CONTAINS(user.lastMessage, "row 0 had 2 of 3 cells");
        QVERIFY(user.document().modified());
        user.willAnswer("Overwrite");
        user.command("file: save");
        VERIFY_CONTAINS(user.lastMessage, "Bombeirb level files");
        QCOMPARE(user.folder.read("map_0"), "3:2\n17 18 0\n0 0 20\n");

        // It asks again only when there is something new to lose.
        user.document().editLevel("Paint", [](Level& level) { level.layers[0].tiles.set({}, 0); });
        user.command("file: save");
        QVERIFY(!user.document().modified());
        user.document().editLevel("Paint", [](Level& level) { level.addObject({{}, "spawn"}, 0); });
        user.folder.write("map_0", "1:1\n0\n");
        user.willAnswer("Cancel");
        user.command("file: save");
        VERIFY_CONTAINS(user.lastMessage, "\"spawn\" are left out");
        VERIFY_CONTAINS(user.lastMessage, "another program has changed");
        QCOMPARE(user.folder.read("map_0"), "1:1\n0\n");
    }

    void everyTileThatAProjectCannotHoldIsAskedAbout() {
        User user;
        user.folder.write("sheet.png", sheetImage({5, 3}));
        user.onNextDialog(accept);
        user.window().open(user.folder.write("garden.ldtk", sampleFile("ldtk/garden.ldtk")));
        const std::vector<MapTileset>& tilesets = user.document().map().tilesets;
        const auto isArt = [](const MapTileset& entry) {
            return entry.tileset->image.value_or(TileImage()).file.path.endsWith("sheet.png");
        };
        QVERIFY(std::ranges::any_of(tilesets, isArt));
        const TileValue art = std::ranges::find_if(tilesets, isArt)->firstId;
        for (const int column : {1, 2}) {
            user.document().editLevel("Paint", [&](Level& level) { level.layers[0].tiles.set({column, 0}, art); });
            user.lastMessage.clear();
            user.willAnswer("Overwrite");
            user.command("file: save");
            VERIFY_CONTAINS(user.lastMessage, "none of its values are left out");
        }
        user.document().editLevel("Erase", [](Level& level) { level.layers[0].tiles.set({0, 1}, 0); });
        user.command("file: save");
        QVERIFY(!user.document().modified());
    }

    void aFolderWithSeveralCampaignsAsksWhich() {
        User user;
        user.folder.write("levels/easy_0", "1:1\n0\n");
        user.folder.write("levels/hard_0", "2:1\n0 0\n");
        user.onNextDialog([](QWidget& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setTextValue("hard_N");
            accept(dialog);
        });
        user.window().open(user.folder.filePath("levels"));
        QCOMPARE(user.document().level().name, "hard_0");
    }

    void anExportTellsItsLossesFirstAndLeavesTheMapAsItIs() {
        User user;
        user.edit(platformerMap({"P s", "###"}));
        user.willChooseFile(user.folder.filePath("old.yaml"));
        user.willAnswer("Export");
        user.command("export classic");
        VERIFY_CONTAINS(user.lastMessage, "\"spring\" are left out");
        QVERIFY(user.folder.read("old.yaml").startsWith("map_width: 96"));
        QVERIFY(user.document().location().path.isEmpty());
    }

    void longWorkShowsItsProgressAndCanBeCancelled() {
        User user;
        user.onNextDialog(
            [](QWidget& dialog) { dynamic_cast<QProgressDialog&>(dialog).findChild<QAbstractButton*>()->click(); });
        QString outcome;
        const bool finished = runWithProgress(&user.window(), "Working", [&](const Progress& progress) {
            outcome = errorOf(catchDiagnostic({}, [&] {
                for (int step = 0; step < 3000; ++step, QThread::msleep(10))
                    progress.report(step, 3000);
                return true;
            }));
        });
        QVERIFY(!finished);
        VERIFY_CONTAINS(outcome, "cancelled");
    }
};

FUSEYARD_SUITE(ForeignFilesTest);
#include "foreign_files_test.moc"
