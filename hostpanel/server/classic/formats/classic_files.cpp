#include "hostpanel/server/classic/formats/classic_files.h"

#include "gamecore/base/text.h"
#include "gamecore/games/platformer/formats/config.h"
#include "gamecore/games/platformer/formats/index.h"

#include <QFileInfo>

namespace fuseyard {

bool isClassicConfig(const YamlNode& root) {
    return classic::isConfig(root);
}

std::vector<ConfigSetting> readClassicConfig(const YamlNode& root, Warnings& warnings) {
    std::vector<ConfigSetting> settings;
    for (const auto& [key, value, line] : classic::readConfig(root, warnings))
        settings.push_back({key, value, line});
    return settings;
}

bool isClassicMapIndex(const QString& path) {
    return QFileInfo(path).fileName() == QLatin1String(classic::indexName) && classic::openIndex(path);
}

Result<ClassicMapIndex> readClassicMapIndex(const QString& mapsFolder) {
    const QString path = mapsFolder + '/' + classic::indexName;
    if (!QFileInfo::exists(path))
        return failure({phrase("classic clients need this index of their maps, but it does not exist"),
                        phrase("Give --maps the classic game's assets/maps folder"), path});
    return classic::openIndex(path);
}

} // namespace fuseyard
