#include "gamecore/formats/storage/files.h"
#include "gamecore/replay/archive.h"
#include "gamecore/scene/ghost_sprites.h"
#include "gamecore/session/ghost_race.h"
#include "tests/support/drawn_game.h"

#include <QBuffer>

using namespace fuseyard;
using namespace fuseyard::test;

/// Ghosts: how they are made, stored and raced against, and which versions of a map they belong to.
class GhostTest : public QObject {
    Q_OBJECT

    static Map course() { return platformerMap({"..............................", "P............................F"}); }

    static QString idOf(const Map& map, const PlayOptions& options = {}) {
        return courseIdOf(*must(buildContent(map, options)));
    }

    static std::optional<Ghost> runOf(DrawnGame game, const QString& actions) {
        GhostTracker tracker;
        for (Tick tick = 0; tick < 2000 && game.world.match.status == Status::Playing; ++tick)
            tracker.add(game.run(1, actions).world);
        return tracker.ghostOf(game.world, 1, courseIdOf(*game.content));
    }

    static Ghost walk() { return runOf(DrawnGame(course()), "right").value_or(Ghost()); }

private slots:
    void aRunIsReadBackAsItWasWritten() {
        const Ghost ghost = walk();
        QVERIFY(ghost.ticks > 60);
        QVERIFY(must(readGhost(writeGhost(ghost))) == ghost);
    }

    void aFileOfTheFirstVersionOpens() {
        const Ghost ghost = must(readFile(dataPath("format-3/walk.fuseghost")).and_then(readGhost));
        QCOMPARE(ghost.course, idOf(course()));
        QVERIFY(ghost.bodyAt(ghost.ticks).x > tileLength * 27);
    }

    void aRunThatWasCheatedResumedOrNotFinishedLeavesNone() {
        DrawnGame cheated(course());
        cheated.command(1, CheatCommand{});
        QVERIFY(!runOf(cheated, "right"));
        QVERIFY(!runOf(DrawnGame(course()).run(30, "right"), "right"));
        QVERIFY(!runOf(DrawnGame(course()), "left"));
    }

    void aCourseChangesOnlyWithWhatCouldChangeATime() {
        Map map = course();
        const QString id = idOf(map);
        map.name = "Renamed";
        map.properties["saving"] = "forbidden";
        QCOMPARE(idOf(map, {.settings = {{"match.grace-seconds", "5"}}}), id);
        QVERIFY(idOf(map, {.settings = {{"platformer.specials", "false"}}}) != id);
        objectOf(map, "goal").x -= 32;
        QVERIFY(idOf(map) != id);
    }

    void aFasterRunIsAheadAtEverySplit() {
        DrawnGame game(course());
        GhostRace race(*game.content, game.world, walk());
        for (Tick tick = 0; tick < 2000 && game.world.match.status == Status::Playing; ++tick)
            race.update(game.run(1, "right run").world, 1);
        QCOMPARE(race.splits().size(), 4U);
        for (const GhostRace::Split& split : race.splits())
            QVERIFY(split.behind < 0);
        QCOMPARE(race.splits().back().behind, game.seat().finishedAt - race.ghost().ticks);
        QVERIFY(race.ghostProgress() > 25 && race.ghostProgress() < 100);
    }

    void aFileThatIsCutShortOrOfAnotherKindIsRefused() {
        const QByteArray file = writeGhost(walk());
        for (qsizetype size = 0; size < file.size(); ++size)
            QVERIFY(!readGhost(file.first(size)));
        VERIFY_CONTAINS(errorOf(readGhost("format: 1\n")), "ghost");
    }

    void whateverAFileHoldsCanBeRacedAgainstOrIsRefused() {
        const ArchiveKind kind{"Fuseyard ghost\n", 1, "ghost"};
        QBuffer file;
        file.setData(writeGhost(walk()));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray payload = must(readArchive(kind, file)).payload;
        const DrawnGame game(course());
        Random random{5};
        int accepted = 0;
        for (int attempt = 0; attempt < 1000; ++attempt) {
            QByteArray changed = payload;
            for (int count = 0; count < 3; ++count)
                changed[random.below(countOf(changed))] = static_cast<char>(random.below(256));
            const Result<Ghost> ghost = readGhost(writeArchive(kind, changed));
            if (!ghost)
                continue;
            ++accepted;
            GhostRace(*game.content, game.world, *ghost).update(game.world, 1);
            spritesOfGhost(*game.content, game.world, *ghost, random.below(300));
        }
        QVERIFY(accepted > 50);
    }
};

FUSEYARD_SUITE(GhostTest);
#include "ghost_test.moc"
