#include "app/cli/arguments.h"

namespace fuseyard::cli {

Result<PlayOptions> playOptionsOf(const Arguments& arguments) {
    PlayOptions options{arguments.mode.toLower(), {}, arguments.peaceful};
    for (const QString& setting : arguments.settings) {
        if (!setting.contains(u'='))
            return failure(phrase("--set needs KEY=VALUE, not \"%1\"", excerpt(setting)));
        options.settings[setting.section(u'=', 0, 0).trimmed()] = setting.section(u'=', 1).trimmed();
    }
    return options;
}

Result<OpenedMap> openWithOptions(const Arguments& arguments) {
    // A map whose own settings are wrong must still open, to be mended.
    if (arguments.mode.isEmpty() && arguments.settings.empty())
        return openMap(arguments.path, arguments.dialect).map([](OpenedMap&& opened) {
            warn(opened.warnings);
            return std::move(opened);
        });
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
    const auto opened = openMap(arguments.path, arguments.dialect);
    if (!opened)
        return failure(opened.error());
    const auto content = buildContent(opened->map, *options);
    if (!content)
        return failure(content.error().inFile(arguments.path));
    warn(opened->warnings);
    for (const Diagnostic& warning : (*content)->warnings)
        warn({warning.inFile(arguments.path)});
    return Loaded{*opened, *content};
}

} // namespace fuseyard::cli
