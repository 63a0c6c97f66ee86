#include "gamecore/formats/import/import_choices.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/map/implied.h"
#include "tests/support/drawn_tmx.h"
#include "tests/support/formats.h"
#include "tests/support/program.h"
#include "tests/support/verdicts.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks what is guessed about the layers, tiles and objects of another game's map.
class GuessingTest : public QObject {
    Q_OBJECT

    const Drawing m_empty{"          ", "          ", "          ", "          ", "          ", "          "};
    const Drawing m_floor{"          ", "          ", "          ", "          ", "          ", "##########"};
    const Drawing m_full{"2222222222", "2222222222", "2222222222", "2222222222", "2222222222", "2222222222"};
    const Drawing m_pillar{"     2    ", "     2    ", "     2    ", "     2    ", "     2    ", "2222222222"};
    const QString m_ends = tmxObject("player", {1, 4}) + tmxObject("exit", {8, 4});

    static QString solidLayersOf(const Map& map) {
        QStringList names;
        for (const Layer& layer : map.levels[0].layers)
            if (layer.solid)
                names << layer.name;
        return names.join(u' ');
    }

    static QString choicesOf(const Map& map) {
        QStringList choices;
        for (const Object& object : *map.levels[0].objects)
            choices << (choiceOf(object).isEmpty() ? "-" : choiceOf(object));
        return choices.join(u' ');
    }

    static Fixed restingHeight(const Map& map) { return DrawnGame(map).run(90).body().box().bottom(); }

    static QString shapedTile(int number, const QString& object) {
        return QString(R"(<tile id="%1"><objectgroup>%2</objectgroup></tile>)").arg(number).arg(object);
    }

    static QString polygon(int x, int y, const QString& points) {
        return QString(R"(<object x="%1" y="%2"><polygon points="%3"/></object>)").arg(x).arg(y).arg(points);
    }

    /// It has something of everything that a map's guesses can hold.
    DrawnTmx richMap() const {
        return DrawnTmx()
            .tile(shapedTile(1, R"(<object x="0" y="16" width="32" height="16"/>)"))
            .layer("ground", {"          ", "          ", "          ", "          ", "   2      ", "##########"})
            .layer("one way", {"          ", "          ", "   ###    ", "          ", "          ", "          "})
            .objects("things", m_ends + tmxObject("ladder", {6, 4}) + tmxObject("kill zone", {0, 0}));
    }

private slots:
    void theGroundIsTheLayerThatThingsStandOn() {
        const Drawing clouds{"  22   22 ", "          ", "          ", "          ", "          ", "          "};
        const Map map =
            DrawnTmx().layer("a", m_full).layer("fg", m_floor).layer("c", clouds).objects("o", m_ends).open();
        QCOMPARE(solidLayersOf(map), "fg");
        QCOMPARE(map.game, "platformer");
        QCOMPARE(codesOf(validateMap(map)), QStringList());
        QVERIFY(map.levels[0].backdrop.isEmpty());
    }

    void aReadingInWhichTheGoalIsReachedWins() {
        QCOMPARE(solidLayersOf(DrawnTmx().layer("a", m_floor).layer("b", m_pillar).objects("o", m_ends).open()), "a");
        QCOMPARE(solidLayersOf(DrawnTmx().layer("a", m_pillar).layer("b", m_floor).objects("o", m_ends).open()), "b");
    }

    void aCollisionLayerIsHiddenOnlyIfOtherArtShowsTheGround() {
        const auto hides = [&](const Drawing& art) {
            const Map map = DrawnTmx().layer("art", art).layer("Collision", m_floor).objects("o", m_ends).open();
            return map.levels[0].layers[1].designerOnly;
        };
        QVERIFY(hides(m_floor));
        QVERIFY(!hides(m_empty));
    }

    void drawnCollisionsLeaveTheArtPassable() {
        const QString floor = R"(<object x="0" y="160" width="320" height="32"/>)";
        const Map map = DrawnTmx()
                            .layer("ground", m_pillar)
                            .objects("collisions", floor + polygon(96, 160, "0,0 64,-32 64,0"))
                            .objects("o", m_ends)
                            .open();
        QCOMPARE(solidLayersOf(map), "");
        QCOMPARE(choicesOf(map), "barrier solid spawn goal");
        DrawnGame game(map);
        QVERIFY(game.runUntil([&] { return game.body().box().bottom() <= 132_u; }, "right", 100) > 0);
        QCOMPARE(verdictOfCheck(map), Solution::Solved);
    }

