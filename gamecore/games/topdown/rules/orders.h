#pragma once

#include "gamecore/games/topdown/rules/projectiles.h"

/// Laying traps and raising skills. The orders are "needle" and "ice", at a cell, and "raise-SKILL".
namespace fuseyard::topdown {

/// Returns why an order is refused, or an empty text if it may be carried out.
QString whyRefused(const Content& content, const World& world, const Entity& player, const OrderCommand& order);
/// Carries out an order that is not refused.
void executeOrder(TickContext& context, Entity& player, const OrderCommand& order);

/// Lets each needle trap that is ready stab the monsters on it.
void triggerNeedles(TickContext& context, const Targets& targets);

} // namespace fuseyard::topdown
