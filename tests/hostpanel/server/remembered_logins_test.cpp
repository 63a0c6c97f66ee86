#include "hostpanel/accounts/login_table.h"
#include "tests/support/databases.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// The tokens that stand in for a password, on both kinds of database.
class RememberedLoginsTest : public QObject {
    Q_OBJECT

    Databases m_databases;
    const Map m_map = platformerMap({"P."});

    static QString tokenOf(Network& net, GameClient& client) {
        return must(net.call(client.rpc(), "remember-login"))["token"].toString();
    }

    static bool letsIn(Network& net, const QString& name, const QString& token) {
        GameClient& client =
            net.open({.invite = net.invite, .name = name, .access = protocol::Remembered, .secret = token});
        net.runUntil([&] { return client.state() != GameClient::State::Connecting; });
        const bool isIn = client.accepted().role > 0;
        client.close();
        net.run(2);
        return isIn;
    }

private slots:
    void initTestCase_data() { Databases::addRows(); }

    void aTokenLetsOnlyItsAccountInUntilItIsRevoked() {
        Network net(m_map, {.database = m_databases.fresh()});
        net.addAccount("Bo");
        GameClient& ada = net.visit("Ada", protocol::Register);
        const QString home = tokenOf(net, ada);
        const QString club = tokenOf(net, ada);
        must(net.call(ada.rpc(), "forget-login", {{"token", club}}));
        QVERIFY(letsIn(net, "Ada", home));
        QVERIFY(!letsIn(net, "Ada", club));
        QVERIFY(!letsIn(net, "Bo", home));
        QVERIFY(!letsIn(net, "Ada", {}));
        net.runCommand("revoke-logins", {{"name", "Ada"}});
        QVERIFY(!letsIn(net, "Ada", home));
    }

    void aTokenBuysNoOtherAndEndsWithThePassword() {
        Network net(m_map, {.database = m_databases.fresh()});
        const QString token = tokenOf(net, net.visit("Ada", protocol::Register));
        GameClient& again =
            net.open({.invite = net.invite, .name = "Ada", .access = protocol::Remembered, .secret = token});
        net.runUntil([&] { return again.state() == GameClient::State::Browsing; });
        VERIFY_CONTAINS(errorOf(net.call(again.rpc(), "remember-login")), "with the password");
        net.runCommand("reset-password", {{"name", "Ada"}, {"new-password", "another password"}});
        QVERIFY(!letsIn(net, "Ada", token));
    }

    void tokensExpireAreFewAndAreNotStored() {
        const Folder data;
        AccountStore store(data.path(), m_databases.fresh());
        store.addAccount({0, "Ada", Role::Player, "hash"});
        const Account ada = *store.snapshot()->find("Ada");
        LoginTable logins(store.database());
        for (int number = 0; number <= LoginTable::mostPerAccount; ++number)
            logins.add(ada, "token " + QString::number(number), 0);
        QVERIFY(!logins.isValid(ada.id, "token 0", 0));
        QVERIFY(logins.isValid(ada.id, "token 1", 0));
        QVERIFY(!logins.isValid(ada.id, "token 1", UnixTime{LoginTable::lifetimeDays + 1} * 24 * 3600));
        QVERIFY(store.database().run("SELECT 1 FROM logins WHERE token_hash LIKE 'token%'").empty());
    }

    void aWrongPasswordSaysWhomToAsk() {
        Network net(m_map, {.contact = "Grace at the desk", .database = m_databases.fresh()});
        VERIFY_CONTAINS(net.errors[&net.visit("Nobody")].reason, "ask Grace at the desk");
    }
};

FUSEYARD_SUITE(RememberedLoginsTest);
#include "remembered_logins_test.moc"
