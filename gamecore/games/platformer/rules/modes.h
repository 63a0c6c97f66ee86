#pragma once

#include "gamecore/rules/mode.h"

namespace fuseyard::platformer {

/// What the platformer's rules and its analysis ask of a mode, beyond what the engine asks.
class PlatformerMode : public Mode {
public:
    using Mode::Mode;

    /// Whether players make for a goal. Otherwise the map's goals and checkpoints are left out of play.
    virtual bool usesGoals() const = 0;

    /// Ends the match once every player has reached a goal. In a mode without goals, a script may have added one.
    void advance(TickContext& context) const override;
};

const PlatformerMode& deathmatchMode();
const PlatformerMode& raceMode();

/// `content` must be a platformer's.
const PlatformerMode& modeOf(const Content& content);

} // namespace fuseyard::platformer
