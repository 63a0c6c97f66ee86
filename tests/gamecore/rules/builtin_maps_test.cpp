#include "gamecore/formats/builtin.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/replay/input_script.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/solids.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

class BuiltinMapsTest : public QObject {
    Q_OBJECT

private slots:
    void everyModeHasItsMaps() {
        QMap<QString, int> modes;
        for (const QString& name : builtin::mapNames())
            ++modes[must(buildContent(must(openMap(name)).map))->mode->name];
        QCOMPARE(modes, (QMap<QString, int>{{"deathmatch", 4},
                                            {"race", 4},
                                            {"adventure", 1},
                                            {"campaign", 1},
                                            {"versus", 6},
                                            {"team-versus", 1},
                                            {"team-deathmatch", 1},
                                            {"capture-the-flag", 1},
                                            {"arena", 2},
                                            {"defence", 2}}));
        QCOMPARE(must(openMap("princess-quest")).map.levels.size(), 8U);
    }

    void eachIsCleanAndHasASpawnPointInTheOpenForEveryPlayer() {
        for (const QString& name : builtin::mapNames()) {
            const OpenedMap opened = must(openMap(name));
            const DrawnGame game(opened.map);
            QVERIFY2(opened.warnings.empty() && game.content->warnings.empty(), qPrintable(name));
            QCOMPARE(writeNative(opened.map), must(readFile(builtin::mapPath(name))));
            if (game.content->mode->duration(game.content->settings) > 0 || game.content->mode->leastPlayers > 1)
                QVERIFY2(countOf(game.content->spawns) >= game.content->settings.match.capacity, qPrintable(name));
            for (const Entity& spawn : game.content->spawns)
                QVERIFY2(!solidsOf(*game.content, game.world, spawn.body().level).blocks(spawn.body().box()),
                         qPrintable(name));
        }
    }

    void theCourseAndTheCampaignCanBeWon() {
        for (const QString name : {"hilltop-dash", "princess-quest"}) {
            DrawnGame game(must(openMap(name)).map, {.peaceful = true});
            const QByteArray script = must(readFile(dataPath(name + ".inputs")));
            for (const InputSpan& span : must(parseInputScript(script, game.content->game->actions())))
                for (Tick tick = 0; tick < span.ticks; ++tick)
                    step(*game.content, game.world, std::array{PlayerInput{1, span.held}});
            QCOMPARE(game.world.match.status, Status::Won);
        }
    }

    void aNewMapHasRoomToMoveRightInEveryMode() {
        for (const Game* rules : allGames()) {
            for (const Mode* mode : rules->modes()) {
                DrawnGame game(must(builtin::starterMap(rules->name())), {mode->name});
                const Fixed start = game.body().x;
                QVERIFY2(game.run(30, "right").body().x > start + 64_u, mode->name);
                QVERIFY2(mode->suits(game.content->source) || mode->name == std::string_view(game.content->mode->name),
                         mode->name);
            }
        }
    }
};

FUSEYARD_SUITE(BuiltinMapsTest);
#include "builtin_maps_test.moc"
