#include "editor/docks/console_panel.h"
#include "editor/operations/clips.h"
#include "editor/operations/paste.h"
#include "editor/operations/structure.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/games/bombeirb/formats/bombeirb_format.h"
#include "gamecore/map/assets.h"
#include "gamecore/scene/frame_strip.h"
#include "tests/support/editing.h"
#include "tests/support/formats.h"

#include <QCheckBox>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabWidget>

using namespace fuseyard;
using namespace fuseyard::test;

/// Edits that carry something from one level, map or folder to another.
class SeveralMapsTest : public QObject {
    Q_OBJECT

    static Map copyAll(Document& document) {
        Selection all{{}, cellsOf(document.level().size), true};
        for (const Object& object : *document.level().objects)
            all.objects << object.id;
        document.select(all);
        return must(parseClip(clipText(copySelection(document))));
    }

    static void paste(Document& document, const Map& clip) {
        must(pasteClip(document, clip, {}));
        document.commit("Paste");
    }

    static void showTab(User& user, int index) {
        qobject_cast<QTabWidget*>(user.window().editor().centralWidget())->setCurrentIndex(index);
    }

    static void answerAboutFiles(User& user, const QString& button, bool always = false) {
        user.onNextDialog([&user, button, always](QWidget& dialog) {
            user.lastMessage = dialog.findChild<QListWidget*>()->item(0)->text();
            dialog.findChild<QCheckBox*>()->setChecked(always);
            for (QPushButton* each : dialog.findChildren<QPushButton*>())
                if (each->text() == button)
                    each->click();
        });
    }

private slots:
    void pastingALevelLeavesTheCampaignsStartWhereItIs() {
        Map map = bombeirbMap({{"#.1"}, {"..."}});
        map.levels[0].objects.edit() = {{"b", "start", 32, 0}};
        Document document({map}, {});
        const Map clip = copyAll(document);
        document.setLevelIndex(1);
        paste(document, clip);
        QCOMPARE(document.level().layers[0].tiles.at({}), map.levels[0].layers[0].tiles.at({}));
        QVERIFY(document.map().levels[0].objects == map.levels[0].objects);
        QVERIFY(document.level().objects->empty());
    }

    void pastedSceneryStaysSceneryAndCoversNoGround() {
        Map source = platformerMap({"...", "#.."});
        Layer trees{"Trees", platformerMap({"...", "==="}).levels[0].layers[0].tiles, false};
        trees.parallax = 0.5;
        source.levels[0].layers[0].name = "Earth";
        source.levels[0].layers.insert(source.levels[0].layers.begin(), trees);
        Document from({source}, {});
        for (const bool wholeLevel : {true, false}) {
            from.setLayerIndex(0);
            from.select({{}, cellsOf(from.level().size), wholeLevel});
            Document to({platformerMap({"...", ".##"})}, {});
            paste(to, must(parseClip(clipText(copySelection(from)))));
            const std::vector<Layer>& layers = to.level().layers;
            QCOMPARE(layers.size(), 2U);
            const Layer& scenery = *findNamed(layers, "Trees");
            QVERIFY(!scenery.solid);
            QCOMPARE(scenery.parallax, 0.5);
            QVERIFY(scenery.tiles == trees.tiles);
            const Layer& ground = layers[wholeLevel ? 1 : 0];
            QVERIFY(ground.tiles == platformerMap({"...", wholeLevel ? "###" : ".##"}).levels[0].layers[0].tiles);
        }
    }

