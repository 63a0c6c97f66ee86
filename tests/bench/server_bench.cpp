#include "gamecore/formats/files.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <benchmark/benchmark.h>

namespace fuseyard::test {
namespace {

double cpuMillisecondsOf(const QProcess& process) {
    double nanoseconds = 0;
    for (const QFileInfo& thread :
         QDir(QString("/proc/%1/task").arg(process.processId())).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        nanoseconds += readFile(thread.filePath() + "/schedstat").value_or(QByteArray()).split(' ').front().toDouble();
    return nanoseconds / 1e6;
}

double residentMebibytesOf(const QProcess& process) {
    const QString status = readFile(QString("/proc/%1/status").arg(process.processId())).value_or(QByteArray());
    return status.section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

/// `fuseyard serve` with TLS, under `fuseyard bots` in matches of eight, for ten seconds.
void serveMatches(benchmark::State& state) {
    const Folder data;
    for ([[maybe_unused]] const auto iteration : state) {
        QProcess server, bots;
        server.setStandardErrorFile(QProcess::nullDevice());
        server.start(FUSEYARD_PROGRAM, {"serve", "--port", "0", "--data", data.path()});
        server.waitForReadyRead();
        const double idleMemory = residentMebibytesOf(server);
        bots.start(FUSEYARD_PROGRAM, {"bots", QString(server.readLine()).section(u' ', 2).trimmed(), "--matches",
                                      QString::number(state.range(0)), "--players", "8", "--seconds", "10"});
        bots.setReadChannel(QProcess::StandardError);
        bots.waitForReadyRead(70'000);
        QElapsedTimer clock;
        clock.start();
        const double cpuBefore = cpuMillisecondsOf(server);
        bots.waitForFinished(9'500);
        const double cpu = (cpuMillisecondsOf(server) - cpuBefore) / static_cast<double>(clock.elapsed()) * 1000;
        const double memory = residentMebibytesOf(server);
        bots.waitForFinished();
        const QJsonObject report = QJsonDocument::fromJson(bots.readAllStandardOutput()).object();
        server.terminate();
        server.waitForFinished();
        if (bots.exitCode() != 0)
            return state.SkipWithError("the bots failed");
        const auto matches = static_cast<double>(state.range(0));
        state.counters = {{"cpu_ms_per_s", cpu},
                          {"cpu_per_player", cpu / matches / 8},
                          {"MiB_per_match", (memory - idleMemory) / matches},
                          {"bytes_per_s", report["bytes_per_s"].toDouble()},
                          {"ticks_per_s", report["server_ticks_per_s"].toDouble()},
                          {"snapshots_per_s", report["snapshots_per_s"].toDouble()}};
    }
}

BENCHMARK(serveMatches)->Arg(1)->Arg(50)->Arg(100)->Arg(150)->Arg(200)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace fuseyard::test
