#include "hostpanel/server/matches/match_settings.h"

#include "gamecore/base/text.h"
#include "gamecore/rules/game.h"

namespace fuseyard {
namespace {

/// Returns the whole keys, such as "match.seconds", by their names.
std::map<QString, QString> settingKeysOf(const Mode& mode) {
    std::map<QString, QString> keys{{timeLimitSetting, "match.seconds"}};
    for (const QString& key : QString(mode.matchSettings).split(u' ', Qt::SkipEmptyParts))
        keys[key.section(u'.', 1)] = key;
    return keys;
}

std::multimap<QString, QString> settingKeysOfAllModes() {
    std::multimap<QString, QString> keys;
    for (const Game* game : allGames())
        for (const Mode* mode : game->modes())
            keys.merge(settingKeysOf(*mode));
    return keys;
}

} // namespace

QStringList matchSettingNames() {
    QStringList names;
    for (const auto& [name, key] : settingKeysOfAllModes())
        names << name;
    names.removeDuplicates();
    return names;
}

std::vector<PropertyValue> matchSettingsOf(const Content& content) {
    const std::map<QString, QString> keys = settingKeysOf(*content.mode);
    std::vector<PropertyValue> values;
    for (const PropertyValue& value : content.settings.list()) {
        const auto found = keys.find(value.name.section(u'.', 1));
        if (found != keys.end() && found->second == value.name)
            values.push_back({found->first, value.info, value.raw});
    }
    return values;
}

Result<> setMatchSetting(Properties& settings, const QString& name, const QString& text) {
    const std::multimap<QString, QString> keys = settingKeysOfAllModes();
    if (!keys.contains(name))
        return failure(phrase("a match has no setting \"%1\"", excerpt(name)),
                       phrase("Choose from: %1", matchSettingNames().join(", ")));
    const QString value = text.trimmed();
    if (value.isEmpty() || value == "default") {
        settings.erase(name);
        return {};
    }
    Settings trial;
    for (const auto& [each, key] : keys) {
        if (each != name)
            continue;
        if (const Result<bool> set = trial.set(key, value); !set)
            return failure(set.error());
    }
    settings[name] = value;
    return {};
}

ContentPtr withMatchSettings(const ContentPtr& content, const Properties& settings) {
    std::shared_ptr<Content> changed;
    for (const auto& [name, key] : settingKeysOf(*content->mode)) {
        const auto chosen = settings.find(name);
        if (chosen == settings.end())
            continue;
        if (!changed)
            changed = std::make_shared<Content>(*content);
        if (changed->settings.set(key, chosen->second).value_or(false))
            changed->options.settings[key] = chosen->second;
    }
    return changed ? changed : content;
}

int seatsHeldBySpawns(const Content& content, int wanted) {
    const int seats = wanted > 0 ? wanted : content.settings.match.capacity;
    const auto isOnFirstLevel = [&](const Entity& spawn) { return spawn.body().level == content.firstLevel; };
    const auto spawns = static_cast<int>(std::ranges::count_if(content.spawns, isOnFirstLevel));
    // The rules find places of their own on a map that has none.
    if (!content.mode->needsOwnSpawns || spawns == 0)
        return seats;
    return std::min(seats, std::max(spawns, content.mode->leastPlayers));
}

} // namespace fuseyard
