#include "editor/dialogs/manual_window.h"
#include "editor/operations/new_map.h"
#include "gamecore/analysis/validation_report.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/rules/game.h"
#include "tests/support/editing.h"

#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTextBlock>

using namespace fuseyard;
using namespace fuseyard::test;

/// What a new designer meets first: new maps, the tutorial, the manual and the recent maps.
class FirstMinutesTest : public QObject {
    Q_OBJECT

    static QString headingAtTop(const ManualView& view) { return view.cursorForPosition({40, 12}).block().text(); }

private slots:
    void newAsksForTheMapThatItMakes() {
        User user;
        willCreateMap(user, {{"Name", "Keep"},
                             {"Game", "Platformer"},
                             {"Mode", "Race"},
                             {"Start with", "A blank level"},
                             {"Theme", "Castle"},
                             {"Width in tiles", "30"},
                             {"Height in tiles", "12"}});
        user.press(QKeySequence::New);
        QTRY_VERIFY(user.isEditing());
        const Map& map = user.document().map();
        QCOMPARE(map.name, "Keep");
        QCOMPARE(map.mode, "race");
        QCOMPARE(map.levels[0].size, GridSize({30, 12}));
        QCOMPARE(map.levels[0].backdrop, "castle");
        QCOMPARE(user.document().layer().tiles.at({0, 11}), map.idOf("castle", "ground"));
        QVERIFY(usesRuleSet(map, "castle"));
        QCOMPARE(map.settings.at("match.capacity"), "1");
        QTRY_VERIFY(user.canvas().validator().isUpToDate());
        QVERIFY(user.canvas().validator().report()->problems.empty());
    }

    void everyKindOfNewMapCanBePlayedAsItIs() {
        const auto verify = [](const NewMapOptions& options) {
            const Map map = makeNewMap(options);
            const QString kind =
                QString("%1, blank %2, for %3: ").arg(options.mode).arg(options.isBlank).arg(options.players);
            QCOMPARE(must(buildContent(map))->mode->name, options.mode);
            for (const Problem& problem : validateMap(map, {}, {}).problems)
                QVERIFY2(problem.severity != Problem::Error && problem.code != QString("few-spawns"),
                         qPrintable(kind + problem.message));
        };
        for (const Game* game : allGames()) {
            for (const Mode* mode : game->modes()) {
                NewMapOptions options = defaultOptions(game->name(), mode->name, false);
                options.theme = themesOf(options.game).value(1);
                options.players = mode->leastPlayers;
                verify(options);
                options = defaultOptions(game->name(), mode->name, true);
                verify(options);
                options.players = NewMapOptions::mostPlayers;
                options.size = NewMapOptions::smallestSize;
                verify(options);
            }
        }
    }

