#include "app/cli/loading.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/assets/nearby_files.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/import/import_choices.h"
#include "gamecore/formats/import/import_target.h"
#include "gamecore/formats/sharing.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/implied.h"
#include "gamecore/replay/recording_file.h"
#include "gamecore/script/lint.h"
#include "hostpanel/server/config/config_file.h"

#include <QFileInfo>

#include <set>

namespace fuseyard::cli {

namespace {

/// Applies --game, --solid and --prefab.
Result<> applyImportOptions(const Arguments& arguments, OpenedMap& opened) {
    Map& map = opened.map;
    if (!arguments.game.isEmpty() && arguments.game != map.game) {
        if (!findImportTarget(arguments.game) || !opened.guessed)
            return failure(phrase("--game needs platformer or topdown, and a Tiled or LDtk map that names no game"));
        applyChoices(map, {.game = arguments.game});
    }
    const auto prefabs = builtin::prefabs(map.game).value_or(std::vector<Prefab>());
    ImportChoices choices;
    std::set<QString> kinds;
    for (const Level& level : map.levels) {
        if (!arguments.solid.empty())
            for (const Layer& layer : level.layers)
                choices.solid[layer.name] = false;
        if (!arguments.prefabs.empty())
            for (const Object& object : *level.objects)
                kinds.insert({kindOf(object.figure), kindAndTileOf(object.figure)});
    }
    for (const QString& name : arguments.solid) {
        if (choices.solid.contains(name))
            choices.solid[name] = true;
        else if (name != u"none")
            return failure(phrase("--solid: the map has no layer \"%1\"", excerpt(name)));
    }
    for (const QString& pair : arguments.prefabs) {
        const QString kind = pair.section(u'=', 0, -2);
        const QString prefab = pair.section(u'=', -1);
        if (!kinds.contains(kind) || (!prefab.isEmpty() && !findNamed(prefabs, prefab) && !findCollision(prefab)))
            return failure(
                phrase("--prefab needs a type of the map's objects and a prefab, not \"%1\"", excerpt(pair)));
        choices.prefabs[kind] = prefab;
    }
    if (!choices.solid.empty() || !choices.prefabs.empty())
        applyChoices(map, choices);
    return {};
}

/// Applies --script. The script replaces the map's own, and the files that it needs are looked for in its own folder
/// first.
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
    const auto schemas = scripts.schemas();
    // A script that does not load is not linted. Its error is reported when the game starts.
    const auto schema = schemas.find(name);
    if (schema != schemas.end() && !schema->second.fault)
        for (const script::Finding& finding : lint(schema->second, scripts.sources()))
            opened.warnings.push_back(finding.diagnostic);
    return {};
}

Result<OpenedMap> mapInRecording(const Recording& recording, const QString& path) {
    if (!playersMaySave(recording.content->source))
        return failure({phrase("the author of its map does not allow players to save that"), {}, path});
    return OpenedMap{.map = recording.content->source, .sources = {QFileInfo(path).absoluteFilePath()}};
}

/// `convert` also takes the map out of a recording.
Result<OpenedMap> openInput(const Arguments& arguments) {
    Result<OpenedMap> opened = openMap(arguments.path, openOptionsOf(arguments));
    if (opened || arguments.command != Command::Convert || !QFileInfo(arguments.path).isFile())
        return opened;
    const Result<Recording> recording = openRecording(arguments.path);
    if (recording)
        return mapInRecording(*recording, arguments.path);
    return failure(arguments.path.endsWith(recordingSuffix) ? recording.error() : opened.error());
}

Result<OpenedMap> openWithImportOptions(const Arguments& arguments) {
    auto opened = openInput(arguments);
    if (!opened)
        return opened;
    if (const auto applied = applyImportOptions(arguments, *opened); !applied)
        return failure(applied.error().inFile(arguments.path));
    if (!arguments.script.isEmpty()) {
        const Result<> applied = applyScript(arguments.script, *opened);
        if (!applied)
            return failure(applied.error());
    }
    printWarnings(opened->repairs);
    printWarnings(opened->warnings);
    return opened;
}

} // namespace

OpenOptions openOptionsOf(const Arguments& arguments) {
    return {{{"dialect", arguments.dialect.toLower()}, {"doors", arguments.doors.toLower()}},
            arguments.campaign,
            arguments.repair,
            progressOnTerminal(phrase("reading")),
            {arguments.allowedFolders.begin(), arguments.allowedFolders.end()}};
}

Result<PlayOptions> playOptionsOf(const Arguments& arguments) {
    PlayOptions options{arguments.mode.toLower(), {}, arguments.peaceful};
    if (!arguments.config.isEmpty() && arguments.command != Command::Serve) {
        Warnings warnings;
        const auto config = readServerConfig(arguments.config, warnings);
        if (!config)
            return failure(config.error());
        printWarnings(warnings);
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
    // Without such options the content is not built, so a map whose own settings are wrong can still be opened and
    // repaired.
    if (arguments.mode.isEmpty() && arguments.settings.empty() && arguments.config.isEmpty())
        return openWithImportOptions(arguments);
    return loadMap(arguments).map([](LoadedMap&& loaded) {
        const PlayOptions& options = loaded.content->options;
        if (!options.mode.isEmpty())
            loaded.opened.map.mode = options.mode;
        for (const auto& [key, value] : options.settings)
            loaded.opened.map.settings[key] = value;
        return std::move(loaded.opened);
    });
}

Result<LoadedMap> loadMap(const Arguments& arguments) {
    const auto options = playOptionsOf(arguments);
    if (!options)
        return failure(options.error());
    const auto opened = openWithImportOptions(arguments);
    if (!opened)
        return failure(opened.error());
    const auto content = buildContent(opened->map, *options);
    if (!content)
        return failure(content.error().inFile(arguments.path));
    for (const Diagnostic& warning : (*content)->warnings)
        printWarnings({warning.inFile(arguments.path)});
    return LoadedMap{*opened, *content};
}

} // namespace fuseyard::cli
