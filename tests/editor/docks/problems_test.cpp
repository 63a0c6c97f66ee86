#include "editor/docks/fix_list.h"
#include "editor/widgets/notice_stack.h"
#include "gamecore/analysis/problem_fixes.h"
#include "tests/support/editing.h"

#include <QListWidget>
#include <QPushButton>
#include <QThread>

#include <atomic>

using namespace fuseyard;
using namespace fuseyard::test;

/// What the editor shows and offers for one problem: its blockers, its demonstration and its fixes.
class ProblemsTest : public QObject {
    Q_OBJECT

    static void editAndCheck(User& designer, const Map& map) {
        designer.edit(map);
        QTRY_VERIFY(designer.canvas().validator().isUpToDate());
        designer.click("Show the problems");
    }

    static QListWidget& listOf(User& designer) {
        const auto lists = designer.window().findChildren<QListWidget*>();
        return **std::ranges::find(lists, "Problems", &QListWidget::accessibleName);
    }

    static QListWidgetItem* rowWith(User& designer, const QString& text) {
        return listOf(designer).findItems(text, Qt::MatchContains).value(0);
    }

    static FixList& fixesOf(User& designer) { return *designer.window().findChild<FixList*>(); }

    static QPushButton* buttonWith(User& designer, const QString& text) {
        for (auto* button : designer.window().findChildren<QPushButton*>())
            if (button->isVisible() && button->text() == text)
                return button;
        return nullptr;
    }

    static void pointAt(User& designer, const QWidget& widget, QPoint place) {
        QCoreApplication::processEvents();
        QTest::mouseMove(designer.window().windowHandle(), widget.mapTo(&designer.window(), place));
        QCoreApplication::processEvents();
    }

    static QString labelsOf(User& designer) {
        QStringList texts;
        for (const CanvasLabel& label : designer.canvas().labels())
            texts << label.text;
        return texts.join("; ");
    }

    /// The only key lies on the second level, behind its own door.
    static Map lockedOut() {
        Map map = bombeirbMap({{"P..y"}, {"0k.Q"}});
        map.levels[1].name = "Cellar";
        return map;
    }

    /// Opens a map with one problem, selects it, and offers the fixes that `finder` finds in place of its own.
    static void offer(User& designer, const FixSearch::Finder& finder) {
        editAndCheck(designer, bombeirbMap({{"P.Q#k", "...##"}}));
        listOf(designer).setCurrentRow(0);
        fixesOf(designer).offer(designer.canvas(), {.findFixes = finder});
    }

    /// Returns a search that goes on until it is cancelled, and counts how often it has started and stopped.
    static FixSearch::Finder endlessSearch(std::atomic<int>& started, std::atomic<int>& stopped) {
        return [&](const Progress& progress) -> std::vector<Problem::Fix> {
            ++started;
            const auto counter = qScopeGuard([&] { ++stopped; });
            for (;;) {
                progress.report(0, 1);
                QThread::msleep(1);
            }
        };
    }

private slots:
    void theSelectedProblemShowsItsBlockersAndLeadsToThem() {
        User designer;
        editAndCheck(designer, lockedOut());
        QVERIFY(!labelsOf(designer).contains("Closed door"));
        listOf(designer).setCurrentItem(rowWith(designer, "cannot be won"));
        VERIFY_CONTAINS(labelsOf(designer), "Closed door; Key out of reach (Cellar)");
        designer.click("Show the cause: Key out of reach (Cellar)");
        QCOMPARE(designer.document().levelIndex(), 1);
        QCOMPARE(designer.document().selection().cells, QRegion(1, 0, 1, 1));
        VERIFY_CONTAINS(labelsOf(designer), "Key out of reach");

        designer.document().editLevel("Paint", [](Level& level) { level.layers[0].tiles.set({2, 0}, 32); });
        VERIFY_CONTAINS(labelsOf(designer), "Key out of reach");
        QVERIFY(!buttonWith(designer, "Show the cause: Closed door"));
        QTRY_VERIFY(buttonWith(designer, "Show the cause: Closed door"));
        VERIFY_CONTAINS(labelsOf(designer), "Key out of reach");
    }

