#include "gamecore/formats/map_file.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/games/platformer/adventure_components.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/adventure_state.h"
#include "gamecore/games/platformer/rules/passages.h"
#include "gamecore/map/assets.h"
#include "gamecore/rules/game.h"
#include "tests/support/drawn_game.h"
#include "tests/support/route_player.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// The built-in adventure and the race courses that are made of its parts.
class PlatformerMapsTest : public QObject {
    Q_OBJECT

    static Map quest() { return must(openMap("fuse-quest")).map; }

    /// Searches for new winning inputs along the map's route, and writes them over the old ones.
    static void renewInputs(const QString& name, const QString& alwaysHeld) {
        DrawnGame game(must(openMap(name)).map);
        const auto route = must(parseRoute(must(readFile(dataPath(name + ".route")))));
        const InputScript script = must(playRoute(*game.content, game.world, route, actionsOf(alwaysHeld)));
        const QString heading = QString("# Wins %1 unhurt. docs/testing.md says how to renew it.\n").arg(name);
        must(writeFile(dataPath(name + ".inputs"), heading.toUtf8() + writeInputScript(script)));
    }

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("FUSEYARD_RENEW"))
            return;
        renewInputs("fuse-quest", "shoot");
        renewInputs("rapids-run", "run shoot");
        renewInputs("sawtooth-works", "run");
    }

    void everyCharacterWinsUnhurtAmongTheEnemies_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("character");
        for (const char* name : {"fuse-quest", "rapids-run", "sawtooth-works"})
            for (const char* character : {"jazz", "spaz", "lori"})
                QTest::addRow("%s %s", name, character) << QString(name) << QString(character);
    }

    void everyCharacterWinsUnhurtAmongTheEnemies() {
        QFETCH(const QString, name);
        QFETCH(const QString, character);
        DrawnGame game(must(openMap(name)).map, {}, {character});
        const QByteArray script = must(readFile(dataPath(name + ".inputs")));
        QSet<int> levels;
        for (const InputSpan& span : must(parseInputScript(script, game.content->game->actions()))) {
            QVERIFY(!has(span.held, Action::Special));
            for (Tick tick = 0; tick < span.ticks; ++tick) {
                step(*game.content, game.world, std::array{PlayerInput{1, span.held}});
                QCOMPARE(game.player().get<Health>().current, game.player().get<Health>().full);
            }
            levels << game.world.match.level;
        }
        QCOMPARE(game.world.match.status, Status::Won);
        QCOMPARE(levels.size(), countOf(game.content->map.levels));
    }

    void theQuestHasEightLevelsWithSubtitlesSecretsAndAnEnding() {
        const DrawnGame game(quest());
        const Map& map = game.content->map;
        QCOMPARE(countOf(map.levels), 8);
        QVERIFY(!propertyOf(map.properties, "ending").isEmpty());
        for (int index = 0; index < countOf(map.levels); ++index) {
            const Level& level = at(map.levels, index);
            QVERIFY2(!propertyOf(level.properties, "subtitle").isEmpty(), qPrintable(level.name));
            QVERIFY2(platformer::summaryOf(game.world, index).allSecrets >= 2, qPrintable(level.name));
        }
    }

    void theQuestUsesEveryPartOfAnAdventure() {
        const Map map = quest();
        QSet<QString> used;
        for (const Level& level : map.levels) {
            for (const Object& object : *level.objects) {
                used << object.prefab;
                if (!propertyOf(object.properties, "path").isEmpty())
                    used << object.prefab + " on a path";
            }
            for (const Layer& layer : level.layers) {
                layer.tiles.forEachChangedRun(TileGrid(level.size), [&](Cell, int, TileValue value) {
                    if (value != 0)
                        used << map.tileOf(value).tile->name;
                });
            }
            if (!propertyOf(level.settings, "bottomless").isEmpty())
                used << "bottomless";
        }
        const QString parts =
            "ladder, water, lava, ice, conveyor-left, conveyor-right, bottomless, checkpoint, door, sign, key, lock, "
            "hazard, crate, plate, on-off-block, switch, gate, teleporter, crumble, double-jump, wall-jump, "
            "platform on a path, saw on a path, flyer, hopper, shooter, knight, boss";
        for (const QString& part : parts.split(", "))
            QVERIFY2(used.contains(part), qPrintable(part));
    }

    void theQuestHasDoorsWithinALevelAndBetweenTwo() {
        DrawnGame game(quest());
        QSet<bool> leavesItsLevel;
        for (const Entity* door : game.all<platformer::Door>()) {
            if (door->get<platformer::Door>().target == 0)
                continue;
            const Entity* otherEnd = platformer::otherEndOf(game.world, *door);
            QVERIFY(otherEnd != nullptr);
            leavesItsLevel << (otherEnd->body().level != door->body().level);
        }
        QCOMPARE(leavesItsLevel.size(), 2);
    }

    void noKeyOfTheQuestCanBeSpentOnTheWrongLock() {
        DrawnGame game(quest());
        std::array<int, platformer::colourNames.size()> keys{};
        std::array<int, platformer::colourNames.size()> locks{};
        for (const Entity* key : game.all<platformer::Key>())
            ++at(keys, static_cast<int>(key->get<platformer::Key>().colour));
        for (const Entity* lock : game.all<platformer::Lock>())
            ++at(locks, static_cast<int>(lock->get<platformer::Lock>().colour));
        QCOMPARE(keys, (std::array{1, 1, 1, 1}));
        QCOMPARE(locks, keys);
    }
};

FUSEYARD_SUITE(PlatformerMapsTest);
#include "platformer_maps_test.moc"
