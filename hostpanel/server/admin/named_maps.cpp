#include "hostpanel/server/admin/named_maps.h"

#include "hostpanel/server/hosting/library_service.h"

namespace fuseyard {

void withGeneratedMaps(const Request& request, QStringList names, CommandWithMaps command,
                       const GeneratedSamples& found) {
    LibraryService& library = request.services().library;
    names.removeIf([&](const QString& name) { return found.contains(name) || !library.generates(name); });
    if (names.isEmpty()) {
        request.runOrRefuse([&] { command(request, found); });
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

void whenMapIsGenerated(const Request& request, void (*command)(const Request&)) {
    request.services().library.generated().whenReady(
        request.textOr("map"), [request, command] { request.runOrRefuse([&] { command(request); }); });
}

} // namespace fuseyard
