#include "hostpanel/server/server_config.h"

#include "gamecore/formats/classic/config.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/yaml.h"
#include "hostpanel/server/names.h"
#include "hostpanel/server/offer.h"
#include <QFileInfo>

namespace fuseyard {

namespace {

void addSetting(ServerConfig& config, const QString& key, const QString& value, int line) {
    if (const auto checked = checkHostSetting(key, value); !checked)
        refuseLine(line, checked.error().cause, checked.error().remedy);
    config.settings[key] = value;
}

} // namespace

Result<ServerConfig> readServerConfig(const QString& path, Warnings& warnings) {
    return reading(path, [&] {
        const YamlNode root = parseYaml(valueOrRefuse(readFile(path)));
        ServerConfig config;
        if (classic::isConfig(root)) {
            Warnings own;
            for (const auto& [key, value, line] : classic::readConfig(root, own))
                addSetting(config, key, value, line);
            for (const Diagnostic& warning : own)
                warnings.push_back(warning.inFile(path));
            return config;
        }
        if (const YamlNode* format = root.find("format"); format && format->integer(1, 1'000'000) > 1)
            format->refuse(phrase("the file has a newer format than this program reads"));
        root.refuseOthers({"format", "name", "password", "allow-cheats", "most-matches", "most-players",
                           "most-per-address", "exempt-loopback", "snapshots-per-second", "search-port", "tls",
                           "certificate", "private-key", "settings"});
        const auto fileOf = [&](const char* key) {
            return root.find(key) ? resolvePath(QFileInfo(path).absolutePath(), root.textOr(key)) : QString();
        };
        config.name = cleanText(root.textOr("name", config.name), 60);
        config.password = root.textOr("password");
        config.mostPlayers = root.integerOr("most-players", 1, 20'000, config.mostPlayers);
        config.mostPerAddress = root.integerOr("most-per-address", 1, 20'000, config.mostPerAddress);
        config.exemptLoopback = root.flagOr("exempt-loopback", config.exemptLoopback);
        config.snapshotsPerSecond =
            root.integerOr("snapshots-per-second", 10, ticksPerSecond, config.snapshotsPerSecond);
        config.searchPort = static_cast<quint16>(root.integerOr("search-port", 0, 65535, config.searchPort));
        config.tls = root.flagOr("tls", config.tls);
        config.certificate = fileOf("certificate");
        config.privateKey = fileOf("private-key");
        if (config.certificate.isEmpty() && !config.privateKey.isEmpty())
            root.require("private-key").refuse(phrase("\"private-key\" needs a \"certificate\""));
        config.allowCheats = root.flagOr("allow-cheats", config.allowCheats);
        if (const YamlNode* most = root.find("most-matches"))
            config.mostMatches = most->integer(1, 1000);
        const YamlNode* settings = root.find("settings");
        for (const YamlNode& setting : settings ? settings->entries() : std::span<const YamlNode>())
            addSetting(config, setting.name, setting.text(), setting.line);
        return config;
    });
}

} // namespace fuseyard
