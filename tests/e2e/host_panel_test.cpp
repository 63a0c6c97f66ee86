#include "app/play/hud.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/scene/models/score_text.h"
#include "tests/support/drawn_game.h"
#include "tests/support/program.h"
#include "tests/support/user.h"

#include <QQuickItem>
#include <QQuickWidget>

#include <csignal>

using namespace fuseyard;
using namespace fuseyard::test;

/// Manages local and remote servers through the host panel.
class HostPanelTest : public QObject {
    Q_OBJECT

    static QString inviteOf(User& user) { return user.window().shell().host()->inviteText(); }

    static void startServer(User& user) {
        Map map = platformerMap({"..........", "Pc......cP"});
        map.name = "Short";
        map.settings = {{"match.seconds", "3"}, {"match.countdown-ticks", "0"}};
        user.folder.write("data/server/maps/short.fuse.yaml", writeNative(map));
        user.click("Host");
        user.fill("port", "0");
        user.click("Start the server");
        QTRY_VERIFY(user.sees("Running at"));
    }

    /// Returns the visible QML items of a type, by their texts.
    static QMultiMap<QString, QQuickItem*> itemsOf(User& user, const char* type) {
        auto* page = qobject_cast<QQuickWidget*>(user.window().currentWidget());
        // Drawing lays the items out.
        page->grabFramebuffer();
        QMultiMap<QString, QQuickItem*> found;
        for (QList<QQuickItem*> pending{page->rootObject()}; !pending.isEmpty();) {
            QQuickItem* item = pending.takeLast();
            pending += item->childItems();
            if (item->isVisible() && item->inherits(type))
                found.insert(item->property("text").toString(), item);
        }
        return found;
    }

    static bool canPress(User& user, const QString& button) {
        const QQuickItem* found = itemsOf(user, "QQuickButton").value(button);
        if (!found)
            throw std::runtime_error("not on screen: " + button.toStdString());
        return found->isEnabled();
    }

private slots:
    void aPlayerRegistersPlaysAndIsBanned() {
        User owner;
        startServer(owner);
        owner.click("Settings");
        owner.fill("recordings-mib", "lots");
        owner.click("Apply");
        QTRY_VERIFY(owner.sees("\"Disk for recordings, MiB\" must be a whole number"));
        owner.fill("recordings-mib", "5");
        owner.click("Apply");
        QTRY_VERIFY(owner.sees("settings are applied"));
        owner.click("Matches");
        owner.click("New match...");
        owner.click("Create");

        User player;
        player.click("Join");
        player.click("Register");
        player.fill("name", "<b>Ada");
        player.fill("address", inviteOf(owner));
        player.fill("account password", "long enough");
        player.click("Connect");
        QTRY_VERIFY(player.sees("passwords differ"));
        player.fill("account password again", "long enough");
        player.click("Connect");
        player.click("Join match");
        player.click("I am ready");
        QTRY_VERIFY(owner.sees("<b>Ada"));
        QVERIFY(!player.sees("Start now"));
        owner.click("Start now");
        QTRY_VERIFY(owner.sees("Playing"));
        QTRY_VERIFY_WITH_TIMEOUT(player.sees("Rematch"), 15000);
        player.window().shell().join()->leave();
        player.click("Account and scores");
        QTRY_VERIFY(player.sees("Matches: 1"));
        player.click("Change my password");
        player.fill("password", "long enough");
        player.fill("fresh", "longer still");
        player.fill("again", "longer still");
        player.click("Change");
        QTRY_VERIFY(!player.sees("New password"));

        owner.click("Players");
        owner.click("Ban");
        owner.fill("reason", "<i>rude");
        owner.click("Ban them");
        QTRY_VERIFY(player.sees("banned until"));
        QTRY_VERIFY(player.sees("<i>rude"));
        QVERIFY(!player.sees("UTC"));
        for (const auto& [section, text] : {std::pair("Bans", "<i>rude"),
                                            {"Audit trail", "target: <b>Ada"},
                                            {"Chat and log", "<b>Ada left the server"},
                                            {"Accounts", "<b>Ada"},
                                            {"Leaderboard", "<b>Ada"},
                                            {"Maps", "From the maps folder"},
                                            {"Graphs", "Longest"},
                                            {"Inviting", "fuseyard://"},
                                            {"Results", "1. <b>Ada"}}) {
            owner.click(section);
            QTRY_VERIFY2(owner.sees(text), section);
        }
        owner.willChooseFile(owner.folder.filePath("past.csv"));
        owner.click("Export as CSV...");
        QTRY_VERIFY(QFile::exists(owner.folder.filePath("past.csv")));
        VERIFY_CONTAINS(owner.folder.read("past.csv"), "\"Short\"");
        owner.click("Watch");
        QTRY_VERIFY(owner.isPlaying());
    }

