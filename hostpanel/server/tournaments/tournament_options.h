#pragma once

#include "hostpanel/server/matches/match_table.h"
#include "hostpanel/server/tournaments/tournament.h"

/// Turns what a host types into the courses and the options of a tournament.
namespace fuseyard {

/// A map for each of some names that stand for generated maps.
using GeneratedSamples = std::map<QString, HostedMapPtr>;

/// Returns a name that stands for generated maps, without the colon and the mode that may follow it.
QString withoutCourseMode(const QString& text);

/// Each text is the name of an offered map or one of the `samples`, which may be followed by a colon and a mode.
Result<std::vector<Tournament::Course>> coursesFor(const QStringList& maps, const MatchTable& matches,
                                                   const GeneratedSamples& samples = {});

/// `key` is "name", "format", "break", "size", or one of the settings of a match.
Result<> setTournamentOption(Tournament& tournament, const QString& key, const QString& text);

} // namespace fuseyard
