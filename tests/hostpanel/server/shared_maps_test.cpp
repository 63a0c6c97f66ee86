#include "gamecore/collaboration/map_replica.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"
#include "hostpanel/client/shared_map_client.h"
#include "tests/faults/failing_disk.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QDirIterator>

using namespace fuseyard;
using namespace fuseyard::test;

namespace {

/// A replica on a real connection, which keeps all that it is told.
struct TestDesigner {
    TestDesigner(const QString& invite, const QString& name, const QString& password)
        : client({must(parseInvite(invite)), name, {replica.id()}, password}, false) {
        QObject::connect(&client, &SharedMapClient::refused, [this](const QString& reason) { refusal = reason; });
        QObject::connect(&client, &SharedMapClient::interrupted, [this] {
            replica.disconnect();
            client.setJoin(replica.join());
            ++interruptions;
        });
        QObject::connect(&client, &SharedMapClient::received, [this](const collab::Message& message) {
            received.push_back(message);
            std::visit(
                [this](const auto& specific) {
                    if constexpr (requires { replica.receive(specific); })
                        must(replica.receive(specific));
                },
                message);
            send();
        });
    }

    void edit(const std::function<void(Map&)>& change) {
        Map map = replica.map();
        change(map);
        replica.submit("Paint", {replica.map(), map});
        send();
    }
    void paint(int x, TileValue value) {
        edit([&](Map& map) { map.levels[0].layers[0].tiles.set({x, 0}, value); });
    }
    void send() {
        if (const auto submit = replica.takeSubmission())
            client.send(*submit);
    }
    TileValue cell(int x) { return replica.map().levels.at(0).layers[0].tiles.at({x, 0}); }

    template <typename Message>
    std::vector<Message> all() const {
        std::vector<Message> found;
        for (const collab::Message& message : received)
            if (const auto* specific = std::get_if<Message>(&message))
                found.push_back(*specific);
        return found;
    }

    collab::MapReplica replica{QUuid::createUuid().toRfc4122()};
    SharedMapClient client;
    std::vector<collab::Message> received;
    QString refusal;
    int interruptions = 0;
};

/// A server in simulated time that shares one map as "cave".
struct Studio {
    Studio() {
        network.ownerRpc.upload("share-map", {{"name", "cave"}}, writeNative(map),
                                [this](const Result<QJsonObject>& answer) { shared = must(answer); });
        network.runUntil([this] { return !shared.isEmpty(); });
    }

    TestDesigner& join(const QString& name, const char* key = "invite", const QString& password = {}) {
        TestDesigner& designer = designers.emplace_back(shared[key].toString(), name, password);
        runUntil([&] { return designer.replica.isConnected() || !designer.refusal.isEmpty(); });
        return designer;
    }
    Tick runUntil(const std::function<bool()>& done) {
        return network.runUntil([&] {
            for (TestDesigner& designer : designers)
                designer.client.advance(1);
            return done();
        });
    }
    void run(Tick ticks) {
        runUntil([&] { return --ticks < 0; });
    }

    Map map = platformerMap({"......", "P....P"});
    Network network{map};
    QJsonObject shared;
    std::list<TestDesigner> designers;
};

} // namespace

/// A real server with the designers of a shared map on real connections.
class SharedMapsTest : public QObject {
    Q_OBJECT

private slots:
    void editsPresenceChatAndNotesReachTheOthers() {
        Studio studio;
        TestDesigner& ada = studio.join("Ada");
        TestDesigner& other = studio.join("Ada");
        ada.paint(0, 1);
        ada.client.send(collab::Presence{.name = "Forged", .level = "Level", .stroke = {{1, 0, 2, 1, 1}}});
        ada.client.send(collab::ChatLine{"hello\nthere", "Forged"});
        ada.client.send(collab::Note{.text = "too wide", .level = "Level", .x = -2});
        studio.run(10);
        QCOMPARE(other.cell(0), 1U);
        QCOMPARE(other.all<collab::Presence>().back().name, "Ada");
        QCOMPARE(other.all<collab::Presence>().back().stroke.size(), 1U);
        QCOMPARE(other.all<collab::ChatLine>().at(0).author, "Ada");
        QVERIFY(!other.all<collab::ChatLine>().at(0).text.contains('\n'));
        const QJsonValue listed = studio.network.runCommand("shared-maps").value("shared")[0];
        QCOMPARE(listed["designers"].toVariant().toStringList(), (QStringList{"Ada", "Ada 2"}));

        TestDesigner& late = studio.join("Cy");
        studio.run(3);
        QCOMPARE(late.all<collab::Notes>().at(0).notes.at(0).x, -2);
        QCOMPARE(late.all<collab::ChatLine>().size(), 1U);
        studio.designers.pop_front();
        studio.runUntil([&] { return !late.all<collab::Departure>().empty(); });
    }

