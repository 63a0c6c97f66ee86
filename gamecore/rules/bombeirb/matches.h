#pragma once

#include "gamecore/rules/bombeirb/board.h"

/// How the two modes begin and end.
namespace fuseyard::bombeirb {

bool isCampaign(const Content& content);
int firstLevelOf(const Content& content);
/// Where the next player to enter a level stands.
Cell startOn(Turn& turn, int level);
void populate(Turn& turn);
void admit(Turn& turn, Entity& player);
/// Ends a lost campaign, or a round or match of versus.
void judge(Turn& turn);

} // namespace fuseyard::bombeirb
