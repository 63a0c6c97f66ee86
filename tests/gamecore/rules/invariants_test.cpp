#include "gamecore/formats/builtin.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/games/platformer/rules/movement.h"
#include "gamecore/replay/saved_game.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/game.h"
#include "tests/support/drawn_game.h"

#include <rapidcheck.h>

using namespace fuseyard;
using namespace fuseyard::test;

namespace {

/// Two restless players.
class Bout {
public:
    Bout(const Map& map, std::uint32_t seed, const PlayOptions& options = {})
        : game(map, options, {"", "lori"}, seed),
          m_players{{{*game.content->game, seed}, {*game.content->game, ~seed}}} {}

    std::array<PlayerInput, 2> nextInputs() {
        return {{{1, m_players[0].next(), {}, m_players[0].aim()}, {2, m_players[1].next(), {}, m_players[1].aim()}}};
    }
    QString run(Tick ticks) {
        for (Tick tick = 0; tick < ticks; ++tick)
            step(*game.content, game.world, nextInputs());
        return stateHash(*game.content, game.world);
    }

    DrawnGame game;

private:
    std::array<RandomPlayer, 2> m_players;
};

} // namespace

class InvariantsTest : public QObject {
    Q_OBJECT

    std::vector<Map> m_maps;

    const Map& anyMap() const { return m_maps[*rc::gen::inRange<std::size_t>(0, m_maps.size())]; }
    static int between(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

private slots:
    void initTestCase() {
        for (const QString& name : builtin::mapNames())
            m_maps.push_back(must(openMap(name)).map);
    }

    void noBodyEndsInsideAWallAtAnySpeed() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            std::vector<std::string> rows(12, std::string(16, '.'));
            for (int piece = between(0, 50); piece > 0; --piece)
                at(at(rows, between(3, 11)), between(0, 15)) = *rc::gen::elementOf(std::string(R"(####//\\=BXsHGM)"));
            rows[1][2] = rows[1][12] = 'P';
            Properties settings;
            for (const char* key : {"run-speed", "walk-speed", "air-speed", "acceleration", "air-acceleration",
                                    "jump-speed", "fall-speed", "knock-back"})
                settings[QString("platformer.") + key] = QString::number(between(1, 256));
            settings["platformer.gravity"] = QString::number(between(1, 16));
            Bout bout(platformerMap({rows.begin(), rows.end()}), seed, {.settings = settings});
            for (Tick tick = 0; tick < 300; ++tick) {
                step(*bout.game.content, bout.game.world, bout.nextInputs());
                const Terrain terrain = platformer::terrainOf(*bout.game.content, bout.game.world);
                for (const Entity* entity : bout.game.all<Health>())
                    RC_ASSERT_FALSE(terrain.blocks(entity->body().box()));
            }
        }));
    }

    void equalInputsGiveEqualHashes() {
        QVERIFY(rc::check([&](std::uint32_t seed) {
            const Map& map = anyMap();
            RC_ASSERT(Bout(map, seed).run(400) == Bout(map, seed).run(400));
            RC_ASSERT(Bout(map, seed).run(400) != Bout(map, seed + 1).run(400));
        }));
    }

    void saveThenLoadAtAnyTickChangesNothingThatFollows() {
        QVERIFY(rc::check([&](std::uint32_t seed) {
            Bout original(anyMap(), seed);
            original.run(between(0, 900));
            Bout loaded = original;
            SavedGame saved = must(readSavedGame(writeSavedGame(*original.game.content, original.game.world)));
            RC_ASSERT(saved.world == original.game.world);
            loaded.game.content = saved.content;
            loaded.game.world = saved.world;
            RC_ASSERT(loaded.run(400) == original.run(400));
        }));
    }

    void aChainOfSnapshotsArrivesAtWhatOneWholeSnapshotHolds() {
        QVERIFY(rc::check([&](std::uint32_t seed) {
            Bout bout(anyMap(), seed);
            const World blank = blankWorld(*bout.game.content);
            World sent = blank, replica = blank;
            for (int snapshot = 0; snapshot < 20; ++snapshot) {
                bout.run(between(1, 40));
                RC_ASSERT(applySnapshot(replica, writeSnapshot(sent, bout.game.world, {})).has_value());
                sent = bout.game.world;
            }
            RC_ASSERT(writeSnapshot(blank, replica, {}) == writeSnapshot(blank, sent, {}));
        }));
    }

    /// When one of these changes on purpose, raise `rulesVersion` with it.
    void aLongScriptedGameOfEachKindKeepsItsHash() {
        const Map arena = platformerMap({"....................", "..c......r.......2..", ".====..M......====..",
                                         "....................", R"(P..H../##\..B..G..sP)", "####^######m#1#3####"});
        QCOMPARE(Bout(arena, 7).run(15000), "00c236f4a79c8449");
        const Map campaign = bombeirbMap({{"P.c.+.M", ".#m#c#.", "k.C.>.y"}, {"0..c..M", ".T.m.T.", "L.c..M."}});
        QCOMPARE(Bout(campaign, 7, {.settings = {{"bombeirb.lives", "99"}}}).run(15000), "3830d5fdd6d29b88");
        const Map yard = topdownMap({"P....#...G", "..n..#.#..", "..i....#..", "P.......k."});
        QCOMPARE(Bout(yard, 7, {"arena"}).run(15000), "baef7a2921b825b4");
        QCOMPARE(Bout(yard, 7, {.settings = {{"topdown.health", "9999"}}}).run(15000), "ef4b83a954470aa4");
        QCOMPARE(rulesVersion, 1);
    }
};

FUSEYARD_SUITE(InvariantsTest);
#include "invariants_test.moc"
