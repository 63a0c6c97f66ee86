#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/server.h"

namespace fuseyard {
namespace {

QJsonObject describeMap(const LibraryMap& map) {
    constexpr std::array sourceNames{"built-in", "folder", "upload"};
    constexpr qsizetype mostProblems = 50;
    const protocol::OfferedMap listing =
        map.offer ? map.offer->listing : protocol::OfferedMap{{}, map.name, map.name, {}, {}};
    QJsonArray problems;
    for (const LibraryMap::Problem& problem : map.problems)
        if (problems.size() < mostProblems)
            problems << QJsonObject{{"severity", problem.error ? "error" : "warning"}, {"message", problem.message}};
    return {{"name", map.name},
            {"title", listing.title},
            {"hash", QString(listing.hash.toHex())},
            {"size", listing.size},
            {"game", listing.game},
            {"mode", listing.mode},
            {"modes", QJsonArray::fromStringList({listing.modes.begin(), listing.modes.end()})},
            {"source", at(sourceNames, map.source)},
            {"offered", map.offered},
            {"problems", problems}};
}

void tellMaps(const Request& request) {
    request.answerWith([maps = request.server().maps()] {
        QJsonArray described;
        for (const LibraryMap& map : maps)
            described << describeMap(map);
        return QJsonObject{{"maps", described}};
    });
}

void sendMap(const Request& request) {
    const QByteArray hash = QByteArray::fromHex(request.text("hash").toLatin1());
    HostedMapPtr found;
    for (const LibraryMap& map : request.server().maps())
        found = map.offer && map.offer->listing.hash == hash ? map.offer : found;
    for (const auto& [id, match] : request.server().matches().matches())
        found = match.offer()->listing.hash == hash ? match.offer() : found;
    if (!found)
        refuseRequest(phrase("the server no longer has this map"));
    request.answerWithPart(found->file.mid(request.numberOr("offset", 0, limits::fileBytes, 0), protocol::mapPartSize),
                           found->file.size());
}

void receiveMap(const Request& request) {
    using enum MapLibrary::Offering;
    const QString name = request.text("name");
    const QString offer = request.textOr("offer", "no");
    const auto offering = offer == "as-before" ? AsBefore : request.flag("offer") ? UnlessFaulty : Withhold;
    const qint64 size = request.number("size", 1, limits::fileBytes);
    const qint64 offset = request.numberOr("offset", 0, size, 0);
    QByteArray& upload = request.caller().upload;
    if (offset == 0)
        upload.clear();
    if (offset != upload.size() || request.payload().size() > size - offset)
        refuseRequest(phrase("the parts of the map came out of order"));
    upload += request.payload();
    if (upload.size() < size)
        return request.auditedAs({}).answer();
    request.server().changeLibrary(
        [name, offering, file = std::exchange(upload, {})](MapLibrary& library) {
            return library.add(name, file, offering);
        },
        [request, name](const Result<>& added) {
            const auto& maps = request.server().maps();
            const auto map = std::ranges::find(maps, name, &LibraryMap::name);
            request.answering()(added.map([&] { return map != maps.end() ? describeMap(*map) : QJsonObject(); }));
        });
}

template <bool Offered>
void setOffered(const Request& request) {
    request.server().changeLibrary(
        [name = request.text("map")](MapLibrary& library) { return library.setOffered(name, Offered); },
        request.acknowledging());
}

void moveMap(const Request& request) {
    const int place = static_cast<int>(request.number("place", 1, 1'000'000)) - 1;
    request.server().changeLibrary(
        [name = request.text("map"), place](MapLibrary& library) { return library.move(name, place); },
        request.acknowledging());
}

void removeMap(const Request& request) {
    request.server().changeLibrary([name = request.text("map")](MapLibrary& library) { return library.remove(name); },
                                   request.acknowledging());
}

using enum ServerCommand::Kind;

constexpr std::array libraryTable{
    ServerCommand{"maps", Role::Moderator, Query, "",
                  "The library, with each map's problems, in the order of the rotation", tellMaps},
    ServerCommand{"map", Role::Moderator, Query, "hash", nullptr, sendMap},
    ServerCommand{"add-map", Role::Administrator, AuditEntry, "name [offer]",
                  "Upload the map at that path; with yes, offer it unless it has errors", receiveMap},
    ServerCommand{"offer", Role::Administrator, AuditEntry, "map", "Put a map into the rotation", setOffered<true>},
    ServerCommand{"withhold", Role::Administrator, AuditEntry, "map", "Take it out", setOffered<false>},
    ServerCommand{"move-map", Role::Administrator, AuditEntry, "map place", "Give it another place, from 1", moveMap},
    ServerCommand{"remove-map", Role::Administrator, AuditEntry, "map", "Delete an uploaded map", removeMap},
};

} // namespace

std::span<const ServerCommand> libraryCommands() {
    return libraryTable;
}

} // namespace fuseyard
