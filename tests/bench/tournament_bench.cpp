#include "hostpanel/server/server.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <benchmark/benchmark.h>

namespace fuseyard::test {
namespace {

/// Runs an event of three rounds in real time, for 200 players over TLS. They are `fuseyard bots`, in another process.
void changeRounds(benchmark::State& state) {
    constexpr int players = 200;
    const Folder data;
    for ([[maybe_unused]] const auto iteration : state) {
        Server server({data.path()});
        must(server.open().and_then([&] { return server.openMaps(); }));
        const Invite invite = must(server.listen(QHostAddress::LocalHost, 0));
        QProcess bots;
        bots.start(programPath(), {"bots", invite.address.toString(), "--matches", QString::number(players / 8),
                                   "--players", "8", "--seconds", "120"});
        const auto waitFor = [](const auto& isDone) {
            const QDeadlineTimer deadline(90'000);
            while (!isDone() && !deadline.hasExpired())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            return isDone();
        };
        waitFor([&] { return server.matches().playerCount() == players; });
        QTest::qWait(5000);

        int lostTicks = 0;
        double longest = 0;
        QObject::connect(&server.matches(), &MatchServer::ticked, [&](const Meter::Sample& pass) {
            lostTicks += pass.lostTicks;
            longest = std::max(longest, pass.milliseconds);
        });
        const auto owner = std::make_shared<Caller>(Caller{{0, "the host", Role::Administrator}, {}, true});
        const QJsonObject plan{{"name", "Cup"},
                               {"map", QJsonArray{"sunny-meadow", "hilltop-dash", "crate-garden"}},
                               {"values", QJsonObject{{"seconds", 3}, {"break", 1}}}};
        server.call(owner, {1, "create-event", QJsonDocument(plan).toJson()}, [](const protocol::Reply&) {});
        server.call(owner, {2, "start-event"}, [](const protocol::Reply&) {});
        const TournamentDirector& director = server.matches().director();
        const bool hasEnded = waitFor([&] { return director.stage() == protocol::Decided; });
        const auto playedAll = [](const Tournament::Entrant& entrant) { return entrant.scores.size() == 3; };
        if (hasEnded && std::ranges::count_if(director.tournament()->entrants, playedAll) == players)
            state.counters = {{"lost_ticks", lostTicks}, {"longest_tick_ms", longest}};
        else
            state.SkipWithError("not every player has played every round");
        server.matches().disconnect();
        bots.kill();
        bots.waitForFinished();
    }
}

BENCHMARK(changeRounds)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace fuseyard::test
