#pragma once

#include "gamecore/world/components/common.h"

namespace fuseyard {

/// What scripts can read of a player's `ScriptControls`. A player gets it with the first of those that is not empty.
/// Clients are sent none of its fields.
struct ScriptInput {
    static constexpr ComponentInfo info{
        .number = 62, .name = "script-input", .presence = Presence::Attachment, .hiddenFromScripts = true};
    static Fields fields();

    int held = 0; ///< This and the next two have the bits of `ScriptControls::buttons`.
    int pressed = 0;
    int released = 0;
    int pointerX = ScriptControls::wholeView / 2;
    int pointerY = ScriptControls::wholeView / 2;
    int viewX = 0;
    int viewY = 0;
    int viewWidth = 0; ///< It is 0 until the player has reported a view.
    int viewHeight = 0;

    bool operator==(const ScriptInput&) const = default;

    /// Takes in the controls of a new tick. They may come from a peer, so they are brought into range.
    void update(const ScriptControls& controls);
    /// The part of the level that the player sees. Until that is reported, it is the usual size around `body`.
    Box view(const Body& body) const;
    /// Where the pointer is in the level.
    Vec pointer(const Body& body) const;
};

} // namespace fuseyard