    void pastedObjectsBringTheirScriptsAndArtAndReplaceNone() {
        const Folder folder;
        Map source = platformerMap({"c"});
        source.levels[0].objects.edit()[0].properties = {{"scripts", "spin"}, {"spin.speed", "3"}, {"art", "gem"}};
        source.properties[frameCountKey("gem")] = "3";
        const QByteArray script = "return { properties = { speed = 1, sprite = \"glow\" } }";
        folder.write("a/spin.lua", script);
        folder.write("a/gem.png", sheetImage({3, 2}));
        folder.write("a/glow.png", sheetImage({1, 1}));
        folder.write("b/spin.lua", "return {}");
        Document from(must(openMap(folder.write("a/m.fuse.yaml", writeNative(source)))), {});
        const Map clip = copyAll(from);

        Document to(must(openMap(folder.write("b/m.fuse.yaml", writeNative(platformerMap({"."}))))), {});
        paste(to, clip);
        QCOMPARE(folder.read("b/spin.lua"), "return {}");
        QCOMPARE(folder.read("b/spin-2.lua"), script);
        QCOMPARE(folder.read("b/glow.png"), sheetImage({1, 1}));
        QCOMPARE(to.level().objects->at(0).properties,
                 (Properties{{"scripts", "spin-2"}, {"spin-2.speed", "3"}, {"art", "gem"}}));
        QCOMPARE(findAsset(to.map(), "gem", pictureEndings), sheetImage({3, 2}));
        QCOMPARE(frameCountOf(to.map(), "gem"), 3);

        Document neighbour(must(openMap(folder.write("a/n.fuse.yaml", writeNative(platformerMap({"."}))))), {});
        paste(neighbour, clip);
        QCOMPARE(frameCountOf(neighbour.map(), "gem"), 3);

        Document unsaved({platformerMap({"."})}, {});
        paste(unsaved, clip);
        QCOMPARE(scriptsOf(unsaved.map()).at("spin"), script);
    }

    void savingWhereOtherFilesHaveTheMapsNamesAsksFirst() {
        User user;
        Map map = platformerMap({"P"});
        map.properties["scripts"] = "rules";
        user.folder.write("a/rules.lua", "return {}");
        user.folder.write("b/rules.lua", "return { properties = {} }");
        user.window().open(user.folder.write("a/m.fuse.yaml", writeNative(map)));
        user.willChooseFile(user.folder.filePath("b/m.fuse.yaml"));
        user.willAnswer("Cancel");
        QVERIFY(!user.window().editor().save(user.canvas(), true));
        VERIFY_CONTAINS(user.lastMessage, "rules.lua");
        QVERIFY(!QFileInfo::exists(user.folder.filePath("b/m.fuse.yaml")));
    }

    void aClipWritesNothingButAssetsInsideTheFolder() {
        const Folder folder;
        Document to(must(openMap(folder.write("b/m.fuse.yaml", writeNative(platformerMap({"."}))))), {});
        Map clip = platformerMap({"#"});
        clip.files = {{"../out.lua", "x"}, {"notes.txt", "x"}};
        paste(to, clip);
        QVERIFY(!QFileInfo::exists(folder.filePath("out.lua")));
        QVERIFY(!QFileInfo::exists(folder.filePath("b/notes.txt")));
    }

    void aNewLevelHasTheLayersOfTheCurrentOne() {
        Map map = platformerMap({"P#"});
        map.levels[0].layers[0].designerOnly = true;
        map.levels[0].layers.push_back(
            {.name = "Far", .tiles = TileGrid({2, 1}), .solid = false, .opacity = 0.5, .parallax = 0.25});
        Document document({map}, {});
        addLevel(document);
        QVERIFY(document.level().layers[0].designerOnly);
        QCOMPARE(document.level().layers[0].tiles.storedCells(), 0);
        QVERIFY(document.level().layers[1] == map.levels[0].layers[1]);
    }

    void removingALevelOfAFolderSaysWhatHappensToItsFiles() {
        User user;
        exportTo(bombeirbMap({{"P12"}, {"0#2"}, {"1TQ"}}), {bombeirb::fileFormat, user.folder.filePath("p")});
        user.window().open(user.folder.filePath("p"));
        user.document().setLevelIndex(1);
        removeLevel(user.document());
        QVERIFY(user.sees("\"map_1\" was removed, and so were the doors that led to it from \"map_0\", \"map_2\""));
        user.willAnswer("Overwrite");
        user.press(QKeySequence::Save);
        VERIFY_CONTAINS(user.lastMessage, "the level that is now in map_1 is deleted");
        VERIFY_CONTAINS(user.lastMessage, "the level that is now in map_2 moves to map_1");
        VERIFY_CONTAINS(user.lastMessage, "the file map_2 is deleted");
        QCOMPARE(QDir(user.folder.filePath("p/map")).entryList(QDir::Files), (QStringList{"map_0", "map_1"}));
        QCOMPARE(user.document().map().levels[1].name, "map_1");
        QVERIFY(!user.document().modified());
        QVERIFY(must(openMap(user.folder.filePath("p"))).map.levels[1].layers ==
                user.document().map().levels[1].layers);
    }

