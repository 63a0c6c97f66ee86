#include "gamecore/formats/builtin.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/movement.h"
#include "gamecore/replay/saved_game.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/game.h"
#include "tests/support/drawn_game.h"
#include "tests/support/random_levels.h"
#include "tests/support/random_match.h"

#include <rapidcheck.h>

using namespace fuseyard;
using namespace fuseyard::test;

class InvariantsTest : public QObject {
    Q_OBJECT

    std::vector<Map> m_maps;

    const Map& anyMap() const { return m_maps[*rc::gen::inRange<std::size_t>(0, m_maps.size())]; }
    static int between(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

private slots:
    void initTestCase() {
        for (const QString& name : builtin::mapNames())
            m_maps.push_back(must(openMap(name)).map);
        Random random;
        for (int levels = 1; levels <= 3; ++levels)
            m_maps.push_back(randomPuzzles(random, levels, {20, 10}));
    }

    void noBodyEndsInsideAWallAtAnySpeed() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            std::vector<std::string> rows(12, std::string(16, '.'));
            for (int piece = between(0, 50); piece > 0; --piece)
                at(at(rows, between(3, 11)), between(0, 15)) =
                    *rc::gen::elementOf(std::string(R"(####//\\=BXsHGM|~%_<>JWCuOwpLyoxfhSNZ)"));
            rows[1][2] = rows[1][12] = 'P';
            Properties settings;
            for (const char* key : {"run-speed", "walk-speed", "air-speed", "acceleration", "air-acceleration",
                                    "jump-speed", "fall-speed", "knock-back"})
                settings[QString("platformer.") + key] = QString::number(between(1, 256));
            settings["platformer.gravity"] = QString::number(between(1, 16));
            for (const char* key : {"climb-speed", "swim-speed", "conveyor-speed"})
                settings[QString("platformer.") + key] = QString::number(between(1, 16));
            RandomMatch match(platformerMap({rows.begin(), rows.end()}), seed, {.settings = settings});
            for (Tick tick = 0; tick < 300; ++tick) {
                step(*match.game.content, match.game.world, match.nextInputs());
                const Terrain terrain = platformer::terrainOf(*match.game.content, match.game.world);
                for (const Entity* entity : match.game.all<Health>())
                    RC_ASSERT_FALSE(platformer::inPlay(*entity) && terrain.blocks(entity->body().box()));
            }
        }));
    }

    void equalInputsGiveEqualHashes() {
        QVERIFY(rc::check([&](std::uint32_t seed) {
            const Map& map = anyMap();
            RC_ASSERT(RandomMatch(map, seed).run(400) == RandomMatch(map, seed).run(400));
            RC_ASSERT(RandomMatch(map, seed).run(400) != RandomMatch(map, seed + 1).run(400));
        }));
    }

    void saveThenLoadAtAnyTickChangesNothingThatFollows() {
        QVERIFY(rc::check([&](std::uint32_t seed) {
            RandomMatch original(anyMap(), seed);
            original.run(between(0, 900));
            RandomMatch loaded = original;
            SavedGame saved = must(readSavedGame(writeSavedGame(*original.game.content, original.game.world)));
            RC_ASSERT(saved.world == original.game.world);
            loaded.game.content = saved.content;
            loaded.game.world = saved.world;
            RC_ASSERT(loaded.run(400) == original.run(400));
        }));
    }

    void aChainOfSnapshotsArrivesAtWhatOneWholeSnapshotHolds() {
        QVERIFY(rc::check([&](std::uint32_t seed) {
            RandomMatch match(anyMap(), seed);
            const World blank = blankWorld(*match.game.content);
            World sent = blank, replica = blank;
            for (int snapshot = 0; snapshot < 20; ++snapshot) {
                match.run(between(1, 40));
                RC_ASSERT(applySnapshot(replica, writeSnapshot(sent, match.game.world, {})).has_value());
                sent = match.game.world;
            }
            RC_ASSERT(writeSnapshot(blank, replica, {}) == writeSnapshot(blank, sent, {}));
        }));
    }
};

FUSEYARD_SUITE(InvariantsTest);
#include "invariants_test.moc"
