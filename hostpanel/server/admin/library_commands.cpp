#include "gamecore/base/limits.h"
#include "hostpanel/accounts/account_service.h"
#include "hostpanel/accounts/map_tables.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/admin/map_descriptions.h"
#include "hostpanel/server/admin/named_maps.h"
#include "hostpanel/server/hosting/library_service.h"
#include "hostpanel/server/hosting/match_server.h"

namespace fuseyard {
namespace {

void queryMaps(const Request& request) {
    const LibraryService& library = request.services().library;
    request.answerWith([maps = library.maps(), waiting = library.waiting()] {
        return QJsonObject{
            {"maps", describeMaps(maps)}, {"waiting", describeMaps(waiting)}, {"generators", describeGenerators()}};
    });
}

/// Also finds a map that only a match still has.
HostedMapPtr findMapByHash(const Request& request, const protocol::MapHash& hash) {
    const LibraryService& library = request.services().library;
    for (const auto* maps : {&library.maps(), &library.waiting()})
        for (const LibraryMap& map : *maps)
            if (map.hostedMap && map.hostedMap->listing.hash == hash)
                return map.hostedMap;
    for (const auto& [id, match] : request.server().matchTable().all())
        if (match.map()->listing.hash == hash)
            return match.map();
    return nullptr;
}

void sendMap(const Request& request) {
    const HostedMapPtr map = findMapByHash(request, QByteArray::fromHex(request.text("hash").toLatin1()));
    if (!map)
        refuseRequest(phrase("the server no longer has this map"));
    const qint64 offset = request.numberOr("offset", 0, limits::fileBytes, 0);
    request.answerWithPart(map->file.mid(offset, protocol::mapPartSize), map->file.size());
}

MapLibrary::Offering offeringOf(const Request& request) {
    if (request.textOr("offer") == "as-before")
        return MapLibrary::Offering::AsBefore;
    return request.flag("offer") ? MapLibrary::Offering::UnlessFaulty : MapLibrary::Offering::Withhold;
}

/// A map comes in parts, one to a call. Only the last call goes into the audit trail.
void receiveMap(const Request& request) {
    const QString name = request.text("name");
    const MapLibrary::Offering offering = offeringOf(request);
    const std::optional<QByteArray> file = request.receivePart(limits::fileBytes);
    if (!file)
        return;
    request.services().library.change(
        [name, offering, file](MapLibrary& library) { return library.add(name, *file, offering); },
        [request, name](const Result<>& added) {
            const auto& maps = request.services().library.maps();
            const auto map = std::ranges::find(maps, name, &LibraryMap::name);
            request.answering()(added.map([&] { return map != maps.end() ? describeMap(*map) : QJsonObject(); }));
        });
}

template <bool Offered>
void setOffered(const Request& request) {
    request.services().library.change(
        [name = request.text("map")](MapLibrary& library) { return library.setOffered(name, Offered); },
        [request](const Result<>& changed) {
            // Once a generated map is said to be offered, players can choose it.
            if (changed)
                whenMapIsGenerated(request, [](const Request& waiting) { waiting.answer(); });
            else
                request.refuse(changed.error());
        });
}

void moveMap(const Request& request) {
    const int place = static_cast<int>(request.number("place", 1, 1'000'000)) - 1;
    request.services().library.change(
        [name = request.text("map"), place](MapLibrary& library) { return library.move(name, place); },
        request.acknowledging());
}

void removeMap(const Request& request) {
    const QString name = request.text("map");
    const auto forget = [name](AccountStore& store) {
        MapTables(store.database()).forget(name);
        return true;
    };
    request.services().library.change([name](MapLibrary& library) { return library.remove(name); },
                                      [request, forget](const Result<>& removed) {
                                          // The map is gone even if the database cannot forget it.
                                          if (removed)
                                              request.accountService().write(
                                                  forget, [request](const Result<bool>&) { request.answer(); });
                                          else
                                              request.refuse(removed.error());
                                      });
}

} // namespace

std::span<const ServerCommand> libraryCommands() {
    using enum ServerCommand::Kind;
    static constexpr std::array commands{
        ServerCommand{"maps", Role::Moderator, Query, "",
                      "The library, with each map's problems, in the order of the rotation", queryMaps},
        ServerCommand{"map", Role::Moderator, Query, "hash", nullptr, sendMap},
        ServerCommand{"add-map", Role::Administrator, Action, "name [offer]",
                      "Upload the map at that path; with yes, offer it unless it has errors", receiveMap},
        ServerCommand{"offer", Role::Administrator, Action, "map",
                      "Put a map into the rotation, or daily, or generated:MODE[:DIFFICULTY]", setOffered<true>},
        ServerCommand{"withhold", Role::Administrator, Action, "map", "Take a map out of the rotation",
                      setOffered<false>},
        ServerCommand{"move-map", Role::Administrator, Action, "map place",
                      "Move a map to a place in the rotation, counted from 1", moveMap},
        ServerCommand{"remove-map", Role::Administrator, Action, "map",
                      "Delete an uploaded map, or the entry for generated ones", removeMap},
    };
    return commands;
}

} // namespace fuseyard