    void aLargeFileTravelsWithTheMap() {
        Studio studio;
        TestDesigner& ada = studio.join("Ada");
        const QByteArray sound(3 << 20, 's');
        ada.edit([&](Map& map) { map.files["theme.ogg"] = sound; });
        studio.runUntil([&] { return ada.replica.pendingCount() == 0; });
        QVERIFY(studio.join("Bo").replica.map().files.at("theme.ogg") == sound);
        QCOMPARE(ada.interruptions, 0);
    }

    void anInviteAllowsOnlyWhatItSays() {
        Studio studio;
        TestDesigner& viewer = studio.join("Vi", "view_invite");
        TestDesigner& editor = studio.join("Ed");
        viewer.paint(0, 1);
        viewer.client.send(collab::Note{.text = "note"});
        viewer.client.send(collab::Playtest{});
        for (const collab::Message& request : std::vector<collab::Message>{collab::Restore{}, collab::TakeBack{"Ed"},
                                                                           collab::NewInvite{}, collab::Invites{1}})
            editor.client.send(request);
        studio.run(20);
        QCOMPARE(viewer.cell(0), 0U);
        const std::vector<collab::Loss> losses = viewer.replica.takeLosses();
        VERIFY_CONTAINS(losses.at(0).reasons.at(0), "only lets you look");
        QCOMPARE(viewer.all<collab::Notice>().size(), 2U);
        QCOMPARE(editor.all<collab::Notice>().size(), 4U);
        for (const collab::Notice& notice : editor.all<collab::Notice>())
            VERIFY_CONTAINS(notice.text, "only the map's owner");
    }

    void revokingSendsAwayAndKeepsOut() {
        Studio studio;
        TestDesigner& owner = studio.join("Olga", "owner_invite");
        TestDesigner& editor = studio.join("Ed");
        const QJsonValue invite = studio.network.runCommand("map-invites", {{"map", "cave"}}).value("invites")[1];
        QCOMPARE(invite["last_used_by"], "Ed");
        owner.client.send(collab::Invites{invite["id"].toInt()});
        studio.runUntil([&] { return !editor.refusal.isEmpty(); });
        VERIFY_CONTAINS(studio.join("Ed").refusal, "not valid");
        QVERIFY(owner.replica.isConnected());

        studio.network.runCommand("unshare-map", {{"map", "cave"}});
        studio.runUntil([&] { return !owner.refusal.isEmpty(); });
        QVERIFY(QDir(studio.network.data.filePath("shared")).isEmpty());
    }

