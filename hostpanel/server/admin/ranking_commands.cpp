#include "gamecore/base/text.h"
#include "gamecore/protocol/map_names.h"
#include "gamecore/rules/game.h"
#include "hostpanel/accounts/account_service.h"
#include "hostpanel/accounts/map_tables.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/admin/named_maps.h"
#include "hostpanel/server/hosting/library_service.h"
#include "hostpanel/server/hosting/match_server.h"
#include "hostpanel/server/hosting/state_service.h"
#include "hostpanel/server/state/stored_tournament.h"

namespace fuseyard {

namespace {

int rankingLimitOf(const Request& request) {
    const int mostRows = request.caller().account.role >= Role::Moderator ? 2000 : 100;
    return std::min(request.page().limit, mostRows);
}

/// Gets nothing for all time.
using PeriodHandler = std::function<void(const std::optional<AccountStore::Period>&)>;

/// Only the file of an earlier event has its token.
void withEarlierEvent(const Request& request, int number, const PeriodHandler& then) {
    const auto read = [path = request.services().state.pathOfTournament(number)]() -> Result<Tournament> {
        if (!QFileInfo::exists(path))
            return failure(phrase("there is no such event"));
        return readTournament(path, {});
    };
    request.services().fileWorker.run(read, [request, then](const Result<Tournament>& tournament) {
        if (tournament)
            then(AccountStore::Period{.eventToken = tournament->token});
        else
            request.refuse(tournament.error());
    });
}

void withEvent(const Request& request, const QString& period, const PeriodHandler& then) {
    const std::optional<std::int64_t> number = parseInteger(period);
    if (period != "event" && !number)
        refuseRequest(phrase("the period is all, tonight, event, or the number of an event"));
    const Tournament* latest = request.server().director().tournament();
    if (!latest || (number && (*number < 1 || *number > latest->number)))
        refuseRequest(phrase("there is no such event"));
    if (number && *number != latest->number)
        withEarlierEvent(request, static_cast<int>(*number), then);
    else
        then(AccountStore::Period{.eventToken = latest->token});
}

/// A night is counted back from now, so that it needs no time zone.
void withPeriod(const Request& request, const QString& period, const PeriodHandler& then) {
    constexpr UnixTime secondsOfANight = UnixTime{12} * 3600;
    if (period == "all")
        then(std::nullopt);
    else if (period == "tonight")
        then(AccountStore::Period{.since = request.server().time() - secondsOfANight});
    else
        withEvent(request, period, then);
}

QJsonObject readLeaderboard(AccountStore& store, const QString& mode, int limit,
                            const std::optional<AccountStore::Period>& period) {
    const bool byTime = findMode(mode)->ranksByTime();
    const AccountStore::Tiebreak tiebreak = byTime ? AccountStore::Tiebreak::Times : AccountStore::Tiebreak::Points;
    const QJsonArray leaders =
        period ? store.leaderboard(mode, limit, tiebreak, *period) : store.leaderboard(mode, limit, tiebreak);
    return {{"mode", mode}, {"ranked_by", rankedByName(byTime)}, {"leaders", leaders}};
}

void queryLeaderboard(const Request& request) {
    QStringList modes;
    for (const Game* game : allGames())
        for (const Mode* mode : game->modes())
            modes << mode->name;
    QString mode = request.textOr("mode", modes.front());
    QString periodName = request.textOr("period", "all");
    // On the command line, a period without a mode arrives in the mode's place.
    if (!request.has("period") && (mode == "tonight" || mode == "event"))
        periodName = std::exchange(mode, modes.front());
    if (!modes.contains(mode))
        refuseRequest(phrase("the modes are %1", modes.join(", ")));
    const int limit = rankingLimitOf(request);
    withPeriod(request, periodName, [request, mode, limit](const std::optional<AccountStore::Period>& period) {
        const auto query = [=](AccountStore& store) { return readLeaderboard(store, mode, limit, period); };
        request.accountService().read(query, request.answering());
    });
}

/// Returns null if the library has no such map that can be read. A generated map need only be in a match.
HostedMapPtr findInLibrary(const Request& request, const QString& name) {
    const std::vector<LibraryMap>& maps = request.services().library.maps();
    const auto found = std::ranges::find(maps, name, &LibraryMap::name);
    if (found != maps.end())
        return found->hostedMap;
    if (request.services().library.generates(name))
        for (const auto& [id, match] : request.server().matchTable().all())
            if (match.map()->listing.name == name)
                return match.map();
    return nullptr;
}

HostedMapPtr libraryMapOf(const Request& request) {
    const QString name = request.text("map");
    HostedMapPtr map = findInLibrary(request, name);
    if (!map)
        refuseRequest(phrase("the server has no map \"%1\"", excerpt(name)));
    return map;
}

/// The best times on one course, and the map that has it.
struct CourseQuery {
    QString course;
    QString map = {};
    QString title = {};
};

/// A player's program names the course itself, because its match may have another version than the library.
std::vector<CourseQuery> coursesAskedFor(const Request& request) {
    if (request.has("course"))
        return {{request.text("course")}};
    std::vector<CourseQuery> courses;
    for (const HostedMapPtr& map :
         request.has("map") ? std::vector{libraryMapOf(request)} : request.server().rotation())
        if (!map->course.isEmpty())
            courses.push_back({map->course, map->listing.name, map->listing.title});
    if (courses.empty() && request.has("map") && libraryMapOf(request)->use == MapUse::Single)
        refuseRequest(phrase("\"%1\" is a new map each time, so it has no best times", excerpt(request.text("map"))));
    if (courses.empty() && request.has("map"))
        refuseRequest(phrase("the map \"%1\" is no race, so it has no best times", excerpt(request.text("map"))));
    return courses;
}

void answerWithRecords(const Request& request) {
    const bool isOfOneCourse = request.has("map") || request.has("course");
    const auto query = [courses = coursesAskedFor(request),
                        limit = isOfOneCourse ? rankingLimitOf(request) : 1](AccountStore& store) {
        QJsonArray records;
        for (const CourseQuery& each : courses) {
            for (const QJsonValue row : MapTables(store.database()).records(each.course, limit)) {
                QJsonObject record = row.toObject();
                record["course"] = each.course;
                record["map"] = each.map;
                record["title"] = each.title;
                records << record;
            }
        }
        return QJsonObject{{"records", records}};
    };
    request.accountService().read(query, request.answering());
}

void queryRecords(const Request& request) {
    whenMapIsGenerated(request, answerWithRecords);
}

void sendGhost(const Request& request) {
    const auto query = [course = request.text("course"), name = request.text("name")](AccountStore& store) {
        return QJsonObject{{"ghost", QString::fromLatin1(MapTables(store.database()).ghost(course, name).toBase64())}};
    };
    request.accountService().read(query, request.answering());
}

/// An author may leave their own name out of the map's.
HostedMapPtr ownOrLibraryMapOf(const Request& request) {
    const QString own = protocol::submittedMapName(request.caller().account.name, request.text("map"));
    if (request.flag("own")) {
        if (HostedMapPtr map = findInLibrary(request, own))
            return map;
        if (std::ranges::count(request.services().library.waiting(), own, &LibraryMap::name) > 0)
            refuseRequest(phrase("your map is still waiting for the host's approval"));
    }
    return libraryMapOf(request);
}

void queryMapStatistics(const Request& request) {
    const auto query = [map = ownOrLibraryMapOf(request)->listing, asker = request.caller().account.name,
                        limit = request.page().limit](AccountStore& store) {
        QJsonObject statistics = MapTables(store.database()).statistics(map.name, map.hash.toHex(), asker, limit);
        statistics["hash"] = QString::fromLatin1(map.hash.toHex());
        return statistics;
    };
    request.accountService().read(query, request.answering());
}

void queryPopularMaps(const Request& request) {
    request.accountService().read(
        [](AccountStore& store) { return QJsonObject{{"popular", MapTables(store.database()).popularMaps()}}; },
        request.answering());
}

/// It goes into no audit trail, which a room full of players would flood.
void likeMap(const Request& request) {
    const Client* player = request.player();
    if (!player || !player->match || player->match->phase() == protocol::Phase::Lobby)
        refuseRequest(phrase("you can like a map while you play it, and just afterwards"));
    request.auditedAs(std::nullopt)
        .writeAndAcknowledge([map = player->match->map()->listing.name, fan = request.caller().account,
                              liked = request.flag("liked")](AccountStore& store) {
            MapTables(store.database()).setLiked(map, fan, liked);
        });
}

} // namespace

std::span<const ServerCommand> rankingCommands() {
    using enum ServerCommand::Kind;
    static constexpr std::array commands{
        ServerCommand{"leaderboard", Role::Guest, Query, "[mode] [period]",
                      "Players by their wins; the period is all, tonight, event or an event's number",
                      queryLeaderboard},
        ServerCommand{"records", Role::Guest, Query, "[map]", "The best times on a race map, or the record on each",
                      queryRecords},
        ServerCommand{"ghost", Role::Guest, Query, "course name", nullptr, sendGhost},
        ServerCommand{"map-stats", Role::Guest, Query, "map",
                      "How often a map was played and finished, and where people died", queryMapStatistics},
        ServerCommand{"popular-maps", Role::Guest, Query, "", "The maps by their likes, and then by their plays",
                      queryPopularMaps},
        ServerCommand{"like-map", Role::Guest, Action, "liked", nullptr, likeMap},
    };
    return commands;
}

} // namespace fuseyard
