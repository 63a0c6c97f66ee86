#pragma once

#include "hostpanel/server/matches/match.h"

namespace fuseyard {

/// Describes a match for the listing and the lobby.
protocol::MatchSummary summaryOf(const Match& match);

} // namespace fuseyard
