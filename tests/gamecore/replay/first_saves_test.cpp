#include "gamecore/formats/storage/files.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/replay/recording_file.h"
#include "gamecore/replay/saved_game.h"
#include "gamecore/session/playback.h"
#include "gamecore/session/playtest.h"
#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::platformer;

/// Games that release 1.0 saved while its gates, switches, teleporters and crumbling platforms were scripts. In each,
/// the player falls through a crumbling platform onto a switch, and both come back 900 ticks later.
class FirstSavesTest : public QObject {
    Q_OBJECT

    static ScriptedGame load(const QString& name) {
        const SavedGame saved = must(readSavedGame(must(readFile(dataPath("release-1.0/" + name)))));
        ScriptedGame game(saved.content->source);
        game.content = saved.content;
        game.world = saved.world;
        return game;
    }

private slots:
    void anOpenedGateStaysOpenAndTheTimersStillFire() {
        ScriptedGame game = load("gadgets.fusesave");
        QVERIFY(!game.content->scripts);
        QVERIFY(game.world.tick > 100);
        game.play(900 - game.world.tick);
        QVERIFY(!game.object("wall").has<Solid>());
        QVERIFY(game.first<Switch>().get<Switch>().on);
        QVERIFY(!game.first<Crumble>().has<Solid>());
        QCOMPARE(game.countEvents(EventKind::Switch), 0);
        game.play(100);
        QVERIFY(game.object("wall").has<Solid>());
        QVERIFY(game.first<Crumble>().has<Solid>());
        QVERIFY(!game.first<Crumble>().getOrDefault<Appearance>().hidden);
        const QString art = game.world.presentation->assetName(game.object("wall").get<Appearance>().art);
        QCOMPARE(game.content->game->artInState(game.object("wall"), art).art, "props/gate");
    }

    void theLinksStillLeadSomewhere() {
        ScriptedGame game = load("gadgets.fusesave");
        QVERIFY(game.runUntil([&] { return game.countEvents(EventKind::Teleport) > 0; }, "right", 200) > 0);
        QVERIFY(game.body().x > 400_u);
    }

    void aGameThatHadNotBegunGetsItsComponents() {
        ScriptedGame game = load("unbegun.fusesave");
        QCOMPARE(game.world.tick, 0);
        QVERIFY(game.object("wall").has<Solid>());
        QVERIFY(!game.all<Gate>().at(1)->has<Solid>());
        QVERIFY(!game.play(400).object("wall").has<Solid>());
    }

    void otherScriptsKeepTheirReferences() {
        ScriptedGame game = load("keeper.fusesave");
        QVERIFY(game.world.tick > 100);
        QCOMPARE(game.play(810 - game.world.tick).takePrinted(), "true false true");
        QCOMPARE(game.errors, QStringList());
    }

    void anUpgradedGameSavesAndResumesAfterAnEdit() {
        ScriptedGame game = load("gadgets.fusesave");
        const SavedGame again = must(readSavedGame(writeSavedGame(*game.content, game.world)));
        QCOMPARE(stateHash(*again.content, again.world), stateHash(*game.content, game.world));
        Map edited = game.content->source;
        addObject(edited, "new", "coin", {1, 1});
        const ContentPtr content = must(buildContent(edited));
        game.world = resumeWorld(*content, *game.content, game.world);
        game.content = content;
        QVERIFY(!game.play(5).object("wall").has<Solid>());
        QVERIFY(!game.first<Crumble>().has<Solid>());
    }

    void aRecordingStillShowsWhatTheScriptsDid() {
        const Recording recording = must(openRecording(dataPath("release-1.0/gadgets.fusereplay")));
        Playback playback(recording);
        playback.seek(playback.length());
        const World world = playback.world();
        QStringList shown;
        for (const Entity& entity : world.entities) {
            const Appearance& appearance = entity.getOrDefault<Appearance>();
            const QString art = world.presentation->assetName(appearance.art);
            if (!art.isEmpty() && !appearance.hidden)
                shown << recording.content->game->artInState(entity, art).art;
        }
        QCOMPARE(shown, (QStringList{"props/switch-on", "props/gate-open", "props/gate-open"}));
    }

    /// That release reads version 1, and tells the player to open any later one with a newer program.
    void aNewSavedGameHasAVersionThatTheFirstReleaseRefuses() {
        const DrawnGame game(roomMap());
        QVERIFY(writeSavedGame(*game.content, game.world).startsWith("Fuseyard saved game\n\x02"));
    }
};

FUSEYARD_SUITE(FirstSavesTest);
#include "first_saves_test.moc"
