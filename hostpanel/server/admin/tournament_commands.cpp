#include "gamecore/base/indexing.h"
#include "hostpanel/accounts/account_service.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/admin/named_maps.h"
#include "hostpanel/server/hosting/match_server.h"
#include "hostpanel/server/hosting/state_service.h"
#include "hostpanel/server/state/stored_tournament.h"
#include "hostpanel/server/tournaments/tournament_options.h"

#include <QFileInfo>

namespace fuseyard {
namespace {

QJsonArray describeStandings(const Tournament& tournament) {
    QJsonArray rows;
    for (const Tournament::Row& row : tournament.standings()) {
        const Tournament::Entrant& entrant = at(tournament.entrants, row.entrant);
        QJsonArray rounds;
        for (int round = 1; round <= tournament.round; ++round) {
            const Tournament::Score* score = entrant.scoreIn(round);
            rounds << (score ? QJsonValue(score->points) : QJsonValue());
        }
        rows << QJsonObject{{"place", row.place},
                            {"name", entrant.name},
                            {"points", entrant.points()},
                            {"wins", entrant.wins()},
                            {"by_round", rounds},
                            {"out_after", entrant.outAfter != 0 ? QJsonValue(entrant.outAfter) : QJsonValue()}};
    }
    return rows;
}

QJsonObject describeTournament(const Tournament& tournament, protocol::TournamentStage stage) {
    QJsonArray maps;
    for (const Tournament::Course& course : tournament.courses)
        maps << QJsonObject{
            {"map", course.map}, {"mode", course.mode}, {"title", course.title}, {"seats", course.seats}};
    QJsonObject settings;
    for (const auto& [key, value] : tournament.settings)
        settings[key] = value;
    return {{"number", tournament.number},
            {"name", tournament.name},
            {"format", at(Tournament::formatNames, static_cast<int>(tournament.format))},
            {"stage", at(protocol::tournamentStageNames, stage)},
            {"round", tournament.round},
            {"rounds", tournament.rounds()},
            {"replays", tournament.isRoundOpen && stage == protocol::BetweenRounds},
            {"finished", tournament.finished},
            {"next_map", tournament.finished ? QJsonValue() : tournament.courseOf(tournament.comingRound()).title},
            {"break", tournament.breakSeconds != 0 ? QJsonValue(tournament.breakSeconds) : QJsonValue("host")},
            {"size", tournament.matchSize != 0 ? QJsonValue(tournament.matchSize) : QJsonValue()},
            {"settings", settings},
            {"maps", maps},
            {"standings", describeStandings(tournament)}};
}

void queryEarlierTournament(const Request& request, int number) {
    const auto read = [number, path = request.services().state.pathOfTournament(number),
                       accounts = request.accountService().snapshot()]() -> Result<QJsonObject> {
        if (!QFileInfo::exists(path))
            return failure(phrase("there is no event %1", number));
        return readTournament(path, *accounts).map([&](Tournament&& tournament) {
            tournament.number = number;
            return describeTournament(tournament, protocol::Decided);
        });
    };
    request.services().fileWorker.run(read, request.answering());
}

void queryTournament(const Request& request) {
    const TournamentDirector& director = request.server().director();
    const Tournament* present = director.tournament();
    const auto number = static_cast<int>(request.numberOr("number", 1, 1'000'000'000, 0));
    if (number != 0 && (!present || number != present->number)) {
        queryEarlierTournament(request, number);
        return;
    }
    if (!present) {
        request.answer(
            {{"stage", "none"}, {"round", 0}, {"rounds", 0}, {"finished", false}, {"standings", QJsonArray()}});
        return;
    }
    const auto describe = [tournament = std::make_shared<const Tournament>(*present), stage = director.stage(),
                           seconds = director.secondsLeft(), obstacle = director.obstacle()] {
        QJsonObject described = describeTournament(*tournament, stage);
        described["seconds"] = seconds > 0 ? QJsonValue(seconds) : QJsonValue();
        described["obstacle"] = obstacle.isEmpty() ? QJsonValue() : QJsonValue(obstacle);
        return described;
    };
    // Standings that anyone has been told outlast a crash, unless the disk fails.
    request.services().state.sync([request, describe](const Result<>&) { request.answerWith(describe); });
}

Result<> setTournamentOptions(Tournament& tournament, const Properties& values) {
    for (const auto& [key, text] : values)
        if (Result<> set = setTournamentOption(tournament, key, text); !set)
            return set;
    return {};
}

void planTournament(const Request& request, const GeneratedSamples& samples) {
    Tournament tournament;
    tournament.number = request.services().state.nextTournamentNumber();
    valueOrThrow(setTournamentOption(tournament, "name", request.text("name")));
    tournament.courses = valueOrThrow(coursesFor(request.texts("map"), request.server().matchTable(), samples));
    valueOrThrow(setTournamentOptions(tournament, request.properties("values")));
    valueOrThrow(request.server().director().create(tournament));
    request.answerWhenStored({{"number", tournament.number}, {"rounds", tournament.rounds()}});
}

void createTournament(const Request& request) {
    QStringList names;
    for (const QString& text : request.texts("map").mid(0, Tournament::mostMaps))
        names << withoutCourseMode(text);
    withGeneratedMaps(request, names, planTournament);
}

void changeTournament(const Request& request, const Properties& values) {
    valueOrThrow(request.server().director().change(
        [&](Tournament& tournament) { return setTournamentOptions(tournament, values); }));
    request.auditedAs(auditTextOf(values)).answerWhenStored();
}

void setTournamentKey(const Request& request) {
    changeTournament(request, {{request.text("key"), request.text("value")}});
}

void configureTournament(const Request& request) {
    changeTournament(request, request.properties("values"));
}

template <Result<> (TournamentDirector::*Step)()>
void direct(const Request& request) {
    valueOrThrow((request.server().director().*Step)());
    request.answerWhenStored();
}

void startTournament(const Request& request) {
    request.server().director().whenMapIsReady([request] {
        if (const Result<> started = request.server().director().proceed(); !started)
            request.refuse(started.error());
        else
            request.answerWhenStored();
    });
}

} // namespace

std::span<const ServerCommand> tournamentCommands() {
    using enum ServerCommand::Kind;
    static constexpr std::array commands{
        ServerCommand{"event", Role::Guest, Query, "[number]",
                      "The round and the standings of the latest event, or of an earlier one", queryTournament},
        ServerCommand{"create-event", Role::Moderator, Action, "name map...",
                      "Plan an event with a round on each map, which may be written MAP:MODE", createTournament},
        ServerCommand{"set-event", Role::Moderator, Action, "key value",
                      "Change its name, format, break, size, or a setting such as seconds", setTournamentKey},
        ServerCommand{"configure-event", Role::Moderator, Action, "values", nullptr, configureTournament},
        ServerCommand{"start-event", Role::Moderator, Action, "", "Begin its first round, or its next one, now",
                      startTournament},
        ServerCommand{"end-round", Role::Moderator, Action, "", "End the round's matches with their scores so far",
                      direct<&TournamentDirector::endRound>},
        ServerCommand{"end-event", Role::Moderator, Action, "", "End the event with its standings so far",
                      direct<&TournamentDirector::end>},
    };
    return commands;
}

} // namespace fuseyard
