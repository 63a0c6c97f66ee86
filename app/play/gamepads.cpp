#include "app/play/gamepads.h"

#include <SDL.h>

#include <cmath>

namespace fuseyard {
namespace {

constexpr int searchingMilliseconds = 500;
constexpr int readingMilliseconds = 16;
/// Shares of an axis. The gap keeps a stick that rests near one of them from chattering.
constexpr double pressedFrom = 0.5;
constexpr double releasedBelow = 0.4;

static_assert(PadRight - PadA == SDL_CONTROLLER_BUTTON_DPAD_RIGHT && SDL_CONTROLLER_BUTTON_MAX <= PadStickLeft - PadA);
static_assert(PadRightTrigger - PadStickLeft == 2 * SDL_CONTROLLER_AXIS_TRIGGERRIGHT + 1);

} // namespace

struct Gamepads::Device {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller;
};

// SDL starts at the first poll, as looking for devices would hold up the window.
Gamepads::Gamepads(QObject* parent) : QObject(parent) {
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
    m_timer.start(searchingMilliseconds);
}

Gamepads::~Gamepads() {
    m_devices.clear();
    if (m_started.value_or(false))
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::poll() {
    if (!m_started) {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // SDL has no window here, and so never the focus.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        m_started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }
    if (!*m_started)
        return m_timer.stop();
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    QStringList gone;
    std::erase_if(m_pads, [&](const Pad& pad) {
        if (SDL_GameControllerGetAttached(m_devices.at(pad.id)->controller.get()) == SDL_TRUE)
            return false;
        gone << pad.name;
        m_devices.erase(pad.id);
        return true;
    });
    for (const QString& name : gone)
        emit unplugged(name);
    lookForArrivals();
    std::vector<int> keys;
    for (Pad& pad : m_pads)
        read(pad, keys);
    if (const int pace = m_pads.empty() ? searchingMilliseconds : readingMilliseconds; pace != m_timer.interval())
        m_timer.setInterval(pace);
    for (const int key : keys)
        emit pressed(key);
}

void Gamepads::lookForArrivals() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        const int id = SDL_JoystickGetDeviceInstanceID(index);
        SDL_GameController* opened = m_devices.contains(id) || SDL_IsGameController(index) == SDL_FALSE
                                         ? nullptr
                                         : SDL_GameControllerOpen(index);
        if (!opened)
            continue;
        m_devices[id] = std::make_unique<Device>(Device{{opened, SDL_GameControllerClose}});
        m_pads.push_back({id, QString::fromUtf8(SDL_GameControllerName(opened))});
        emit plugged(QString(m_pads.back().name));
    }
}

void Gamepads::read(Pad& pad, std::vector<int>& pressed) const {
    SDL_GameController* controller = m_devices.at(pad.id)->controller.get();
    const auto note = [&](int key, bool down) {
        if (!down)
            pad.held.erase(key);
        else if (pad.held.insert(key).second)
            pressed.push_back(key);
    };
    const auto shareOf = [&](int axis) {
        return SDL_GameControllerGetAxis(controller, static_cast<SDL_GameControllerAxis>(axis)) /
               double{SDL_JOYSTICK_AXIS_MAX};
    };
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button)
        note(PadA + button,
             SDL_GameControllerGetButton(controller, static_cast<SDL_GameControllerButton>(button)) != 0);
    for (int way = 0; way < 2 * SDL_CONTROLLER_AXIS_MAX; ++way) {
        const int key = PadStickLeft + way;
        note(key, shareOf(way / 2) * (way % 2 == 0 ? -1 : 1) >= (pad.held.contains(key) ? releasedBelow : pressedFrom));
    }
    const double x = shareOf(SDL_CONTROLLER_AXIS_RIGHTX);
    const double y = shareOf(SDL_CONTROLLER_AXIS_RIGHTY);
    pad.aim = std::hypot(x, y) < releasedBelow ? noAim : angleOf({Fixed::nearest(x * 100), Fixed::nearest(y * 100)});
}

} // namespace fuseyard
