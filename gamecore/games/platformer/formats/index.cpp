#include "gamecore/games/platformer/formats/index.h"

#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/yaml/yaml.h"

#include <set>

namespace fuseyard::classic {

Result<MapIndex> openIndex(const QString& path) {
    return catchDiagnostic(path, [&] {
        constexpr int lastId = 0xffff;
        const YamlNode root = parseYaml(valueOrThrow(readPlainFile(path)));
        std::set<int> listed;
        for (const YamlNode& entry : root.require("map_list").items())
            listed.insert(entry.require("id").integer(1, lastId));
        MapIndex index;
        for (const YamlNode& entry : root.require("maps").entries()) {
            const auto id =
                static_cast<int>(std::clamp<std::int64_t>(parseInteger(entry.name).value_or(0), 0, lastId + 1));
            if (id == 0 || id > lastId)
                entry.refuse(
                    phrase("a map's id must be a whole number from 1 to %1, not \"%2\"", lastId, excerpt(entry.name)));
            const QString name = entry.require("yaml").text().trimmed().replace(u'\\', u'/').section(u'/', -1);
            if (listed.contains(id) && !index.emplace(id, name).second)
                entry.refuse(phrase("another map has the id %1", id));
        }
        return index;
    });
}

} // namespace fuseyard::classic
