#include "hostpanel/server/state/stored_matches.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/server/state/state_yaml.h"

namespace fuseyard {
namespace {

StoredMatch storedMatchIn(const YamlNode& node) {
    node.refuseOthers({"id", "name", "map", "mode", "capacity", "waits-for-host", "cheats", "password", "bots",
                       "strength", "settings"});
    const YamlNode* password = node.find("password");
    const YamlNode* strength = node.find("strength");
    return {.id = node.require("id").integer(1, 1'000'000'000),
            .map = node.require("map").text(),
            .mode = node.wordOr("mode"),
            .setup = {.name = cleanText(node.textOr("name"), MatchSetup::longestName),
                      .capacity = node.integerOr("capacity", 0, limits::players, 0),
                      .waitsForHost = node.flagOr("waits-for-host", false),
                      .settings = matchSettingsIn(node)},
            .cheats = node.flagOr("cheats", false),
            .password = password ? password->secret() : QString(),
            .bots = node.integerOr("bots", 0, limits::players, 0),
            .strength = strength ? static_cast<Strength>(strength->choice(strengthNames)) : Strength::Normal};
}

} // namespace

QByteArray writeStoredMatches(const std::vector<StoredMatch>& matches) {
    QByteArrayList entries;
    for (const StoredMatch& match : matches)
        entries << flowMapping({{"id", QByteArray::number(match.id)},
                                {"name", yamlScalar(match.setup.name)},
                                {"map", yamlScalar(match.map)},
                                {"mode", yamlScalar(match.mode)},
                                {"capacity", QByteArray::number(match.setup.capacity)},
                                {"waits-for-host", yamlFlag(match.setup.waitsForHost)},
                                {"cheats", yamlFlag(match.cheats)},
                                {"password", yamlScalar(match.password)},
                                {"bots", QByteArray::number(match.bots)},
                                {"strength", at(strengthNames, static_cast<int>(match.strength))},
                                {"settings", flowMappingOf(match.setup.settings)}});
    return stateFileOf({{"matches", flowList(entries)}});
}

Result<std::vector<StoredMatch>> readStoredMatches(const QString& path) {
    return catchDiagnostic(path, [&] {
        const YamlNode root = readStateFile(path);
        std::vector<StoredMatch> matches;
        for (const YamlNode& node : root.require("matches").items())
            matches.push_back(storedMatchIn(node));
        return matches;
    });
}

} // namespace fuseyard