    void aDesignerHostsOnARemoteServerAndSavesUpdateIt() {
        User owner;
        startServer(owner);
        owner.click("Accounts");
        owner.click("New account...");
        owner.fill("name", "Root");
        owner.fill("new-password", "long enough");
        owner.click("Administrator");
        owner.click("Create account");
        QTRY_VERIFY(!owner.sees("Create account"));
        owner.click("Maps");
        owner.click("Matches");

        User designer;
        designer.click("Host");
        designer.click("Another server...");
        designer.fill("address", inviteOf(owner));
        designer.fill("name", "Root");
        designer.fill("password", "a guess");
        designer.click("Attach");
        QTRY_VERIFY(designer.sees("password is wrong"));
        designer.fill("password", "long enough");
        designer.click("Attach");
        QTRY_VERIFY(designer.sees("Attached to"));

        Map map = platformerMap({"..........", "P.P.P.P.P."});
        map.name = "First draft";
        designer.edit(map);
        designer.click("Host This Map");
        QTRY_VERIFY(owner.sees("First draft"));
        QTRY_VERIFY(designer.sees("First draft"));
        designer.click("Back to the editor");
        QTRY_VERIFY(designer.isEditing());
        designer.document().change([](Map& edited) { edited.name = "Second draft"; });
        designer.document().commit("Rename");
        designer.willChooseFile(designer.folder.filePath("mine.fuse.yaml"));
        designer.press(Qt::CTRL | Qt::Key_S);
        QTRY_VERIFY(owner.sees("Second draft"));

        designer.window().showMenu(Shell::Host);
        designer.click("Watch");
        QTRY_VERIFY(designer.sees("Watching"));
        QTRY_VERIFY(designer.sees("Root"));
        owner.willAnswer("Cancel");
        QTRY_COMPARE(owner.window().shell().host()->localServer().connectedCount(), 1);
        QVERIFY(!owner.window().close());
        VERIFY_CONTAINS(owner.lastMessage, "Players connected: 1");
        designer.click("Back");
        QTRY_VERIFY(designer.sees("Attached to"));
        owner.window().shell().host()->stop();
        QTRY_VERIFY(designer.sees("the host stopped the server"));
        QVERIFY(designer.window().shell().host()->remote());
    }

    void aRemotePanelStaysAttachedThroughAStallAndReconnects() {
        const Folder home;
        runProgram(home, "account add Root --data d --role administrator", "long enough");
        const Served server(home, "--data d");
        const auto process = static_cast<pid_t>(server.process.processId());
        User user;
        HostController& host = *user.window().shell().host();
        user.click("Host");
        host.attach(server.address, "Root", "long enough");
        QTRY_VERIFY(user.sees("Attached to"));

        ::kill(process, SIGSTOP);
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("Reconnecting"), 30'000);
        QVERIFY(host.remote());
        host.run("set", {{"key", "name"}, {"value", "Astray"}});
        VERIFY_CONTAINS(host.property("error").toString(), "no connection");
        ::kill(process, SIGCONT);
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("Attached to"), 30'000);
        host.run("set", {{"key", "name"}, {"value", "Attic"}});
        QTRY_VERIFY(user.sees("Attic"));
        VERIFY_CONTAINS(home.read("d/config.yaml"), "Attic");
        QVERIFY(!QFile::exists(user.folder.filePath("data/server/config.yaml")));

        runProgram(home, "account reset Root --data d", "another password");
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("Detach, and attach again"), 30'000);
        QVERIFY(host.remote());
    }

