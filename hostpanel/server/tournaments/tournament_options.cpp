#include "hostpanel/server/tournaments/tournament_options.h"

#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/rules/game.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/accounts/passwords.h"
#include "hostpanel/server/library/generated_names.h"
#include "hostpanel/server/matches/match_settings.h"

namespace fuseyard {
namespace {

Result<Tournament::Course> courseOn(const HostedMap& map, const QString& mode) {
    return map.contentFor(mode).and_then([&](const ContentPtr& content) -> Result<Tournament::Course> {
        const int seats = seatsHeldBySpawns(*content, 0);
        if (seats < 2)
            return failure(phrase("a match on the map \"%1\" holds only one player", map.listing.name),
                           phrase("Give it more spawn points, or a higher capacity"));
        return Tournament::Course{map.listing.name, content->mode->name, map.listing.title, seats};
    });
}

Result<Tournament::Course> generatedCourseLike(const HostedMap& sample, const QString& mode) {
    Result<Tournament::Course> course = courseOn(sample, mode);
    if (course) {
        course->title = titleOfGeneratedName(course->map);
        course->seed = QString::fromLatin1(newToken().toHex());
    }
    return course;
}

Result<Tournament::Course> courseFor(const QString& text, const MatchTable& matches, const GeneratedSamples& samples) {
    if (const auto sample = samples.find(withoutCourseMode(text)); sample != samples.end())
        return generatedCourseLike(*sample->second, text.mid(sample->first.size() + 1));
    HostedMapPtr map = matches.findMapNamed(text);
    QString mode;
    if (!map && text.contains(u':')) {
        map = matches.findMapNamed(text.section(u':', 0, -2));
        mode = text.section(u':', -1);
    }
    if (!map)
        return failure(phrase("there is no map \"%1\" in the rotation", excerpt(text)));
    return courseOn(*map, mode);
}

Result<> setName(Tournament& tournament, const QString& text) {
    tournament.name = cleanText(text, MatchSetup::longestName);
    if (tournament.name.isEmpty())
        return failure(phrase("an event needs a name"));
    return {};
}

Result<> setFormat(Tournament& tournament, const QString& text) {
    const auto found = std::ranges::find(Tournament::formatNames, text);
    if (found == Tournament::formatNames.end())
        return failure(phrase("the formats are league and knockout"));
    const auto format = static_cast<Tournament::Format>(found - Tournament::formatNames.begin());
    if (tournament.round > 0 && format != tournament.format)
        return failure(phrase("the format cannot change once the event has begun"));
    tournament.format = format;
    return {};
}

Result<> setBreak(Tournament& tournament, const QString& text) {
    const std::optional<std::int64_t> seconds = parseInteger(text);
    if (text != "host" && (!seconds || *seconds < 1 || *seconds > Tournament::mostBreakSeconds))
        return failure(phrase("the break is \"host\", or from 1 to %1 seconds", Tournament::mostBreakSeconds));
    tournament.breakSeconds = static_cast<int>(seconds.value_or(0));
    return {};
}

Result<> setSize(Tournament& tournament, const QString& text) {
    const std::optional<std::int64_t> size = parseInteger(text);
    const bool isDefault = text.isEmpty() || text == "default";
    if (!isDefault && (!size || *size < 2 || *size > limits::players))
        return failure(phrase("a match must have from 2 to %1 players", limits::players));
    tournament.matchSize = static_cast<int>(size.value_or(0));
    return {};
}

} // namespace

QString withoutCourseMode(const QString& text) {
    const QString name = text.section(u':', 0, -2);
    return isGeneratedName(name) && findMode(text.section(u':', -1)) ? name : text;
}

Result<std::vector<Tournament::Course>> coursesFor(const QStringList& maps, const MatchTable& matches,
                                                   const GeneratedSamples& samples) {
    if (maps.isEmpty() || maps.size() > Tournament::mostMaps)
        return failure(phrase("an event needs from 1 to %1 maps", Tournament::mostMaps));
    std::vector<Tournament::Course> courses;
    for (const QString& text : maps) {
        const Result<Tournament::Course> course = courseFor(text, matches, samples);
        if (!course)
            return failure(course.error());
        courses.push_back(*course);
    }
    return courses;
}

Result<> setTournamentOption(Tournament& tournament, const QString& key, const QString& text) {
    if (key == "name")
        return setName(tournament, text);
    if (key == "format")
        return setFormat(tournament, text.trimmed());
    if (key == "break")
        return setBreak(tournament, text.trimmed());
    if (key == "size")
        return setSize(tournament, text.trimmed());
    if (!matchSettingNames().contains(key))
        return failure(phrase("an event has no option \"%1\"", excerpt(key)),
                       phrase("Choose from: name, format, break, size, %1", matchSettingNames().join(", ")));
    return setMatchSetting(tournament.settings, key, text);
}

} // namespace fuseyard
