#include "hostpanel/server/server_config.h"

#include "gamecore/formats/files.h"
#include "gamecore/formats/yaml.h"
#include "hostpanel/server/offer.h"

namespace fuseyard {

Result<ServerConfig> readServerConfig(const QString& path) {
    return reading(path, [&] {
        const YamlNode root = parseYaml(valueOrRefuse(readFile(path)));
        if (const YamlNode* format = root.find("format"); format && format->integer(1, 1'000'000) > 1)
            format->refuse(phrase("the file has a newer format than this program reads"));
        for (const YamlNode* other : root.others({"format", "allow-cheats", "most-matches", "settings"}))
            other->refuse(phrase("the key \"%1\" is unknown here", excerpt(other->name)));
        ServerConfig config;
        config.allowCheats = root.flagOr("allow-cheats", config.allowCheats);
        if (const YamlNode* most = root.find("most-matches"))
            config.mostMatches = most->integer(1, 1000);
        const YamlNode* settings = root.find("settings");
        for (const YamlNode& setting : settings ? settings->entries() : std::span<const YamlNode>()) {
            if (const auto checked = checkHostSetting(setting.name, setting.text()); !checked)
                setting.refuse(checked.error().cause, checked.error().remedy);
            config.settings[setting.name] = setting.text();
        }
        return config;
    });
}

} // namespace fuseyard
