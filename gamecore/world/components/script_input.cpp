#include "gamecore/world/components/script_input.h"

#include "gamecore/base/limits.h"

namespace fuseyard {
namespace {

constexpr int allScriptButtons = (1 << 30) - 1;
constexpr int largestView = static_cast<int>(limits::coordinate);

} // namespace

Fields ScriptInput::fields() {
    using S = ScriptInput;
    static constexpr std::array table{
        field<&S::held>(0, "held").within(0, allScriptButtons).serverOnly(),
        field<&S::pressed>(1, "pressed").within(0, allScriptButtons).serverOnly(),
        field<&S::released>(2, "released").within(0, allScriptButtons).serverOnly(),
        field<&S::pointerX>(3, "pointer-x").within(0, ScriptControls::wholeView).serverOnly(),
        field<&S::pointerY>(4, "pointer-y").within(0, ScriptControls::wholeView).serverOnly(),
        field<&S::viewX>(5, "view-x").within(0, largestView).serverOnly(),
        field<&S::viewY>(6, "view-y").within(0, largestView).serverOnly(),
        field<&S::viewWidth>(7, "view-width").within(0, largestView).serverOnly(),
        field<&S::viewHeight>(8, "view-height").within(0, largestView).serverOnly(),
    };
    return table;
}

void ScriptInput::update(const ScriptControls& controls) {
    const int buttons = controls.buttons & allScriptButtons;
    pressed = buttons & ~held;
    released = held & ~buttons;
    held = buttons;
    if (controls.viewWidth <= 0 || controls.viewHeight <= 0)
        return;
    pointerX = std::clamp(controls.pointerX, 0, ScriptControls::wholeView);
    pointerY = std::clamp(controls.pointerY, 0, ScriptControls::wholeView);
    viewX = std::clamp(controls.viewX, 0, largestView);
    viewY = std::clamp(controls.viewY, 0, largestView);
    viewWidth = std::min(controls.viewWidth, largestView);
    viewHeight = std::min(controls.viewHeight, largestView);
}

Box ScriptInput::view(const Body& body) const {
    const bool isReported = viewWidth > 0 && viewHeight > 0;
    const Vec centre = isReported ? Vec{Fixed::units(viewX), Fixed::units(viewY)} : body.box().centre();
    const GridSize size = isReported ? GridSize{viewWidth, viewHeight} : ScriptControls::defaultView;
    const Fixed width = Fixed::units(size.width);
    const Fixed height = Fixed::units(size.height);
    return {centre.x - width / 2, centre.y - height / 2, width, height};
}

Vec ScriptInput::pointer(const Body& body) const {
    const Box seen = view(body);
    return {seen.x + seen.width.scaled(pointerX, ScriptControls::wholeView),
            seen.y + seen.height.scaled(pointerY, ScriptControls::wholeView)};
}

} // namespace fuseyard
