#include "tests/support/databases.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSignalSpy>

using namespace fuseyard;
using namespace fuseyard::test;

/// Logins, bans, mutes and stored results on a running server, with each kind of database.
class AccountsTest : public QObject {
    Q_OBJECT

    Databases m_databases;
    QString m_database;

    static Map shortMatch() {
        Map map = platformerMap({".........", "Pc......P"});
        map.settings = {{"match.seconds", "2"}};
        return map;
    }

    static QString errorFor(Network& net, const QObject& link) {
        net.runUntil([&] { return net.errors.contains(&link); });
        return net.errors[&link].reason;
    }

    /// Whoever stands beside the coin takes it.
    static void playToTheEnd(Network& net, GameClient& first, GameClient& second) {
        net.play({&first, &second});
        net.held[&first] = net.held[&second] = actionsOf("right");
        net.runUntil([&] { return !first.finish().ranking.empty(); });
    }

private slots:
    void initTestCase_data() { Databases::addRows(); }
    void init() { m_database = m_databases.fresh(); }

    void registeringAndLoggingInHaveClearAnswers() {
        Network net(shortMatch(), {.database = m_database});
        GameClient& ada = net.visit("Ada", protocol::Register);
        QCOMPARE(ada.accepted().role, 1);
        ada.close();
        VERIFY_CONTAINS(errorFor(net, net.visit("ADA", protocol::Register)), "name is taken");
        VERIFY_CONTAINS(errorFor(net, net.visit("\u0410da", protocol::AsGuest)), "belongs to an account");
        VERIFY_CONTAINS(errorFor(net, net.visit("Bo", protocol::Register, "short")), "from 8 to 128");
        QCOMPARE(errorFor(net, net.visit("Ada", protocol::LogIn, "guess")), errorFor(net, net.visit("Nobody")));
        QCOMPARE(net.visit("ada", protocol::LogIn, "password of Ada").accepted().name, "Ada");

        net.addAccount("Bo 2");
        net.browse("Bo");
        QCOMPARE(net.browse("Bo").accepted().name, "Bo 3");
        VERIFY_CONTAINS(errorFor(net, net.visit("Bo", protocol::Register)), "name is taken");
        net.runCommand("configure", {{"values", QJsonObject{{"allow-guests", false}, {"allow-registration", false}}}});
        VERIFY_CONTAINS(errorFor(net, net.visit("Cy", protocol::AsGuest)), "no guests");
        VERIFY_CONTAINS(errorFor(net, net.visit("Cy", protocol::Register)), "host makes accounts");
        QVERIFY(!net.log.contains("password of"));
    }

    void aSecondLoginTakesTheSeatOfTheFirst() {
        Network net(platformerMap({"P..P"}), {.database = m_database});
        net.addAccount("Ada");
        GameClient& first = net.visit("Ada");
        net.play({&first});
        const PlayerId seat = first.player();
        GameClient& second = net.open({net.invite, "Ada", {}, {}, protocol::LogIn, "password of Ada"});
        VERIFY_CONTAINS(errorFor(net, first), "somewhere else");
        net.runUntil([&] { return second.replica() != nullptr; });
        QVERIFY(second.player() == seat);
        QVERIFY(net.world().roster.size() == 1);
        QVERIFY(net.server.status().people.size() == 1);
    }

    void guessesAreThrottledAlsoWhenTheyComeAtOnce() {
        Network net(shortMatch(), {.database = m_database});
        net.addAccount("Ada");
        for (int count = 0; count < 12; ++count)
            net.open({net.invite, "Ada", {}, {}, protocol::LogIn, "guess"});
        net.runUntil([&] { return net.errors.size() == 12; });
        QCOMPARE(std::ranges::count_if(net.errors,
                                       [](const auto& entry) { return entry.second.reason.contains("is wrong"); }),
                 5);
        VERIFY_CONTAINS(errorFor(net, net.visit("Ada")), "too many");
        net.run(11 * ticksPerSecond);
        QCOMPARE(net.visit("Ada").accepted().role, 1);
    }

