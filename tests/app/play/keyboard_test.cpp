#include "app/play/keyboard.h"
#include "app/shell/preferences.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Key bindings, keyboard layouts, and how key events become the actions of a tick.
class KeyboardTest : public QObject {
    Q_OBJECT

    const Game& m_platformer = *findGame("platformer");
    const Game& m_bombeirb = *findGame("bombeirb");
    const KeyBindings m_bindings;

    static QKeyEvent event(int key, quint32 scanCode = 0) { return {QEvent::KeyPress, key, {}, scanCode, 0, 0}; }

private slots:
    void tapsShorterThanATickAreNotLost() {
        Keyboard keyboard;
        for (int tap = 0; tap < 2; ++tap) {
            keyboard.press(event(Qt::Key_Space));
            keyboard.release(event(Qt::Key_Space));
        }
        for (const char* held : {"jump", "", "jump", "", ""})
            QCOMPARE(keyboard.take(m_bindings, 1, m_platformer)[0], actionsOf(held));
    }

    void aKeyIsReleasedEvenWhenShiftRenamedIt() {
        KeyBindings bindings;
        bindings.rebind("player1/shoot", Qt::Key_Comma);
        Keyboard keyboard;
        keyboard.press(event(Qt::Key_Comma, 59));
        QCOMPARE(keyboard.take(bindings, 1, m_platformer)[0], actionsOf("shoot"));
        keyboard.release(event(Qt::Key_Less, 59));
        QCOMPARE(keyboard.take(bindings, 1, m_platformer)[0], Actions::None);
    }

    void twoPlayersShareAKeyboardOnQwertyAndAzerty() {
        for (const int up : {Qt::Key_W, Qt::Key_Z}) {
            Keyboard keyboard;
            for (const int key : {int{Qt::Key_Left}, int{Qt::Key_Space}, up, int{Qt::Key_Tab}})
                keyboard.press(event(key));
            QCOMPARE(keyboard.take(m_bindings, 2, m_bombeirb),
                     (std::vector{actionsOf("left bomb"), actionsOf("up bomb")}));
        }
    }

    /// The scan codes are those of X11 and Wayland.
    void theDefaultsArePhysicalKeys_data() {
        QTest::addColumn<int>("key");
        QTest::addColumn<quint32>("scanCode");
        QTest::addColumn<QString>("action");
        QTest::newRow("Russian X") << int{u'Ч'} << 53U << "shoot";
        QTest::newRow("Greek C") << int{u'Ψ'} << 54U << "special";
        QTest::newRow("Dvorak X") << int{Qt::Key_Q} << 53U << "shoot";
        QTest::newRow("the letter X on Dvorak") << int{Qt::Key_X} << 56U << "weapon";
        QTest::newRow("AZERTY W") << int{Qt::Key_Z} << 25U << "up";
        QTest::newRow("the letter W on AZERTY") << int{Qt::Key_W} << 52U << "";
        QTest::newRow("an arrow among the letters") << int{Qt::Key_Left} << 53U << "left";
    }
    void theDefaultsArePhysicalKeys() {
        QFETCH(int, key);
        QFETCH(quint32, scanCode);
        QFETCH(QString, action);
        Keyboard keyboard;
        keyboard.press(event(key, scanCode));
        QCOMPARE(keyboard.take(m_bindings, 1, m_platformer)[0], actionsOf(action));
    }

    void aKeyBoundUnderOneLayoutWorksUnderAnother() {
        const Folder folder;
        const QString path = folder.filePath("settings.ini");
        QVERIFY(Preferences(path).rebind("player1/jump", u'О', 44));
        const Preferences later(path);
        QCOMPARE(later.bindings().actionsOf({Qt::Key_J, 44}, 0, 1, m_platformer), actionsOf("jump"));
        QCOMPARE(later.keys().at(4).toMap()["keys"].toString(), "J");
    }

    void lettersThatWereStoredByNameKeepWorking() {
        const Folder folder;
        // A, X and the Cyrillic El.
        Preferences preferences(folder.write(
            "settings.ini", "[keys]\nplayer1\\jump=65\nplayer1\\shoot=88\nplayer1\\run=1051\nplayer2\\left=81\n"));
        const auto actionOf = [&](const KeyPress& key) {
            return preferences.bindings().actionsOf(key, 0, 1, m_platformer);
        };
        QCOMPARE(actionOf({Qt::Key_A, 24}), actionsOf("jump"));
        QCOMPARE(actionOf({u'Ч', 53}), actionsOf("shoot"));
        QCOMPARE(actionOf({u'Л', 45}), actionsOf("run"));
        QVERIFY(preferences.rebind("player1/taunt", u'Ч', 53));
        QCOMPARE(actionOf({u'Ч', 53}), actionsOf("taunt"));
        QCOMPARE(actionOf({Qt::Key_T, 28}), actionsOf("shoot"));
    }

    void fixedCommandsHaveLatinLettersAndDigitsUnderAnyLayout() {
        QCOMPARE(KeyPress(u'Л', 45).command(), Qt::Key_K);
        QCOMPARE(KeyPress(Qt::Key_K, 55).command(), Qt::Key_K);
        QCOMPARE(KeyPress(Qt::Key_Eacute, 11).command(), Qt::Key_2);
    }

    void rebindingSwapsAClashAndIsRemembered() {
        const Folder folder;
        const QString path = folder.filePath("settings.ini");
        QVERIFY(Preferences(path).rebind("player1/jump", Qt::Key_T));
        QVERIFY(!Preferences(path).rebind("player1/run", Qt::Key_Escape));
        VERIFY_CONTAINS(folder.read("settings.ini"), "format=1");
        const Preferences later(path);
        QCOMPARE(later.bindings().actionsOf(Qt::Key_T, 0, 1, m_platformer), actionsOf("jump"));
        QCOMPARE(later.bindings().actionsOf(Qt::Key_Space, 0, 1, m_platformer), actionsOf("taunt"));
        QCOMPARE(later.bindings().actionsOf(Qt::Key_Space, 0, 1, m_bombeirb), actionsOf("bomb"));
    }

    void nonsenseInTheSettingsGivesWayToTheDefaults() {
        const Folder folder;
        const Preferences preferences(
            folder.write("settings.ini", "[sound]\nmaster=loud\nmusic=7\n[keys]\nplayer1\\jump=oops\n"));
        QCOMPARE(preferences.masterVolume(), 0.8);
        QCOMPARE(preferences.musicVolume(), 1.0);
        QCOMPARE(preferences.bindings().actionsOf(Qt::Key_Space, 0, 1, m_platformer), actionsOf("jump"));
    }
};

FUSEYARD_SUITE(KeyboardTest);
#include "keyboard_test.moc"
