#pragma once

namespace fuseyard {

/// What can be pressed on a gamepad, numbered past every Qt::Key so that it is bound and stored as a key is.
/// The buttons are in SDL's order, and each axis has a key for either way.
enum PadKey : int {
    PadA = 0x0400'0000,
    PadB,
    PadX,
    PadY,
    PadBack,
    PadGuide,
    PadStart,
    PadLeftStick,
    PadRightStick,
    PadLeftShoulder,
    PadRightShoulder,
    PadUp,
    PadDown,
    PadLeft,
    PadRight,
    PadStickLeft = PadA + 32,
    PadStickRight,
    PadStickUp,
    PadStickDown,
    PadAimLeft,
    PadAimRight,
    PadAimUp,
    PadAimDown,
    PadLeftTrigger = PadAimDown + 2,
    PadRightTrigger = PadLeftTrigger + 2
};

constexpr bool isPadKey(int key) {
    return key >= PadA && key <= PadRightTrigger;
}

} // namespace fuseyard
