#include "editor/document/locked_cells.h"
#include "editor/document/shapes.h"
#include "editor/generation/generated_preview.h"
#include "editor/generation/level_pictures.h"
#include "editor/generation/steering_bar.h"
#include "editor/generation/steering_fields.h"
#include "editor/generation/versions_dialog.h"
#include "editor/operations/structure.h"
#include "editor/widgets/availability.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/map/locked_areas.h"
#include "tests/support/editing.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

using namespace fuseyard;
using namespace fuseyard::test;

/// Generating maps and parts of maps through the real window.
class GeneratingTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 30'000;
    static constexpr QRect middle{36, 0, 30, 24};

    const generation::Recipe m_recipe{
        .game = "platformer", .mode = "race", .seed = 7, .difficulty = 2, .size = {112, 24}, .theme = "meadow"};
    const Map m_race = must(generation::generateMap(m_recipe)).map;

    static void chooseGenerated(QWidget& dialog) {
        fillField(dialog, "Game", "Platformer");
        fillField(dialog, "Mode", "Race");
        fillField(dialog, "Start with", "A generated map");
    }

    static QPushButton& buttonOf(const QWidget& parent, const QString& text) {
        for (QPushButton* button : parent.findChildren<QPushButton*>())
            if (button->text() == text)
                return *button;
        throw std::runtime_error("no button " + text.toStdString());
    }

    static void awaitBar(User& user) { QTRY_VERIFY_WITH_TIMEOUT(!SteeringBar::of(user.canvas()).isBusy(), patience); }

    /// Starts a command without letting any event through, so that its result cannot have arrived yet.
    static void trigger(User& user, const QString& command) { commandNamed(user, command).trigger(); }

    static QRegion changedCells(const Map& before, const Map& after) {
        QRegion cells;
        for (const Layer& layer : after.levels[0].layers) {
            const Layer* old = findNamed(before.levels[0].layers, layer.name);
            layer.tiles.forEachDifference(old ? old->tiles : TileGrid(layer.tiles.size()),
                                          [&](Cell cell) { cells += QRect(cell.x, cell.y, 1, 1); });
        }
        return cells;
    }

    static void paintACell(Document& document) {
        document.changeLevel([](Level& level) {
            const auto ground = std::ranges::find_if(level.layers, &Layer::solid);
            ground->tiles.set({40, 0}, 1);
        });
    }

