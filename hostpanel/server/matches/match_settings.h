#pragma once

#include "gamecore/rules/content.h"

/// The settings that a host chooses for one match. Their names leave out the game, as in "lives", so that they stay in
/// force when the match moves to another game's map. Each mode says which of them it has.
namespace fuseyard {

/// Every mode has this one. In a mode without a clock of its own, the server ends the game after that time.
inline constexpr auto timeLimitSetting = "seconds";

/// Returns the names that any mode has.
QStringList matchSettingNames();

/// Returns the settings that the content's mode has, with their values there.
std::vector<PropertyValue> matchSettingsOf(const Content& content);

/// Sets one of `settings` from a host's text. An empty text or "default" leaves it to the map again.
Result<> setMatchSetting(Properties& settings, const QString& name, const QString& text);

/// Returns the content with those of the settings that its mode has. It is quick, because none of them changes a map.
ContentPtr withMatchSettings(const ContentPtr& content, const Properties& settings);

/// Returns how many of the `wanted` seats the spawn points can hold. With 0, the map's own capacity is wanted.
int seatsHeldBySpawns(const Content& content, int wanted);

} // namespace fuseyard
