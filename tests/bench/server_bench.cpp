#include "tests/support/suite.h"
#include "tests/support/usage.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <benchmark/benchmark.h>

namespace fuseyard::test {
namespace {

/// Measures `fuseyard serve` with TLS for ten seconds, while `fuseyard bots` plays matches of eight on it.
void serveMatches(benchmark::State& state) {
    const Folder data;
    for ([[maybe_unused]] const auto iteration : state) {
        QProcess server;
        QProcess bots;
        server.setStandardErrorFile(QProcess::nullDevice());
        server.start(programPath(), {"serve", "--port", "0", "--data", data.path()});
        server.waitForReadyRead();
        const double idleMemory = residentMebibytesOf(server);
        bots.start(programPath(), {"bots", QString(server.readLine()).section(u' ', 2).trimmed(), "--matches",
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
        if (bots.exitCode() != 0) {
            state.SkipWithError("the bots failed");
            return;
        }
        const auto matches = static_cast<double>(state.range(0));
        state.counters = {{"cpu_ms_per_s", cpu},
                          {"cpu_per_player", cpu / matches / 8},
                          {"MiB_per_match", (memory - idleMemory) / matches},
                          {"bytes_per_s", report["bytes_per_s"].toDouble()},
                          {"ticks_per_s", report["server_ticks_per_s"].toDouble()},
                          {"snapshots_per_s", report["snapshots_per_s"].toDouble()}};
    }
}

/// Debian has DDNet's server, but no client without a window, so FUSEYARD_BENCH_DDNET names a command that loads it.
void serveDdnet(benchmark::State& state) {
    if (qEnvironmentVariableIsEmpty("FUSEYARD_BENCH_DDNET")) {
        state.SkipWithError("FUSEYARD_BENCH_DDNET is not set");
        return;
    }
    for ([[maybe_unused]] const auto iteration : state) {
        QProcess peer;
        peer.startCommand(qEnvironmentVariable("FUSEYARD_BENCH_DDNET"));
        if (!peer.waitForFinished(180'000) || peer.exitCode() != 0) {
            state.SkipWithError("FUSEYARD_BENCH_DDNET failed");
            return;
        }
        const QJsonObject report = QJsonDocument::fromJson(peer.readAllStandardOutput()).object();
        state.counters = {{"cpu_ms_per_s", report["cpu_ms_per_s"].toDouble()},
                          {"cpu_per_player", report["cpu_ms_per_s"].toDouble() / 8},
                          {"bytes_per_s", report["down_udp_payload_Bps"].toDouble()}};
    }
}

BENCHMARK(serveDdnet)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(serveMatches)->Arg(1)->Arg(50)->Arg(200)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace fuseyard::test
