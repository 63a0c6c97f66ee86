#include "gamecore/formats/native/native.h"
#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/ground.h"
#include "tests/support/editing.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::topdown;

/// Plays and edits maps of the top-down game's defence mode.
class DefendingTest : public QObject {
    Q_OBJECT

    static void play(User& user, const Map& map) {
        user.window().play(must(buildContent(map, {.mode = "defence", .settings = {{"match.countdown-ticks", "0"}}})));
        QTRY_VERIFY(user.world().tick > 2);
    }
    static QGraphicsView& viewOf(User& user) { return *user.window().gamePage().findChild<QGraphicsView*>(); }
    static QPoint placeOf(User& user, Cell cell) {
        return viewOf(user).mapFromScene(cell.x * 32 + 16, cell.y * 32 + 16);
    }
    static void pointAt(User& user, Cell cell) {
        QCursor::setPos(viewOf(user).viewport()->mapToGlobal(placeOf(user, cell)));
    }
    static void press(User& user, Cell cell, Qt::MouseButton button, QTest::MouseAction action = QTest::MouseClick) {
        pointAt(user, cell);
        QTest::mouseEvent(action, user.window().windowHandle(), button, {},
                          viewOf(user).viewport()->mapTo(&user.window(), placeOf(user, cell)));
    }
    /// How much greener than red a cell is.
    static int greennessOf(User& user, Cell cell) {
        const QColor colour = viewOf(user)
                                  .grab(QRect(placeOf(user, cell), QSize(8, 8)))
                                  .toImage()
                                  .scaled(1, 1, {}, Qt::SmoothTransformation)
                                  .pixelColor(0, 0);
        return colour.green() - colour.red();
    }
    static const Entity& playerOf(User& user) { return *user.world().findPlayer(1); }

private slots:
    void theMouseAimsAndLaysATrapWhereThePreviewIsGreen() {
        User user;
        play(user, topdownMap({".........", "....P...#", ".........", ".........", "........."}));
        pointAt(user, {4, 3});
        QTRY_COMPARE(playerOf(user).get<Player>().aim, 90);
        const int ground = greennessOf(user, {4, 3});
        const int wall = greennessOf(user, {8, 1});
        user.press(Qt::Key_E);
        QTRY_VERIFY(user.sees("Click to lay needles"));
        QTRY_VERIFY(greennessOf(user, {4, 3}) > ground + 15);
        pointAt(user, {8, 1});
        QTRY_VERIFY(greennessOf(user, {8, 1}) < wall - 15);
        press(user, {8, 1}, Qt::LeftButton);
        QTRY_VERIFY(user.sees("something is in the way"));
        press(user, {4, 3}, Qt::LeftButton);
        QTRY_COMPARE(playerOf(user).get<Pilot>().money, 30);
        QCOMPARE(cellAt(centreOf(user.world().entities.back())), Cell(4, 3));
        press(user, {0, 1}, Qt::RightButton);
        QTRY_VERIFY(playerOf(user).get<Pilot>().nextMissileAt > 0);
    }

    void aLevelIsEarnedSpentOnTheSkillScreenAndKeptOnThisComputer() {
        User user;
        Map map = topdownMap({".........", "P....t.t.", "........."});
        map.settings["topdown.gun-damage"] = "300";
        play(user, map);
        press(user, {8, 1}, Qt::LeftButton, QTest::MousePress);
        QTRY_VERIFY(user.sees("Skill points to spend: 2"));
        press(user, {8, 1}, Qt::LeftButton, QTest::MouseRelease);
        user.press(Qt::Key_K);
        user.click("Raise Ice trap");
        QTRY_VERIFY(user.sees("Points to spend: 1"));
        user.press(Qt::Key_Escape);
        QTRY_VERIFY(!user.world().match.paused);

        user.restart();
        play(user, map);
        const auto& pilot = playerOf(user).get<Pilot>();
        QCOMPARE(pilot.experience, 60);
        QCOMPARE(pilot.iceSkill, 2);
        QCOMPARE(pilot.best, 100);
    }

    void aDesignerSetsWavesTurnsASpawnAndSeesTheRoutes() {
        User user;
        Map map = topdownMap({"......", "..P...", "......", "......", "......", "..G..."});
        map.settings["match.capacity"] = "1";
        user.edit(map);
        user.fill("Brutes 2", "7");
        user.press(Qt::Key_Return);
        VERIFY_CONTAINS(writeNative(user.document().map()), "2/1/1, 2/7/1, 3/3/1");

        QTRY_VERIFY(shownColour(user, {2, 3}).red() > shownColour(user, {4, 3}).red() + 30);

        user.canvas().setFocus();

        user.press(Qt::Key_V);
        user.drag({{2, 1}});
        user.drag({{4, 1}, {3, 3}, {2, 3}});
        QCOMPARE(user.document().level().objects->front().properties.at("facing"), "90");
    }

    void aBombeirbLevelIsTurnedIntoATopDownMap() {
        User user;
        user.edit(bombeirbMap({{"P.#M"}}));
        user.command("top-down map");
        QTRY_COMPARE(user.document().map().game, "topdown");
        QCOMPARE(user.document().level().objects->size(), 2U);
    }
};

FUSEYARD_SUITE(DefendingTest);
#include "defending_test.moc"