    void theBrushPaintsWhatItsLabelSaysInEveryTab() {
        const auto mapWith = [](const QStringList& tilesets) {
            Map map = blankMap(3, 2);
            map.tilesets.clear();
            for (const QString& name : tilesets) {
                map.tilesets.push_back({static_cast<TileValue>(map.tilesets.size()) * 100 + 1, {}});
                map.tilesets.back().tileset.edit() = must(builtin::tileset(name));
            }
            return map;
        };
        User user;
        user.edit(mapWith({"castle", "meadow"}));
        user.edit(mapWith({"meadow", "castle"}));
        Toolbox& toolbox = user.window().editor().toolbox();
        const Tile spikes = *findNamed(user.document().map().tilesets[0].tileset->tiles, "spikes");
        toolbox.chooseStamp(stampOf(user.document().map().idOf("meadow", "spikes")), spikes.label);
        showTab(user, 0);
        user.drag({{1, 1}});
        QCOMPARE(toolbox.label(), spikes.label);
        QCOMPARE(user.document().layer().tiles.at({1, 1}), user.document().map().idOf("meadow", "spikes"));
    }

    void theZoomAndTheConsoleAreThoseOfTheCurrentTab() {
        User user;
        user.edit(blankMap(100, 30));
        user.window().editor().addToConsole({{"from the first"}});
        user.edit(blankMap(4, 3));
        const auto* console = user.window().findChild<ConsolePanel*>();
        QCOMPARE(console->count(), 0);
        showTab(user, 0);
        QCOMPARE(console->count(), 1);
        const QString now = QString::number(qRound(user.canvas().zoom() * 100)) + '%';
        QVERIFY(user.canvas().zoom() < 0.5);
        QVERIFY(user.sees(now));
    }

    void theWindowShowsAnOutsideFileAndAsksBeforeItIsSent() {
        User user;
        const QString photo = user.folder.write("private/photo.png", sheetImage({2, 2}));
        const QByteArray text =
            writeNative(platformerMap({"P.F"}))
                .replace("    layers:\n", "    layers:\n      - {image: {source: ../private/photo.png}}\n");
        const QString path = user.folder.write("maps/m.fuse.yaml", text);
        user.window().open(path);
        const QSignalSpy hosted(&user.window().editor(), &Editor::hostingRequested);
        answerAboutFiles(user, "Cancel");
        user.press(QKeySequence("Ctrl+H"));
        QCOMPARE(user.lastMessage, QFileInfo(photo).canonicalFilePath());
        QCOMPARE(hosted.size(), 0);

        answerAboutFiles(user, "Include Them", true);
        user.willChooseFile(user.folder.filePath("out.fuse.yaml"));
        user.command("Packed Fuseyard map");
        QTRY_VERIFY(QFileInfo::exists(user.folder.filePath("out.fuse.yaml")));
        QVERIFY(user.folder.read("out.fuse.yaml").contains(sheetImage({2, 2}).toBase64()));

        user.restart();
        user.window().open(path);
        QVERIFY(user.document().map().outsideFiles.empty());
        user.window().editor().forgetAllowedFolders();
        QCOMPARE(user.document().map().outsideFiles.size(), 1U);
        QVERIFY(!user.document().modified());
    }

    void onlyAClearStripIsCutIntoFrames() {
        QCOMPARE(guessFrameCount({96, 64}, {32, 32}), 1);
        QCOMPARE(guessFrameCount({96, 64}, {24, 32}), 1);
        QCOMPARE(guessFrameCount({160, 64}, {32, 32}), 1);
        QCOMPARE(guessFrameCount({128, 32}, {128, 32}), 1);
        QCOMPARE(guessFrameCount({128, 32}, {32, 32}), 4);
        QCOMPARE(guessFrameCount({128, 32}, {24, 44}), 4);
        QCOMPARE(guessFrameCount({96, 44}, {24, 44}), 4);
    }

    void theDesignerSetsTheNumberOfFrames() {
        User user;
        Map map = platformerMap({"c"});
        map.levels[0].objects.edit()[0].properties["art"] = "gem.png";
        map.files["gem.png"] = sheetImage({3, 2});
        user.edit(map);
        const auto frames = [&] {
            return spriteOf(user.document().map(), user.document().prefabs(), user.document().level().objects->at(0))
                .frames;
        };
        QCOMPARE(frames(), 1);
        user.document().select({{map.levels[0].objects->at(0).id}});
        user.fill("Frames", "3");
        user.press(Qt::Key_Return);
        QCOMPARE(frames(), 3);
    }
};

FUSEYARD_SUITE(SeveralMapsTest);
#include "several_maps_test.moc"