    void theSelectedProblemStaysSelectedForAsLongAsItExists() {
        User designer;
        editAndCheck(designer, bombeirbMap({{"k#.P.#k", "##...##", "..Q...."}}));
        QListWidget& list = listOf(designer);
        const QList<QListWidgetItem*> keys = list.findItems("This key", Qt::MatchContains);
        QCOMPARE(keys.size(), 2);
        const int row = list.row(keys.front());
        list.setCurrentRow(row);
        const Selection shown = designer.document().selection();
        QCOMPARE(shown.cells, QRegion(0, 0, 1, 1));

        const auto paint = [&](Cell cell, TileValue value) {
            designer.document().editLevel("Paint", [&](Level& level) { level.layers[0].tiles.set(cell, value); });
        };
        designer.document().select({});
        paint({6, 2}, 16);
        QVERIFY(!buttonWith(designer, "Move it into reach"));
        QTRY_VERIFY(designer.canvas().validator().isUpToDate());
        QCOMPARE(list.currentRow(), row);
        QVERIFY(buttonWith(designer, "Move it into reach"));
        QVERIFY(designer.document().selection() != shown);

        // The other key's problem reads the same, but must not inherit the selection.
        paint({1, 0}, 0);
        QTRY_VERIFY(designer.canvas().validator().isUpToDate());
        QCOMPARE(list.findItems("This key", Qt::MatchContains).size(), 1);
        QCOMPARE(list.currentRow(), -1);
    }

    void thePanelSaysThatItIsCheckingUntilItKnows() {
        User designer;
        editAndCheck(designer, bombeirbMap({{"P.Q"}}));
        QVERIFY(designer.sees("No problems"));
        designer.document().editLevel("Paint", [](Level& level) { level.layers[0].tiles.set({1, 0}, 16); });
        QVERIFY(designer.sees("Checking the map"));
        QVERIFY(!designer.sees("No problems"));
    }

    void theProblemsOwnFixIsListedLast() {
        User designer;
        editAndCheck(designer, bombeirbMap({{"P.Q#k", "...##"}}));
        listOf(designer).setCurrentRow(0);
        const auto finder = [](const Progress&) { return std::vector<Problem::Fix>{{"First"}, {"Second"}}; };
        fixesOf(designer).offer(designer.canvas(), {.fix = {"Own", [](Map&) {}}, .findFixes = finder});
        QTRY_VERIFY(buttonWith(designer, "Second"));
        QTRY_VERIFY(buttonWith(designer, "Own")->y() > buttonWith(designer, "Second")->y());
        QVERIFY(buttonWith(designer, "Second")->y() > buttonWith(designer, "First")->y());
        QCOMPARE(buttonWith(designer, "Second")->nextInFocusChain(), buttonWith(designer, "Own"));
    }

    void pointingAtAProblemShowsItsBlockers() {
        User designer;
        editAndCheck(designer, lockedOut());
        const QListWidget& list = listOf(designer);
        pointAt(designer, *list.viewport(), list.visualItemRect(rowWith(designer, "cannot be won")).center());
        QTRY_VERIFY(labelsOf(designer).contains("Closed door"));
        designer.hover({1, 0});
        QTRY_VERIFY(!labelsOf(designer).contains("Closed door"));
        designer.hover({3, 0});
        QTRY_VERIFY(labelsOf(designer).contains("Closed door"));
    }

    void showMeLeadsThroughTheBlockersUntilTheNextEdit() {
        User designer;
        editAndCheck(designer, lockedOut());
        designer.click("Show me");
        QTRY_VERIFY(designer.sees("It cannot be won"));
        const QWidget& notices = *designer.canvas().findChild<NoticeStack*>();
        QVERIFY(notices.height() > 0);
        QVERIFY(!notices.geometry().intersects(designer.canvas().viewport()->geometry()));
        VERIFY_CONTAINS(labelsOf(designer), "Closed door");
        designer.click("Next");
        QCOMPARE(designer.document().levelIndex(), 1);
        VERIFY_CONTAINS(labelsOf(designer), "Key out of reach");
        buttonWith(designer, "Close")->click();
        QVERIFY(!designer.sees("It cannot be won"));
        QVERIFY(!labelsOf(designer).contains("Key out of reach"));

        designer.click("Show me");
        QCOMPARE(designer.document().levelIndex(), 0);
        designer.document().editLevel("Paint", [](Level& level) { level.layers[0].tiles.set({1, 0}, 64); });
        QVERIFY(!designer.sees("It cannot be won"));
        QVERIFY(!labelsOf(designer).contains("Closed door"));
    }

    void aDeadEndIsPlayed() {
        User designer;
        editAndCheck(designer, bombeirbMap({{"y.Pk.z"}, {"0.."}, {"0.Q"}}));
        listOf(designer).setCurrentItem(rowWith(designer, "can no longer win"));
        designer.click("Watch how it happens");
        QTRY_VERIFY(designer.isPlaying());
        designer.runner().playback()->seek(designer.runner().playback()->length());
        QCOMPARE(designer.world().findPlayer(1)->body().level, 1);
        QTRY_VERIFY(designer.sees("How it happens: "));
        QVERIFY(designer.sees("can no longer win"));
        GamePage& page = designer.window().gamePage();
        QVERIFY(designer.runner().barHeight() > 0);
        QCOMPARE(page.view().height(), page.height() - designer.runner().barHeight());
        designer.press(Qt::Key_Escape);
        QTRY_VERIFY(designer.isEditing());
        designer.press(Qt::Key_F5);
        QCOMPARE(page.view().height(), page.height());
    }