    void aRemotePanelOffersNoCommandsWithoutAConnection_data() {
        QTest::addColumn<QString>("section");
        QTest::addColumn<QStringList>("buttons");
        QTest::newRow("matches") << "Matches"
                                 << QStringList{"Watch", "End the match", "New match...", "Play here", "Drain..."};
        QTest::newRow("maps") << "Maps" << QStringList{"Withhold"};
        QTest::newRow("bans") << "Bans" << QStringList{"Unban", "Ban..."};
    }
    void aRemotePanelOffersNoCommandsWithoutAConnection() {
        QFETCH(const QString, section);
        QFETCH(const QStringList, buttons);
        const Folder home;
        runProgram(home, "account add Root --data d --role administrator", "long enough");
        Served server(home, "--data d");
        User user;
        HostController& host = *user.window().shell().host();
        user.click("Host");
        host.attach(server.address, "Root", "long enough");
        QTRY_VERIFY(user.sees("Attached to"));
        host.run("create-match", {{"map", "sunny-meadow"}});
        host.run("ban", {{"target", "192.0.2.7"}});
        user.click(section);
        QTRY_VERIFY(itemsOf(user, "QQuickButton").contains(buttons.front()));
        for (const QString& button : buttons)
            QVERIFY2(canPress(user, button), qPrintable(button));
        server.process.terminate();
        QTRY_VERIFY(user.sees("No connection to"));
        for (const QString& button : buttons)
            QVERIFY2(!canPress(user, button), qPrintable(button));
        QVERIFY(canPress(user, "Detach"));
    }

    void aLobbyCountsItsBotsAndItsCardShowsWholeNames() {
        User owner;
        startServer(owner);
        HostController& host = *owner.window().shell().host();
        host.run("create-match", {{"map", "sunny-meadow"}, {"capacity", 4}});
        host.run("bots", {{"match", 1}, {"count", 2}});
        User player;
        player.click("Join");
        player.fill("name", "Bartholomew Jones");
        player.fill("address", inviteOf(owner));
        player.click("Connect");
        QTRY_VERIFY(player.sees("2 of 4 players  ·  Bots: 2"));
        player.click("Join match");
        QTRY_VERIFY(player.sees("Players: 3 of 4"));
        QTRY_VERIFY(owner.sees("Bartholomew Jones"));
        QVERIFY(!itemsOf(owner, "QQuickText").value("Bartholomew Jones")->property("truncated").toBool());
    }

    void aGuestWhoSharesAnAddressIsBannedAlone_data() {
        QTest::addColumn<QString>("verb");
        QTest::newRow("ban") << "Ban";
        QTest::newRow("mute") << "Mute";
    }
    void aGuestWhoSharesAnAddressIsBannedAlone() {
        QFETCH(QString, verb);
        User owner;
        startServer(owner);
        HostController& host = *owner.window().shell().host();
        std::array<GameClient, 2> guests;
        guests[0].open({host.invite(), "Rude"});
        QTRY_COMPARE(guests[0].state(), GameClient::State::Browsing);
        guests[1].open({host.invite(), "Sibling"});
        owner.click("Players");
        QTRY_VERIFY(owner.sees("Sibling"));
        owner.click(verb);
        QTRY_VERIFY(owner.sees("Also at this address"));
        const bool rude = owner.sees(verb + " Rude");
        QVERIFY(owner.sees(rude ? "address: Sibling" : "address: Rude"));
        owner.click(verb + " them");
        QTRY_VERIFY(!owner.sees(verb + " them"));
        if (verb == "Mute")
            QTRY_VERIFY(owner.sees("Unmute"));
        owner.click("Bans");
        QTRY_VERIFY(host.dashboard()->sectionAsCsv().contains(rude ? "Rude" : "Sibling"));
        QCOMPARE(host.dashboard()->rows()->rowCount(), 1);
    }

