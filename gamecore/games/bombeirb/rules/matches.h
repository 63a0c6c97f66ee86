#pragma once

#include "gamecore/games/bombeirb/rules/board.h"

/// How the two modes begin and end.
namespace fuseyard::bombeirb {

bool isCampaign(const Content& content);
int firstLevelOf(const Content& content);
/// Where the next player to enter a level stands.
Cell startOn(TickContext& context, int level);
void populate(TickContext& context);
void admit(TickContext& context, Entity& player);
/// Ends a lost campaign, or a round or match of versus.
void judge(TickContext& context);

} // namespace fuseyard::bombeirb
