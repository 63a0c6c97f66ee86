#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// The hooks `onHurt` and `onDeath`, in every game.
class DamageTest : public QObject {
    Q_OBJECT

    static QByteArray reporter(const QByteArray& who) {
        return "local function kind(e) return e and (e.isPlayer and 'player' or e.prefab) end "
               "function S:onHurt(v, n, a) print('" +
               who +
               " hurt', kind(v), n, kind(a)) end "
               "function S:onDeath(v, a) print('" +
               who + " death', kind(v), kind(a)) end ";
    }

    /// Plays until something is printed, and returns that.
    static QString firstReport(ScriptedGame& game, const QString& held = {}) {
        for (int tick = 0; tick < 1000; ++tick)
            if (QString printed = game.play(1, held).takePrinted(); !printed.isEmpty())
                return printed;
        return game.errors.join(u'|');
    }

private slots:
    void spikesHaveNoAttacker() {
        Map map = withScript(platformerMap({"......", "P.^^^^", "######"}), reporter("map"));
        ScriptedGame game(map);
        const QString report = firstReport(game, "right");
        const int lost = game.player().get<Health>().full - game.player().get<Health>().current;
        QCOMPARE(report, QString("map hurt player %1 nil").arg(lost));
    }

    void anEnemyThatStrikesIsTheAttacker_data() {
        QTest::addColumn<int>("number");
        QTest::newRow("platformer") << 0;
        QTest::newRow("bombeirb") << 1;
        QTest::newRow("topdown") << 2;
    }
    void anEnemyThatStrikesIsTheAttacker() {
        QFETCH(int, number);
        const std::array maps{platformerMap({"....", "P.H.", "####"}), bombeirbMap({{"PM"}}), topdownMap({"P.r"})};
        ScriptedGame game(withScript(at(maps, number), R"(function S:onHurt(victim, amount, attacker)
            print(victim.isPlayer, amount > 0, attacker.health > 0, attacker.isPlayer) end)"));
        QCOMPARE(firstReport(game), "true true true false");
    }

    void aShotNamesItsPlayer() {
        ScriptedGame game(withScript(platformerMap({"..........", "P........H", "##########"}), R"(
            function S:onDeath(victim, attacker) print(victim.health, attacker.name) end)"));
        QCOMPARE(firstReport(game, "shoot"), "0 Player 1");
    }

    void aBombNamesItsPlayer() {
        ScriptedGame game(withScript(bombeirbMap({{"P.."}}), reporter("map")));
        game.play(1, "bomb");
        QCOMPARE(firstReport(game), "map hurt player 1 player");
    }

    void theMapHearsFirstAndAVictimHearsOfItsOwnDeathBeforeItIsRemoved_data() {
        QTest::addColumn<QString>("hook");
        QTest::newRow("before the rules") << "fixedUpdate";
        QTest::newRow("after the rules") << "lateUpdate";
    }
    void theMapHearsFirstAndAVictimHearsOfItsOwnDeathBeforeItIsRemoved() {
        QFETCH(QString, hook);
        Map map = withScript(bombeirbMap({{"P#M#M"}}), reporter("map") + R"(
            function S:init() for _, monster in ipairs(game.ofPrefab("monster")) do monster:add("own") end end
            function S:)" + hook.toUtf8() + R"(()
                if game.tick() == 3 then game.ofPrefab("monster")[1]:hurt(9, game.find("rock")) end end)");
        map.files["own.lua"] = scriptOf(reporter("own"));
        addObject(map, "rock", "thing", {1, 0});
        ScriptedGame game(map);
        QCOMPARE(game.play(5).takePrinted(), "map hurt monster 1 thing|own hurt monster 1 thing|"
                                             "map death monster thing|own death monster thing");
        QCOMPARE(game.errors, QStringList());
    }

    void aHitOnAnInvinciblePlayerIsNotReported() {
        ScriptedGame game(withScript(roomMap(), reporter("map") + "function S:update() game.players()[1]:hurt(1) end"));
        game.command(1, CheatCommand{Cheat::Invincible});
        QCOMPARE(game.play(3).takePrinted(), "");
    }

    void hooksThatHurtWithoutEndAreStopped() {
        ScriptedGame game(withScript(roomMap(), R"(function S:init() game.players()[1]:hurt(1) end
            function S:onHurt(victim) victim:heal(1) victim:hurt(1) end)"));
        QCOMPARE(game.play(2).world.tick, 2);
        VERIFY_CONTAINS(game.errors.join(u'|'), "instructions for one tick");
    }
};

FUSEYARD_SUITE(DamageTest);
#include "damage_test.moc"
