#pragma once

#include "hostpanel/server/admin/request.h"
#include "hostpanel/server/tournaments/tournament_options.h"

namespace fuseyard {

/// The rest of a command, which may throw DiagnosticError as any command may.
using CommandWithMaps = void (*)(const Request&, const GeneratedSamples&);

/// Gets a map for each of the names that stand for generated maps, and then runs `command`. It does so at once if it
/// need not wait for any. If one cannot be had, it refuses the request.
void withGeneratedMaps(const Request& request, QStringList names, CommandWithMaps command,
                       const GeneratedSamples& found = {});

/// Runs `command` once the library has the map that the request names, if that is being generated, and else at once.
void whenMapIsGenerated(const Request& request, void (*command)(const Request&));

} // namespace fuseyard
