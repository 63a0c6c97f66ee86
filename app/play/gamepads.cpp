#include "app/play/gamepads.h"

#include <SDL.h>

#include <cmath>

namespace fuseyard {
namespace {

constexpr int idlePollMilliseconds = 500;
constexpr int activePollMilliseconds = 16;
/// Fractions of an axis's range. The gap between them keeps a stick that rests near a threshold from chattering.
constexpr double pressThreshold = 0.5;
constexpr double releaseThreshold = 0.4;

static_assert(PadRight - PadA == SDL_CONTROLLER_BUTTON_DPAD_RIGHT && SDL_CONTROLLER_BUTTON_MAX <= PadStickLeft - PadA);
static_assert(PadRightTrigger - PadStickLeft == 2 * SDL_CONTROLLER_AXIS_TRIGGERRIGHT + 1);

} // namespace

/// Owns SDL's handle of one controller.
struct Gamepads::Device {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller;
};

// SDL is started by the first poll, because looking for devices would delay the window.
Gamepads::Gamepads(QObject* parent) : QObject(parent) {
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
    m_timer.start(idlePollMilliseconds);
}

Gamepads::~Gamepads() {
    m_devices.clear();
    if (m_started.value_or(false))
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::poll() {
    if (!m_started) {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // SDL has no window of its own here, so it never has the focus.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        m_started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }
    if (!*m_started) {
        m_timer.stop();
        return;
    }
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    QStringList unpluggedNames;
    std::erase_if(m_pads, [&](const Pad& pad) {
        if (SDL_GameControllerGetAttached(m_devices.at(pad.id)->controller.get()) == SDL_TRUE)
            return false;
        unpluggedNames << pad.name;
        m_devices.erase(pad.id);
        return true;
    });
    for (const QString& name : unpluggedNames)
        emit unplugged(name);
    openNewDevices();
    std::vector<int> keys;
    for (Pad& pad : m_pads)
        read(pad, keys);
    const int interval = m_pads.empty() ? idlePollMilliseconds : activePollMilliseconds;
    if (interval != m_timer.interval())
        m_timer.setInterval(interval);
    for (const int key : keys)
        emit pressed(key);
}

void Gamepads::openNewDevices() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        const int id = SDL_JoystickGetDeviceInstanceID(index);
        if (m_devices.contains(id) || SDL_IsGameController(index) == SDL_FALSE)
            continue;
        SDL_GameController* opened = SDL_GameControllerOpen(index);
        if (!opened)
            continue;
        m_devices[id] = std::make_unique<Device>(Device{{opened, SDL_GameControllerClose}});
        m_pads.push_back({id, QString::fromUtf8(SDL_GameControllerName(opened))});
        emit plugged(QString(m_pads.back().name));
    }
}

void Gamepads::read(Pad& pad, std::vector<int>& pressed) const {
    SDL_GameController* controller = m_devices.at(pad.id)->controller.get();
    const auto setKey = [&](int key, bool down) {
        if (!down)
            pad.held.erase(key);
        else if (pad.held.insert(key).second)
            pressed.push_back(key);
    };
    const auto deflectionOf = [&](int axis) {
        return SDL_GameControllerGetAxis(controller, static_cast<SDL_GameControllerAxis>(axis)) /
               double{SDL_JOYSTICK_AXIS_MAX};
    };
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button)
        setKey(PadA + button,
               SDL_GameControllerGetButton(controller, static_cast<SDL_GameControllerButton>(button)) != 0);
    for (int direction = 0; direction < 2 * SDL_CONTROLLER_AXIS_MAX; ++direction) {
        const int key = PadStickLeft + direction;
        const double sign = direction % 2 == 0 ? -1 : 1;
        const double threshold = pad.held.contains(key) ? releaseThreshold : pressThreshold;
        setKey(key, sign * deflectionOf(direction / 2) >= threshold);
    }
    const double x = deflectionOf(SDL_CONTROLLER_AXIS_RIGHTX);
    const double y = deflectionOf(SDL_CONTROLLER_AXIS_RIGHTY);
    pad.aim = std::hypot(x, y) < releaseThreshold ? noAim : angleOf({Fixed::nearest(x * 100), Fixed::nearest(y * 100)});
}

} // namespace fuseyard
