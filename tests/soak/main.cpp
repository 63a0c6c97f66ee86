#include "gamecore/base/text.h"
#include "gamecore/games/all_games.h"
#include "hostpanel/net/ticker.h"
#include "tests/soak/crowd.h"
#include "tests/soak/design_team.h"
#include "tests/support/program.h"
#include "tests/support/usage.h"

#include <iostream>

namespace fuseyard::test {
namespace {

constexpr int crowdSize = 200;
constexpr int designerCount = 4;
constexpr int sampleCount = 20;
constexpr int secondsBetweenEvents = 240;
constexpr auto hostPassword = "a long evening";
constexpr double allowedGrowth = 0.05;

/// The median ignores a sample that falls into the moment in which hashing a password takes 64 MiB.
double medianOf(std::span<const double> samples) {
    std::vector<double> sorted(samples.begin(), samples.end());
    std::ranges::sort(sorted);
    return sorted[sorted.size() / 2];
}

bool report(bool holds, const QString& claim) {
    std::cout << (holds ? "ok      " : "FAILED  ") << claim.toStdString() << '\n';
    return holds;
}

/// Runs `fuseyard admin`, and throws if the server refuses.
QJsonObject administer(const Served& server, const QString& command) {
    const QString line = QString("admin %1 %2 --user Host").arg(server.address, command);
    const Outcome outcome = runProgram(server.folder, line, hostPassword);
    if (outcome.status != 0)
        throw std::runtime_error((command + ": " + outcome.error).toStdString());
    return outcome.json();
}

/// The event takes in everyone who is online, and lasts for under two minutes.
void startEvent(const Served& server) {
    for (const char* command : {"create-event Cup sunny-meadow generated:race crate-garden:versus",
                                "set-event seconds 20", "set-event break 2", "start-event"})
        administer(server, command);
}

/// Returns the server's memory at even intervals.
std::vector<double> drive(Crowd& crowd, DesignTeam& designers, Served& server, int seconds) {
    std::vector<double> memory;
    QEventLoop loop;
    Ticker ticker(10);
    QObject::connect(&ticker, &Ticker::due, [&](int ticks) {
        crowd.advance(ticks);
        designers.advance(ticks);
    });
    QTimer events;
    events.callOnTimeout([&] { startEvent(server); });
    events.start(secondsBetweenEvents * 1000);
    QObject::connect(&server.process, &QProcess::finished, &loop, &QEventLoop::quit);
    QTimer sampling;
    sampling.callOnTimeout([&] {
        server.process.readAllStandardError();
        memory.push_back(residentMebibytesOf(server.process));
        std::cout << QString("%1 s: %2 playing in %3 matches, %4 MiB, %5 open files\n")
                         .arg(std::ssize(memory) * seconds / sampleCount)
                         .arg(crowd.countPlaying())
                         .arg(server.metric(R"(fuseyard_matches{phase="playing"})"))
                         .arg(memory.back(), 0, 'f', 1)
                         .arg(openFilesOf(server.process))
                         .toStdString()
                  << std::flush;
        if (memory.size() == sampleCount)
            loop.quit();
    });
    sampling.start(seconds * 1000 / sampleCount);
    ticker.start();
    loop.exec();
    return memory;
}

bool soak(int seconds) {
    const Folder home;
    // The matches are short, so that results, recordings and votes are part of the load.
    home.write("data/config.yaml", "format: 1\nrecordings-mib: 20\nsettings: {match.seconds: 60}\n");
    runProgram(home, "account add Host --role administrator --data data", hostPassword);
    Served server(home, "--data data --metrics-port 0");
    Crowd crowd(must(parseInvite(server.address)), crowdSize);
    DesignTeam designers(administer(server, "share-map sunny-meadow")["invite"].toString(), designerCount);
    const std::vector<double> memory = drive(crowd, designers, server, seconds);
    for (const auto& [what, count] : crowd.tally())
        std::cout << count << '\t' << what.toStdString() << '\n';
    if (!report(server.process.state() == QProcess::Running, "the server lives"))
        return false;
    constexpr std::size_t quarter = sampleCount / 4;
    const double early = medianOf(std::span(memory).subspan(quarter, quarter));
    const double late = medianOf(std::span(memory).last(quarter));
    const double ticks = server.metric("fuseyard_ticks_total");
    const double lost = server.metric("fuseyard_lost_ticks_total");
    const std::array verdicts{
        report(late <= early * (1 + allowedGrowth),
               QString::asprintf("memory is flat: %.1f MiB in the second quarter, %.1f in the last", early, late)),
        report(lost == 0, QString::asprintf("no tick is lost: %.0f of %.0f, of %.2f ms each", lost, ticks,
                                            server.metric("fuseyard_tick_duration_seconds_sum") * 1000 /
                                                server.metric("fuseyard_tick_duration_seconds_count"))),
        report(QTest::qWaitFor([&] { return designers.agrees(); }, 30'000),
               QString("the designers see the same map after %1 edits").arg(designers.editCount())),
        report(crowd.unplayedModes().isEmpty(), "every mode was played " + crowd.unplayedModes().join(", "))};
    return std::ranges::count(verdicts, false) == 0;
}

} // namespace
} // namespace fuseyard::test

int main(int argc, char** argv) try {
    fuseyard::registerGames();
    const QCoreApplication application(argc, argv);
    const auto seconds = fuseyard::parseInteger(QCoreApplication::arguments().value(1, "600"));
    if (!seconds || *seconds < 20 || *seconds > 86400)
        throw std::invalid_argument("the seconds must be from 20 to 86400");
    return fuseyard::test::soak(static_cast<int>(*seconds)) ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
