#include "app/cli/commands.h"
#include "app/cli/loading.h"
#include "app/cli/output_checks.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/rules/report.h"

#include <QJsonArray>

namespace fuseyard::cli {
namespace {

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
        print(phrase("level %1 (%2): %3", index, level["name"].toString(), parts.join(", ")));
        ++index;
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
    auto map = builtin::starterMap(arguments.game.toLower());
    if (!map)
        return reportError(map.error());
    if (const Result<> isNew = checkIsNew(arguments.output); !isNew)
        return reportError(isNew.error());
    map->name = mapNameOf(arguments.output);
    return exitStatusOf(saveMap(*map, arguments.output));
}

ExitStatus runInfo(const Arguments& arguments) {
    const auto loaded = loadMap(arguments);
    if (!loaded)
        return reportError(loaded.error());
    QJsonObject report = describeMap(*loaded->content);
    if (!arguments.json)
        printSummary(report);
    if (arguments.listSettings) {
        QJsonObject settings;
        for (const PropertyValue& value : settingsOf(*loaded->content)) {
            const QString text = value.info->format(value.raw);
            settings[value.name] = text;
            if (!arguments.json)
                print((value.name + '=' + text).leftJustified(42) + "# " + translated(value.info->description));
        }
        report["settings"] = settings;
    }
    if (arguments.json)
        print(report);
    return Success;
}

} // namespace fuseyard::cli