    void aPasswordIsChangedResetAndDeleted() {
        Network net(shortMatch(), {.database = m_database});
        GameClient& ada = net.visit("Ada", protocol::Register);
        VERIFY_CONTAINS(errorOf(net.call(ada.rpc(), "change-password",
                                         {{"password", "guess"}, {"new-password", "the second one"}})),
                        "wrong");
        must(net.call(ada.rpc(), "change-password",
                      {{"password", "password of Ada"}, {"new-password", "the second one"}}));
        net.run(200);
        QVERIFY(!net.errors.contains(&ada));
        VERIFY_CONTAINS(errorFor(net, net.visit("Ada")), "wrong");
        net.runCommand("reset-password", {{"name", "Ada"}, {"new-password", "the third one"}});
        VERIFY_CONTAINS(errorFor(net, ada), "password was changed");

        GameClient& again = net.visit("Ada", protocol::LogIn, "the third one");
        std::ignore = net.call(again.rpc(), "delete-account", {{"password", "the third one"}});
        VERIFY_CONTAINS(errorFor(net, again), "deleted");
        QCOMPARE(net.browse("Ada").accepted().name, "Ada");
        const QString trail = QJsonDocument(net.runCommand("audit")).toJson();
        VERIFY_CONTAINS(trail, "delete-account");
        QVERIFY2(!trail.contains(" one"), qPrintable(trail));
    }

    void whatAnotherProgramChangesHoldsAtOnce() {
        Network net(shortMatch(), {.database = m_database});
        GameClient& ada = net.visit("Ada", protocol::Register);
        AccountStore store(net.data.path(), m_database);
        store.addAccount({0, "Bo", Role::Player, "hash"});
        VERIFY_CONTAINS(errorFor(net, net.visit("Bo", protocol::AsGuest)), "belongs to an account");
        store.removeAccount(store.snapshot()->find("Ada")->id);
        VERIFY_CONTAINS(errorFor(net, ada), "deleted");
    }

    void aResultReachesTheLeaderboard() {
        Network net(shortMatch(), {.database = m_database});
        GameClient& ada = net.visit("Ada", protocol::Register);
        GameClient& bo = net.visit("Bo", protocol::Register);
        QSignalSpy notices(&ada, &GameClient::noticed);
        playToTheEnd(net, ada, bo);
        net.runUntil([&] { return notices.contains({"The result is saved"}); });
        const QJsonArray leaders =
            must(net.call(net.browse("Guest").rpc(), "leaderboard", {{"mode", "deathmatch"}}))["leaders"].toArray();
        QCOMPARE(leaders.size(), 2);
        QCOMPARE(leaders[0][u"name"].toString(), ada.finish().ranking[0].name);
        QCOMPARE(leaders[0][u"wins"], 1);
        QCOMPARE(leaders[0][u"best"], 10);
        QCOMPARE(leaders[1][u"wins"], 0);
    }

