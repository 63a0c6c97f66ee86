#pragma once

#include "gamecore/games/bombeirb/analysis/bomber_bot.h"

namespace fuseyard::bombeirb {

/// Plays a versus match. It collects the upgrades nearby, digs its way to the nearest rival, and bombs them.
class VersusBot final : public BomberBot {
public:
    using BomberBot::BomberBot;

private:
    Tick foresight(const World& world) const override;
    std::optional<Actions> decide(const Situation& situation) override;
    std::optional<Cell> upgradeNearby(const Situation& situation) const;
};

} // namespace fuseyard::bombeirb
