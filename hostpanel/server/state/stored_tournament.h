#pragma once

#include "hostpanel/server/tournaments/tournament.h"

/// Writes and reads the file of a tournament. It names an account only by its id, so a deleted one leaves no name.
namespace fuseyard {

QByteArray writeTournament(const Tournament& tournament);
/// The tournament's number is left to the caller.
Result<Tournament> readTournament(const QString& path, const AccountSnapshot& accounts);

} // namespace fuseyard
