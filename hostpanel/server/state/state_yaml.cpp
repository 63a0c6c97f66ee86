#include "hostpanel/server/state/state_yaml.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/storage/files.h"
#include "hostpanel/server/matches/match_settings.h"

namespace fuseyard {

YamlNode readStateFile(const QString& path) {
    YamlNode root = parseYaml(valueOrThrow(readPlainFile(path)));
    if (root.require("format").integer(1, 1'000'000) > 1)
        root.require("format").refuse(phrase("the file has a newer format than this program reads"));
    return root;
}

Properties matchSettingsIn(const YamlNode& owner) {
    Properties settings;
    for (const auto& [name, text] : owner.propertiesOf("settings"))
        if (const Result<> set = setMatchSetting(settings, name, text); !set)
            owner.require("settings").refuse(set.error().cause);
    return settings;
}

QByteArray flowMapping(const std::vector<std::pair<QByteArray, QByteArray>>& entries) {
    QByteArrayList parts;
    for (const auto& [key, value] : entries)
        parts << key + ": " + value;
    return '{' + parts.join(", ") + '}';
}

QByteArray flowMappingOf(const Properties& properties) {
    std::vector<std::pair<QByteArray, QByteArray>> entries;
    for (const auto& [key, value] : properties)
        entries.emplace_back(yamlScalar(key), yamlScalar(value));
    return flowMapping(entries);
}

QByteArray flowList(const QByteArrayList& items) {
    return items.isEmpty() ? QByteArray("[]") : "[\n  " + items.join(",\n  ") + "\n]";
}

QByteArray stateFileOf(std::vector<std::pair<QByteArray, QByteArray>> entries) {
    entries.insert(entries.begin(), {"format", "1"});
    return flowMapping(entries) + '\n';
}

} // namespace fuseyard
