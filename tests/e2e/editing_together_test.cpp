#include "editor/docks/script_panel.h"
#include "editor/document/script_files.h"
#include "editor/generation/steering_bar.h"
#include "editor/operations/levels.h"
#include "editor/operations/structure.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/native/tileset_file.h"
#include "tests/support/together.h"

#include <QClipboard>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace fuseyard;
using namespace fuseyard::test;

/// Two windows edit one map through the server of the first.
class EditingTogetherTest : public QObject {
    Q_OBJECT

    /// An owner and a guest who are both in a map.
    struct Pair {
        explicit Pair(const Map& map = platformerMap({"......", "......", "P....P"})) {
            ada.edit(map);
            invite = shareCurrentMap(ada, "Ada");
            joinSharedMap(bo, "Bo", invite);
        }
        HostController& host() { return *ada.window().shell().host(); }
        bool agree() {
            return sessionOf(ada).pendingCount() + sessionOf(bo).pendingCount() == 0 &&
                   ada.document().map() == bo.document().map();
        }
        void stopServer() {
            host().setProperty("port", host().listeningPort());
            host().stop();
            QTRY_VERIFY(!sessionOf(ada).isConnected() && !sessionOf(bo).isConnected());
        }

        User ada;
        User bo;
        QString invite;
    };

    static void paint(User& user, Cell cell, TileValue value = 1) {
        user.document().editLevel("Paint", [&](Level& level) { level.layers[0].tiles.set(cell, value); });
    }
    static TileValue cellOf(User& user, Cell cell) { return user.document().level().layers[0].tiles.at(cell); }
    static const collab::Presence& otherOf(User& user) {
        static const collab::Presence nobody;
        const auto& others = sessionOf(user).presence().others();
        return others.empty() ? nobody : others.begin()->second;
    }
    static QPoint placeOf(User& user, Cell cell) {
        return user.canvas().mapFromScene(QPointF(cell.x + 0.5, cell.y + 0.5) * unitsPerTile);
    }
    static void pressAndAgree(QWidget& dialog, const QString& text) {
        for (QPushButton* button : dialog.findChildren<QPushButton*>())
            if (button->text() == text)
                button->click();
        dialog.findChild<QMessageBox*>()->button(QMessageBox::Yes)->click();
    }

private slots:
    void strokesShowAsTheyAreDrawnAndUndoIsYourOwn() {
        Pair pair;
        auto& [ada, bo, invite] = pair;
        QTest::mousePress(bo.canvas().viewport(), Qt::LeftButton, {}, placeOf(bo, {1, 0}));
        QTRY_COMPARE(otherOf(ada).stroke.size(), 1U);
        QCOMPARE(otherOf(ada).name, "Bo");
        paint(ada, {4, 1});
        QTRY_COMPARE(cellOf(bo, {4, 1}), 1U);
        QVERIFY(bo.document().inGesture());
        QTest::mouseRelease(bo.canvas().viewport(), Qt::LeftButton, {}, placeOf(bo, {1, 0}));
        QTRY_VERIFY(pair.agree());
        QVERIFY(layerSketch(ada).startsWith(".#....|....#."));

        ada.drag({{2, 0}, {3, 0}});
        QTRY_VERIFY(pair.agree());
        paint(bo, {3, 0}, 2);
        QTRY_VERIFY(pair.agree());
        ada.press(QKeySequence::Undo);
        QTRY_VERIFY(pair.agree());
        QCOMPARE(cellOf(bo, {2, 0}), 0U);
        QCOMPARE(cellOf(bo, {3, 0}), 2U);
        ada.document().history().redo();
        QTRY_VERIFY(cellOf(bo, {2, 0}) != 0);
    }

    void aRectangleThatIsDraggedDuringAResizeLandsWhereItWasMeant() {
        Pair pair;
        auto& [ada, bo, invite] = pair;
        bo.canvas().toolbox().setKind(ToolKind::Rectangle);
        QTest::mousePress(bo.canvas().viewport(), Qt::LeftButton, {}, placeOf(bo, {1, 0}));
        resizeCurrentLevel(ada.document(), {8, 4}, {2, 1});
        addLayer(ada.document());
        QTRY_COMPARE(sessionOf(bo).membership().replica.revision(), 2);
        QTest::mouseMove(bo.canvas().viewport(), placeOf(bo, {2, 0}));
        QTest::mouseRelease(bo.canvas().viewport(), Qt::LeftButton, {}, placeOf(bo, {2, 0}));
        QTRY_VERIFY(pair.agree());
        QVERIFY2(layerSketch(bo).startsWith("........|...##...|"), qPrintable(layerSketch(bo)));
    }