    void onlyMarkedTilesCollideWhereSomeAreMarked() {
        const Map map = DrawnTmx()
                            .tile(R"(<tile id="0">)" + tmxProperty("collides", "true") + "</tile>")
                            .layer("world", {"     2    ", "     2    ", "     2    ", "##########"})
                            .objects("o", tmxObject("player", {1, 2}))
                            .open();
        QVERIFY(map.tileOf(1).tile->collision == Collision::Solid);
        QVERIFY(map.tileOf(2).tile->collision == Collision::None);
    }

    void theShapesOfTilesCollide() {
        DrawnTmx tmx;
        tmx.tile(shapedTile(1, R"(<object x="0" y="16" width="32" height="16"/>)"))
            .tile(shapedTile(2, polygon(0, 32, "0,0 32,-32 32,0")))
            .layer("ground", {"          ", "          ", "          ", "          ", "222   3###", "##########"})
            .objects("o", tmxObject("player", {1, 2}));
        const Map map = tmx.open();
        QCOMPARE(restingHeight(map), 144_u);
        QVERIFY(map.tileOf(3).tile->collision == Collision::SlopeUp);
        QCOMPARE(DrawnGame(map).run(150, "right").body().box().bottom(), 128_u);
    }

    void objectsBecomeParts_data() {
        QTest::addColumn<QString>("object");
        QTest::addColumn<QString>("choice");
        const auto row = [](const char* kind, const char* choice, const QString& inside = {}) {
            QTest::newRow(kind) << tmxObject(kind, {4, 4}, inside) << choice;
        };
        row("FloorSpikes", "hazard");
        row("kill_zone", "hazard");
        row("Ladder", "ladder");
        row("water", "water");
        row("lava", "lava");
        row("one-way platform", "one-way");
        row("Checkpoint", "checkpoint");
        row("key", "key");
        row("coin_spawn", "coin");
        row("EnemySpawn", "lizard-goon");
        row("bat", "flyer");
        row("sign", "sign", tmxProperty("message", "Hello"));
        row("camera start", "-");
        row("enemy trigger", "-");
        row("thing", "meat", tmxProperty("type", "health"));
        row("lamp", "-");
        row("wolf", "lizard-goon");
        row("boss fight", "-");
    }

    void objectsBecomeParts() {
        QFETCH(const QString, object);
        QFETCH(const QString, choice);
        const Map map = DrawnTmx().layer("ground", m_floor).objects("o", m_ends + object).open();
        QCOMPARE(choicesOf(map), "spawn goal " + choice);
        QCOMPARE(validateMap(map).errorCount(), 0);
    }

    void aLadderLeadsThroughAThinFloor() {
        const QString ladder = R"(<object type="ladder" x="32" y="64" width="32" height="96"/>)";
        const Map map = DrawnTmx()
                            .layer("ground", {"    ", "    ", "####", "    ", "    ", "####"})
                            .objects("o", tmxObject("player", {1, 4}) + ladder)
                            .open();
        QCOMPARE(DrawnGame(map).run(120, "up").body().box().bottom(), 64_u);
    }

    void onlyTheSurestSpawnsCount() {
        const QString objects = tmxObject("spawn", {3, 4}) + tmxObject("player", {1, 4}) + tmxObject("start", {5, 4});
        QCOMPARE(choicesOf(DrawnTmx().layer("ground", m_floor).objects("o", objects).open()), "- spawn -");
    }

    void theEndsOfARouteAreNeitherSpawnNorGoal() {
        const Map map = DrawnTmx()
                            .layer("ground", m_floor)
                            .objects("o", tmxObject("spawn", {1, 4}))
                            .objects("Waypoints", tmxObject("start", {3, 1}) + tmxObject("end", {6, 1}))
                            .open();
        QCOMPARE(choicesOf(map), "spawn - -");
    }

    void aChosenSpawnDecidesHowManyCanPlay() {
        Map map = DrawnTmx().layer("ground", m_floor).objects("o", m_ends + tmxObject("lamp", {3, 4})).open();
        QCOMPARE(map.settings.at("match.capacity"), "1");
        applyChoices(map, {.prefabs = {{"lamp", "spawn"}}});
        QCOMPARE(map.settings.at("match.capacity"), "2");
    }

    void aKillZoneKills() {
        DrawnGame game(DrawnTmx().layer("ground", m_floor).objects("o", m_ends + tmxObject("death", {4, 4})).open());
        game.run(60, "right");
        QCOMPARE(game.countEvents(EventKind::Death), 1);
    }

    void aPlatformFollowsTheLineThatItNames() {
        const QString platform = tmxObject("platform", {3, 2}, tmxProperty("path", "rail"));
        const QString rail = R"(<object name="rail" x="112" y="80"><polyline points="0,0 96,0 96,-32"/></object>)";
        const Map map = DrawnTmx().layer("ground", m_floor).objects("o", m_ends + platform + rail).open();
        QCOMPARE(choicesOf(map), "spawn goal platform -");
        QCOMPARE(effectivePropertiesOf(map.levels[0].objects->at(2)).at("path"), "96,0 96,-32");
    }