    void aFoundFixIsPreviewedAndAppliedInOneStep() {
        const auto moveWall = [](Map& map) {
            map.levels[0].layers[0].tiles.set({3, 0}, 0);
            map.levels[0].layers[0].tiles.set({1, 1}, 16);
            map.levels[0].objects.edit().front().x += unitsPerTile;
        };
        User designer;
        offer(designer, [&](const Progress&) {
            return std::vector<Problem::Fix>{{"Move the wall", moveWall}, clearTilesFix(0, 0, 16)};
        });
        const Map before = designer.document().map();
        const QColor floor = shownColour(designer, {1, 1});
        QTRY_VERIFY(buttonWith(designer, "Move the wall"));
        const auto& preview = designer.canvas().problemDisplay().fixPreview();
        QVERIFY(!preview);
        const auto previewed = [&] {
            return preview && preview->changesOn(0) ? *preview->changesOn(0) : FixPreview::Changes();
        };

        buttonWith(designer, clearTilesFix(0, 0, 16).label)->setFocus();
        QCOMPARE(previewed().cells.size(), 3U);
        pointAt(designer, *buttonWith(designer, "Move the wall"), {10, 10});
        QTRY_COMPARE(previewed().objects.size(), 1U);
        const std::vector<FixPreview::CellChange> cells = previewed().cells;
        QCOMPARE(cells.size(), 2U);
        for (const FixPreview::CellChange& change : cells)
            QCOMPARE(change.isRemoved, change.cell == Cell({3, 0}));
        QVERIFY(shownColour(designer, {1, 1}) != floor);
        QVERIFY(designer.document().map() == before);

        designer.click("Move the wall");
        QCOMPARE(designer.document().level().layers[0].tiles.at({1, 1}), 16U);
        QVERIFY(!preview);
        QCOMPARE(designer.document().history().count(), 1);
        designer.press(QKeySequence::Undo);
        QVERIFY(designer.document().map() == before);
    }

    void aSearchThatFindsNothingOrFailsSaysSo() {
        User designer;
        offer(designer, [](const Progress&) { return std::vector<Problem::Fix>(); });
        QTRY_VERIFY(designer.sees("No small edit was found"));
        const auto fails = [](const Progress&) -> std::vector<Problem::Fix> { throwAtLine(0, "it is too large"); };
        fixesOf(designer).offer(designer.canvas(), {.findFixes = fails});
        QTRY_VERIFY(designer.sees("it is too large"));
    }

    void anEditOrAnotherSelectionCancelsTheSearch() {
        std::atomic<int> started = 0;
        std::atomic<int> stopped = 0;
        User designer;
        offer(designer, endlessSearch(started, stopped));
        QTRY_COMPARE(started.load(), 1);
        QVERIFY(designer.sees("Looking for"));
        listOf(designer).setCurrentRow(-1);
        QTRY_COMPARE(stopped.load(), 1);

        listOf(designer).setCurrentRow(0);
        fixesOf(designer).offer(designer.canvas(), {.findFixes = endlessSearch(started, stopped)});
        QTRY_COMPARE(started.load(), 2);
        designer.document().editLevel("Paint", [](Level& level) { level.layers[0].tiles.set({0, 1}, 16); });
        QTRY_COMPARE(stopped.load(), 2);
        QVERIFY(!designer.sees("Looking for"));
    }

    void aSlowSearchNeitherBlocksNorAnswersForTheNext() {
        std::atomic<bool> mayEnd = false;
        const auto finds = [&](const QString& label) {
            return [&mayEnd, label](const Progress&) {
                mayEnd.wait(false);
                return std::vector<Problem::Fix>{{label}};
            };
        };
        QStringList found;
        FixSearch search;
        connect(&search, &FixSearch::finished, this,
                [&](const std::vector<Problem::Fix>& fixes) { found << fixes.front().label; });
        for (const char* label : {"first", "second", "third"})
            search.start(finds(label));
        mayEnd = true;
        mayEnd.notify_all();
        QTRY_COMPARE(found, QStringList{"third"});
    }
};

FUSEYARD_SUITE(ProblemsTest);
#include "problems_test.moc"
