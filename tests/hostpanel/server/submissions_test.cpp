#include "gamecore/formats/native/native.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QJsonArray>

using namespace fuseyard;
using namespace fuseyard::test;

/// The maps that players send to a server: the check, the quota, and the host's approval.
class SubmissionsTest : public QObject {
    Q_OBJECT

    const Map m_map = platformerMap({"..........", "P........F"});

    static Result<QJsonObject> submit(Network& net, GameClient& client, const QString& name, const QByteArray& file) {
        std::optional<Result<QJsonObject>> answer;
        client.submitMap(name, file, [&](const Result<QJsonObject>& given) { answer = given; });
        net.runUntil([&] { return answer.has_value(); });
        return answer.value_or(QJsonObject());
    }

    static QString offeredTitle(Network& net, const QString& name) {
        const HostedMapPtr map = net.server.matchTable().findMapNamed(name);
        return map ? map->listing.title : QString();
    }

    QByteArray titled(const QString& title) const {
        Map map = m_map;
        map.name = title;
        return packForPlay(map);
    }

private slots:
    void aMapWaitsForApprovalAndSoDoesItsNextVersion() {
        Network net(m_map);
        GameClient& ada = net.browse("Ada");
        QCOMPARE(must(submit(net, ada, "../dash", titled("First")))["name"], "Ada/..-dash");
        QCOMPARE(offeredTitle(net, "Ada/..-dash"), "");
        VERIFY_CONTAINS(errorOf(net.call(ada.rpc(), "approve-map", {{"map", "Ada/..-dash"}})), "needs the role");
        const QJsonValue first = net.runCommand("submissions")["waiting"][0];
        QCOMPARE(first["author"], "Ada");
        net.runCommand("approve-map", {{"map", "Ada/..-dash"}});
        QCOMPARE(offeredTitle(net, "Ada/..-dash"), "First");

        must(submit(net, ada, "../dash", titled("Second")));
        VERIFY_CONTAINS(
            errorOf(net.call(net.ownerRpc, "approve-map", {{"map", "Ada/..-dash"}, {"hash", first["hash"]}})),
            "another version");
        net.runCommand("reject-map", {{"map", "Ada/..-dash"}});
        QCOMPARE(offeredTitle(net, "Ada/..-dash"), "First");
        QVERIFY(net.runCommand("submissions")["waiting"].toArray().isEmpty());
    }

    void withoutApprovalAMapIsOfferedAtOnceUnlessTheHostHasWithheldIt() {
        Network net(m_map, {.approvesMaps = false});
        GameClient& ada = net.browse("Ada");
        QCOMPARE(must(submit(net, ada, "dash", titled("First")))["waiting"], false);
        QCOMPARE(offeredTitle(net, "Ada/dash"), "First");
        net.runCommand("withhold", {{"map", "Ada/dash"}});
        must(submit(net, ada, "dash", titled("Second")));
        QCOMPARE(offeredTitle(net, "Ada/dash"), "");
    }

    void aMapWithAnErrorOrNoMapIsRefused() {
        Network net(m_map);
        GameClient& ada = net.browse("Ada");
        VERIFY_CONTAINS(errorOf(submit(net, ada, "wall", packForPlay(platformerMap({"..###..", "P.###.F"})))),
                        "does not pass the check");
        QVERIFY(!submit(net, ada, "noise", "{{{"));
        VERIFY_CONTAINS(errorOf(net.call(ada.rpc(), "submit-map", {{"name", "x"}, {"size", 1}})), "prepare-submission");
        QVERIFY(net.runCommand("submissions")["waiting"].toArray().isEmpty());
    }

    void theQuotasHold() {
        Network net(m_map, {.mapsPerPlayer = 1, .submissionMebibytes = 1, .mostSubmittedMaps = 2});
        GameClient& ada = net.browse("Ada");
        must(submit(net, ada, "one", titled("One")));
        must(submit(net, ada, "one", titled("One again")));
        VERIFY_CONTAINS(errorOf(submit(net, ada, "two", titled("Two"))), "as many maps");
        VERIFY_CONTAINS(errorOf(submit(net, ada, "one", QByteArray((1 << 20) + 1, ' '))), "1 MiB");
        must(submit(net, net.browse("Bo"), "one", titled("His")));
        VERIFY_CONTAINS(errorOf(submit(net, net.browse("Cy"), "one", titled("Hers"))), "maps from players");
    }

    void aLargeMapGetsPastThePlayersLimitsOnTraffic() {
        Network net(m_map);
        GameClient& ada = net.browse("Ada");
        must(submit(net, ada, "large", titled("Large") + QByteArray("# padding\n").repeated(300'000)));
        QCOMPARE(ada.state(), GameClient::State::Browsing);
        QVERIFY(!net.server.clients().findByName("Ada")->isUploading());
    }

    void waitingMapsOutlastARestartAndComeBackWithABackup() {
        const Folder data;
        {
            Network net(m_map, {}, data.path());
            must(submit(net, net.browse("Ada"), "dash", titled("First")));
        }
        Network net(m_map, {}, data.path());
        must(net.fullServer.openMaps());
        net.runCommand("backup");
        net.runCommand("reject-map", {{"map", "Ada/dash"}});
        net.runCommand("restore", {{"backup", net.runCommand("backups")["backups"][0][u"name"]}});
        net.runCommand("approve-map", {{"map", "Ada/dash"}});
        QCOMPARE(offeredTitle(net, "Ada/dash"), "First");
    }

    void anAuthorsEditorTakesNoSeatAndLeavesTheirGameAlone() {
        Network net(m_map);
        GameClient& playing = net.visit("Ada", protocol::Register);
        std::vector<GameClient*> editors;
        for (GameClient::Login login : {playing.login(), GameClient::Login{net.invite, "Guest"}}) {
            login.onlyCalls = true;
            editors.push_back(&net.open(login));
            net.runUntil([&] { return editors.back()->state() == GameClient::State::Browsing; });
        }
        QCOMPARE(must(submit(net, *editors.front(), "Cave 1/3", titled("Cave")))["name"], "Ada/Cave 1-3");
        net.runCommand("create-event", {{"name", "Cup"}, {"map", "hilltop-dash"}});
        net.runCommand("start-event");
        net.runUntil([&] { return playing.state() == GameClient::State::InLobby; });
        QCOMPARE(playing.match().playerCount(), 1);
    }
};

FUSEYARD_SUITE(SubmissionsTest);
#include "submissions_test.moc"
