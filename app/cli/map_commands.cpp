#include "app/cli/commands.h"
#include "app/cli/loading.h"
#include "app/cli/outputs.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/native.h"
#include "gamecore/rules/report.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/level_scene.h"

#include <QBuffer>
#include <QFileInfo>
#include <QJsonArray>

namespace fuseyard::cli {
namespace {

ExitStatus statusOf(const Result<>& result) {
    return result ? Success : refuse(result.error());
}

void printSummary(const QJsonObject& report) {
    print(phrase("%1: %2, %3", report["name"].toString(), report["game"].toString(), report["mode"].toString()));
    if (report.contains("dialect"))
        print(phrase("dialect: %1", report["dialect"].toString()));
    int index = 0;
    for (const QJsonValueConstRef entry : report["levels"].toArray()) {
        const QJsonObject level = entry.toObject();
        const QJsonObject counts = level["counts"].toObject();
        QStringList parts{phrase("%1 x %2 cells", level["width"].toInt(), level["height"].toInt())};
        for (const QString& kind : counts.keys())
            if (counts[kind].toInt() > 0)
                parts << QString::number(counts[kind].toInt()) + ' ' + kind;
        print(phrase("level %1 (%2): %3", index++, level["name"].toString(), parts.join(", ")));
    }
}

std::vector<PropertyValue> settingsOf(const Content& content) {
    std::vector<PropertyValue> values = content.settings.list();
    std::erase_if(values, [&](const PropertyValue& value) {
        return !value.name.startsWith("match.") && !value.name.startsWith(content.map.game + '.');
    });
    for (const Archetype& archetype : *content.catalogue)
        for (const PropertyValue& property : archetype.entity.properties())
            values.push_back({archetype.name + '.' + property.name, property.info, property.raw});
    return values;
}

} // namespace

ExitStatus runNew(const Arguments& arguments) {
    return statusOf(builtin::starterMap(arguments.game.toLower()).and_then([&](Map&& map) -> Result<> {
        if (QFileInfo(arguments.output).size() > 0)
            return failure(
                {phrase("exists already"), phrase("Choose another name, or remove it first"), arguments.output});
        map.name = mapNameOf(arguments.output);
        return saveMap(map, arguments.output);
    }));
}

ExitStatus runInfo(const Arguments& arguments) {
    const auto loaded = load(arguments);
    if (!loaded)
        return refuse(loaded.error());
    QJsonObject report = describeMap(*loaded->content);
    QJsonObject settings;
    if (!arguments.json)
        printSummary(report);
    for (const PropertyValue& value :
         arguments.listSettings ? settingsOf(*loaded->content) : std::vector<PropertyValue>()) {
        settings[value.name] = value.info->format(value.raw);
        if (!arguments.json)
            print((value.name + '=' + value.info->format(value.raw)).leftJustified(42) + "# " +
                  translated(value.info->description));
    }
    if (arguments.listSettings)
        report["settings"] = settings;
    if (arguments.json)
        print(report);
    return Success;
}

ExitStatus runRender(const Arguments& arguments) {
    return statusOf(load(arguments).and_then([&](const Loaded& loaded) -> Result<> {
        if (Result<> harmless = checkOutput(arguments.output, arguments, loaded.opened); !harmless)
            return harmless;
        const Map& map = loaded.opened.map;
        if (!hasIndex(map.levels, arguments.level))
            return failure(
                {phrase("there is no level %1: the map has levels 0 to %2", arguments.level, countOf(map.levels) - 1),
                 {},
                 arguments.path});
        // 32 pixels a tile, or fewer where the picture would pass 8192 a side.
        const GridSize size = at(map.levels, arguments.level).size;
        const int tilePixels = std::min(unitsPerTile, 8192 / std::max(size.width, size.height));
        SpriteCache sprites;
        QBuffer png;
        renderLevel(sprites, map, arguments.level, toRect(size), static_cast<double>(tilePixels) / unitsPerTile)
            .save(&png, "PNG");
        return writeFile(arguments.output, png.data());
    }));
}

} // namespace fuseyard::cli
