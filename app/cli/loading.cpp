#include "app/cli/loading.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/import_choices.h"
#include "gamecore/formats/nearby_files.h"
#include "gamecore/map/assets.h"
#include "gamecore/script/lint.h"
#include "hostpanel/server/operations/server_config.h"

#include <QFileInfo>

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

/// It takes the place of the map's own script, and finds its files in its own folder first.
Result<> applyScript(const QString& path, OpenedMap& opened) {
    const ReadLog log;
    const auto source = readFile(path);
    if (!source)
        return failure(source.error());
    if (source->size() > limits::scriptBytes)
        return failure({phrase("is larger than the limit of %1 KiB", limits::scriptBytes >> 10), {}, path});
    Map& map = opened.map;
    const QFileInfo file(path);
    const QString name = file.completeBaseName().replace(u',', u'_').trimmed().leftJustified(1, u'_');
    map.files[name + ".lua"] = *source;
    map.properties[reserved::scripts] = name + ".lua";
    const Map alone{.name = {}, .game = map.game, .properties = map.properties, .files = map.files};
    map.files.merge(readNearbyFiles(alone, file.absolutePath(), opened.warnings));
    map.nearby = readNearbyFiles(map, opened.folder, opened.warnings);
    opened.sources += log.paths();
    const script::Scripts scripts(map);
    const auto shapes = scripts.schemas();
    // What keeps it from loading is told when it is to run.
    if (const auto shape = shapes.find(name); shape != shapes.end() && !shape->second.fault)
        for (const script::Finding& finding : lint(shape->second, scripts.sources()))
            opened.warnings.push_back(finding.said);
    return {};
}

Result<OpenedMap> openAsGiven(const Arguments& arguments) {
    auto opened = openMap(arguments.path, openOptionsOf(arguments));
    if (!opened)
        return opened;
    if (const auto applied = applyImportOptions(arguments, opened->map); !applied)
        return failure(applied.error().inFile(arguments.path));
    if (const auto applied = arguments.script.isEmpty() ? Result<>() : applyScript(arguments.script, *opened); !applied)
        return failure(applied.error());
    warn(opened->repairs);
    warn(opened->warnings);
    return opened;
}

} // namespace

OpenOptions openOptionsOf(const Arguments& arguments) {
    return {arguments.dialect.toLower(),
            arguments.doors.toLower(),
            arguments.campaign,
            arguments.repair,
            progressOnTerminal(phrase("reading")),
            {arguments.allowedFolders.begin(), arguments.allowedFolders.end()}};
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
