#include "gamecore/games/topdown/components.h"
#include "tests/support/scripted_game.h"
#include "tests/support/user.h"

#include <QQuickItem>
#include <QQuickWidget>
#include <SDL.h>

using namespace fuseyard;
using namespace fuseyard::test;

namespace {

/// One of SDL's virtual joysticks, plugged in for as long as it lives.
class VirtualPad {
public:
    explicit VirtualPad(User& user) : m_pads(user.window().shell().gamepads()) {
        m_pads.poll();
        m_stick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                             SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0));
        if (!m_stick)
            throw std::runtime_error(SDL_GetError());
        for (const auto trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            tilt(trigger, -1);
    }
    ~VirtualPad() {
        for (int index = 0; index < SDL_NumJoysticks(); ++index)
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(m_stick))
                SDL_JoystickDetachVirtual(index);
        SDL_JoystickClose(m_stick);
    }
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void hold(PadKey button, bool down = true) {
        SDL_JoystickSetVirtualButton(m_stick, button - PadA, down ? 1 : 0);
        m_pads.poll();
        QCoreApplication::processEvents();
    }
    void tap(std::initializer_list<PadKey> buttons) {
        for (const PadKey button : buttons)
            for (const bool down : {true, false})
                hold(button, down);
    }
    void tilt(SDL_GameControllerAxis axis, double share) {
        SDL_JoystickSetVirtualAxis(m_stick, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
    }

private:
    Gamepads& m_pads;
    SDL_Joystick* m_stick = nullptr;
};

} // namespace

/// Operates the menus and the games with virtual gamepads.
class GamepadsTest : public QObject {
    Q_OBJECT

    static void play(User& user, const Map& map, int players = 1, const QString& mode = {}) {
        user.window().play(must(buildContent(map, {.mode = mode, .settings = {{"match.countdown-ticks", "0"}}})),
                           QStringList(players, ""));
        QTRY_VERIFY(user.world().tick > 2);
    }
    static const Entity& player(User& user, PlayerId id = 1) { return *user.world().findPlayer(id); }
    static Actions heldBy(User& user, PlayerId id = 1) { return player(user, id).get<Player>().held; }

private slots:
    void initTestCase() {
        // Any real gamepad on this computer is ignored.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
    }

    void aPadThatIsPluggedInLateWorksTheMenusAndTheGame() {
        User user;
        VirtualPad pad(user);
        QTRY_COMPARE(user.window().shell().padCount(), 1);
        pad.tap({PadDown, PadA});
        QCOMPARE(user.window().shell().screen(), Shell::Join);
        pad.tap({PadB, PadA});
        QCOMPARE(user.window().shell().screen(), Shell::Play);
        pad.hold(PadA);
        QTRY_VERIFY_WITH_TIMEOUT(user.isPlaying(), 20'000);
        QTRY_VERIFY_WITH_TIMEOUT(user.world().tick > 5, 20'000);
        QCOMPARE(heldBy(user), Actions::None);
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.3);
        pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
        QTRY_COMPARE(heldBy(user), actionsOf("shoot"));
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, -1);
        QTRY_COMPARE(heldBy(user), actionsOf("shoot left"));
        pad.tap({PadStart});
        QCOMPARE(user.runner().overlay(), GameRunner::Menu);
        pad.tap({PadStart});
        QCOMPARE(user.runner().overlay(), GameRunner::NoOverlay);
    }

    void playersWhoAreTooFarApartTakeTurnsWithTheCamera() {
        User user;
        VirtualPad pad(user);
        const std::string row = 'P' + std::string(300, '.') + 'P';
        play(user, platformerMap({row}), 2);
        const auto isInView = [&](PlayerId id) {
            const Vec centre = player(user, id).body().box().centre();
            return user.window().gamePage().view().visibleArea().contains(centre.x.toDouble(), centre.y.toDouble());
        };
        QVERIFY(isInView(1));
        QVERIFY(!isInView(2));
        pad.hold(PadDown);
        QTRY_VERIFY(isInView(2));
    }

    void padsKeepTheirSeatsBesideTheKeyboardAndAllStayInView() {
        User user;
        std::optional<VirtualPad> first(std::in_place, user);
        VirtualPad second(user);
        play(user, platformerMap({"P.................P.................P"}), 3);
        for (const PlayerId id : {1, 2, 3})
            QVERIFY(user.window().gamePage().view().visibleArea().contains(player(user, id).body().x.toDouble(), 10));
        user.hold(Qt::Key_Up, true);
        first->hold(PadLeft);
        second.hold(PadRight);
        QTRY_COMPARE(heldBy(user, 1), actionsOf("up"));
        QTRY_COMPARE(heldBy(user, 2), actionsOf("left"));
        QTRY_COMPARE(heldBy(user, 3), actionsOf("right"));
        first.reset();
        QTRY_COMPARE(user.runner().overlay(), GameRunner::Menu);
        VirtualPad third(user);
        third.tap({PadB});
        third.hold(PadDown);
        second.hold(PadUp);
        QTRY_COMPARE(heldBy(user, 2), actionsOf("down"));
        QTRY_COMPARE(heldBy(user, 3), actionsOf("up"));
    }

    void thePlayPageOffersASeatForEachPad() {
        User user;
        user.click("Play");
        QVERIFY(user.sees("Plug in gamepads"));
        const VirtualPad first(user);
        const VirtualPad second(user);
        user.click("Three");
        user.click("Start");
        QTRY_VERIFY(user.isPlaying());
        QCOMPARE(user.world().nameOf(3), "Player 3");
    }

    void theRightStickAimsAndLaysATrap() {
        User user;
        VirtualPad pad(user);
        play(user, topdownMap({"P....", ".....", ".....", "....."}), 1, "defence");
        pad.tilt(SDL_CONTROLLER_AXIS_RIGHTY, 1);
        pad.hold(PadY);
        QTRY_COMPARE(player(user).get<Player>().aim, 90);
        QTRY_VERIFY(user.sees("Click to lay needles"));
        pad.tilt(SDL_CONTROLLER_AXIS_RIGHTY, 0);
        pad.hold(PadX);
        QTRY_VERIFY(user.world().entities.back().has<topdown::Trap>());
        QCOMPARE(cellAt(user.world().entities.back().body().box().centre()), Cell(0, 3));
    }

    void aButtonPressesAnActionThatTheMapDeclares() {
        User user;
        VirtualPad pad(user);
        Map map = withScript(
            roomMap(), "function S:update() local p = game.players()[1] if p:pressed('dash') then p:score(1) end end");
        map.properties["input-actions"] = "dash Q R3";
        play(user, map);
        pad.hold(PadRightStick);
        QTRY_COMPARE(player(user).get<Player>().points, 1);
    }

    void aButtonIsBoundAnewAndStaysSo() {
        User user;
        {
            VirtualPad pad(user);
            user.click("Settings");
            user.click("Jump:  A");
            QVERIFY(user.sees("Press a button"));
            pad.tap({PadB});
            QVERIFY(user.sees("Jump:  B"));
            QVERIFY(user.sees("Special:  LT"));
        }
        user.restart();
        VirtualPad pad(user);
        play(user, platformerMap({"P.."}));
        pad.hold(PadB);
        QTRY_COMPARE(heldBy(user), actionsOf("jump"));
    }
};

FUSEYARD_SUITE(GamepadsTest);
#include "gamepads_test.moc"