    void theTutorialFollowsWhatTheDesignerDoes() {
        User user;
        user.click("Make a first level");
        QTRY_VERIFY(user.sees("1 of 6: Paint"));
        user.drag({{6, 11}, {8, 11}});
        QVERIFY(user.sees("2 of 6: Place"));
        user.click("Coin");
        user.drag({{7, 10}});
        QVERIFY(user.sees("3 of 6: See a problem"));
        QTRY_VERIFY_WITH_TIMEOUT(user.canvas().validator().isUpToDate(), 60'000);
        QCOMPARE(user.canvas().validator().report()->errorCount(), 1);
        user.click("Show the problems");
        findNamedWidget<QListWidget>(user.window(), "Problems")->setCurrentRow(0);
        QVERIFY(user.sees("4 of 6: Fix it"));
        QTRY_VERIFY_WITH_TIMEOUT(!user.sees("Looking for edits"), 60'000);
        user.click("Move it into reach");
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("5 of 6: Play"), 60'000);
        user.press(Qt::Key_F5);
        user.press(Qt::Key_Escape);
        QTRY_VERIFY(user.sees("6 of 6: Host"));
        // No server is started, as it would take the usual port.
        Editor& editor = user.window().editor();
        disconnect(&editor, &Editor::hostingRequested, &user.window(), nullptr);
        user.click("Host This Map");
        QVERIFY(user.sees("You have drawn, checked, played and hosted"));
    }

    void theTutorialCanBeSkippedAndEnded() {
        User user;
        user.edit(blankMap(3, 3));
        user.command("Make a First Level");
        user.click("Skip");
        QVERIFY(user.sees("2 of 6"));
        user.click("End");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        user.click("Coin");
        user.drag({{7, 10}});
        QVERIFY(!user.sees(" of 6"));
    }

    void f1OpensTheManualAtTheToolOrThePanel() {
        User user;
        user.press(Qt::Key_F1);
        auto& manual = *user.window().findChild<ManualWindow*>();
        auto& view = *manual.findChild<ManualView*>();
        QCOMPARE(view.page().fileName(), "README.md");
        user.edit(blankMap(3, 3));
        user.press(Qt::Key_N);
        user.press(Qt::Key_F1);
        QCOMPARE(headingAtTop(view), "Links");
        user.activate();
        findNamedWidget<QAbstractItemView>(user.window(), "Layers")->setFocus();
        user.press(Qt::Key_F1);
        QCOMPARE(headingAtTop(view), "Layers");

        emit view.anchorClicked(QUrl("checking.md#reach-shading"));
        QCOMPARE(headingAtTop(view), "Reach shading");
        manual.findChild<QPushButton*>()->click();
        QCOMPARE(headingAtTop(view), "Layers");
        QTest::keyClicks(manual.findChild<QLineEdit*>(), "jitterbuffer");
        QCOMPARE(view.page().fileName(), "architecture.md");
        QCOMPARE(view.textCursor().selectedText(), "JitterBuffer");
    }

    void everyLinkAndPictureOfTheManualWorksInItsWindow() {
        User user;
        user.edit(blankMap(3, 3));
        QList<QUrl> links;
        for (const QDockWidget* dock : user.window().findChildren<QDockWidget*>())
            links << QUrl("qrc:/manual/docs/" + dock->property(ManualWindow::topicProperty).toString());
        for (const QUrl& page : ManualView::pages())
            for (const QRegularExpressionMatch& link :
                 QRegularExpression(R"(\]\(([^) :]*(\.md|\.png|#)[^) ]*)\))").globalMatch(ManualView::markdownOf(page)))
                links << page.resolved(link.captured(1));
        QVERIFY(links.size() > 100);
        std::sort(links.begin(), links.end());
        ManualView view(nullptr);
        for (const QUrl& link : links)
            QVERIFY2(link.path().endsWith(".png") ? QFile::exists(u':' + link.path()) : view.showPage(link),
                     qPrintable(link.toString()));
    }

    void aboutNamesTheProgram() {
        User user;
        user.edit(blankMap(3, 3));
        user.willAnswer("Close");
        user.command("About Fuseyard");
        VERIFY_CONTAINS(user.lastMessage, qVersion());
    }

    void recentMapsHaveThumbnailsAndTellEqualNamesApart() {
        User user;
        const QStringList paths{"spring/maps/level.fuse.yaml", "winter/maps/level.fuse.yaml"};
        for (const QString& path : paths) {
            QDir(user.folder.path()).mkpath(path.section(u'/', 0, -2));
            user.folder.write(path, writeNative(platformerMap({"P.", "##"})));
        }
        user.willChooseFile(user.folder.filePath(paths[0]));
        user.press(QKeySequence::Open);
        QTRY_VERIFY(user.isEditing());
        user.window().open(user.folder.filePath(paths[1]));
        QVERIFY(user.window().close());

        user.restart();
        QTRY_VERIFY(user.sees("spring/maps"));
        QVERIFY(user.sees("winter/maps"));
        const QList<QVariantMap> records = user.window().shell().recentMaps().records()->records();
        QCOMPARE(records.size(), 2);
        for (const QVariantMap& record : records)
            QCOMPARE(QImage(record["thumbnail"].toUrl().toLocalFile()).size(), QSize(320, 180));
    }
};

FUSEYARD_SUITE(FirstMinutesTest);
#include "first_minutes_test.moc"
