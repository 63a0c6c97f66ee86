#pragma once

namespace fuseyard {

/// The buttons and stick directions of a gamepad. They are numbered above every Qt::Key, so they can be bound and
/// stored like keys. The buttons are in SDL's order, and each axis has one key for each direction.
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
