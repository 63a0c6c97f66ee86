#include "gamecore/formats/native/native.h"
#include "hostpanel/client/author_keys.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace fuseyard;
using namespace fuseyard::test;

/// The maps that players send to a server: the check, the quota, and the host's approval.
class SubmissionsTest : public QObject {
    Q_OBJECT

    const Map m_map = platformerMap({"..........", "P........F"});

    static Result<QJsonObject> submit(Network& net, GameClient& client, const QString& name, const QByteArray& file,
                                      const QString& key = QString(32, u'a')) {
        std::optional<Result<QJsonObject>> answer;
        client.submitMap(name, file, key, [&](const Result<QJsonObject>& given) { answer = given; });
        net.runUntil([&] { return answer.has_value(); });
        return answer.value_or(QJsonObject());
    }

    static QString offeredTitle(Network& net, const QString& name) {
        const HostedMapPtr map = net.server.matchTable().findMapNamed(name);
        return map ? map->listing.title : QString();
    }

    static void leave(Network& net, GameClient& client) {
        client.close();
        net.runUntil([&] { return net.server.playerCount() == 0; });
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

    void aLaterGuestOfTheSameNameCannotReplaceAMap() {
        const Folder data;
        const QString otherKey(32, u'b');
        {
            Network net(m_map, {}, data.path());
            GameClient& first = net.browse("Ada");
            must(submit(net, first, "dash", titled("First")));
            leave(net, first);
            VERIFY_CONTAINS(errorOf(submit(net, net.browse("Ada"), "dash", titled("Fake"), otherKey)), "someone else");
            net.runCommand("approve-map", {{"map", "Ada/dash"}});
            QVERIFY(!QJsonDocument(net.runCommand("audit")).toJson().contains(otherKey.toUtf8()));
        }
        Network net(m_map, {.approvesMaps = false}, data.path());
        GameClient& later = net.browse("Ada");
        VERIFY_CONTAINS(errorOf(submit(net, later, "DASH", titled("Fake"), otherKey)), "someone else");
        VERIFY_CONTAINS(errorOf(submit(net, later, "dash", titled("Fake"), {})), "someone else");
        VERIFY_CONTAINS(errorOf(submit(net, later, "dash", titled("Fake"), "short")), "at least 32");
        leave(net, later);
        GameClient& author = net.browse("Ada");
        must(submit(net, author, "dash", titled("Second")));
        QCOMPARE(offeredTitle(net, "Ada/dash"), "Second");

        net.runCommand("remove-map", {{"map", "Ada/dash"}});
        must(submit(net, author, "dash", titled("Another's"), otherKey));
        VERIFY_CONTAINS(errorOf(submit(net, author, "dash", titled("Third"))), "someone else");
    }

    void registeringANameGivesOnlyTheAuthorItsMaps() {
        Network net(m_map, {.approvesMaps = false});
        const QString otherKey(32, u'b');
        GameClient& guest = net.browse("Ada");
        must(submit(net, guest, "dash", titled("First")));
        leave(net, guest);
        GameClient& registered = net.visit("Ada", protocol::Register);
        VERIFY_CONTAINS(errorOf(submit(net, registered, "dash", titled("Fake"), otherKey)), "someone else");
        must(submit(net, registered, "dash", titled("Second")));
        must(submit(net, registered, "dash", titled("From another computer"), otherKey));
        QCOMPARE(offeredTitle(net, "Ada/dash"), "From another computer");
    }

    void aMapWhoseAuthorIsUnknownIsNeverReplaced() {
        Network net(m_map, {.approvesMaps = false});
        GameClient& ada = net.browse("Ada");
        must(submit(net, ada, "dash", titled("First"), {}));
        VERIFY_CONTAINS(errorOf(submit(net, ada, "dash", titled("Second"), {})), "someone else");
        net.data.write("submissions/authors.json", "{");
        VERIFY_CONTAINS(errorOf(submit(net, ada, "dash", titled("Second"))), "authors.json");
        QVERIFY(QFile::remove(net.data.filePath("submissions/authors.json")));
        VERIFY_CONTAINS(errorOf(submit(net, ada, "dash", titled("Second"))), "someone else");
    }

    void aComputerKeepsAKeyForEachServer() {
        const Folder home;
        const QString path = home.filePath("data/author-keys.json");
        const auto keyFor = [&](const QString& host, const Fingerprint& fingerprint) {
            return must(AuthorKeys(path).keyFor({host, 7643}, fingerprint));
        };
        const QString key = keyFor("attic", "first");
        QVERIFY(MapAuthor::of(0, key));
        QCOMPARE(keyFor("moved", "first"), key);
        QCOMPARE(keyFor("moved", "renewed"), key);
        QVERIFY(keyFor("cellar", "other") != key);
        QVERIFY(keyFor("plain", {}) != keyFor("also plain", {}));
        QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        home.write("data/author-keys.json", "{");
        VERIFY_CONTAINS(errorOf(AuthorKeys(path).keyFor({"attic", 7643}, "first")), "damaged");
        QCOMPARE(home.read("data/author-keys.json"), "{");
    }

    void theAuthorHearsWhyAMapWasRejected() {
        Network net(m_map);
        GameClient& first = net.browse("Ada");
        must(submit(net, first, "dash", titled("First")));
        leave(net, first);
        const RawClient& ada = net.raw("Ada");
        net.runCommand("reject-map", {{"map", "Ada/dash"}, {"reason", "It is too short."}});
        net.runUntil([&] { return !ada.all<protocol::Chat>().empty(); });
        QCOMPARE(ada.all<protocol::Chat>().back().text, "The host has turned down your map Ada/dash: It is too short.");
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
