#include "gamecore/replay/saved_game.h"
#include "gamecore/world/components/voices.h"
#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Rotation, scale, the active flag and the sounds of entities.
class EntityStateTest : public QObject {
    Q_OBJECT

    /// A room whose script runs `code` in its first tick, with the object "it" as `it`.
    static Map roomWith(const QString& prefab, const QByteArray& code, const QByteArray& rest = {}) {
        Map map = withScript(roomMap(), "function S:init() local it = game.find('it') " + code + " end " + rest);
        addObject(map, "it", prefab, {5, 4});
        return map;
    }

    static QByteArray atTick(int tick, const QByteArray& code) {
        return "function S:fixedUpdate() local it = game.find('it') if game.tick() == " + QByteArray::number(tick) +
               " then " + code + " end end";
    }

private slots:
    void rotationWrapsAndScaleIsBoundedAndNeitherChangesTheHitbox() {
        ScriptedGame game(roomWith("thing", R"(local width = it.width print(it.rotation, it.scale)
            it.rotation, it.scale = -90.25, 1.1 print(it.rotation, it.scale)
            it.rotation, it.scale = 720, 99 print(it.rotation, it.scale, it.width == width))"));
        QCOMPARE(game.play(1).takePrinted(), "0 1|269.75 1.1|0 16 true");
    }

    void anInactiveBlockIsNotSolidUntilItIsActiveAgain() {
        ScriptedGame game(roomWith("block", "it.active = false", atTick(200, "it.active = true")));
        QCOMPARE(cellAt(game.play(199, "right").body().box().centre()).x, 15);
        QVERIFY(game.play(200, "left").body().x >= game.object("it").body().box().right());
    }

    void anInactiveEnemyStaysPutAndNeitherHurtsNorIsHurtNorTouches_data() {
        QTest::addColumn<int>("number");
        QTest::newRow("platformer") << 0;
        QTest::newRow("bombeirb") << 1;
        QTest::newRow("topdown") << 2;
    }
    void anInactiveEnemyStaysPutAndNeitherHurtsNorIsHurtNorTouches() {
        QFETCH(int, number);
        const std::array maps{platformerMap({"....", "P..H", "####"}), bombeirbMap({{"P.M"}}), topdownMap({"P...r"})};
        ScriptedGame game(withScript(at(maps, number), R"(
            function S:init()
                local player = game.players()[1]
                self.enemy = game.raycast(player.x, player.y + 8, 200, player.y + 8).entity
                self.health, self.enemy.active = self.enemy.health, false
                self.enemy:moveTo(player.x, player.y)
                self.x = self.enemy.x
                self:after(200, "wake")
            end
            function S:wake()
                self.enemy:hurt(999)
                print(self.enemy.x == self.x, #game.players()[1]:overlapping())
                self.enemy.active = true
                print(self.enemy.health == self.health)
            end)"),
                          {.mode = number == 2 ? "arena" : ""});
        QCOMPARE(game.play(200).errors, QStringList());
        QCOMPARE(game.countEvents(EventKind::Hurt), 0);
        QCOMPARE(game.play(60).takePrinted(), "true 0|true");
        QVERIFY(game.countEvents(EventKind::Hurt) > 0);
    }

    void theScriptsOfAnInactiveEntityPauseEvenBeforeTheirInit() {
        Map map = roomWith("thing", "it.active = false", R"(function S:lateUpdate()
            game.find("it").active = game.tick() == 3 or game.tick() == 9 end)");
        map.files["own.lua"] = scriptOf(R"(function S:init() print("init", game.tick()) self:after(2, "ring") end
            function S:ring() print("ring", game.tick()) end
            function S:update() print(game.tick()) end)");
        map.levels[0].objects.edit().back().properties["scripts"] = "own";
        QCOMPARE(ScriptedGame(map).play(12).takePrinted(), "init 4|4|ring 10|10");
    }

    void childrenChangeWithTheirParentAndAComponentThatWasDisabledStaysSo() {
        ScriptedGame game(roomWith("thing", R"(local child = game.spawn("thing", 0, 0) child.parent = it
            it:add("light").enabled = false it:add("trigger")
            it.active = false print(child.active, it:get("trigger").enabled)
            it.active = true print(child.active, it:get("light").enabled))"));
        QCOMPARE(game.play(1).takePrinted(), "false true|true false");
    }

    void aPlayerCannotBeMadeInactive() {
        ScriptedGame game(roomWith("thing", "game.players()[1].active = false"));
        VERIFY_CONTAINS(game.play(1).errors.join(u'|'), "a player cannot be made inactive");
    }

    void aSavedGameKeepsAllOfIt() {
        Map map = withScript(platformerMap({"........", "P..M...H", "########"}), R"(
            function S:init()
                self.it = game.ofPrefab("platform")[1]
                self.it.rotation, self.it.scale, self.it.active = 45, 2, false
                self.it:startSound("hum", {loop = true}) self.it:pauseSound()
                self:after(10, "wake")
            end
            function S:wake() self.it.active = true self.it:resumeSound() end)");
        ScriptedGame game(map);
        QCOMPARE(game.play(5).errors, QStringList());
        QCOMPARE(game.all<Inactive>().size(), 1U);
        ScriptedGame loaded(map);
        loaded.world = must(readSavedGame(writeSavedGame(*game.content, game.world))).world;
        QVERIFY(loaded.world.entities == game.world.entities);
        QCOMPARE(stateHash(*game.content, loaded.play(30).world), stateHash(*game.content, game.play(30).world));
        QCOMPARE(loaded.all<Mover>().size(), 1U);
    }

    void aNinthSoundReplacesTheOldestThatNeitherLoopsNorIsPaused() {
        ScriptedGame game(
            roomWith("thing", R"(it:startSound("hum", {loop = true}) it:startSound("fire") it:pauseSound("fire")
            for _, name in ipairs{"jump", "land", "shoot", "hurt", "goal", "door", "push"} do it:startSound(name) end)"));
        QStringList names;
        for (const Voice& voice : game.play(1).object("it").get<Voices>().all)
            names << game.world.presentation->assetName(voice.sound);
        QCOMPARE(names.join(u' '), "hum fire push land shoot hurt goal door");
    }

    void aNinthLoopAndAnUnknownOptionAreErrors() {
        ScriptedGame loops(roomWith("thing", R"(for _, name in ipairs{"hum", "fire", "jump", "land", "shoot", "hurt",
            "goal", "door", "push"} do it:startSound(name, {loop = true}) end)"));
        VERIFY_CONTAINS(loops.play(1).errors.join(u'|'), "at most 8 sounds");
        ScriptedGame option(roomWith("thing", "it:startSound('hum', {loops = true})"));
        VERIFY_CONTAINS(option.play(1).errors.join(u'|'), "is not one of: loop, volume");
    }
};

FUSEYARD_SUITE(EntityStateTest);
#include "entity_state_test.moc"
