#pragma once

#include "hostpanel/server/matches/match_table.h"
#include "hostpanel/server/tournaments/tournament.h"

/// Turns what a host types into the courses and the options of a tournament.
namespace fuseyard {

/// Each text is the name of an offered map, which may be followed by a colon and a mode.
Result<std::vector<Tournament::Course>> coursesFor(const QStringList& maps, const MatchTable& matches);

/// `key` is "name", "format", "break", "size", or one of the settings of a match.
Result<> setTournamentOption(Tournament& tournament, const QString& key, const QString& text);

} // namespace fuseyard
