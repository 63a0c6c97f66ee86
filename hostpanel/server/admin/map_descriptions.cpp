#include "hostpanel/server/admin/map_descriptions.h"

#include "gamecore/base/indexing.h"
#include "gamecore/protocol/map_names.h"

namespace fuseyard {

QJsonObject describeMap(const LibraryMap& map) {
    constexpr std::array sourceNames{"built-in", "folder", "upload"};
    constexpr qsizetype maxProblems = 50;
    const protocol::OfferedMap listing =
        map.hostedMap ? map.hostedMap->listing : protocol::OfferedMap{{}, map.name, map.name, {}, {}};
    QJsonArray problems;
    for (const LibraryMap::Problem& problem : map.problems)
        if (problems.size() < maxProblems)
            problems << QJsonObject{{"severity", problem.error ? "error" : "warning"}, {"message", problem.message}};
    return {{"name", map.name},
            {"title", listing.title},
            {"hash", QString(listing.hash.toHex())},
            {"size", listing.size},
            {"game", listing.game},
            {"mode", listing.mode},
            {"modes", QJsonArray::fromStringList({listing.modes.begin(), listing.modes.end()})},
            {"source", at(sourceNames, map.source)},
            {"author", protocol::authorOfMap(map.name)},
            {"offered", map.offered},
            {"checking", map.awaitsValidation},
            {"problems", problems}};
}

QJsonArray describeMaps(const std::vector<LibraryMap>& maps) {
    QJsonArray described;
    for (const LibraryMap& map : maps)
        described << describeMap(map);
    return described;
}

} // namespace fuseyard
