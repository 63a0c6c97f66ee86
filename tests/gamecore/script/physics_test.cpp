#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Mass, friction and bounce.
class PhysicsTest : public QObject {
    Q_OBJECT

    /// A room with the objects "a", "b" and so on in these cells. `code` runs in the first tick, where `body(name,
    /// values)` gives one of them physics and returns it.
    static Map roomWith(const std::vector<Cell>& cells, const QByteArray& code, const QString& prefab = "thing") {
        Map map = withScript(roomMap(), R"(
            local function body(name, values) return game.find(name):add("physics", values).entity end
            function S:init() )" + code + " end");
        for (int index = 0; index < countOf(cells); ++index)
            addObject(map, QChar(u'a' + index), prefab, at(cells, index));
        return map;
    }

private slots:
    void anImpulseIsDividedByTheMass() {
        ScriptedGame game(roomWith({{3, 1}, {3, 3}}, "body('a', {mass = 4}):impulse(8, 0) body('b'):impulse(8, 0)"));
        QCOMPARE(game.play(1).object("a").body().vx, 2_u);
        QCOMPARE(game.object("b").body().vx, 8_u);
    }

    void frictionSlowsABodyOnlyOnTheGroundAndStopsIt() {
        ScriptedGame game(roomWith({{3, 0}}, "body('a', {gravity = 0.5, friction = 0.25}).vx = 4"));
        const Body& body = game.play(10).object("a").body();
        QCOMPARE(body.vx, 4_u);
        QVERIFY(game.runUntil([&] { return body.grounded; }) > 0);
        game.play(1);
        QCOMPARE(body.vx, 3_u);
        game.play(40);
        QCOMPARE(body.vx, 0_u);
    }

    void withoutGravityFrictionSlowsEveryDirection() {
        ScriptedGame game(roomWith({{3, 1}}, "body('a', {friction = 0.5}):setVelocity(8, 4)"));
        QCOMPARE(game.play(2).object("a").body().vx, 2_u);
        QCOMPARE(game.object("a").body().vy, 1_u);
    }

    void aBodyReboundsFromAWallByItsBounce() {
        ScriptedGame game(roomWith({{14, 1}}, "body('a', {bounce = 0.5}).vx = 8"));
        QCOMPARE(game.play(10).object("a").body().vx, -4_u);
    }

    void aBouncingBodyComesToRest() {
        ScriptedGame game(roomWith({{8, 0}}, "body('a', {gravity = 0.5, bounce = 0.75})"));
        QVERIFY(game.runUntil([&] { return game.object("a").body().vy < -4_u; }) > 0);
        QVERIFY(game.play(400).object("a").body().grounded);
        QCOMPARE(game.object("a").body().vy, 0_u);
    }

    void aCollisionKeepsTheMomentum_data() {
        QTest::addColumn<QString>("prefab");
        QTest::addColumn<int>("mass");
        QTest::addColumn<int>("bounce");
        QTest::addColumn<int>("firstSpeed");
        QTest::addColumn<int>("secondSpeed");
        QTest::newRow("equal and elastic") << "thing" << 1 << 1 << 0 << 4;
        QTest::newRow("equal and inelastic") << "thing" << 1 << 0 << 2 << 2;
        QTest::newRow("heavier and elastic") << "thing" << 3 << 1 << -2 << 2;
        QTest::newRow("heavier and inelastic") << "thing" << 3 << 0 << 1 << 1;
        QTest::newRow("blocks") << "block" << 3 << 0 << 1 << 1;
        QTest::newRow("without a mass") << "thing" << 0 << 1 << 4 << 0;
    }
    void aCollisionKeepsTheMomentum() {
        QFETCH(QString, prefab);
        QFETCH(int, mass);
        QFETCH(int, bounce);
        QFETCH(int, firstSpeed);
        QFETCH(int, secondSpeed);
        const QString code =
            QString("body('a', {mass = 1}).vx = 4 body('b', {mass = %1, bounce = %2})").arg(mass).arg(bounce);
        ScriptedGame game(roomWith({{4, 2}, {7, 2}}, code.toUtf8(), prefab));
        QCOMPARE(game.play(30).object("a").body().vx, Fixed::units(firstSpeed));
        QCOMPARE(game.object("b").body().vx, Fixed::units(secondSpeed));
    }

    void bodiesPileUpAndHearOfItOnce() {
        Map map = roomWith({{8, 0}, {8, 2}, {8, 4}},
                           "for _, name in ipairs{'a', 'b', 'c'} do body(name, {mass = 1, gravity = 0.5}) end");
        map.files["own.lua"] = scriptOf("function S:onCollision(other) print(other and other.name) end");
        at(map.levels[0].objects.edit(), 1).properties["scripts"] = "own";
        ScriptedGame game(map);
        QCOMPARE(game.play(200).takePrinted(), "b");
        QCOMPARE(game.object("c").body().box().bottom(), 160_u);
        QCOMPARE(game.object("b").body().box().bottom(), game.object("c").body().y);
        QCOMPARE(game.object("a").body().box().bottom(), game.object("b").body().y);
        QVERIFY(game.object("a").body().grounded);
    }

    void aBodyThatFallsOutOfABottomlessLevelIsRemoved() {
        Map map = withScript(platformerMap({"P...", "#..."}), R"(function S:init()
            self.it = game.spawn("thing", 80, 16) self.it:setGravity(1) self:after(60, "look") end
            function S:look() print(self.it.exists) end)");
        map.levels[0].settings["bottomless"] = "true";
        QCOMPARE(ScriptedGame(map).play(61).takePrinted(), "false");
    }

    void aPlayerPushesABodyButNeverIntoAWallAndIsNotSlowed() {
        ScriptedGame game(roomWith({{4, 4}}, "body('a', {mass = 5, gravity = 0.5, friction = 0.1})"));
        ScriptedGame alone(roomMap());
        QCOMPARE(game.play(60, "right").body().x, alone.play(60, "right").body().x);
        QVERIFY(game.object("a").body().x >= game.body().box().right());
        QVERIFY(game.play(200, "right").object("a").body().box().right() <= tileLength * 16);
    }
};

FUSEYARD_SUITE(PhysicsTest);
#include "physics_test.moc"