    void scriptsLevelsAndSavingWork() {
        Pair pair;
        auto& [ada, bo, invite] = pair;
        must(createScript(bo.document(), "door"));
        addLevel(bo.document());
        QTRY_VERIFY(pair.agree());
        moveLevel(ada.document(), 1);
        QTRY_VERIFY(pair.agree());
        QCOMPARE(bo.document().levelIndex(), 0);
        QCOMPARE(locateScript(ada.document(), "door"), ScriptLocation::Packed);

        bo.willChooseFile(bo.folder.filePath("copy.fuse.yaml"));
        bo.press(QKeySequence::Save);
        QTRY_COMPARE(bo.folder.read("copy.fuse.yaml"), writeNative(ada.document().map(), bo.folder.path()));
        bo.folder.write("private.lua", "-- mine");
        ada.document().edit("Name a script", [](Map& map) { map.properties["scripts"] = "private"; });
        QTRY_VERIFY(pair.agree());
        paint(bo, {0, 0});
        QTRY_VERIFY(pair.agree());
        QVERIFY(!ada.document().map().files.contains("private.lua"));
    }

    void whatIsBeingTypedInAScriptJoinsTheOthersLines() {
        Pair pair;
        auto& [ada, bo, invite] = pair;
        must(createScript(bo.document(), "door"));
        must(writeScript(bo.document(), "door", "-- middle\n"));
        QTRY_VERIFY(pair.agree());
        auto* panel = bo.window().findChild<ScriptPanel*>();
        panel->parentWidget()->show();
        panel->showScript("door", 1);
        panel->findChild<QPlainTextEdit*>()->insertPlainText("-- Bo\n");
        must(writeScript(ada.document(), "door", "-- middle\n-- Ada\n"));
        QTRY_VERIFY(must(readScript(bo.document(), "door")).contains("Ada"));
        QVERIFY(panel->flush());
        QTRY_COMPARE(must(readScript(ada.document(), "door")), "-- Bo\n-- middle\n-- Ada\n");

        auto* code = panel->findChild<QPlainTextEdit*>();
        QTRY_VERIFY(code->toPlainText().contains("Ada"));
        panel->parentWidget()->raise();
        bo.window().activateWindow();
        code->setFocus();
        QTRY_VERIFY(code->hasFocus());
        bo.press(QKeySequence::Undo);
        QTRY_COMPARE(must(readScript(ada.document(), "door")), "-- middle\n-- Ada\n");

        sessionOf(ada).playtestTogether();
        QTRY_VERIFY(ada.window().shell().join()->client().state() > GameClient::State::Browsing);
        QCOMPARE(bo.window().shell().join()->client().state(), GameClient::State::Offline);
    }

    void aTilesetFromAFileTravelsWithoutItsPath() {
        Pair pair;
        auto& [ada, bo, invite] = pair;
        bo.folder.write("moss.png", sheetImage({2, 2}));
        Shared<Tileset> moss;
        moss.edit() = must(openTileset(bo.folder.write(
            "moss.tileset.yaml", "format: 1\nname: moss\nimage: moss.png\ntile-width: 8\ntile-height: 8\n")));
        bo.document().edit(
            "Add", [&](Map& map) { map.levels[0].layers[0].tiles.set({2, 0}, map.addTileset(moss).value_or(0) + 1); });
        QTRY_VERIFY(pair.agree());
        QCOMPARE(ada.document().map().tilesets.back().tileset->path, QString());
        QTRY_COMPARE(shownColour(ada, {2, 0}), colourAt({1, 0}));
    }

