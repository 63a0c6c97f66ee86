#include "gamecore/formats/builtin.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/sharing.h"
#include "gamecore/games/bombeirb/components.h"
#include "tests/support/drawn_game.h"
#include "tests/support/program.h"
#include "tests/support/user.h"

#include <QLineEdit>
#include <QQuickItem>
#include <QQuickWidget>

using namespace fuseyard;
using namespace fuseyard::test;

/// What brings players back, through the real windows: ghosts, teams, each other's maps, and a remembered login.
class RematchTest : public QObject {
    Q_OBJECT

    static Map course() {
        Map map = platformerMap({"..............", "P............F"});
        map.name = "Dash 1/2";
        map.settings = {{"match.countdown-ticks", "0"}};
        return map;
    }

    /// Returns the names of the versus art that the HUD shows.
    static QStringList versusArtOf(User& user) {
        QList<QQuickItem*> items;
        for (const QQuickWidget* widget : user.window().gamePage().findChildren<QQuickWidget*>())
            items << widget->rootObject();
        QStringList names;
        while (!items.isEmpty()) {
            const QQuickItem* item = items.takeFirst();
            items << item->childItems();
            const QString source = item->property("source").toString();
            if (item->isVisible() && source.startsWith("image://art/bombeirb/versus/"))
                names << source.section(u'/', 3);
        }
        return names;
    }

    static void finishTheRace(User& player) {
        QTRY_VERIFY(player.isPlaying());
        player.activate();
        player.hold(Qt::Key_Right, true);
        QTRY_COMPARE_WITH_TIMEOUT(player.runner().overlay(), GameRunner::Results, 15000);
        player.hold(Qt::Key_Right, false);
    }

    static QString startServer(User& host) {
        host.click("Host");
        host.fill("port", "0");
        host.click("Start the server");
        const bool isRunning = QTest::qWaitFor([&] { return host.sees("Running at"); }, 15000);
        return isRunning ? host.window().shell().host()->inviteText() : QString();
    }

private slots:
    void aBestRunBecomesAGhostThatAFriendCanRace() {
        User ada;
        ada.window().play(must(buildContent(course())));
        finishTheRace(ada);
        QVERIFY(ada.sees("Your first time on this course"));
        ada.click("Best times");
        ada.willChooseFile(ada.folder.filePath("mine.fuseghost"));
        ada.click("Save my ghost...");
        QTRY_VERIFY(QFile::exists(ada.folder.filePath("mine.fuseghost")));
        ada.restart();
        ada.window().play(must(buildContent(course())));
        QTRY_VERIFY(ada.sees("Ghost 0:0"));

        User bo;
        must(bo.runner().ghosts()->add({.course = {}, .name = "Nowhere", .character = {}, .ticks = 1, .track = {{}}}));
        QCOMPARE(bo.runner().ghosts()->times()->rowCount(), 0);
        bo.window().play(must(buildContent(course())));
        bo.click("Ghosts  G");
        bo.willChooseFile(ada.folder.filePath("mine.fuseghost"));
        bo.click("Open a friend's ghost...");
        QTRY_COMPARE(bo.runner().ghosts()->times()->first()["chosen"], true);
        bo.click("Back");
        finishTheRace(bo);
        QCOMPARE(bo.runner().ghosts()->splits()->rowCount(), 4);
    }

    void aDeathmatchBeginsWithBotsAndTwoShareTheKeyboard() {
        User user;
        user.click("Play");
        user.click("Split Meadow");
        user.click("Two on one keyboard");
        user.click("Start");
        QTRY_VERIFY(user.isPlaying());
        QCOMPARE(user.world().roster.size(), 7U);
        QVERIFY(user.sees("Red 0"));
        QTRY_COMPARE_WITH_TIMEOUT(user.world().match.countdown, 0, 10000);
        user.hold(Qt::Key_F, true);
        QTRY_VERIFY(has(user.world().findPlayer(2)->get<Player>().held, Action::Jump));
        QCOMPARE(user.world().findPlayer(1)->get<Player>().held, Actions::None);
    }

    void aVersusMatchShowsItsRound() {
        User user;
        user.window().play(must(buildContent(bombeirbMap({{"P...P"}}), {"versus"})));
        QTRY_VERIFY(user.sees("Round 1 of 5"));
        QVERIFY(user.sees("1:30"));
    }

