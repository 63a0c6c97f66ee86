#include "hostpanel/server/admin/named_maps.h"

#include "hostpanel/server/hosting/library_service.h"

namespace fuseyard {

void withGeneratedMaps(const Request& request, QStringList names, CommandWithMaps command,
                       const GeneratedSamples& found) {
    LibraryService& library = request.services().library;
    names.removeIf([&](const QString& name) { return found.contains(name) || !library.generates(name); });
    if (names.isEmpty()) {
        try {
            command(request, found);
        } catch (const DiagnosticError& error) {
            request.refuse(error.diagnostic);
        }
        return;
    }
    library.generated().obtain(names.first(), [=](const Result<HostedMapPtr>& map) {
        if (!map) {
            request.refuse(map.error());
            return;
        }
        GeneratedSamples more = found;
        more[names.first()] = *map;
        withGeneratedMaps(request, names, command, more);
    });
}

} // namespace fuseyard