    void doorsThatNameEachOtherAreLinked() {
        const QString doors =
            tmxObject("door", {3, 4}, tmxProperty("to", "far"), "near") + tmxObject("door", {6, 4}, {}, "far");
        const Map map = DrawnTmx().layer("ground", m_pillar).objects("o", m_ends + doors).open();
        QCOMPARE(choicesOf(map), "spawn goal door door");
        QCOMPARE(verdictOfCheck(map), Solution::Solved);
    }

    void playersGetTheMovementThatTheLevelNeeds() {
        Drawing rows(6, "          ");
        rows.insert(rows.end(), 5, "     #####");
        rows.emplace_back("##########");
        const Map map = DrawnTmx()
                            .layer("ground", rows)
                            .objects("o", tmxObject("player", {1, 10}) + tmxObject("exit", {8, 5}))
                            .open();
        QVERIFY(map.settings.contains("jazz.double-jump"));
        QVERIFY(!richMap().open().settings.contains("jazz.double-jump"));
    }

    void aFloorThatFillsTheMapIsSeenFromAbove() {
        const Drawing walls{"##########", "#        #", "#   #    #", "#   #    #", "#        #", "##########"};
        Map map =
            DrawnTmx().layer("Floor", m_full).layer("Walls", walls).objects("o", tmxObject("player", {2, 2})).open();
        QCOMPARE(map.game, "topdown");
        QCOMPARE(solidLayersOf(map), "Walls");
        applyChoices(map, {.game = "platformer"});
        QCOMPARE(restingHeight(map), 160_u);
    }

    void aSpawnWithoutGroundIsAProblem() {
        Map map = platformerMap({"P  F", "    ", "  ##"});
        QVERIFY(codesOf(validateMap(map)).contains("no-ground"));
        map.levels[0].settings["bottomless"] = "true";
        QCOMPARE(validateMap(map).problems.at(0).code, QString("no-ground"));
        QVERIFY(!codesOf(validateMap(platformerMap({"P  F", "    ", "####"}))).contains("no-ground"));
    }

    void whatWasGuessedSurvivesEveryFormat() {
        const Folder folder;
        const Map map = must(openMap(richMap().writeTo(folder))).map;
        QVERIFY(map.levels[0].layers[1].collision == Collision::OneWay);
        QVERIFY(throughFile(map, Format::Native, folder.filePath("own.fuse.yaml")) == map);
        const Map again = throughFile(map, Format::Tmj, folder.filePath("again.tmj"));
        QVERIFY(again.levels[0].layers == map.levels[0].layers);
        QCOMPARE(choicesOf(again), choicesOf(map));
        QVERIFY(!folder.read("again.tmj").contains("fuseyard."));
    }

    void answersAreSavedInTheTiledFile() {
        const Folder folder;
        Map map = must(openMap(richMap().writeTo(folder))).map;
        applyChoices(map, {.solid = {{"one way", false}}, .prefabs = {{"ladder", "water"}, {"kill zone", ""}}});
        const Map again = throughFile(map, Format::Tmx, folder.filePath("drawn.tmx"));
        QCOMPARE(choicesOf(again), "spawn goal water -");
        QCOMPARE(solidLayersOf(again), "ground");
    }

    void paintingThatChangesAGuessAddsNothingToTheFile() {
        const Folder folder;
        const QString path = DrawnTmx().layer("ground", m_floor).objects("things", m_ends).writeTo(folder);
        OpenedMap opened = must(openMap(path));
        for (const int column : {4, 5}) {
            opened.map.levels[0].layers[0].tiles.set({column, 5}, 0);
            exportTo(opened.map, opened.place);
            QVERIFY(!must(readFile(path)).contains("fuseyard"));
        }
        QVERIFY(must(openMap(path)).map.levels[0].settings != opened.map.levels[0].settings);
    }

    void commandsTakeTheAnswersAsOptions() {
        const Folder folder;
        richMap().writeTo(folder);
        VERIFY_CONTAINS(runProgram(folder, "info drawn.tmx --game topdown").out, "topdown");
        VERIFY_CONTAINS(runProgram(folder, "check drawn.tmx --solid none").out, "no ground");
        VERIFY_CONTAINS(runProgram(folder, "info drawn.tmx --game bombeirb").error, "--game needs");
    }
};

FUSEYARD_SUITE(GuessingTest);
#include "guessing_test.moc"
