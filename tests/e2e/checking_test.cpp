#include "tests/support/drawn_game.h"
#include "tests/support/user.h"

#include <QListWidget>
#include <QToolButton>

using namespace fuseyard;
using namespace fuseyard::test;

/// The editor's list of problems, its reachability overlay, and games with bots.
class CheckingTest : public QObject {
    Q_OBJECT

    static QString summaryOf(User& user) {
        for (const auto* button : user.window().findChildren<QToolButton*>())
            if (button->accessibleName() == "Show the problems")
                return button->text();
        return {};
    }

private slots:
    void aDesignerIsToldOfAKeyOutOfReachAndFixesIt() {
        User designer;
        designer.edit(bombeirbMap({{"P....#k", "......#", "......y"}, {"0.Q"}}));
        QTRY_COMPARE(summaryOf(designer), "Errors: 2   Warnings: 2");
        designer.press(Qt::Key_F5);
        QTRY_VERIFY(designer.sees("the key at 6, 0 of level 1 is cut off"));
        designer.press(Qt::Key_Escape);
        QTRY_VERIFY(designer.isEditing());
        designer.click("Show the problems");
        designer.click("Show me");
        QTRY_VERIFY(designer.sees("It cannot be won"));

        const auto lists = designer.window().findChildren<QListWidget*>();
        QListWidget* list = *std::ranges::find(lists, "Problems", &QListWidget::accessibleName);
        list->setCurrentItem(list->findItems("The princess", Qt::MatchContains).at(0));
        QCOMPARE(designer.document().levelIndex(), 1);
        list->setCurrentItem(list->findItems("This key", Qt::MatchContains).at(0));
        QCOMPARE(designer.document().selection().cells, QRegion(6, 0, 1, 1));
        QTRY_VERIFY_WITH_TIMEOUT(!designer.sees("Looking for edits"), 60'000);
        designer.click("Move it into reach");
        QTRY_COMPARE(summaryOf(designer), "No problems");

        designer.click("Show me");
        QTRY_VERIFY(designer.isPlaying());
        designer.runner().playback()->seek(designer.runner().playback()->length());
        QCOMPARE(designer.world().match.status, Status::Won);
        emit designer.runner().leaveRequested();
        QTRY_VERIFY(designer.isEditing());
        designer.press(QKeySequence::Undo);
        QTRY_COMPARE(summaryOf(designer), "Errors: 2   Warnings: 2");
    }

    void aRouteIsWatchedAndBotsTestAndPlay() {
        User designer;
        Map map = platformerMap({"..........", "........c.", "......####", "P.P...####"});
        map.settings = {{"match.seconds", "5"}, {"match.capacity", "2"}};
        designer.edit(map);
        QTRY_COMPARE(summaryOf(designer), "No problems");
        designer.hover({8, 1});
        const QImage plain = designer.canvas().grab().toImage();
        designer.press(Qt::Key_J);
        QVERIFY(designer.canvas().grab().toImage() != plain);
        designer.press(Qt::SHIFT | Qt::Key_F7);
        QTRY_VERIFY(designer.isPlaying());
        designer.runner().playback()->seek(designer.runner().playback()->length());
        QCOMPARE(designer.world().findPlayer(1)->get<Player>().points, 10);
        emit designer.runner().leaveRequested();
        QTRY_VERIFY(designer.isEditing());

        designer.press(Qt::Key_F9);
        QTRY_COMPARE(designer.canvas().botStats().starts.size(), 2U);
        designer.click("Clear");
        QCOMPARE(designer.canvas().botStats().matches, 0);
        designer.press(Qt::CTRL | Qt::Key_F5);
        QTRY_VERIFY(designer.isPlaying());
        QTRY_VERIFY(designer.sees("Sprocket (bot)"));
    }

    void aPlayerFillsSeatsWithBots() {
        User player;
        player.click("Play");
        player.click("Crate Garden");
        player.click("Hard");
        player.click("Start");
        QTRY_VERIFY(player.isPlaying());
        QVERIFY(player.world().roster.size() == 4);
        QVERIFY(player.runner().session()->localPlayers().size() == 1);
        player.runner().restart();
        QCOMPARE(strengthOf(player.world().roster.back().id), Strength::Hard);
    }
};

FUSEYARD_SUITE(CheckingTest);
#include "checking_test.moc"