    void aLockedDatabaseStopsNoTickAndLosesNoResult() {
        Network net(shortMatch(), {.database = m_database});
        GameClient& ada = net.visit("Ada", protocol::Register);
        net.addAccount("Bo");
        AccountStore store(net.data.path(), m_database);
        Database& other = store.database();
        other.begin();
        GameClient& bo = net.visit("Bo");
        VERIFY_CONTAINS(errorFor(net, net.visit("Cy", protocol::Register)), "trouble with its database");
        net.play({&ada, &bo});

        // The match goes on to its end while this waits for the lock.
        net.waitsForWorkers = false;
        bool answered = false;
        net.ownerRpc.call("ban", {{"target", "192.0.2.1"}}, [&](const Result<QJsonObject>&) { answered = true; });
        net.runUntil([&] { return !ada.finish().ranking.empty(); });
        QVERIFY(!answered);
        QTRY_VERIFY_WITH_TIMEOUT(answered, 30'000);
        QTRY_VERIFY_WITH_TIMEOUT(net.log.contains("result of match 1 is saved"), 30'000);
        QCOMPARE(other.valueOf("SELECT COUNT(*) FROM results").toInt(), 0);
        VERIFY_CONTAINS(net.log, "locked by another program");

        other.commit();
        QTRY_COMPARE(other.valueOf("SELECT SUM(matches) FROM totals").toInt(), 2);
    }

    void aResultOutlastsAStopUnderALock() {
        const Folder data;
        std::optional<AccountStore> other;
        {
            Network net(shortMatch(), {.database = m_database}, data.path());
            GameClient& ada = net.visit("Ada", protocol::Register);
            net.play({&ada});
            net.run(30);
            other.emplace(data.path(), m_database).database().begin();
        }
        other.reset();
        Network net(shortMatch(), {.database = m_database}, data.path());
        net.run(1);
        QCOMPARE(net.runCommand("results")["results"][0][u"outcome"].toString(), "stopped");
        QCOMPARE(net.runCommand("profile", {{"name", "Ada"}})["modes"][0][u"matches"].toInt(), 1);
    }

    void bansHoldForANameOrARangeUntilTheyEnd() {
        Network net(shortMatch(), {.database = m_database});
        net.addAccount("Root", "administrator");
        GameClient& ada = net.visit("Ada", protocol::Register);
        net.runCommand("ban", {{"target", "ada"}, {"for", "5s"}, {"reason", "<b>rude\n\"very\""}});
        VERIFY_CONTAINS(errorFor(net, ada), "UTC (<b>rude \"very\")");
        VERIFY_CONTAINS(errorFor(net, net.visit("Ada")), "banned until");
        net.run(5 * ticksPerSecond);
        QVERIFY(net.runCommand("bans")["bans"].toArray().isEmpty());
        GameClient& back = net.visit("Ada");
        QCOMPARE(back.accepted().role, 1);

        net.runCommand("ban", {{"target", "127.9.9.9/8"}});
        QCOMPARE(errorFor(net, back), "you are banned");
        QCOMPARE(errorFor(net, net.visit("Bo", protocol::AsGuest)), "you are banned");
        must(net.call(net.console("Root").rpc(), "unban", {{"target", "127.0.0.0/8"}}));
        QCOMPARE(net.browse("Bo").accepted().name, "Bo");
        VERIFY_CONTAINS(errorOf(net.call(net.ownerRpc, "ban", {{"target", "1.2.3"}})), "no address");
    }

    void anIpv4BanHoldsOnADualStackSocket() {
        // This is dual-stack like QHostAddress::Any, but takes only loopback.
        TcpListener listener;
        if (!listener.listen(QHostAddress("::ffff:127.0.0.1"), 0))
            QSKIP("This machine has no dual-stack sockets.");
        const RawSocket client = dial({"127.0.0.1", listener.port()});
        const auto accepted = must(listener.accept());
        const QHostAddress peer = accepted ? accepted->peer : QHostAddress();
        QCOMPARE(peer.protocol(), QAbstractSocket::IPv6Protocol);
        QVERIFY(AccountSnapshot(1, {}, {{1, Ban::Entry, "127.0.0.1", {}, {}}}).banOf(Ban::Entry, {}, peer, 0));
        QVERIFY(!AccountSnapshot(1, {}, {{1, Ban::Entry, "127.0.0.2", {}, {}}}).banOf(Ban::Entry, {}, peer, 0));
    }

    void theMutedAreToldAndNotHeard() {
        Network net(shortMatch(), {.database = m_database});
        GameClient& ada = net.browse("Ada");
        QSignalSpy heard(&net.browse("Bo"), &GameClient::chatted);
        net.runCommand("mute", {{"target", "Ada"}, {"reason", "spam"}});
        ada.say("one");
        net.run(10);
        QCOMPARE(net.refusals[&ada], QStringList{"you are muted (spam)"});
        net.runCommand("unmute", {{"target", "Ada"}});
        ada.say("two\nlines %1");
        net.run(10);
        QCOMPARE(heard.size(), 1);
        const QJsonArray chat = net.runCommand("log", {{"topic", "chat"}})["log"].toArray();
        QCOMPARE(chat.size(), 1);
        QCOMPARE(chat[0][u"text"].toString(), "Ada said in the list of matches: two lines %1");
        VERIFY_CONTAINS(net.log, "The command \"unmute\" was given by the host (target: Ada).\n");
    }
};

FUSEYARD_SUITE(AccountsTest);
#include "accounts_test.moc"
