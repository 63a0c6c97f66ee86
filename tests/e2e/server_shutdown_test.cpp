#include "hostpanel/accounts/journal.h"
#include "tests/faults/failing_disk.h"
#include "tests/support/user.h"

#include <QSignalSpy>

using namespace fuseyard;
using namespace fuseyard::test;

namespace {

/// A user whose own server has a match in play, and a disk that has just become full.
struct HostWithFullDisk {
    HostWithFullDisk() {
        user.folder.write("data/server/config.yaml", "settings: {match.countdown-ticks: 0}\n");
        user.click("Host");
        user.fill("port", "0");
        user.click("Start the server");
        waitUntil([&] { return host().running(); });
        ada.open({host().invite(), "Ada"});
        waitUntil([&] { return !ada.listing().maps.empty(); });
        ada.create({ada.listing().maps.front().hash});
        waitUntil([&] { return ada.state() == GameClient::State::InLobby; });
        ada.start();
        waitUntil([&] { return ada.world().tick > 0 && host().localServer().connectedCount() == 1; });
        disk.emplace(dataFolder, 0, FailingDisk::Fault::ForGood);
    }

    static void waitUntil(const std::function<bool()>& done) {
        if (!QTest::qWaitFor(done, 30'000))
            throw std::runtime_error("the match did not begin");
    }

    HostController& host() { return *user.window().shell().host(); }

    /// Counts the results that the next start of the server would find, if it were given the journal in `folder`.
    qsizetype countResults(const QString& folder) {
        disk.reset();
        AccountStore store(dataFolder);
        Journal(folder).moveInto(store);
        return store.results({}).size();
    }

    User user;
    const QString dataFolder = user.folder.filePath("data/server");
    GameClient ada;
    std::optional<FailingDisk> disk;
};

} // namespace

/// The window's own server loses no result or audit entry to a full disk without asking.
class ServerShutdownTest : public QObject {
    Q_OBJECT

private slots:
    void aServerThatIsStoppedSaysSoAndStoresItsResultOnceThereIsRoom() {
        HostWithFullDisk owner;
        owner.host().stop();
        QTRY_VERIFY(owner.user.sees("could not be stored yet"));
        owner.user.willAnswer("Do not quit");
        QVERIFY(!owner.user.window().close());
        VERIFY_CONTAINS(owner.user.lastMessage, "(1 in all)");
        QTRY_COMPARE(owner.countResults(owner.dataFolder), 1);
        QVERIFY(owner.user.window().close());
    }

    void aHostWhoDoesNotQuitKeepsTheServerRunning() {
        HostWithFullDisk owner;
        const QSignalSpy announced(&owner.ada, &GameClient::announced);
        owner.host().run("announce", {{"text", "This is audited"}});
        QTRY_COMPARE(announced.size(), 1);
        owner.user.willAnswer("Yes");
        owner.user.willAnswer("Do not quit");
        QVERIFY(!owner.user.window().close());
        const Tick then = owner.ada.world().tick;
        QTRY_VERIFY(owner.ada.world().tick > then + 30);
        owner.disk.reset();
    }

    void tryingAgainQuitsOnlyOnceTheResultIsStored() {
        HostWithFullDisk owner;
        owner.user.willAnswer("Yes");
        owner.user.willAnswer("Try again");
        owner.user.onNextDialog([&](QWidget& dialog) {
            owner.disk.reset();
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        QVERIFY(owner.user.window().close());
        QVERIFY(!owner.disk);
        QCOMPARE(owner.countResults(owner.dataFolder), 1);
    }

    void theResultCanBeSavedElsewhereAndRestored() {
        HostWithFullDisk owner;
        const Folder elsewhere;
        owner.user.willAnswer("Yes");
        owner.user.willAnswer("Save elsewhere...");
        owner.user.willChooseFile(owner.dataFolder);
        owner.user.willAnswer("Save elsewhere...");
        owner.user.willChooseFile(elsewhere.path());
        QVERIFY(owner.user.window().close());
        VERIFY_CONTAINS(owner.user.lastMessage, owner.dataFolder);
        owner.host().localServer().shutDown();
        QCOMPARE(owner.countResults(elsewhere.path()), 1);
    }

    void quittingAnywayPrintsTheResult() {
        HostWithFullDisk owner;
        owner.user.willAnswer("Yes");
        owner.user.willAnswer("Quit anyway");
        QVERIFY(owner.user.window().close());
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression(R"(journal/.*\.json.*"name":"Ada")"));
        owner.host().localServer().shutDown();
    }
};

FUSEYARD_SUITE(ServerShutdownTest);
#include "server_shutdown_test.moc"
