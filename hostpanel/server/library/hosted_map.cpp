#include "hostpanel/server/library/hosted_map.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/protocol/framing.h"
#include "gamecore/replay/first_release_view.h"
#include "gamecore/replay/ghost.h"
#include "gamecore/rules/briefing.h"
#include "gamecore/rules/game.h"

namespace fuseyard {
namespace {

Result<> trySetting(const Map& map, const QString& key, const QString& value) {
    Settings settings;
    return builtin::prefabsFor(map).and_then(compilePrefabs).and_then([&](Catalogue&& catalogue) {
        return applySettings({{key, value}}, settings, catalogue);
    });
}

} // namespace

Result<ContentPtr> HostedMap::contentFor(const QString& mode) const {
    const auto found = contents.find(mode.isEmpty() ? listing.mode : mode);
    if (found == contents.end())
        return failure(phrase("that map has no mode \"%1\"", excerpt(mode)));
    return found->second;
}

QString HostedMap::upgradeAdvice() const {
    return phrase("the map %1 needs a newer Fuseyard than yours: upgrade to play or watch it", excerpt(listing.title));
}

Result<HostedMapPtr> makeHostedMap(const QString& name, const Map& map, const PlayOptions& host) {
    const Game& game = *findGame(map.game);
    PlayOptions options;
    for (const auto& [key, value] : host.settings)
        if (trySetting(map, key, value))
            options.settings[key] = value;

    HostedMap hosted;
    hosted.file = packForPlay(map);
    if (hosted.file.size() > limits::fileBytes)
        return failure(phrase("the map is larger than the limit of %1 MiB", limits::fileBytes >> 20));
    for (const Mode* mode : game.modes()) {
        options.mode = mode->name;
        const auto content = buildContent(map, options);
        if (!content)
            return failure(content.error());
        hosted.contents[mode->name] = *content;
        hosted.botNavigation[mode->name] = std::make_shared<NavigationJob>(*content);
        if (firstReleaseCanPlay(**content))
            hosted.modesOfFirstRelease.insert(mode->name);
    }

    // The host's choice of mode overrides the map's, which overrides the game's.
    QString mode = game.defaultMode(map).name;
    for (const QString& wanted : {map.mode, host.mode})
        if (hosted.contents.contains(wanted))
            mode = wanted;
    constexpr int maxNameLength = 80;
    hosted.listing = {.hash = protocol::hashOf(hosted.file),
                      .name = name.left(maxNameLength),
                      .title = (map.name.isEmpty() ? name : map.name).left(maxNameLength),
                      .game = map.game,
                      .mode = mode,
                      .size = countOf(hosted.file),
                      .modes = modesOf(*hosted.contents[mode]),
                      .modeTitle = ownModeTitleOf(*hosted.contents[mode]),
                      .goal = ownGoalTextOf(*hosted.contents[mode])};
    for (const QString& offered : hosted.listing.modes)
        if (const Content& content = *hosted.contents[offered]; content.mode->ranksByTime())
            hosted.course = courseIdOf(content);
    return std::make_shared<const HostedMap>(std::move(hosted));
}

Result<> checkHostSetting(const QString& key, const QString& value) {
    Result<> verdict;
    for (const QString& game : builtin::gameNames()) {
        const auto tried = trySetting({.name = {}, .game = game}, key, value);
        if (tried)
            return {};
        // A wrong value says more than an unknown key, and only the latter comes with a remedy.
        if (verdict || tried.error().remedy.isEmpty())
            verdict = tried;
    }
    return verdict;
}

} // namespace fuseyard
