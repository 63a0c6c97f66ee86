#include "gamecore/base/limits.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/admin/named_maps.h"
#include "hostpanel/server/hosting/match_server.h"
#include "hostpanel/server/matches/match_settings.h"

namespace fuseyard {
namespace {

Match& matchOf(const Request& request) {
    const auto id = static_cast<int>(request.number("match", 1, std::numeric_limits<int>::max()));
    Match* match = request.server().findMatch(id);
    if (!match)
        refuseRequest(phrase("there is no match %1", id));
    return *match;
}

/// The matches of a tournament's round must all play by the same rules.
Match& changeableMatchOf(const Request& request) {
    Match& match = matchOf(request);
    if (match.options().opener == Opener::Tournament)
        refuseRequest(phrase("%1 belongs to the event, which decides its map and its settings", match.label()));
    return match;
}

MapSelection selectionOf(const Request& request, const GeneratedSamples& generated) {
    const QString name = request.text("map");
    const HostedMapPtr map =
        generated.contains(name) ? generated.at(name) : request.server().matchTable().findMapNamed(name);
    if (!map)
        refuseRequest(phrase("there is no map \"%1\" in the rotation", excerpt(name)));
    return {map, valueOrThrow(map->contentFor(request.textOr("mode")))};
}

void setMatchOption(MatchSetup& setup, const QString& key, const QString& text) {
    const QString word = text.trimmed();
    if (key == "name") {
        setup.name = cleanText(text, MatchSetup::longestName);
    } else if (key == "start") {
        if (word != "ready" && word != "host")
            refuseRequest(phrase("\"start\" must be ready or host"));
        setup.waitsForHost = word == "host";
    } else if (key == "capacity") {
        const std::optional<std::int64_t> seats = word.isEmpty() || word == "default" ? 0 : parseInteger(word);
        if (!seats || *seats < 0 || *seats > limits::players)
            refuseRequest(phrase("\"capacity\" must be a whole number from 1 to %1", limits::players));
        setup.capacity = static_cast<int>(*seats);
    } else if (matchSettingNames().contains(key)) {
        valueOrThrow(setMatchSetting(setup.settings, key, text));
    } else {
        refuseRequest(phrase("a match has no option \"%1\": choose from name, start, capacity, %2", excerpt(key),
                             matchSettingNames().join(", ")));
    }
}

MatchSetup withMatchOptions(MatchSetup setup, const Properties& values) {
    for (const auto& [key, text] : values)
        setMatchOption(setup, key, text);
    return setup;
}

/// Runs a command once the map that it names is there, which a generated one may not be yet.
template <void (*Run)(const Request&, const GeneratedSamples&)>
void withItsMap(const Request& request) {
    withGeneratedMaps(request, {request.text("map")}, Run);
}

void createMatch(const Request& request, const GeneratedSamples& generated) {
    const MapSelection first = selectionOf(request, generated);
    const MatchSetup usual{.capacity = static_cast<int>(request.numberOr("capacity", 0, limits::players, 0))};
    const MatchOptions options{.opener = Opener::Host,
                               .setup = withMatchOptions(usual, request.properties("values")),
                               .cheats = request.flag("cheats"),
                               .password = request.textOr("password")};
    const Match* match = valueOrThrow(request.server().matchTable().open(first, options));
    request.answerWhenStored({{"id", match->id()}, {"capacity", match->capacity()}});
}

void queryMatchOptions(const Request& request) {
    const Match& match = matchOf(request);
    const MatchSetup& setup = match.options().setup;
    QJsonArray settings;
    for (const PropertyValue& usual : matchSettingsOf(*match.selection().content)) {
        const auto chosen = setup.settings.find(usual.name);
        settings << QJsonObject{{"key", usual.name},
                                {"type", usual.info->type == FieldType::Flag ? "flag" : "number"},
                                {"value", chosen != setup.settings.end() ? QJsonValue(chosen->second) : QJsonValue()},
                                {"default", usual.info->format(usual.raw)}};
    }
    request.answer({{"id", match.id()},
                    {"name", setup.name},
                    {"start", setup.waitsForHost ? "host" : "ready"},
                    {"capacity", setup.capacity != 0 ? QJsonValue(setup.capacity) : QJsonValue()},
                    {"seats", match.capacity()},
                    {"settings", settings}});
}

void changeMatchOptions(const Request& request, const Properties& values) {
    Match& match = changeableMatchOf(request);
    match.setSetup(withMatchOptions(match.options().setup, values));
    request.auditedAs(phrase("match: %1, %2", match.id(), auditTextOf(values))).answerWhenStored();
}

void setMatchKey(const Request& request) {
    changeMatchOptions(request, {{request.text("key"), request.text("value")}});
}

void configureMatch(const Request& request) {
    changeMatchOptions(request, request.properties("values"));
}

template <bool Paused>
void setPaused(const Request& request) {
    request.acknowledge(matchOf(request).setPaused(Paused, request.caller().account.name));
}

void startMatch(const Request& request) {
    request.acknowledge(matchOf(request).startNow());
    request.server().refreshListing();
}

void setBots(const Request& request) {
    const auto strength = std::ranges::find(strengthNames, request.textOr("strength", "normal"));
    if (strength == strengthNames.end())
        refuseRequest(phrase("the strengths are easy, normal and hard"));
    matchOf(request).setBots(static_cast<int>(request.number("count", 0, limits::players)),
                             static_cast<Strength>(strength - strengthNames.begin()));
    request.answerWhenStored();
}

void seatPlayer(const Request& request) {
    Client* client = request.server().clients().findByName(request.text("name"));
    if (!client)
        refuseRequest(phrase("nobody called \"%1\" is online", excerpt(request.text("name"))));
    Match& match = matchOf(request);
    if (client->match == &match && !client->isSpectating())
        refuseRequest(phrase("%1 plays in %2 already", client->name(), match.label()));
    request.acknowledge(client->match == &match ? match.takeSeat(*client) : client->assignTo(match));
    request.server().refreshListing();
}

void endMatch(const Request& request) {
    request.server().matchTable().close(matchOf(request), phrase("the host ended the match"));
    request.answerWhenStored();
}

void changeMap(const Request& request, const GeneratedSamples& generated) {
    const MapSelection next = selectionOf(request, generated);
    changeableMatchOf(request).changeMap(next);
    request.server().refreshListing();
    request.answerWhenStored();
}

} // namespace

std::span<const ServerCommand> matchCommands() {
    using enum ServerCommand::Kind;
    static constexpr std::array commands{
        ServerCommand{"create-match", Role::Moderator, Action, "map [mode] [capacity] [cheats] [password]",
                      "Open a match that stays, and goes through the rotation", withItsMap<createMatch>},
        ServerCommand{"match", Role::Moderator, Query, "match", "A match's name and settings", queryMatchOptions},
        ServerCommand{"set-match", Role::Moderator, Action, "match key value",
                      "Change its name, start, capacity, or a setting such as seconds", setMatchKey},
        ServerCommand{"configure-match", Role::Moderator, Action, "match values", nullptr, configureMatch},
        ServerCommand{"seat", Role::Moderator, Action, "name match", "Put a player into a match, or move them there",
                      seatPlayer},
        ServerCommand{"bots", Role::Moderator, Action, "match count [strength]",
                      "Fill free seats with easy, normal or hard bots", setBots},
        ServerCommand{"start", Role::Moderator, Action, "match", "Start a match without waiting for anyone",
                      startMatch},
        ServerCommand{"pause", Role::Moderator, Action, "match", "Stop a match's clock", setPaused<true>},
        ServerCommand{"resume", Role::Moderator, Action, "match", "Resume a paused match", setPaused<false>},
        ServerCommand{"end", Role::Moderator, Action, "match", "Close a match, and keep its result so far", endMatch},
        ServerCommand{"change-map", Role::Moderator, Action, "match map [mode]",
                      "Send its players to the lobby of another map", withItsMap<changeMap>},
    };
    return commands;
}

} // namespace fuseyard