    void noSecretIsStoredOrLogged() {
        Studio studio;
        studio.join("Ada");
        const QByteArray secret = must(parseInvite(studio.shared["invite"].toString())).mapSecret;
        QByteArray everything = studio.network.log.toUtf8();
        for (QDirIterator files(studio.network.data.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            everything += must(readFile(files.next()));
        QVERIFY(everything.contains("share-map"));
        for (const QByteArray& form : {secret, secret.toHex(), secret.toBase64(QByteArray::Base64UrlEncoding).left(20)})
            QVERIFY(!everything.contains(form));
    }

    void anAccountsNameNeedsItsPasswordAndBansHold() {
        Studio studio;
        studio.network.addAccount("Ada");
        QCOMPARE(studio.join("Ada").all<collab::Welcome>().at(0).author, "Ada (guest)");
        VERIFY_CONTAINS(studio.join("Ada", "invite", "wrong password").refusal, "password is wrong");
        TestDesigner& ada = studio.join("Ada", "invite", "password of Ada");
        QCOMPARE(ada.all<collab::Welcome>().at(0).author, "Ada");
        studio.network.runCommand("ban", {{"target", "Ada"}});
        studio.runUntil([&] { return ada.refusal.contains("banned"); });
    }

    void editsBeyondTheRateWaitAndNoneIsLost() {
        Studio studio;
        TestDesigner& ada = studio.join("Ada");
        for (TileValue value = 1; value <= 500; ++value)
            ada.paint(0, value);
        const Tick ticks = studio.runUntil([&] { return ada.replica.pendingCount() == 0; });
        QVERIFY2(ticks >= (500 - 200) * 2 - 1, QByteArray::number(ticks));
        QCOMPARE(ada.replica.revision(), 500);
        QCOMPARE(ada.interruptions, 0);
    }

    void nothingIsAcknowledgedThatIsNotOnTheDisk() {
        for (int call = 0; call < 2; ++call) {
            Studio studio;
            TestDesigner& ada = studio.join("Ada");
            TestDesigner& bo = studio.join("Bo");
            {
                const FailingDisk disk(studio.network.data.filePath("shared"), call, FailingDisk::Fault::ForGood);
                ada.paint(0, 1);
                studio.run(30);
                QVERIFY(disk.struck());
                QCOMPARE(ada.replica.pendingCount(), 1);
                QCOMPARE(bo.cell(0), 0U);
                VERIFY_CONTAINS(studio.network.log, "cannot be written");
            }
            studio.runUntil([&] { return ada.replica.pendingCount() == 0 && bo.cell(0) == 1; });
            QCOMPARE(ada.replica.revision(), 1);
        }
    }

    void theHistoryCanBeReadRestoredAndTakenBack() {
        Studio studio;
        TestDesigner& ada = studio.join("Ada");
        TestDesigner& bo = studio.join("Bo");
        ada.paint(0, 1);
        studio.run(5);
        bo.paint(1, 2);
        studio.run(5);
        const QJsonValue newest = studio.network.runCommand("map-history", {{"map", "cave"}}).value("history")[0];
        QCOMPARE(newest["who"], "Bo");
        VERIFY_CONTAINS(newest["changes"].toString(), "1 cell");
        studio.network.runCommand("take-back", {{"map", "cave"}, {"name", "Ada"}});
        studio.runUntil([&] { return bo.cell(0) == 0 && bo.cell(1) == 2; });
        studio.network.runCommand("restore-map", {{"map", "cave"}, {"revision", 1}});
        studio.runUntil([&] { return bo.cell(0) == 1 && bo.cell(1) == 0; });
    }

    void aBackupBringsBackTheMapAndItsInvites() {
        Studio studio;
        TestDesigner& ada = studio.join("Ada");
        ada.paint(0, 1);
        studio.run(5);
        const QString backup = QFileInfo(studio.network.runCommand("backup").value("folder").toString()).fileName();
        ada.paint(1, 1);
        studio.run(5);
        studio.network.runCommand("restore", {{"backup", backup}});
        ada.paint(2, 1);
        studio.runUntil(
            [&] { return ada.interruptions > 0 && ada.replica.isConnected() && ada.replica.pendingCount() == 0; });
        QCOMPARE((std::array{ada.cell(0), ada.cell(1), ada.cell(2)}), (std::array{1U, 0U, 1U}));
        const std::vector<collab::Loss> losses = ada.replica.takeLosses();
        QCOMPARE(losses.size(), 1U);
        QCOMPARE(losses[0].intended.levels[0].layers[0].tiles.at({1, 0}), 1U);
    }

    void aRevokedInviteStaysRevokedWhenABackupIsRestored() {
        Studio studio;
        const auto invites = [&] {
            return studio.network.runCommand("map-invites", {{"map", "cave"}})["invites"].toArray();
        };
        const QString backup = QFileInfo(studio.network.runCommand("backup").value("folder").toString()).fileName();
        const QJsonArray all = invites();
        studio.network.runCommand("revoke-invite", {{"map", "cave"}, {"id", all[1]["id"]}});
        const QJsonArray remaining = invites();
        QCOMPARE(remaining.size(), all.size() - 1);
        studio.network.runCommand("restore", {{"backup", backup}});
        QCOMPARE(invites(), remaining);
    }

    void aNamesakeKeepsItsNumberWhenItComesBackAlone() {
        Studio studio;
        const QString backup = QFileInfo(studio.network.runCommand("backup").value("folder").toString()).fileName();
        studio.join("Player");
        TestDesigner& second = studio.join("Player");
        studio.designers.pop_front();
        studio.network.runCommand("restore", {{"backup", backup}});
        studio.runUntil([&] { return second.all<collab::Welcome>().size() == 2; });
        QCOMPARE(second.all<collab::Welcome>().back().author, "Player 2");
    }
};

FUSEYARD_SUITE(SharedMapsTest);
#include "shared_maps_test.moc"
