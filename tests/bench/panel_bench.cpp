#include "hostpanel/client/load_bots.h"
#include "tests/support/user.h"

#include <QQuickItem>
#include <QQuickWidget>
#include <benchmark/benchmark.h>

#include <ctime>
#include <numeric>

namespace fuseyard::test {
namespace {

double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// Returns the mean of one of the panel's graphs over its last `seconds`.
double recentMean(Dashboard& dashboard, const char* measure, int seconds) {
    const QVariantList values = dashboard.property("answer").toMap()[measure].toList();
    double sum = 0;
    for (const QVariant& value : values.mid(values.size() - seconds))
        sum += value.toDouble();
    return sum / seconds;
}

/// Runs the window with its own server, and 800 players in 100 matches on another thread. For ten seconds each, the
/// panel is hidden, shows the matches, and is scrolled through them at 60 frames a second.
void hostPanel(benchmark::State& state) {
    constexpr int seconds = 10;
    for ([[maybe_unused]] const auto iteration : state) {
        User host;
        HostController& panel = *host.window().shell().host();
        host.click("Host");
        host.fill("port", "0");
        host.click("Start the server");
        std::atomic<bool> playing = false;
        std::ignore = QTest::qWaitFor([&] { return panel.running(); });
        const std::unique_ptr<QThread> botThread(QThread::create([&playing, invite = panel.invite()] {
            LoadBots bots({invite, 100, 8, 600, "sunny-meadow"});
            QObject::connect(&bots, &LoadBots::measuring, [&] { playing = true; });
            bots.start();
            QEventLoop().exec();
        }));
        // Real players have computers of their own, so these take only the time that the host leaves.
        botThread->start(QThread::IdlePriority);
        const auto measure = [&](const std::string& name, const std::function<void()>& eachFrame) {
            QEventLoop loop;
            QTimer frames;
            std::vector<double> costs;
            double last = threadMilliseconds();
            frames.callOnTimeout([&] {
                const double now = threadMilliseconds();
                costs.push_back(now - last);
                last = now;
                eachFrame();
            });
            frames.start(16);
            QTimer::singleShot(seconds * 1000, &loop, &QEventLoop::quit);
            loop.exec();
            frames.stop();
            std::ranges::sort(costs);
            state.counters[name + "_cpu_ms_per_s"] = std::accumulate(costs.begin(), costs.end(), 0.0) / seconds;
            state.counters[name + "_frame_p99_ms"] = costs[costs.size() * 99 / 100];
            state.counters[name + "_frames_per_s"] = static_cast<double>(costs.size()) / seconds;
            host.window().showMenu(Shell::Host);
            host.click("Graphs");
            std::ignore = QTest::qWaitFor([&] { return recentMean(*panel.dashboard(), "players", 1) > 0; });
            state.counters[name + "_players"] = recentMean(*panel.dashboard(), "players", seconds - 1);
            state.counters[name + "_tick_ms"] = recentMean(*panel.dashboard(), "tick_ms", seconds - 1);
            host.click("Matches");
            QTest::qWait(1000);
        };
        if (QTest::qWaitFor([&] { return playing.load(); }, 90'000)) {
            host.window().showMenu(Shell::Start);
            measure("hidden", [] {});
            measure("shown", [] {});
            auto* grid = host.window().findChild<QQuickWidget*>()->rootObject()->findChild<QQuickItem*>("matches");
            measure("scrolled", [grid] { grid->setProperty("contentY", grid->property("contentY").toInt() + 12); });
        } else {
            state.SkipWithError("the players did not all get in");
        }
        botThread->quit();
        botThread->wait();
    }
}

BENCHMARK(hostPanel)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace fuseyard::test