private slots:
    void newGivesTheMapOfItsRecipe() {
        User user;
        willCreateMap(user, {{"Game", "Platformer"},
                             {"Mode", "Race"},
                             {"Start with", "A generated map"},
                             {"Theme", "Meadow"},
                             {"Width in tiles", "112"},
                             {"Height in tiles", "24"},
                             {"Difficulty", "2"},
                             {"Seed", "7"}});
        user.press(QKeySequence::New);
        QTRY_VERIFY_WITH_TIMEOUT(user.isEditing(), patience);
        QCOMPARE(writeNative(user.document().map()), writeNative(m_race));
    }

    void newNamesAConflictInPlaceAndFitsTheSmallestWindow() {
        User user;
        bool wasSeen = false;
        user.onNextDialog([&](QWidget& dialog) {
            const auto closing = qScopeGuard([&] { QTest::keyClick(&dialog, Qt::Key_Escape); });
            chooseGenerated(dialog);
            fillField(dialog, "Width in tiles", "9");
            QTRY_VERIFY(user.sees("cannot be 9 by"));
            QVERIFY(!buttonOf(dialog, "Create").isEnabled());

            fillField(dialog, "Width in tiles", "96");
            const auto* preview = dialog.findChild<GeneratedPreview*>();
            QTRY_VERIFY_WITH_TIMEOUT(preview->map(), patience);
            QVERIFY(user.sees("Measured difficulty"));
            QVERIFY(buttonOf(dialog, "Create").isEnabled());
            QVERIFY(dialog.width() <= 880 && dialog.height() <= 530);

            const Map first = *preview->map();
            findNamedWidget<QAbstractButton>(dialog, "Another seed")->click();
            QTRY_VERIFY_WITH_TIMEOUT(preview->map() && preview->map()->levels != first.levels, patience);
            // The dialog is cancelled while a map is under way.
            findNamedWidget<QAbstractButton>(dialog, "Another seed")->click();
            QTest::qWait(200);
            wasSeen = true;
        });
        user.press(QKeySequence::New);
        QTRY_VERIFY_WITH_TIMEOUT(wasSeen, patience);
        QVERIFY(!user.isEditing());
    }

    void aFillChangesOnlyTheSelectionAndEachRollIsOneUndoStep() {
        User user;
        user.edit(m_race);
        const Map before = user.document().map();
        user.press(Qt::Key_F6);
        QVERIFY(user.sees("Select the cells to fill first"));
        user.document().select({.cells = middle});
        user.press(Qt::Key_F6);
        awaitBar(user);
        QVERIFY(user.sees("Measured difficulty"));
        const Map first = user.document().map();
        QVERIFY(first != before);
        QVERIFY((changedCells(before, first) - middle).isEmpty());
        QCOMPARE(user.document().history().count(), 1);

        user.click("Fill the Selection");
        awaitBar(user);
        QCOMPARE(user.document().history().count(), 2);
        user.press(QKeySequence::Undo);
        QVERIFY(user.document().map() == first);
        QVERIFY(!user.sees("Measured difficulty"));
        user.press(QKeySequence::Undo);
        QVERIFY(user.document().map() == before);
    }

    void theChosenDifficultyAndPartsAreAskedFor() {
        User user;
        user.edit(m_race);
        user.command("Choose the Difficulty and Parts");
        SteeringBar& bar = SteeringBar::of(user.canvas());
        QTRY_VERIFY(bar.isVisible());
        QVERIFY(!bar.fields().steeringFor(m_race, 0).difficulty);
        fillField(bar, "Difficulty", "4");
        bar.findChild<QCheckBox*>()->click();
        const generation::Steering steering = bar.fields().steeringFor(m_race, 0);
        const std::vector<generation::Part> parts = generation::generatorFor(m_race)->choices().parts;
        QCOMPARE(steering.difficulty, 4);
        QCOMPARE(countOf(steering.parts.value_or(QStringList())), countOf(parts) - 1);
    }

    void lockedAreasStayWhenTheRestIsRolled() {
        User user;
        user.edit(m_race);
        const QColor plain = shownColour(user, {50, 2});
        user.document().select({.cells = middle});
        user.press(Qt::CTRL | Qt::Key_L);
        user.document().select({});
        QVERIFY(shownColour(user, {50, 2}) != plain);
        const Map locked = user.document().map();
        user.press(Qt::SHIFT | Qt::Key_F6);
        awaitBar(user);
        QCOMPARE(user.document().history().count(), 2);
        QVERIFY(!changedCells(locked, user.document().map()).isEmpty());
        QVERIFY(!changedCells(locked, user.document().map()).intersects(middle));
        QCOMPARE(lockedCellsOf(user.document().level()), QRegion(middle));

        user.document().select({.cells = middle});
        user.press(Qt::Key_F6);
        awaitBar(user);
        QVERIFY(user.sees("all of that area is locked"));
    }

    void locksAreSavedFollowAResizeAndNeverReachPlayers() {
        User user;
        user.edit(m_race);
        Document& document = user.document();
        QVERIFY(!commandNamed(user, "Lock the Selection").isEnabled());
        document.select({.cells = QRect(2, 3, 10, 4)});
        trigger(user, "Lock the Selection");
        document.select({.cells = QRect(8, 0, 9, 9)});
        trigger(user, "Unlock the Selection");
        QCOMPARE(lockedCellsOf(document.level()), QRegion(2, 3, 6, 4));
        QCOMPARE(packForPlay(document.map()), packForPlay(m_race));
        QVERIFY(validateMap(document.map()).problems.empty());
        for (const char* name : {"locked.fuse.yaml", "locked.tmx"}) {
            const QString path = user.folder.filePath(name);
            const auto painter = [](const Map&, std::span<const Swatch>, int) { return sheetImage({16, 64}); };
            must(writeExport(must(prepareExport(document.map(), {must(chooseFormat({}, path)), path}, painter))));
            QCOMPARE(lockedCellsOf(must(openMap(path)).map.levels[0]), QRegion(2, 3, 6, 4));
        }

        resizeCurrentLevel(document, {100, 30}, {-4, 6});
        QCOMPARE(lockedCellsOf(document.level()), QRegion(0, 9, 4, 4));
        document.history().undo();
        QCOMPARE(lockedCellsOf(document.level()), QRegion(2, 3, 6, 4));
        trigger(user, "Unlock All Areas");
        QVERIFY(document.map() == m_race);
    }

    void whatIsNoRectangleLocksNothing() {
        Level level{.name = {}, .size = {10, 10}};
        level.properties[lockedAreasKey] =
            "1 1 2 2,,x,1 2 3, -1 0 4 4, 0 0 99999999999 1, 5 5 0 3,\n8\t8 9 9, 20 20 1 1";
        QCOMPARE(lockedCellsOf(level), QRegion(1, 1, 2, 2) + QRegion(8, 8, 2, 2));
    }

    void anEditMadeMeanwhileIsNeverOverwritten() {
        User user;
        user.edit(m_race);
        trigger(user, "Roll All That Is Not Locked");
        paintACell(user.document());
        // The stroke is still in progress when the result arrives, as that of a second map shows.
        BackgroundJob second;
        second.start([this](const Progress&) { return generation::generateMap(m_recipe); }, [](const auto&) {});
        QTRY_VERIFY_WITH_TIMEOUT(!second.isBusy(), patience);
        QVERIFY(SteeringBar::of(user.canvas()).isBusy());
        user.document().commit("Paint");
        const Map painted = user.document().map();
        awaitBar(user);
        QVERIFY(user.sees("You changed the map meanwhile"));
        QVERIFY(user.document().map() == painted);
        QCOMPARE(user.document().history().count(), 1);
    }

    void cancellingOrClosingTheMapEndsTheWork() {
        User user;
        user.edit(m_race);
        trigger(user, "Roll All That Is Not Locked");
        buttonOf(SteeringBar::of(user.canvas()), "Cancel").click();
        QVERIFY(user.sees("It was cancelled"));
        // Work begins only when the cancelled work has ended, so this also waits for that.
        user.document().select({.cells = middle});
        trigger(user, "Fill the Selection");
        awaitBar(user);
        QCOMPARE(user.document().history().count(), 1);
        QCOMPARE(user.document().history().text(0), "Generate in the selection");

        user.edit(m_race);
        trigger(user, "Roll All That Is Not Locked");
        trigger(user, "Variations of the Level");
        const QPointer<MapView> closed = &user.canvas();
        user.window().editor().closeTab(*closed);
        QVERIFY(!closed);
        QCoreApplication::processEvents();
        QCOMPARE(user.document().history().count(), 1);
    }

    void aHarderVersionIsChosenFromThumbnails() {
        User user;
        user.edit(m_race);
        trigger(user, "Harder Versions");
        const QPointer<VersionsDialog> dialog = user.canvas().findChild<VersionsDialog*>();
        QVERIFY(!dialog->isModal());
        QVERIFY(dialog->width() <= 880 && dialog->height() <= 530);
        auto* list = dialog->findChild<QListWidget*>();
        QTRY_VERIFY_WITH_TIMEOUT(list->count() > 0, patience);
        VERIFY_CONTAINS(list->item(0)->text(), "Difficulty");

        QPushButton& use = buttonOf(*dialog, "Use This Version");
        paintACell(user.document());
        user.document().commit("Paint");
        QVERIFY(!use.isEnabled());
        QVERIFY(user.sees("You changed the map meanwhile"));
        user.document().history().undo();
        use.click();
        QTRY_VERIFY(!dialog);
        const auto scoreOf = [](const Map& map) {
            return generation::generatorFor(map)->rate(map, validateMap(map), 0).score;
        };
        const Map harder = user.document().map();
        QVERIFY(scoreOf(harder) > scoreOf(m_race));
        QVERIFY((changedCells(m_race, harder) - changedAreas(m_race, harder, 0)).isEmpty());
        QCOMPARE(user.document().history().count(), 1);
        user.document().history().undo();
        QVERIFY(user.document().map() == m_race);
    }

    void aMapThatStaysUnsolvedIsSaidToBe() {
        Map walled = m_race;
        Layer& ground = *std::ranges::find_if(walled.levels[0].layers, &Layer::solid);
        forEachCell(QRegion(84, 0, 4, 24), [&](Cell cell) { ground.tiles.set(cell, walled.idOf("meadow", "ground")); });
        User user;
        user.edit(walled);
        user.document().select({.cells = middle});
        user.press(Qt::Key_F6);
        awaitBar(user);
        QVERIFY(user.sees("could not win the map before, and still cannot"));
    }
};

FUSEYARD_SUITE(GeneratingTest);
#include "generating_test.moc"
