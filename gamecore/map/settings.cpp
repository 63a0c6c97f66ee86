#include "gamecore/map/settings.h"

#include "gamecore/base/limits.h"

namespace fuseyard {
namespace {

constexpr QStringView matchPrefix = u"match.";

} // namespace

Fields MatchSettings::fields() {
    using S = MatchSettings;
    static constexpr std::array table{
        field<&S::capacity>(0, "capacity").within(1, limits::players).property("Most players in a match"),
        field<&S::seconds>(1, "seconds").within(1, 86400).property("Length of a timed match"),
        field<&S::countdownTicks>(2, "countdown-ticks").within(0, 600).property("Wait before play begins"),
        field<&S::graceSeconds>(3, "grace-seconds").within(0, 3600).property("Time left once a race has a winner"),
        field<&S::rounds>(4, "rounds").within(1, 99).property("A versus match is the best of this many rounds"),
        field<&S::scoreLimit>(5, "score-limit")
            .within(0, 1'000'000)
            .property("The score of a player or a team that ends a timed match early, or 0 for no limit"),
        field<&S::items>(6, "items").property("Whether a deathmatch, a versus match or an arena has items"),
        field<&S::raceSeconds>(7, "race-seconds").within(0, 86400).property("Time limit of a race, or 0 for none"),
        field<&S::protectionTicks>(8, "protection-ticks")
            .within(0, 600)
            .property("Time after a respawn in which other players do no harm"),
    };
    return table;
}

Result<bool> SettingsGroup::set(const QString& key, const QString& text) {
    if (!key.startsWith(m_prefix))
        return false;
    return m_open(m_values).setProperty(key.mid(m_prefix.size()), text);
}

void SettingsGroup::list(std::vector<PropertyValue>& into) const {
    std::any values = m_values;
    m_open(values).listProperties(m_prefix, into);
}

Result<bool> GameSettings::setInGroups(const QString& key, const QString& text) {
    for (SettingsGroup& group : m_groups) {
        Result<bool> found = group.set(key, text);
        if (!found || *found)
            return found;
    }
    return false;
}

Settings::Settings() : GameSettings(registered()) {}

Result<bool> Settings::set(const QString& key, const QString& text) {
    if (key.startsWith(matchPrefix))
        return StructRef(match).setProperty(key.mid(matchPrefix.size()), text);
    return setInGroups(key, text);
}

std::vector<PropertyValue> Settings::list() const {
    std::vector<PropertyValue> values;
    StructView(match).listProperties(matchPrefix.toString(), values);
    for (const SettingsGroup& group : groups())
        group.list(values);
    return values;
}

std::vector<SettingsGroup>& Settings::registered() {
    static std::vector<SettingsGroup> groups;
    return groups;
}

LevelSettings::LevelSettings() : GameSettings(registered()) {}

Fields LevelSettings::fields() {
    static constexpr std::array table{
        field<&LevelSettings::darkness>(1, "darkness").within(0, 100).property("Percent. Lights shine through it"),
    };
    return table;
}

Result<bool> LevelSettings::set(const QString& key, const QString& text) {
    Result<bool> found = StructRef(*this).setProperty(key, text);
    if (!found || *found)
        return found;
    return setInGroups(key, text);
}

std::vector<PropertyValue> LevelSettings::list(const QString& game) const {
    std::vector<PropertyValue> values;
    for (const SettingsGroup& group : groups())
        if (group.game() == game)
            group.list(values);
    StructView(*this).listProperties({}, values);
    return values;
}

std::vector<SettingsGroup>& LevelSettings::registered() {
    static std::vector<SettingsGroup> groups;
    return groups;
}

} // namespace fuseyard
