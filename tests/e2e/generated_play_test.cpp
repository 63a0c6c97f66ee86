#include "gamecore/generation/daily.h"
#include "gamecore/replay/ghost.h"
#include "tests/support/user.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// The level of the day on the Play page, and generated maps in the host panel.
class GeneratedPlayTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 30'000;

private slots:
    void thePlayPageOffersTheLevelOfTheDayWithItsRecord() {
        const QDate today = generation::utcDateAt(QDateTime::currentSecsSinceEpoch());
        const QString course = courseIdOf(*must(buildContent(must(generation::dailyMap(today)))));
        User user;
        user.click("Play");
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("· Difficulty"), patience);
        QVERIFY(!user.sees("· Best"));
        user.click("Level of the day");
        user.click("Start");
        QTRY_VERIFY(user.isPlaying());
        QCOMPARE(user.runner().ghosts()->course(), course);

        const Ghost run{.course = course, .name = "Ada", .character = {}, .ticks = 75 * ticksPerSecond, .track = {{}}};
        must(user.window().shell().storage()->ghosts().keepIfBest(run, GhostStore::Source::Own));
        user.restart();
        user.click("Play");
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("· Best 1:15"), patience);
    }

    void aHostAddsGeneratedMapsToTheRotationAndToAnEvent() {
        User host;
        host.click("Host");
        host.fill("port", "0");
        host.click("Start the server");
        QTRY_VERIFY(host.sees("Running at"));
        host.click("Maps");
        host.click("Add generated maps...");
        host.click("2 Easy");
        host.click("Platformer · Deathmatch");
        QTRY_VERIFY_WITH_TIMEOUT(host.sees("Generated Deathmatch (difficulty 2)"), patience);

        // The panel lets go of a map that it has not shown for a while, and fetches it again when it must.
        MatchPreviews& previews = *host.window().shell().host()->dashboard()->previews();
        const QString hash = host.window().shell().host()->dashboard()->maps()->first()["hash"].toString();
        QTRY_VERIFY(previews.ensureMap(hash));
        previews.forgetMapsUnusedSince(std::chrono::steady_clock::now());
        QVERIFY(!previews.ensureMap(hash));
        QTRY_VERIFY(previews.ensureMap(hash));

        host.click("Event");
        host.click("New event...");
        host.click("Generated maps");
        host.click("4 Hard");
        host.click("Platformer · Race");
        host.click("Level of the day");
        host.click("Create the event");
        const QString event = "data/server/events/1.yaml";
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(host.folder.filePath(event)), patience);
        VERIFY_CONTAINS(host.folder.read(event), "generated:race:4");
        VERIFY_CONTAINS(host.folder.read(event), "daily");
    }
};

FUSEYARD_SUITE(GeneratedPlayTest);
#include "generated_play_test.moc"
