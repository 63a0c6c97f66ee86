#include "hostpanel/server/state/stored_tournament.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/server/matches/match_options.h"
#include "hostpanel/server/state/state_yaml.h"

namespace fuseyard {
namespace {

constexpr int lastStoredRound = 1'000'000;

QByteArray yamlOfCourse(const Tournament::Course& course) {
    std::vector<std::pair<QByteArray, QByteArray>> entries{{"map", yamlScalar(course.map)},
                                                           {"mode", yamlScalar(course.mode)},
                                                           {"title", yamlScalar(course.title)},
                                                           {"seats", QByteArray::number(course.seats)}};
    if (course.isGenerated())
        entries.emplace_back("seed", yamlScalar(course.seed));
    return flowMapping(entries);
}

QByteArray yamlOfEntrant(const Tournament::Entrant& entrant) {
    QByteArrayList scores;
    for (const Tournament::Score& score : entrant.scores)
        scores << flowMapping({{"round", QByteArray::number(score.round)},
                               {"place", QByteArray::number(score.place)},
                               {"points", QByteArray::number(score.points)},
                               {"advances", yamlFlag(score.advances)},
                               {"team-won", yamlFlag(score.teamWon)}});
    const bool isGuest = entrant.account == 0;
    return flowMapping(
        {{isGuest ? "guest" : "account", isGuest ? yamlScalar(entrant.name) : QByteArray::number(entrant.account)},
         {"out-after", QByteArray::number(entrant.outAfter)},
         {"scores", '[' + scores.join(", ") + ']'}});
}

Tournament::Entrant entrantIn(const YamlNode& node, const AccountSnapshot& accounts) {
    Tournament::Entrant entrant;
    entrant.account = node.integerOr("account", 1, std::numeric_limits<int>::max(), 0);
    if (entrant.account == 0)
        entrant.name = cleanName(node.require("guest").text());
    else if (const Account* account = accounts.findById(entrant.account))
        entrant.name = account->name;
    entrant.nameSkeleton = confusableSkeleton(entrant.name);
    entrant.outAfter = node.integerOr("out-after", 0, lastStoredRound, 0);
    for (const YamlNode& score : node.itemsOf("scores"))
        entrant.scores.push_back({.round = score.require("round").integer(1, lastStoredRound),
                                  .place = score.require("place").integer(1, Tournament::mostEntrants),
                                  .points = score.require("points").integer(0, Tournament::pointsForFirst),
                                  .advances = score.flagOr("advances", false),
                                  .teamWon = score.flagOr("team-won", false)});
    return entrant;
}

Tournament tournamentIn(const YamlNode& root, const AccountSnapshot& accounts) {
    Tournament tournament;
    tournament.name = cleanText(root.require("name").text(), MatchSetup::longestName);
    if (const YamlNode* token = root.find("token"))
        tournament.token = token->text();
    tournament.format = static_cast<Tournament::Format>(root.require("kind").choice(Tournament::formatNames));
    tournament.breakSeconds = root.require("break").integer(0, Tournament::mostBreakSeconds);
    tournament.matchSize = root.integerOr("size", 2, limits::players, 0);
    tournament.settings = matchSettingsIn(root);
    tournament.round = root.require("round").integer(0, lastStoredRound);
    tournament.isRoundOpen = root.require("round-open").flag() && tournament.round > 0;
    tournament.finished = root.require("finished").flag();
    for (const YamlNode& course : root.itemsUpTo("maps", Tournament::mostMaps))
        tournament.courses.push_back({.map = course.require("map").text(),
                                      .mode = course.require("mode").word(),
                                      .title = course.require("title").text(),
                                      .seats = course.require("seats").integer(2, limits::players),
                                      .seed = course.textOr("seed")});
    tournament.roundDay = QDate::fromString(root.textOr("round-day"), Qt::ISODate);
    if (tournament.courses.empty())
        root.refuse(phrase("the event has no maps"));
    for (const YamlNode& entrant : root.itemsUpTo("players", Tournament::mostEntrants))
        tournament.entrants.push_back(entrantIn(entrant, accounts));
    return tournament;
}

} // namespace

QByteArray writeTournament(const Tournament& tournament) {
    QByteArrayList courses;
    for (const Tournament::Course& course : tournament.courses)
        courses << yamlOfCourse(course);
    QByteArrayList entrants;
    for (const Tournament::Entrant& entrant : tournament.entrants)
        entrants << yamlOfEntrant(entrant);
    std::vector<std::pair<QByteArray, QByteArray>> entries{
        {"name", yamlScalar(tournament.name)},
        {"kind", at(Tournament::formatNames, static_cast<int>(tournament.format))},
        {"break", QByteArray::number(tournament.breakSeconds)},
        {"settings", flowMappingOf(tournament.settings)},
        {"round", QByteArray::number(tournament.round)},
        {"round-open", yamlFlag(tournament.isRoundOpen)},
        {"finished", yamlFlag(tournament.finished)},
        {"maps", flowList(courses)},
        {"players", flowList(entrants)}};
    if (tournament.matchSize != 0)
        entries.emplace_back("size", QByteArray::number(tournament.matchSize));
    if (!tournament.token.isEmpty())
        entries.emplace_back("token", yamlScalar(tournament.token));
    if (tournament.roundDay.isValid())
        entries.emplace_back("round-day", yamlScalar(tournament.roundDay.toString(Qt::ISODate)));
    return stateFileOf(entries);
}

Result<Tournament> readTournament(const QString& path, const AccountSnapshot& accounts) {
    return catchDiagnostic(path, [&] { return tournamentIn(readStateFile(path), accounts); });
}

} // namespace fuseyard