    void anEmptyConfigStartsNoServerUntilItIsRepaired() {
        User owner;
        owner.folder.write("data/server/config.yaml", {});
        HostController& host = *owner.window().shell().host();
        owner.click("Host");
        QTRY_VERIFY(owner.sees("is empty"));
        host.clearMessages();
        owner.fill("port", "0");
        owner.click("Start the server");
        QTRY_VERIFY(owner.sees("is empty"));
        QVERIFY(!host.running());
        host.run("configure", {{"text", "password: hush\n"}});
        QTRY_VERIFY(owner.sees("settings are applied"));
        owner.click("Start the server");
        QTRY_VERIFY(host.running());
    }

    void aFinishHasOneTimeInTheFeedOnTheBoardAndInThePanel() {
        User owner;
        Map map = platformerMap({"............", "cP.........F"});
        map.settings = {{"match.grace-seconds", "1"}, {"match.countdown-ticks", "0"}};
        owner.folder.write("data/server/maps/sprint.fuse.yaml", writeNative(map));
        startServer(owner);
        HostController& host = *owner.window().shell().host();
        host.run("create-match", {{"map", "sprint"}});
        QTRY_COMPARE(host.dashboard()->matches()->records().size(), 1);
        GameClient racer;
        GameClient idler;
        GameClient quitter;
        racer.open({host.invite(), "Racer", {}, {}, protocol::Register, "long enough"});
        idler.open({host.invite(), "Idler", {}, {}, protocol::Register, "long enough"});
        quitter.open({host.invite(), "Quitter"});
        for (GameClient* client : {&racer, &idler, &quitter}) {
            QTRY_COMPARE(client->state(), GameClient::State::Browsing);
            client->join({1});
            QTRY_COMPARE(client->state(), GameClient::State::InLobby);
        }
        QTRY_VERIFY(owner.sees("Quitter"));
        owner.click("Start now");
        QTRY_VERIFY(racer.replica());
        QTRY_VERIFY(quitter.world().tick > 0);
        quitter.leave();

        Hud hud;
        QTimer frames;
        connect(&frames, &QTimer::timeout, this, [&] {
            hud.addEvents(racer.replica()->tick(std::array{Controls(actionsOf("right"))}), *racer.replica());
            hud.show(*racer.replica(), racer.player(), 0);
        });
        frames.start(1000 / ticksPerSecond);
        QTRY_VERIFY(owner.sees("%"));
        QTRY_COMPARE_WITH_TIMEOUT(hud.match()["headline"].toString(), "Racer wins!", 30'000);
        QTRY_VERIFY_WITH_TIMEOUT(!racer.finish().ranking.empty(), 30'000);
        QTRY_COMPARE(hud.ranking()->records().size(), 3);
        const QString time = finishTimeText(racer.finish().ranking.at(0).finishedAt);
        QCOMPARE(hud.feed()->records().back()["text"], "Racer finished in " + time);
        QCOMPARE(hud.ranking()->records()[0]["score"], time);
        QCOMPARE(hud.ranking()->records()[1]["score"], "did not finish");
        QCOMPARE(hud.ranking()->records()[2]["score"], "left");
        QTRY_VERIFY(owner.sees("did not finish"));
        QVERIFY(owner.sees(time));
        owner.click("Results");
        QTRY_VERIFY(owner.sees("1. Racer (" + time + ")   2. Idler (did not finish)   3. Quitter (left)"));
        owner.click("Leaderboard");
        owner.click("Race");
        QTRY_VERIFY(owner.sees(time));
        QVERIFY(owner.sees("Best time"));
    }
};

FUSEYARD_SUITE(HostPanelTest);
#include "host_panel_test.moc"