    void whatIsGeneratedMeetsTheEditsOfOthers() {
        Pair pair(must(builtin::starterMap("bombeirb")));
        auto& [ada, bo, invite] = pair;
        const TileGrid before = ada.document().level().layers[0].tiles;
        SteeringBar& bar = SteeringBar::of(bo.canvas());
        bar.rollLevel();
        // The result cannot arrive before the event loop runs, so this change is sure to come first.
        bo.document().edit("Rename", [](Map& map) { map.name = "Meanwhile"; });
        ada.document().edit("Describe", [](Map& map) { map.properties["author"] = "Ada"; });
        QTRY_VERIFY_WITH_TIMEOUT(!bar.isBusy() && pair.agree(), 60'000);
        QVERIFY(ada.document().level().layers[0].tiles != before);
        QCOMPARE(ada.document().map().name, "Meanwhile");
        QCOMPARE(bo.document().map().properties.at("author"), "Ada");
    }

    void aPlaytestTogetherIsOnTheLevelOfWhoeverBeginsIt() {
        Pair pair(platformerCampaign({{"....", "P..F"}, {"......", "P....F"}}));
        auto& [ada, bo, invite] = pair;
        ada.document().setLevelIndex(1);
        commandNamed(ada, "Playtest Together").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(ada.isPlaying() && bo.isPlaying(), 20'000);
        QTRY_COMPARE(bo.world().match.level, 1);
        emit bo.runner().leaveRequested();
        QTRY_VERIFY(bo.isEditing());
        QVERIFY(ada.isPlaying());
    }

    void whatIsHalfTypedOutlastsTheEditsOfOthers() {
        Pair pair;
        auto& [ada, bo, invite] = pair;
        bo.activate();
        auto* field = qobject_cast<QLineEdit*>(propertyField(bo, "Name"));
        field->setFocus();
        QTest::keyClicks(field, "half");
        ada.document().editLevel("Add", [](Level& level) { level.addObject({{}, "coin"}, 1); });
        QTRY_VERIFY(pair.agree());
        VERIFY_CONTAINS(field->text(), "half");
    }

    void chatNotesAndFollowing() {
        Pair pair(blankMap(300, 100));
        auto& [ada, bo, invite] = pair;
        bo.fill("Message", "<b>hello");
        bo.press(Qt::Key_Return);
        QTRY_COMPARE(findNamedWidget<QPlainTextEdit>(ada.window(), "Chat")->toPlainText(), "Bo: <b>hello");
        bo.onNextDialog([](QWidget& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setTextValue("too wide");
            dynamic_cast<QInputDialog&>(dialog).accept();
        });
        commandNamed(bo, "Pin a Note").trigger();
        QTRY_COMPARE(findNamedWidget<QListWidget>(ada.window(), "Notes")->count(), 1);

        auto* people = findNamedWidget<QListWidget>(ada.window(), "Designers");
        QTRY_COMPARE(people->count(), 2);
        QTest::mouseClick(people->viewport(), Qt::LeftButton, {}, people->visualItemRect(people->item(1)).center());
        bo.canvas().zoomInToCells();
        bo.canvas().lookAt({8000, 1000});
        QTRY_VERIFY(QLineF(ada.canvas().visibleArea().center(), {8000, 1000}).length() < 64);
        QVERIFY(ada.canvas().zoom() > 0.3);
    }

    void offlineEditsOutlastClosingAndAreAppliedOnReturn() {
        Pair pair;
        auto& [ada, bo, invite] = pair;
        pair.stopServer();
        QVERIFY(bo.sees("You are offline"));
        paint(bo, {0, 0});
        paint(bo, {5, 0});
        QTRY_COMPARE(QDir(bo.folder.filePath("data/outbox")).entryList({"*.outbox"}).size(), 1);
        bo.willAnswer("Yes");
        bo.window().editor().closeTab(bo.canvas());
        VERIFY_CONTAINS(bo.lastMessage, "have not got yet: 2");
        bo.restart();
        resizeCurrentLevel(ada.document(), {5, 3}, {});
        pair.host().start();
        QTRY_COMPARE_WITH_TIMEOUT(sessionOf(ada).pendingCount(), 0, 20'000);

        bo.window().offerRecovery();
        QCOMPARE(cellOf(bo, {5, 0}), 1U);
        QTRY_VERIFY(pair.agree());
        QCOMPARE(cellOf(ada, {0, 0}), 1U);
        QTRY_VERIFY(bo.sees("that part was cut off"));
        QTRY_VERIFY(QDir(bo.folder.filePath("data/outbox")).entryList({"*.outbox"}).isEmpty());
        bo.click("Open my version");
        QTRY_COMPARE(cellOf(bo, {5, 0}), 1U);
    }

    void theOwnerTakesBackRestoresAndRevokes() {
        Pair pair;
        auto& [ada, bo, invite] = pair;
        paint(ada, {0, 0});
        QTRY_VERIFY(pair.agree());
        paint(bo, {1, 0});
        QTRY_VERIFY(pair.agree());
        QVERIFY(!commandNamed(bo, "Invites").isEnabled());
        commandNamed(ada, "Shared History").trigger();
        auto* history = findNamedWidget<QTreeWidget>(ada.window(), "History of the shared map");
        QTRY_COMPARE(history->topLevelItemCount(), 3);
        history->setCurrentItem(history->topLevelItem(0));
        pressAndAgree(*history->window(), "Take back this person's edits");
        QTRY_COMPARE(cellOf(bo, {1, 0}), 0U);
        QTRY_COMPARE(history->topLevelItemCount(), 4);
        history->setCurrentItem(history->topLevelItem(3));
        pressAndAgree(*history->window(), "Restore this state");
        QTRY_COMPARE(cellOf(bo, {0, 0}), 0U);

        commandNamed(ada, "Invites").trigger();
        auto* invites = findNamedWidget<QTreeWidget>(ada.window(), "Invites");
        QTRY_COMPARE(invites->topLevelItemCount(), 3);
        invites->setCurrentItem(invites->topLevelItem(1));
        pressAndAgree(*invites->window(), "Revoke");
        QTRY_VERIFY(bo.sees("your invite was revoked"));
        QVERIFY(!bo.document().sharing() && bo.document().modified());
    }

    void aViewerCannotEditAndThePanelListsWhoIsIn() {
        User ada;
        ada.edit(platformerMap({"......", "P....P"}));
        shareCurrentMap(ada, "Ada");
        commandNamed(ada, "Copy an Invite to Look").trigger();
        User vi;
        vi.click("Join");
        vi.fill("name", "Vi");
        vi.fill("address", "Look: " + QGuiApplication::clipboard()->text());
        vi.click("Connect");
        QTRY_VERIFY(vi.isEditing());
        paint(vi, {0, 0});
        QCOMPARE(cellOf(vi, {0, 0}), 0U);
        QTRY_VERIFY(vi.sees("only lets you look"));

        ada.window().showMenu(Shell::Host);
        ada.click("Shared maps");
        QTRY_VERIFY(ada.sees("Ada, Vi"));
        ada.click("Open");
        QTRY_VERIFY(ada.isEditing());
        QCOMPARE(sessionOf(ada).role(), collab::Owner);
    }

    void playtestTogetherTakesEveryoneInAndBack_data() {
        QTest::addColumn<QString>("game");
        QTest::addRow("platformer") << "platformer";
        QTest::addRow("bombeirb") << "bombeirb";
        QTest::addRow("topdown") << "topdown";
    }
    void playtestTogetherTakesEveryoneInAndBack() {
        QFETCH(QString, game);
        Pair pair(must(builtin::starterMap(game)));
        auto& [ada, bo, invite] = pair;
        commandNamed(bo, "Playtest").trigger();
        QVERIFY(bo.isPlaying() && ada.isEditing());
        emit bo.runner().leaveRequested();
        QTRY_VERIFY(bo.isEditing());

        bo.document().edit("Rename", [](Map& map) { map.name = "Just edited"; });
        commandNamed(bo, "Playtest Together").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(ada.isPlaying() && bo.isPlaying(), 20'000);
        QCOMPARE(ada.runner().session()->content().map.name, "Just edited");
        QCOMPARE(ada.window().shell().join()->client().match().members.size(), 2U);
        emit bo.runner().leaveRequested();
        QTRY_VERIFY(ada.isEditing() && bo.isEditing());
        paint(ada, {1, 1}, 0);
        QTRY_VERIFY(pair.agree());
    }
};

FUSEYARD_SUITE(EditingTogetherTest);
#include "editing_together_test.moc"
