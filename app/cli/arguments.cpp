#include "app/cli/arguments.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/import_choices.h"
#include "hostpanel/server/server_config.h"
#include <QStandardPaths>
#include <set>

namespace fuseyard::cli {

namespace {

Result<> applyImportOptions(const Arguments& arguments, Map& map) {
    const auto prefabs = builtin::prefabs(map.game).value_or(std::vector<Prefab>());
    ImportChoices choices;
    std::set<QString> kinds;
    for (const Level& level : map.levels) {
        for (const Layer& layer : arguments.solid.empty() ? std::vector<Layer>() : level.layers)
            choices.solid[layer.name] = false;
        for (const Object& object : arguments.prefabs.empty() ? std::vector<Object>() : *level.objects)
            kinds.insert(kindOf(object.figure));
    }
    for (const QString& name : arguments.solid) {
        if (!choices.solid.contains(name))
            return failure(phrase("--solid: the map has no layer \"%1\"", excerpt(name)));
        choices.solid[name] = true;
    }
    for (const QString& pair : arguments.prefabs) {
        const QString kind = pair.section(u'=', 0, -2);
        const QString prefab = pair.section(u'=', -1);
        if (!kinds.contains(kind) || (!prefab.isEmpty() && !findNamed(prefabs, prefab)))
            return failure(
                phrase("--prefab needs a type of the map's objects and a prefab, not \"%1\"", excerpt(pair)));
        choices.prefabs[kind] = prefab;
    }
    if (!choices.solid.empty() || !choices.prefabs.empty())
        applyChoices(map, choices, prefabs);
    return {};
}

Result<OpenedMap> openAsGiven(const Arguments& arguments) {
    auto opened = openMap(arguments.path, openOptionsOf(arguments));
    if (!opened)
        return opened;
    if (const auto applied = applyImportOptions(arguments, opened->map); !applied)
        return failure(applied.error().inFile(arguments.path));
    warn(opened->repairs);
    warn(opened->warnings);
    return opened;
}

} // namespace

QString dataFolderOf(const Arguments& arguments) {
    return arguments.data.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/server"
                                    : arguments.data;
}

OpenOptions openOptionsOf(const Arguments& arguments) {
    return {arguments.dialect.toLower(), arguments.doors.toLower(), arguments.campaign, arguments.repair,
            progressOnTerminal(phrase("reading"))};
}

Result<PlayOptions> playOptionsOf(const Arguments& arguments) {
    PlayOptions options{arguments.mode.toLower(), {}, arguments.peaceful};
    if (!arguments.config.isEmpty() && arguments.verb != Verb::Serve) {
        Warnings warnings;
        const auto config = readServerConfig(arguments.config, warnings);
        if (!config)
            return failure(config.error());
        warn(warnings);
        options.settings = config->settings;
    }
    for (const QString& setting : arguments.settings) {
        if (!setting.contains(u'='))
            return failure(phrase("--set needs KEY=VALUE, not \"%1\"", excerpt(setting)));
        options.settings[setting.section(u'=', 0, 0).trimmed()] = setting.section(u'=', 1).trimmed();
    }
    return options;
}

Result<OpenedMap> openWithOptions(const Arguments& arguments) {
    // A map whose own settings are wrong must still open, to be mended.
    if (arguments.mode.isEmpty() && arguments.settings.empty() && arguments.config.isEmpty())
        return openAsGiven(arguments);
    return load(arguments).map([](Loaded&& loaded) {
        const PlayOptions& options = loaded.content->options;
        if (!options.mode.isEmpty())
            loaded.opened.map.mode = options.mode;
        for (const auto& [key, value] : options.settings)
            loaded.opened.map.settings[key] = value;
        return std::move(loaded.opened);
    });
}

Result<Loaded> load(const Arguments& arguments) {
    const auto options = playOptionsOf(arguments);
    if (!options)
        return failure(options.error());
    const auto opened = openAsGiven(arguments);
    if (!opened)
        return failure(opened.error());
    const auto content = buildContent(opened->map, *options);
    if (!content)
        return failure(content.error().inFile(arguments.path));
    for (const Diagnostic& warning : (*content)->warnings)
        warn({warning.inFile(arguments.path)});
    return Loaded{*opened, *content};
}

} // namespace fuseyard::cli
