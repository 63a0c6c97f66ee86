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

/// Returns those of the host's settings that the map can take.
Properties settingsFitting(const Map& map, const Properties& wanted) {
    if (wanted.empty())
        return {};
    Result<Catalogue> catalogue = builtin::prefabsFor(map).and_then(compilePrefabs);
    Settings settings;
    Properties fitting;
    for (const auto& [key, value] : wanted)
        if (catalogue && applySettings({{key, value}}, settings, *catalogue))
            fitting[key] = value;
    return fitting;
}

/// The host's choice of mode overrides the map's, which overrides the game's.
QString hostedModeOf(const Map& map, const QString& hostsChoice) {
    const Game& game = *findGame(map.game);
    for (const QString& wanted : {hostsChoice, map.mode})
        if (const Mode* mode = game.findMode(wanted))
            return mode->name;
    return game.defaultMode(map).name;
}

protocol::OfferedMap listingOf(const QString& name, const QByteArray& file, const Content& content) {
    constexpr int maxNameLength = 80;
    const Map& map = content.source;
    return {.hash = protocol::hashOf(file),
            .name = name.left(maxNameLength),
            .title = (map.name.isEmpty() ? name : map.name).left(maxNameLength),
            .game = map.game,
            .mode = content.mode->name,
            .size = countOf(file),
            .modes = modesOf(content),
            .modeTitle = ownModeTitleOf(content),
            .goal = ownGoalTextOf(content)};
}

/// Notes what each mode means for the map, so that asking for that later needs no content.
void describeModes(HostedMap& hosted, Content content) {
    for (const Mode* mode : content.game->modes()) {
        content = withMode(std::move(content), *mode);
        if (firstReleaseCanPlay(content))
            hosted.modesOfFirstRelease.insert(mode->name);
        const bool isRace = mode->ranksByTime() && std::ranges::count(hosted.listing.modes, QString(mode->name)) > 0;
        if (isRace && hosted.use == MapUse::Repeated)
            hosted.course = courseIdOf(content);
    }
}

} // namespace

Result<ContentPtr> HostedMap::contentFor(const QString& mode) const {
    ContentPtr content = contents->contentFor(mode.isEmpty() ? listing.mode : mode);
    if (!content)
        return failure(phrase("that map has no mode \"%1\"", excerpt(mode)));
    return content;
}

QString HostedMap::upgradeAdvice() const {
    return phrase("the map %1 needs a newer Fuseyard than yours: upgrade to play or watch it", excerpt(listing.title));
}

Result<HostedMapPtr> makeHostedMap(const QString& name, const Map& map, const PlayOptions& host, MapUse use) {
    HostedMap hosted;
    hosted.use = use;
    hosted.file = packForPlay(map);
    if (hosted.file.size() > limits::fileBytes)
        return failure(phrase("the map is larger than the limit of %1 MiB", limits::fileBytes >> 20));
    hosted.options = {
        .mode = hostedModeOf(map, host.mode), .settings = settingsFitting(map, host.settings), .level = host.level};
    const Result<ContentPtr> content = buildContent(map, hosted.options);
    if (!content)
        return failure(content.error());
    hosted.listing = listingOf(name, hosted.file, **content);
    describeModes(hosted, **content);
    hosted.contents = std::make_unique<MapContents>(map, *content);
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
