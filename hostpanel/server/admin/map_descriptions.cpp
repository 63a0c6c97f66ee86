#include "hostpanel/server/admin/map_descriptions.h"

#include "gamecore/base/indexing.h"
#include "gamecore/generation/generator.h"
#include "gamecore/protocol/map_names.h"
#include "gamecore/rules/game.h"
#include "hostpanel/server/library/generated_names.h"

namespace fuseyard {

QJsonObject describeMap(const LibraryMap& map) {
    constexpr std::array sourceNames{"built-in", "folder", "upload", "generated"};
    constexpr qsizetype maxProblems = 50;
    const protocol::OfferedMap listing =
        map.hostedMap ? map.hostedMap->listing : protocol::OfferedMap{{}, map.name, map.name, {}, {}};
    const bool isGenerated = map.source == LibraryMap::Generated;
    QJsonArray problems;
    for (const LibraryMap::Problem& problem : map.problems)
        if (problems.size() < maxProblems)
            problems << QJsonObject{{"severity", problem.error ? "error" : "warning"}, {"message", problem.message}};
    return {{"name", map.name},
            {"title", isGenerated ? titleOfGeneratedName(map.name) : listing.title},
            {"hash", QString(listing.hash.toHex())},
            {"size", listing.size},
            {"game", listing.game},
            {"mode", listing.mode},
            {"modes", QJsonArray::fromStringList({listing.modes.begin(), listing.modes.end()})},
            {"source", at(sourceNames, map.source)},
            {"author", protocol::authorOfMap(map.name)},
            {"offered", map.offered},
            {"checking", map.awaitsValidation || (!map.hostedMap && !map.isUnreadable())},
            {"problems", problems}};
}

QJsonArray describeMaps(const std::vector<LibraryMap>& maps) {
    QJsonArray described;
    for (const LibraryMap& map : maps)
        described << describeMap(map);
    return described;
}

QJsonArray describeGenerators() {
    QJsonArray described;
    for (const Game* game : allGames())
        for (const QString& mode : generation::generatedModes(game->name()))
            described << QJsonObject{{"name", generatedNameFor(mode)}, {"game", game->name()}, {"mode", mode}};
    return described;
}

} // namespace fuseyard