    void aPlayersPowersHavePictures() {
        User user;
        user.window().play(must(buildContent(bombeirbMap({{"P...P"}}), {"versus"})));
        QTRY_VERIFY(user.sees("Round 1 of 5"));
        auto& bomber = const_cast<World&>(user.world()).findPlayer(1)->get<bombeirb::Bomber>();
        bomber.kicks = true;
        bomber.hasShield = true;
        QTRY_COMPARE(versusArtOf(user).size(), 2);
        for (const QString& art : versusArtOf(user))
            QVERIFY2(builtin::hasArt(art), qPrintable(art));
    }

    void aMapGoesFromTheEditorToThePlayersAndItsStatisticsComeBack() {
        User host;
        const QString invite = startServer(host);
        User author;
        author.edit(course());
        // The server is to know the map by its title, and not by its file.
        author.willChooseFile(author.folder.filePath("level.fuse.yaml"));
        author.press(QKeySequence::Save);
        QTRY_COMPARE(author.document().title(), "level.fuse.yaml");
        author.onNextDialog([&](QWidget& dialog) {
            dialog.findChildren<QLineEdit*>().at(0)->setText(invite);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        author.command("Submit to a Server");
        QTRY_VERIFY(author.sees("as Player/Dash 1-2, and waits for the host's approval"));
        QVERIFY(author.folder.read("data/author-keys.json").contains("\"key\""));
        host.click("Maps (1 new)");
        host.click("Approve");
        QTRY_VERIFY(!host.sees("waits for approval"));

        User player;
        player.click("Join");
        player.fill("name", "Bo");
        player.fill("address", invite);
        player.click("Connect");
        player.click("New match");
        player.click("Dash 1/2");
        player.click("Create");
        player.click("Start now");
        finishTheRace(player);
        player.click("Like");
        QTRY_VERIFY(player.sees("Like · 1"));
        player.willChooseFile(player.folder.filePath("kept.fuse.yaml"));
        player.click("Save the map");
        QTRY_VERIFY(QFile::exists(player.folder.filePath("kept.fuse.yaml")));
        QCOMPARE(must(openMap(player.folder.filePath("kept.fuse.yaml"))).map.name, "Dash 1/2");
        host.click("Records");
        QTRY_VERIFY(host.sees("0:0"));

        author.onNextDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        author.command("See How It Is Played");
        QTRY_VERIFY(author.sees("Finished: 100%"));
        QVERIFY(!author.sees("another version"));
    }

    void aLoginIsRememberedWithoutItsPasswordAndCanBeForgotten() {
        User host;
        const QString invite = startServer(host);
        User ada;
        ada.click("Join");
        ada.click("Register");
        ada.fill("name", "Ada");
        ada.fill("account password", "long secret");
        ada.fill("account password again", "long secret");
        ada.click("Remember me on this computer");
        ada.fill("address", invite);
        ada.click("Connect");
        const QString file = ada.folder.filePath("data/logins.json");
        QTRY_VERIFY(QFile::exists(file));
        QVERIFY(!ada.folder.read("data/logins.json").contains("long secret"));
        QVERIFY(!QFile::permissions(file).testFlag(QFile::ReadOther));

        ada.restart();
        ada.click("Join");
        ada.click("Connect");
        ada.click("Account and scores");
        ada.click("Tonight");
        ada.click("Forget my login...");
        ada.click("Ask for my password again");
        QTRY_VERIFY(!ada.folder.read("data/logins.json").contains("token"));
    }

    void convertTakesAMapOutOfARecordingUnlessItsAuthorForbidsIt() {
        const Folder home;
        home.write("wait.inputs", "5\n");
        Map map = course();
        home.write("open.fuse.yaml", writeNative(map));
        map.properties[savingKey] = savingForbidden;
        home.write("closed.fuse.yaml", writeNative(map));
        for (const QString name : {"open", "closed"})
            QCOMPARE(runProgram(home,
                                "simulate " + name + ".fuse.yaml --inputs wait.inputs --record " + name + ".fusereplay")
                         .status,
                     0);

        QCOMPARE(runProgram(home, "convert open.fusereplay taken.fuse.yaml").status, 0);
        QCOMPARE(runProgram(home, "info taken.fuse.yaml --json").json(),
                 runProgram(home, "info open.fuse.yaml --json").json());
        VERIFY_CONTAINS(runProgram(home, "convert closed.fusereplay other.fuse.yaml").error, "does not allow");
        QVERIFY(!QFile::exists(home.filePath("other.fuse.yaml")));
    }
};

FUSEYARD_SUITE(RematchTest);
#include "rematch_test.moc"
