#include "gamecore/formats/native/native.h"
#include "gamecore/games/bombeirb/components.h"
#include "tests/support/drawn_game.h"
#include "tests/support/editing.h"
#include "tests/support/user.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Follows a designer through the whole program, from a new map to an online match on it.
class WholeProductTest : public QObject {
    Q_OBJECT

    static int countObjects(const Map& map, const QString& prefab) {
        return static_cast<int>(std::ranges::count(*map.levels[0].objects, prefab, &Object::prefab));
    }

private slots:
    void drawALevelPlayItHostItAndJoinIt() {
        User designer;
        for (const char* entry : {"New", "Open", "Play", "Join", "Host", "Quit"})
            QVERIFY2(designer.sees(entry), entry);
        willCreateMap(designer, {{"Game", "Platformer"}});
        designer.click("New");
        QTRY_VERIFY(designer.isEditing());
        const Map fresh = designer.document().map();

        designer.click("Bricks");
        designer.drag({{2, 4}, {6, 4}});
        designer.press(Qt::Key_E);
        designer.drag({{4, 4}});
        const auto row = [&] {
            return std::array{designer.document().layer().tiles.at({3, 4}),
                              designer.document().layer().tiles.at({4, 4})};
        };
        QCOMPARE(row(), (std::array{2U, 0U}));
        for (const auto& [label, cell] :
             {std::pair("Player spawn", Cell{2, 3}), {"Mad Hatter", {6, 3}}, {"Coin", {5, 14}}}) {
            designer.click(label);
            designer.drag({cell});
        }
        designer.press(QKeySequence::Undo);
        QCOMPARE(countObjects(designer.document().map(), "coin"), countObjects(fresh, "coin"));
        designer.press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(countObjects(designer.document().map(), "coin"), countObjects(fresh, "coin") + 1);
        designer.press(Qt::Key_Escape);
        designer.fill("Name", "<b>Arena");
        designer.press(Qt::Key_Return);
        designer.fill("Countdown time", "0");
        designer.press(Qt::Key_Return);

        const QString path = designer.folder.filePath("arena.fuse.yaml");
        designer.willChooseFile(designer.folder.filePath("arena"));
        designer.press(QKeySequence::Save);
        const Map drawn = designer.document().map();
        QCOMPARE(designer.folder.read("arena.fuse.yaml"), writeNative(drawn));
        designer.press(Qt::CTRL | Qt::Key_W);
        designer.willChooseFile(path);
        designer.click("Open");
        QTRY_VERIFY(designer.isEditing());
        QVERIFY(designer.document().map() == drawn);
        QCOMPARE(designer.window().windowTitle(), "arena.fuse.yaml - Fuseyard");

        designer.press(Qt::Key_F5);
        QVERIFY(designer.isPlaying());
        designer.hold(Qt::Key_Right, true);
        QTRY_VERIFY(designer.world().findPlayer(1)->get<Player>().points >= 10);
        designer.hold(Qt::Key_Right, false);
        designer.press(Qt::Key_Escape);
        QTRY_VERIFY(designer.isEditing());
        QVERIFY(designer.document().map() == drawn);
        QVERIFY(!designer.document().modified());

        designer.window().shell().host()->setProperty("port", 0);
        designer.click("Host This Map");
        QTRY_VERIFY(designer.sees("Running at 127.0.0.1:"));
        QTRY_VERIFY(designer.sees("<b>Arena"));

        User guest;
        guest.click("Join");
        guest.fill("name", "<i>Guest");
        guest.fill("address", designer.window().shell().host()->invite().toString());
        guest.click("Connect");
        guest.click("Join match");
        guest.click("Lori");
        QTRY_VERIFY(guest.sees("most points"));
        QTRY_VERIFY(guest.sees("Jump"));
        QTRY_VERIFY(designer.sees("In the lobby"));
        QTRY_VERIFY(designer.sees("<i>Guest"));

        designer.click("Join match");
        designer.click("I am ready");
        guest.click("I am ready");
        QTRY_VERIFY(designer.isPlaying());
        QTRY_VERIFY(guest.isPlaying());
        QVERIFY(guest.runner().session()->content().source == drawn);
        QTRY_COMPARE(designer.world().roster.size(), 2U);
        QCOMPARE(designer.world().roster[0].character, "lori");

        guest.hold(Qt::Key_X, true);
        QTRY_VERIFY(designer.world().findPlayer(2)->get<Health>().current < 100);
        QTRY_VERIFY_WITH_TIMEOUT(designer.sees("<i>Guest knocked out"), 15000);
        guest.press(Qt::Key_Escape);
        guest.click("Leave");
        QTRY_VERIFY(guest.sees("New match"));
        QTRY_COMPARE(designer.world().roster.size(), 1U);

        designer.window().shell().host()->stop();
        QTRY_VERIFY(designer.sees("host stopped the server"));
        QTRY_VERIFY(guest.sees("host stopped the server"));
    }

    void aBuiltInCampaignOpensAndPlaytests() {
        User designer;
        designer.click("Princess Quest");
        QTRY_VERIFY(designer.isEditing());
        designer.press(Qt::Key_F5);
        designer.press(Qt::Key_Space);
        QTRY_VERIFY(std::ranges::any_of(designer.world().entities, &Entity::has<bombeirb::Bomb>));
        QVERIFY(designer.sees("Level 1"));
    }

    void anUnreadableFileGetsAMessageAndIsLeftAlone() {
        User designer;
        const QString path = designer.folder.write("<b>bad", "2:2\n0 0\n0 x\n");
        designer.willAnswer("Cancel");
        designer.window().open(path);
        QTRY_VERIFY(designer.lastMessage.contains(path + ":3:"));
        QCOMPARE(designer.folder.read("<b>bad"), "2:2\n0 0\n0 x\n");
        QVERIFY(!designer.isEditing());
    }
};

FUSEYARD_SUITE(WholeProductTest);
#include "whole_product_test.moc"
