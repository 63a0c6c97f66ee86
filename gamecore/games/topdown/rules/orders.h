#pragma once

#include "gamecore/games/topdown/rules/projectiles.h"

/// Laying traps and raising skills. The orders are "needle" and "ice", at a cell, and "raise-SKILL".
namespace fuseyard::topdown {

/// Empty for an order that may be carried out.
QString objectionTo(const Content& content, const World& world, const Entity& player, const OrderCommand& order);
void obey(TickContext& context, Entity& player, const OrderCommand& order);

void springNeedles(TickContext& context, const Targets& targets);

} // namespace fuseyard::topdown
